//! The log, newest at the bottom.

use bevy_egui::egui::{ScrollArea, Ui};

use crate::window::{
    play::LogLine,
    theme::{button::Button, text, widgets},
};

/// Only so many lines are laid out at first, so that a long game draws as fast as a short one.
const BATCH: usize = 60;

/// `batches` counts how often earlier lines have been asked for.
pub(super) fn show(ui: &mut Ui, log: &[LogLine], batches: &mut usize, has_keys: bool) {
    let scroll = ScrollArea::vertical()
        .id_salt("log")
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .stick_to_bottom(true);
    scroll.show(ui, |ui| {
        if has_keys {
            widgets::scroll_by_keys(ui);
        }
        ui.spacing_mut().item_spacing.y = 3.0;
        let hidden = log.len().saturating_sub((1 + 4 * *batches) * BATCH);
        if hidden > 0 && Button::new("Show earlier").pressed(ui) {
            *batches += 1;
        }
        for line in &log[hidden..] {
            ui.label(text::tinted_note(&line.text, line.colour));
        }
    });
}
