//! The log, newest at the bottom.

use bevy_egui::egui::{ScrollArea, Ui};

use crate::window::{
    play::{LogLine, Tone},
    theme::{
        button::Button,
        colours::{DIM, EMBER, GOLD, LEAF, PARCHMENT, side_text},
        text, widgets,
    },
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
        for LogLine { text: sentence, tone } in &log[hidden..] {
            let colour = match *tone {
                Tone::Routine => DIM,
                Tone::Turn(side) => side_text(side),
                Tone::Blow => PARCHMENT,
                Tone::Trick => EMBER,
                Tone::Healing => LEAF,
                Tone::Fortune => GOLD,
            };
            ui.label(text::tinted_note(sentence, colour));
        }
    });
}
