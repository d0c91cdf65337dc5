//! A few hints for a first game. Each goes when it is dismissed or acted on, and takes no keys.

use bevy_egui::egui::Ui;

use crate::{
    rules::Situation,
    state::{Actor, DelveEvent, Event, GameState},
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
    id: &'static str,
    /// What it says, to those with only a mouse and to those with only keys. Gaps stand for keys.
    words: &'static str,
    /// Whether the player has shown that it is no longer needed.
    is_heeded: bool,
}

/// The advice that fits a moment, most basic first.
fn fitting(situation: &Situation, state: &GameState, shown: &[Event]) -> Vec<Advice> {
    let round = state.fight.map_or(0, |fight| fight.round.0);
    let rooms = state.map.map_or(0, |map| map.route.len());
    let has_acted = state.active().is_some_and(Actor::has_acted);
    let lately = |wanted: fn(&Event) -> bool| {
        shown.iter().rev().filter(|event| !event.is_detail()).take(200).any(wanted)
    };
    match situation {
        Situation::Fight(_) if !state.is_delve() => vec![
            Advice {
                id: "duel-move",
                words: "Walk with {steps}, or click inside the blue line. To close in and attack, \
                        click the foe or press {fight}.",
                is_heeded: round > 2
                    || has_acted && lately(|event| matches!(event, Event::Attacked { .. })),
            },
            Advice {
                id: "duel-end",
                words: "A turn ends only when you end it, with {end}. Fight ({fight}) closes in, \
                        attacks and ends it in one go.",
                is_heeded: round > 3,
            },
            Advice {
                id: "duel-odds",
                words: "For the exact odds, point at Attack, Disarm or the foe, or press {inspect}.",
                is_heeded: round > 5,
            },
        ],
        Situation::Fight(fight) if fight.board.doors().next().is_none() => vec![Advice {
            id: "delve-professor",
            words: "The Professor shoots at anyone he can see. Pillars block his quill, and he \
                    aims badly with you beside him.",
            is_heeded: round > 3,
        }],
        Situation::Fight(_) => vec![
            Advice {
                id: "delve-threat",
                words: "A monster's sign is what it will do next, and a red one will hurt. Point at it, \
                        or press {inspect}, to see its reach.",
                is_heeded: round > 2
                    || lately(|event| matches!(event, Event::Delve(DelveEvent::FightEnded { .. }))),
            },
            Advice {
                id: "delve-flee",
                words: "You need not win: step on the chest to snatch the gold, then click a door \
                        or press {run} to run.",
                is_heeded: round > 3,
            },
        ],
        Situation::Crawl(crawl) if crawl.monster.is_some() => vec![Advice {
            id: "dungeon-monster",
            words: "The monster strikes first whatever you do. Running costs one blow, and it is \
                    gone for good.",
            is_heeded: lately(|event| matches!(event, Event::Ran { .. } | Event::Fell { .. })),
        }],
        Situation::Crawl(_) => vec![Advice {
            id: "dungeon-move",
            words: "Take a door with {steps}, or click a dark room next door. A click on a far \
                    room walks all the way.",
            is_heeded: rooms > 3,
        }],
        Situation::Camp(_) => vec![Advice {
            id: "delve-doors",
            words: "Each door gives an honest hint. Point at one, or Tab to its button, to learn \
                    what it can mean.",
            is_heeded: rooms > 2 || !state.floors_above.is_empty(),
        }],
        Situation::Over => vec![],
    }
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
fn due(playback: &Playback, previews: &Previews, settings: &mut Settings) -> Option<Advice> {
    let state = &playback.state();
    previews.actor.filter(|_| state.ending.is_none())?;
    for advice in fitting(&previews.situation(), state, &playback.shown) {
        if advice.is_heeded {
            settings.hints_seen.insert(advice.id.to_owned());
        } else if !settings.hints_seen.contains(advice.id) {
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
    settings: &mut Settings,
) {
    let Some(advice) = due(playback, previews, settings).filter(|_| has_room) else { return };
    let words = with_keys(advice.words, Bindings::of(settings));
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
        settings.hints_seen.insert(advice.id.to_owned());
        ui.ctx().request_repaint();
    }
}
