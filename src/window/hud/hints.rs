//! A few hints for a first game. Each goes when it is dismissed or acted on, and takes no keys.

use bevy_egui::egui::{RichText, Ui};

use super::Hud;
use crate::{
    rules::{DelveEvent, Event, Situation},
    window::{
        keys::Control,
        theme::{button::Button, colours::SEPIA, paint::Skin, widgets},
    },
};

/// One piece of advice.
struct Advice {
    /// Its name in the settings file.
    id: &'static str,
    words: String,
    /// Whether the player has shown that it is no longer needed.
    heeded: bool,
}

impl Hud<'_, '_> {
    pub(super) fn hint(&mut self, ui: &mut Ui) {
        if self.outlook.actor.is_none() || self.playback.view.ending.is_some() {
            return;
        }
        let seen = &self.profile.settings.hints_seen;
        let Some(advice) = self.advice().into_iter().find(|advice| !seen.contains(advice.id))
        else {
            return;
        };
        let show = |ui: &mut Ui| {
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - 44.0;
                ui.vertical(|ui| {
                    ui.set_width(width);
                    ui.label(RichText::new(&advice.words).size(14.0).color(SEPIA));
                });
                Button::new("Dismiss this hint").icon("icon-check").icon_only(true).pressed(ui)
            })
            .inner
        };
        if advice.heeded || widgets::framed(ui, Skin::Parchment, 12, show).inner {
            self.profile.settings.hints_seen.insert(advice.id.to_owned());
            ui.ctx().request_repaint();
        }
    }

    /// The advice that fits the moment, most basic first.
    fn advice(&self) -> Vec<Advice> {
        let view = &self.playback.view;
        let key = |control| self.profile.bindings().label(control);
        let round = view.fight.as_ref().map_or(0, |fight| fight.round.0);
        let rooms = view.map.as_ref().map_or(0, |map| map.route.len());
        let lately =
            |wanted: fn(&Event) -> bool| self.playback.shown.iter().rev().take(200).any(wanted);
        let advice = |id, words: String, heeded| Advice { id, words, heeded };
        match &self.outlook.situation {
            Situation::Fight(_) if !view.is_delve() => vec![
                advice(
                    "duel-move",
                    "Click a lit cell to walk there, or click the foe to close in and attack."
                        .into(),
                    lately(|event| matches!(event, Event::Attacked { .. }))
                        && view.turn().is_some_and(|turn| !turn.action_left)
                        || round > 2,
                ),
                advice(
                    "duel-end",
                    format!(
                        "A turn ends only when you end it, with {}. Fight ({}) closes in, attacks \
                     and ends it in one go.",
                        key(Control::EndTurn),
                        key(Control::Fight)
                    ),
                    round > 3,
                ),
                advice(
                    "duel-odds",
                    "Point at Attack, Disarm or the foe to see the exact odds.".into(),
                    round > 5,
                ),
            ],
            Situation::Fight(field) if field.board.doors().next().is_none() => vec![advice(
                "delve-professor",
                "The Professor shoots at anyone he can see. Pillars block his quill, and he \
                     aims badly with you beside him."
                    .into(),
                round > 3,
            )],
            Situation::Fight(_) => {
                let fought =
                    lately(|event| matches!(event, Event::Delve(DelveEvent::FightEnded { .. })));
                vec![
                    advice("delve-threat", "The sign over a monster is what it will do next. Leaving a hatched cell \
                     gives it a free blow.".into(), round > 2 || fought),
                    advice("delve-flee", "You need not win: step on the chest to snatch the gold, then click a door \
                     to run.".into(), round > 3),
                ]
            }
            Situation::Crawl(crawl) if crawl.monster.is_some() => {
                vec![advice(
                    "dungeon-monster",
                    "The monster strikes first whatever you do. Running costs one blow, and it \
                     is gone for good."
                        .into(),
                    lately(|event| matches!(event, Event::Ran { .. } | Event::Fell { .. })),
                )]
            }
            Situation::Crawl(_) => vec![advice(
                "dungeon-move",
                "Click a dark room next door, or use the arrows. A click on a far room \
                     walks all the way."
                    .into(),
                rooms > 3,
            )],
            Situation::Camp(_) => vec![advice(
                "delve-doors",
                "Each door gives an honest hint. Point at one to learn what it can mean.".into(),
                rooms > 2 || !view.floors_above.is_empty(),
            )],
            Situation::Over => Vec::new(),
        }
    }
}
