//! The bottom panel in the classic dungeon: the doors, or what to do about a monster.

use bevy_egui::egui::Ui;

use super::{buttons::ActionButtons, details};
use crate::{
    state::GameState,
    window::{keys::Control, theme::text},
};

pub(super) fn show(ui: &mut Ui, state: &GameState, buttons: &mut ActionButtons) {
    let monster = state.monsters().next();
    let barred = monster.map(|monster| format!("{} bars the way", monster.name));
    ui.label(text::subheading(barred.as_deref().unwrap_or("Choose a door")));
    let width = (ui.available_width() * 0.2).min(150.0);
    ui.horizontal(|ui| {
        if monster.is_some() {
            let attack = buttons.keyed("Attack", "icon-sword", Control::First).primary();
            buttons.show(ui, attack.width(width), Control::First);
            let run = buttons.keyed("Run", "icon-run", Control::Second);
            buttons.show(ui, run.width(width), Control::Second);
            ui.vertical(|ui| {
                ui.label(text::note(details::risk_summary(state).unwrap_or_default()))
            });
        } else {
            buttons.doors(ui);
        }
    });
}
