//! The side panel: where we are, who is here, and the log.

use bevy_egui::egui::{self, Align, Layout, ScrollArea, Ui};

use super::{Hud, minimap};
use crate::{
    view::Mode,
    window::{
        keys::Control,
        play::WindowCommand,
        theme::{button::Button, colours::EMBER, text, widgets},
    },
};

/// The log always keeps this much of the panel.
const LEAST_LOG: f32 = 110.0;

impl Hud<'_, '_> {
    pub(super) fn side(&mut self, ui: &mut Ui) {
        egui::Frame::NONE.inner_margin(3).show(ui, |ui| {
            self.header(ui);
            let height = (ui.available_height() - LEAST_LOG).max(100.0);
            ScrollArea::vertical()
                .id_salt("cards")
                .max_height(height)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    if !self.pages.is_open() {
                        widgets::scroll_by_keys(ui);
                    }
                    self.store_news(ui);
                    self.purse(ui);
                    self.cards(ui);
                    self.win_bar(ui);
                    self.hint(ui);
                    if let Some(map) = self
                        .playback
                        .view
                        .map
                        .as_ref()
                        .filter(|_| self.playback.view.fight.is_none())
                    {
                        minimap::show(ui, map, egui::vec2(ui.available_width(), 132.0), false);
                    }
                });
            ui.separator();
            self.log(ui);
        });
    }

    fn header(&mut self, ui: &mut Ui) {
        let view = &self.playback.view;
        let round = view.fight.as_ref().map(|fight| {
            if fight.round.0 == 0 {
                "Initiative".to_owned()
            } else {
                format!("Round {}", fight.round.0)
            }
        });
        let (place, detail) = match (view.mode, &view.map) {
            (Some(Mode::Duel(pace)), _) => (round.unwrap_or_default(), pace.to_string()),
            (Some(Mode::Delve { floors, .. }), Some(map)) => {
                let name = map.name.as_ref().map(ToString::to_string).unwrap_or_default();
                let depth = if map.depth.0 <= floors {
                    format!("Floor {} of {floors}", map.depth.0)
                } else {
                    "The bottom".to_owned()
                };
                round.map_or((name.clone(), depth), |round| (round, name))
            }
            (_, Some(map)) => ("Dungeon".to_owned(), format!("Rooms: {}", map.rooms_entered())),
            (_, None) => Default::default(),
        };
        let key = |control| self.player_data.bindings().label(control);
        let tools = [
            (
                format!("Whole board ({})", key(Control::Overview)),
                "icon-map",
                WindowCommand::Overview,
            ),
            (format!("Rules and keys ({})", key(Control::Help)), "icon-help", WindowCommand::Help),
            ("Menu (Esc)".to_owned(), "icon-menu", WindowCommand::Pause),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(2.0, 0.0);
            let width = ui.available_width() - 3.0 * 38.0;
            ui.allocate_ui_with_layout(
                egui::vec2(width, 36.0),
                Layout::top_down(Align::Min),
                |ui| {
                    ui.set_width(width);

                    ui.add(egui::Label::new(text::subheading(place)).truncate());
                    ui.add(egui::Label::new(text::note(detail)).truncate());
                },
            );
            for (label, icon, command) in tools {
                if Button::new(label).icon(icon).icon_only(true).pressed(ui) {
                    self.window_commands.write(command);
                    ui.ctx().request_repaint();
                }
            }
        });
    }

    fn store_news(&mut self, ui: &mut Ui) {
        for notice in self.player_data.store.take_notices() {
            self.memory.notices.retain(|old| *old != notice);
            self.memory.notices.push(notice);
        }
        for notice in &self.memory.notices {
            widgets::remark(ui, "icon-warning", text::tinted_note(notice, EMBER));
        }
        if !self.memory.notices.is_empty()
            && !self.player_data.store.saving_fails()
            && Button::new("Dismiss").pressed(ui)
        {
            self.memory.notices.clear();
        }
    }

    fn purse(&self, ui: &mut Ui) {
        let view = &self.playback.view;
        let (goal, owed) = match (view.mode, &view.map) {
            (Some(Mode::Dungeon { goal }), _) => (goal, "the Professor"),
            (Some(Mode::Delve { fee, floors, .. }), Some(map)) if map.depth.0 > floors => {
                (fee, "the Professor's fee")
            }
            (Some(Mode::Delve { toll, .. }), _) => (toll, "the stairs"),
            _ => return,
        };
        ui.horizontal(|ui| {
            if view.is_delve() {
                widgets::figure(
                    ui,
                    "icon-elixir",
                    view.purse.elixirs.to_string(),
                    "Elixirs carried",
                );
            }
            widgets::icon(ui, "icon-coin");
            let share = f32::from(view.purse.gold.0) / f32::from(goal.0.max(1));
            let share = ui.ctx().animate_value_with_time("gold".into(), share, 0.3);
            widgets::bar(ui, share, 0.0, EMBER, &format!("{} / {goal} gp", view.purse.gold))
                .on_hover_text(format!("{goal} gp for {owed}: {} to go.", goal - view.purse.gold));
        });
    }

    fn win_bar(&self, ui: &mut Ui) {
        let Some(odds) =
            self.playback.odds.as_ref().filter(|_| self.player_data.settings.show_win_bar)
        else {
            return;
        };
        let chance = ui.ctx().animate_value_with_time(
            "win".into(),
            odds.first_wins(&self.playback.view) as f32,
            0.25,
        );
        ui.label(text::note(if odds.ranges_differ() {
            "Chance to win, toe to toe"
        } else {
            "Chance to win"
        }));
        widgets::split_bar(ui, chance.into()).on_hover_text(
            "Exact, if both stay in reach and play their best from here. Settings can hide it.",
        );
    }
}
