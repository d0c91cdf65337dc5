//! A few hints for a first game. Each goes when it is dismissed or acted on, and takes no keys.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    rules::Situation,
    state::{DelveEvent, Direction, Event, GameState},
    store::Settings,
    window::{
        keys::{Bindings, Control},
        play::Previews,
        theme::{button::Button, colours::SEPIA, paint::Skin, widgets},
    },
};

/// One piece of advice.
#[derive(Clone, Copy)]
enum Advice {
    DuelMove,
    DuelEnd,
    DuelOdds,
    DungeonMove,
    DungeonMonster,
    DelveDoors,
    DelveThreat,
    DelveFlee,
    DelveProfessor,
}

impl Advice {
    /// The advice that fits a moment, most basic first.
    fn fitting(situation: &Situation, is_delve: bool) -> &'static [Self] {
        match situation {
            Situation::Fight(_) if !is_delve => &[Self::DuelMove, Self::DuelEnd, Self::DuelOdds],
            Situation::Fight(fight) if fight.board.doors().next().is_none() => {
                &[Self::DelveProfessor]
            }
            Situation::Fight(_) => &[Self::DelveThreat, Self::DelveFlee],
            Situation::Crawl(crawl) if crawl.monster.is_some() => &[Self::DungeonMonster],
            Situation::Crawl(_) => &[Self::DungeonMove],
            Situation::Camp(_) => &[Self::DelveDoors],
            Situation::Over => &[],
        }
    }

    /// Its name in the settings file.
    fn id(self) -> &'static str {
        match self {
            Self::DuelMove => "duel-move",
            Self::DuelEnd => "duel-end",
            Self::DuelOdds => "duel-odds",
            Self::DungeonMove => "dungeon-move",
            Self::DungeonMonster => "dungeon-monster",
            Self::DelveDoors => "delve-doors",
            Self::DelveThreat => "delve-threat",
            Self::DelveFlee => "delve-flee",
            Self::DelveProfessor => "delve-professor",
        }
    }

    /// What it says, to those with only a mouse and to those with only keys.
    fn words(self, bindings: Bindings) -> String {
        let [end, fight, inspect, run] =
            [Control::EndTurn, Control::Fight, Control::NextTarget, Control::Run]
                .map(|control| bindings.label(control));
        let steps = [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
            .map(|way| bindings.label(Control::Step(way)))
            .join("\u{a0}");
        match self {
            Self::DuelMove => format!(
                "Walk with {steps}, or click a lit cell. To close in and attack, click the foe or \
                 press {fight}."
            ),
            Self::DuelEnd => format!(
                "A turn ends only when you end it, with {end}. Fight ({fight}) closes in, attacks \
                 and ends it in one go."
            ),
            Self::DuelOdds => format!(
                "For the exact odds, point at Attack, Disarm or the foe, or press {inspect}."
            ),
            Self::DungeonMove => format!(
                "Take a door with {steps}, or click a dark room next door. A click on a far room \
                 walks all the way."
            ),
            Self::DungeonMonster => String::from(
                "The monster strikes first whatever you do. Running costs one blow, and it is \
                 gone for good.",
            ),
            Self::DelveDoors => String::from(
                "Each door gives an honest hint. Point at one, or Tab to its button, to learn \
                 what it can mean.",
            ),
            Self::DelveThreat => String::from(
                "The sign over a monster is what it will do next. Leaving a hatched cell gives it \
                 a free blow.",
            ),
            Self::DelveFlee => format!(
                "You need not win: step on the chest to snatch the gold, then click a door or \
                 press {run} to run."
            ),
            Self::DelveProfessor => String::from(
                "The Professor shoots at anyone he can see. Pillars block his quill, and he aims \
                 badly with you beside him.",
            ),
        }
    }

    /// Whether the player has shown that it is no longer needed.
    fn is_heeded(self, state: &GameState, shown: &[Event]) -> bool {
        let round = state.fight.map_or(0, |fight| fight.round.0);
        let rooms = state.map.map_or(0, |map| map.route.len());
        let lately = |wanted: fn(&Event) -> bool| {
            shown.iter().rev().filter(|event| !event.is_detail()).take(200).any(wanted)
        };
        match self {
            Self::DuelMove => {
                let has_acted = state.active().is_some_and(|active| active.has_acted());
                round > 2 || has_acted && lately(|event| matches!(event, Event::Attacked { .. }))
            }
            Self::DuelEnd | Self::DelveFlee | Self::DelveProfessor => round > 3,
            Self::DuelOdds => round > 5,
            Self::DungeonMove => rooms > 3,
            Self::DungeonMonster => {
                lately(|event| matches!(event, Event::Ran { .. } | Event::Fell { .. }))
            }
            Self::DelveDoors => rooms > 2 || !state.floors_above.is_empty(),
            Self::DelveThreat => {
                round > 2
                    || lately(|event| matches!(event, Event::Delve(DelveEvent::FightEnded { .. })))
            }
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    state: &GameState,
    shown: &[Event],
    previews: &Previews,
    settings: &mut Settings,
) {
    if previews.actor.is_none() || state.ending.is_some() {
        return;
    }
    let seen = &settings.hints_seen;
    let fitting = Advice::fitting(&previews.situation(), state.is_delve());
    let Some(advice) = fitting.iter().find(|advice| !seen.contains(advice.id())) else {
        return;
    };
    let words = RichText::new(advice.words(Bindings(&settings.keys))).size(14.0).color(SEPIA);
    let show = |ui: &mut Ui| {
        ui.horizontal_top(|ui| {
            let width = ui.available_width() - 44.0;
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.label(words);
            });
            Button::new("Dismiss this hint").icon("icon-check").icon_only(true).pressed(ui)
        })
        .inner
    };
    if advice.is_heeded(state, shown) || widgets::framed(ui, Skin::Parchment, 12, show).inner {
        settings.hints_seen.insert(advice.id().to_owned());
        ui.ctx().request_repaint();
    }
}
