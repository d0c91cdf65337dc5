//! A few hints for a first game. Each goes when it is dismissed or acted on, and takes no keys.

use std::borrow::Cow;

use bevy_egui::egui::Ui;

use super::tutor::{Lesson, Tutor};
use crate::{
    content::effects::Property,
    present::terrain,
    rules::Situation,
    state::{Actor, DelveEvent, Event, FightView, GameState},
    store::Settings,
    window::{
        keys::{Bindings, Control},
        play::{Playback, Previews},
        theme::{button::Button, colours::SEPIA, paint::Skin, text, widgets},
    },
};

/// One piece of advice.
struct Advice {
    /// Its name in the settings file.
    id: Cow<'static, str>,
    /// What it says, to those with only a mouse and to those with only keys. Gaps stand for keys.
    words: Cow<'static, str>,
    /// Whether the player has shown that it is no longer needed.
    is_heeded: bool,
}

/// The advice that fits a moment, most basic first.
fn fitting(
    situation: &Situation,
    state: &GameState,
    shown: &[Event],
    lesson: Option<Advice>,
) -> Vec<Advice> {
    let round = state.fight.map_or(0, |fight| fight.round.0);
    let rooms = state.map.map_or(0, |map| map.route.len());
    let has_acted = state.active().is_some_and(Actor::has_acted);
    let lately = |wanted: fn(&Event) -> bool| lately(shown).any(wanted);
    match situation {
        Situation::Fight(fight) if state.tourney.is_some() => in_a_bout(fight, shown),
        Situation::Fight(_) if !state.is_delve() => vec![
            Advice {
                id: "duel-move".into(),
                words: "Walk with {steps}, or click inside the blue line. To close in and attack, \
                        click the foe or press {fight}."
                    .into(),
                is_heeded: round > 2
                    || has_acted && lately(|event| matches!(event, Event::Attacked { .. })),
            },
            Advice {
                id: "duel-end".into(),
                words: "A turn ends only when you end it, with {end}. Fight ({fight}) closes in, \
                        attacks and ends it in one go."
                    .into(),
                is_heeded: round > 3,
            },
            Advice {
                id: "duel-odds".into(),
                words:
                    "For the exact odds, point at Attack, Disarm or the foe, or press {inspect}."
                        .into(),
                is_heeded: round > 5,
            },
        ],
        Situation::Fight(fight) => in_a_lair(fight, shown, lesson),
        Situation::Crawl(crawl) if crawl.monster.is_some() => vec![Advice {
            id: "dungeon-monster".into(),
            words: "The monster strikes first whatever you do. Running costs one blow, and it is \
                    gone for good."
                .into(),
            is_heeded: lately(|event| matches!(event, Event::Ran { .. } | Event::Fell { .. })),
        }],
        Situation::Crawl(_) => vec![Advice {
            id: "dungeon-move".into(),
            words: "Take a door with {steps}, or click a dark room next door. A click on a far \
                    room walks all the way."
                .into(),
            is_heeded: rooms > 3,
        }],
        Situation::Camp(_) => vec![Advice {
            id: "delve-doors".into(),
            words: "Each door gives an honest hint. Point at one, or Tab to its button, to learn \
                    what it can mean."
                .into(),
            is_heeded: rooms > 2 || !state.floors_above.is_empty(),
        }, Advice {
            id: "delve-bell".into(),
            words: "Only so many new rooms can be tried before the bell. Fights bring relics and gold, and quiet \
                    rooms help you through them."
                .into(),
            is_heeded: rooms > 6 || !state.floors_above.is_empty(),
        }],
        Situation::Interval(_) | Situation::Over => vec![],
    }
}

fn lately(shown: &[Event]) -> impl Iterator<Item = &Event> {
    shown.iter().rev().filter(|event| !event.is_detail()).take(200)
}

fn in_a_bout(fight: &FightView, shown: &[Event]) -> Vec<Advice> {
    let bouts = fight.game.tourney.as_ref().map_or(0, |game| game.boards.len());
    let landed =
        lately(shown).filter(|event| matches!(event, Event::Delve(DelveEvent::Unleashed { .. })));
    let is_marked = fight.active().is_some_and(|own| !fight.marked_by_others(own).is_empty());
    let marks = is_marked.then(|| Advice {
        id: "tourney-marks".into(),
        words: "That lands on the red cells as the foe's turn begins. Step off, shove the foe to move them, or disarm it."
            .into(),
        is_heeded: landed.count() > 2,
    });
    let opening = Advice {
        id: "tourney-walk".into(),
        words: "Walk first: your action ends your movement. Point at the foe to see where it can strike, and at a gift \
                to see what it does."
            .into(),
        is_heeded: fight.round.0 > 2 || bouts > 1,
    };
    marks.into_iter().chain([opening]).collect()
}

