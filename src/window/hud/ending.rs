//! The end of a game, under the board, so that the last scene and the log stay in view.

use bevy_egui::egui::{self, Ui, vec2};

use super::{Hud, minimap, review};
use crate::{
    narration::{count, epilogue},
    odds::Review,
    rules::{DelveEnding, Ending},
    store::{NewGame, Replay},
    window::{
        art,
        play::Start,
        screens::Nav,
        theme::{button::Button, text, widgets},
    },
};

/// In a panel narrower than this, the details go under the verdict.
const TWO_COLUMNS: f32 = 760.0;

impl Hud<'_, '_> {
    pub(super) fn ending(&mut self, ui: &mut Ui, ending: Ending) {
        let Some(game) = self.controller.as_ref().map(|controller| controller.game().clone())
        else {
            return;
        };
        if ui.available_width() >= TWO_COLUMNS
            && matches!(ending, Ending::Won { .. } | Ending::Delve(_))
        {
            ui.columns(2, |columns| {
                self.verdict(&mut columns[0], ending, &game);
                // Straight in a column, its lines would be stretched to fill the width.
                columns[1].vertical(|ui| self.details(ui, ending));
            });
        } else {
            self.verdict(ui, ending, &game);
            self.details(ui, ending);
        }
    }

    fn verdict(&mut self, ui: &mut Ui, ending: Ending, game: &NewGame) {
        let words = epilogue(ending, &self.playback.view);
        let happy =
            self.controller.as_ref().is_some_and(|controller| controller.is_good_news(ending));
        ui.horizontal_top(|ui| {
            widgets::picture(
                ui,
                art::picture(if happy { "crest-victory" } else { "crest-defeat" }),
                2.0,
            );
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.label(text::heading(words.title));
                ui.label(words.text);
                let rooms =
                    self.playback.view.map.as_ref().filter(|_| !self.playback.view.is_delve());
                let rooms = rooms
                    .map(|map| format!("{} entered · ", count(map.rooms_entered(), "room")))
                    .unwrap_or_default();
                ui.label(text::note(format!("{rooms}Seed {}", game.seed)));
            });
        });
        ui.horizontal_wrapped(|ui| {
            let again = if matches!(ending, Ending::Won { .. }) { "Rematch" } else { "Play again" };
            if Button::new(again).icon("icon-fight").primary().default_focus(true).pressed(ui) {
                let seed = self.player_data.seeds.next_game();
                self.pages.go(Nav::play(game.again(seed)));
            }
            if Button::new("Replay").icon("icon-play").tip("Watch this game again.").pressed(ui) {
                self.pages.go(Nav::Show(Start::Replay(Box::new(Replay {
                    game: game.clone(),
                    finished: chrono::Local::now(),
                    events: self.playback.shown.clone(),
                }))));
            }
            if Button::new("Main menu").icon("icon-menu").pressed(ui) {
                self.pages.go(Nav::Title);
            }
        });
        if let Ending::Delve(ending) = ending {
            self.route(ui, ending);
        }
    }

    fn details(&mut self, ui: &mut Ui, ending: Ending) {
        match ending {
            Ending::Won { .. } => {
                let review =
                    self.memory.review.get_or_insert_with(|| Review::of(&self.playback.shown));
                if let Some(nav) = review
                    .as_ref()
                    .and_then(|review| review::show(ui, review, &self.playback.view, None))
                {
                    self.pages.go(nav);
                }
            }
            Ending::Delve(ending) => score(ui, ending),
            _ => {}
        }
    }

    fn route(&self, ui: &mut Ui, ending: DelveEnding) {
        let view = &self.playback.view;
        ui.label(text::note(format!(
            "Your route, through {}:",
            count(ending.tally.rooms.into(), "room")
        )));
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() - 16.0) / 3.0;
            for map in view
                .floors_above
                .iter()
                .chain(&view.map)
                .filter(|map| map.rooms.size().area() > 1)
                .take(3)
            {
                minimap::show(ui, map, vec2(width, 64.0), true);
            }
        });
    }
}

fn score(ui: &mut Ui, ending: DelveEnding) {
    widgets::well(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let line = |ui: &mut Ui, label: egui::RichText, points: egui::RichText| {
            egui::Sides::new().show(ui, |ui| ui.label(label), |ui| ui.label(points));
        };
        for (label, points) in ending.tally.score_parts(ending.fate) {
            line(ui, label.into(), text::strong(points.to_string()));
        }
        ui.separator();
        line(ui, text::heading("Score"), text::heading(ending.score.to_string()));
    });
}
