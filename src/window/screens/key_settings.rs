//! Rebinding keys, with conflicts shown.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::{Align, Layout, Ui, vec2};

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
        let waiting = self.waiting.take().filter(|_| !KeyName::RESERVED.contains(&key));
        let Some((binding, place)) = waiting else { return };
        let key = Some(key).filter(|key| !matches!(key, KeyCode::Backspace | KeyCode::Delete));
        rebind(&mut player_data.settings, binding, place, key.map(KeyName::from));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, player_data: &mut PlayerData) {
        ui.label(text::note(
            "Choose a place, then press its new key. Backspace empties it, and Esc \
             leaves it. Esc, Tab and Enter always work the menus.",
        ));
        let changes = &mut player_data.settings.keys;
        let restore = Button::new("Restore the default keys").icon("icon-undo");
        if restore.disabled_if(changes.is_empty(), "These are the defaults.").pressed(ui) {
            changes.clear();
        }
        let bindings = player_data.bindings();
        for binding in &BINDINGS {
            let keys = bindings.keys(binding);
            ui.horizontal(|ui| {
                let size = vec2(ui.available_width() - PLACES as f32 * 104.0, 36.0);
                widgets::fixed_width(ui, size, Layout::left_to_right(Align::Center), |ui| {
                    ui.label(binding.description);
                });
                for place in 0..PLACES {
                    let is_waiting = self.waiting == Some((binding, place));
                    let label = match keys.get(place) {
                        _ if is_waiting => "Press…".to_owned(),
                        Some(key) => bindings.key_label(key),
                        None => "·".to_owned(),
                    };
                    if Button::new(label).chosen(is_waiting).width(96.0).pressed(ui) {
                        self.waiting = (!is_waiting).then_some((binding, place));
                    }
                }
            });
            for key in &keys {
                for other in bindings.users(key).filter(|&other| other != binding) {
                    let (key, other) = (bindings.key_label(key), other.description);
                    let conflict =
                        format!("{key} is also bound to “{other}”. The higher in this list wins.");
                    widgets::warning(ui, conflict);
                }
            }
        }
    }
}