fn in_a_lair(fight: &FightView, shown: &[Event], lesson: Option<Advice>) -> Vec<Advice> {
    let (round, has_doors) = (fight.round.0, fight.board.doors().next().is_some());
    let landed =
        lately(shown).filter(|event| matches!(event, Event::Delve(DelveEvent::Unleashed { .. })));
    let marks = fight.fighters.iter().any(|fighter| fighter.wind_up.is_some()).then(|| Advice {
        id: "delve-marks".into(),
        words: "A heavy attack will land on the red cells, and on any monster there too. Shove its owner \
                to move them, or step off: a dodged monster is exposed, and cannot chase you."
            .into(),
        is_heeded: landed.count() > 1,
    });
    let threat = Advice {
        id: "delve-threat".into(),
        words:
            "A monster's sign is what it will do next. Point at a cell, and the signs show what \
                would follow from walking there."
                .into(),
        is_heeded: round > 2,
    };
    let guard = Advice {
        id: "delve-guard".into(),
        words: "Walk first: your action ends your movement. End the turn ({end}) with the action \
                unspent to be on guard."
            .into(),
        is_heeded: round > 3,
    };
    let is_fight_over =
        |event: &&Event| matches!(event, Event::Delve(DelveEvent::FightEnded { .. }));
    let fights = shown.iter().filter(is_fight_over).count();
    let bounty = fight.game.moves().map(|moves| Advice {
        id: "delve-bounty".into(),
        words: format!(
            "A monster that your attack fells drops {} gp. Pits, barrels and its own pack are \
             safer, but earn nothing.",
            moves.bounty
        )
        .into(),
        is_heeded: fights > 1,
    });
    let runner = fight.fighters.iter().any(|it| it.has(Property::Routed)).then(|| Advice {
        id: "delve-runner".into(),
        words: "A fleeing monster starts no new attack, but it takes its gold along. Catch it \
                before it is through a door, or let it go and see to the others."
            .into(),
        is_heeded: fights > 1,
    });
    let mut terrains = fight.board.size().cells().filter_map(|cell| fight.board.terrain(cell));
    let floor = terrains.find(|&it| terrain::is_a_floors_own(it)).and_then(|own| {
        let this_floor = shown
            .iter()
            .rev()
            .take_while(|event| !matches!(event, Event::Delve(DelveEvent::FloorEntered { .. })));
        Some(Advice {
            id: format!("delve-{}", terrain::name(own)).into(),
            words: terrain::about(own, fight, fight.game)?.into(),
            is_heeded: this_floor.filter(is_fight_over).count() > 1,
        })
    });
    let is_in_doubt = fight.hoard.is_some()
        && fight.fighters.len() > 2
        && !fight.fighters.iter().any(|it| it.has(Property::Boss));
    let flee = (has_doors && is_in_doubt).then(|| Advice {
        id: "delve-flee".into(),
        words:
            "You need not win: step on the chest to snatch the gold, then click a doorway or press \
                {run} to run."
                .into(),
        is_heeded: round > 5 || fights > 2,
    });
    [marks, runner, lesson, Some(threat), floor, bounty, Some(guard), flee]
        .into_iter()
        .flatten()
        .collect()
}

/// Fills the gaps in `words`.
fn with_keys(words: &str, bindings: Bindings) -> String {
    words
        .replace("{steps}", &bindings.step_labels())
        .replace("{end}", &bindings.label(Control::EndTurn))
        .replace("{fight}", &bindings.label(Control::Fight))
        .replace("{inspect}", &bindings.label(Control::NextTarget))
        .replace("{run}", &bindings.label(Control::Run))
}

/// The advice that is due, once all that has been heeded is put away.
fn due(
    playback: &Playback,
    previews: &Previews,
    tutor: &Tutor,
    settings: &mut Settings,
) -> Option<Advice> {
    let state = &playback.state();
    previews.actor.filter(|_| state.ending.is_none())?;
    let lesson = tutor.lesson(previews, Bindings::of(settings));
    let lesson = lesson.map(|Lesson { id, words }| Advice {
        id: id.into(),
        words: words.into(),
        is_heeded: false,
    });
    for advice in fitting(&previews.situation(), state, &playback.shown, lesson) {
        if advice.is_heeded {
            settings.hints_seen.insert(advice.id.into_owned());
        } else if !settings.hints_seen.contains(&*advice.id) {
            return Some(advice);
        }
    }
    None
}

/// Without `has_room` it only notes what has been heeded.
pub(super) fn show(
    ui: &mut Ui,
    has_room: bool,
    playback: &Playback,
    previews: &Previews,
    tutor: &Tutor,
    settings: &mut Settings,
) {
    let Some(advice) = due(playback, previews, tutor, settings).filter(|_| has_room) else {
        return;
    };
    let words = with_keys(&advice.words, Bindings::of(settings));
    let show = |ui: &mut Ui| {
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - 44.0;
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.label(text::strong(words).color(SEPIA));
            });
            Button::new("Dismiss this hint").icon("icon-check").icon_only(true).pressed(ui)
        })
        .inner
    };
    if widgets::framed(ui, Skin::Parchment, 12, show).inner {
        settings.hints_seen.insert(advice.id.into_owned());
        ui.ctx().request_repaint();
    }
}
