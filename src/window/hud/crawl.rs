//! The bottom panel in the classic dungeon: the doors, or what to do about a monster.

use bevy_egui::egui::Ui;

use super::Hud;
use crate::window::{keys::Control, theme::text};

impl Hud<'_, '_> {
    pub(super) fn crawl_actions(&mut self, ui: &mut Ui) {
        let monster =
            self.playback.view.monsters().next().map(|monster| monster.sheet.name.clone());
        ui.label(text::subheading(
            monster
                .as_ref()
                .map_or_else(|| "Choose a door".to_owned(), |name| format!("{name} bars the way")),
        ));
        let width = (ui.available_width() * 0.2).min(150.0);
        ui.horizontal(|ui| {
            if monster.is_some() {
                self.action_button(
                    ui,
                    self.keyed("Attack", "icon-sword", Control::First).primary().width(width),
                    Control::First,
                );
                self.action_button(
                    ui,
                    self.keyed("Run", "icon-run", Control::Second).width(width),
                    Control::Second,
                );
                ui.vertical(|ui| ui.label(text::note(self.risk_summary().unwrap_or_default())));
            } else {
                self.door_buttons(ui);
            }
        });
    }
}
