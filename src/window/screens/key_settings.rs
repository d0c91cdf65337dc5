//! Rebinding keys, with conflicts shown.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::{self, Ui};

use crate::window::{
    keys::{BINDINGS, Binding, KeyName, rebind},
    player_data::PlayerData,
    theme::{button::Button, text, widgets},
};

/// How many keys one control can have.
const PLACES: usize = 3;

/// The settings' tab for keys.
#[derive(Default)]
pub(super) struct KeySettings {
    /// The binding, and the place in it, that the next key goes to.
    waiting: Option<(&'static Binding, usize)>,
}

impl KeySettings {
    pub(super) fn awaits_key(&self) -> bool {
        self.waiting.is_some()
    }

    pub(super) fn take_key(&mut self, key: KeyCode, player_data: &mut PlayerData) {
        let Some((binding, place)) =
            self.waiting.take().filter(|_| !KeyName::RESERVED.contains(&key))
        else {
            return;
        };
        let key = Some(key).filter(|key| !matches!(key, KeyCode::Backspace | KeyCode::Delete));
        rebind(&mut player_data.settings.keys, binding, place, key.map(KeyName::from));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, player_data: &mut PlayerData) {
        ui.label(text::note(
            "Choose a place, then press its new key. Backspace empties it, and Esc \
             leaves it. Esc, Tab and Enter always work the menus.",
        ));
        if Button::new("Restore the default keys")
            .icon("icon-undo")
            .unless(player_data.settings.keys.is_empty().then_some("These are the defaults."))
            .pressed(ui)
        {
            player_data.settings.keys.clear();
        }
        let bindings = player_data.bindings();
        for binding in &BINDINGS {
            let keys = bindings.keys(binding);
            ui.horizontal(|ui| {
                let width = ui.available_width() - PLACES as f32 * 104.0;
                ui.allocate_ui_with_layout(
                    egui::vec2(width, 36.0),
                    egui::Layout::left_to_right(egui::Align::Center),
                    |ui| {
                        ui.set_width(width);
                        ui.label(binding.description);
                    },
                );
                for place in 0..PLACES {
                    let is_waiting = self.waiting.is_some_and(|(waiting, at)| {
                        waiting.control == binding.control && at == place
                    });
                    let label = if is_waiting {
                        "Press…".to_owned()
                    } else {
                        keys.get(place).map_or_else(|| "·".to_owned(), KeyName::label)
                    };
                    if Button::new(label).chosen(is_waiting).width(96.0).pressed(ui) {
                        self.waiting = (!is_waiting).then_some((binding, place));
                    }
                }
            });
            for key in &keys {
                for other in bindings.users(key).filter(|other| other.control != binding.control) {
                    widgets::warning(
                        ui,
                        format!(
                            "{} is also bound to “{}”. The higher in this list wins.",
                            key.label(),
                            other.description
                        ),
                    );
                }
            }
        }
    }
}
