//! The few styles of text.

use bevy_egui::egui::{Color32, FontFamily, FontId, RichText};

use super::colours::{DIM, GOLD, WHITE};

pub(in crate::window) const SMALL: f32 = 13.0;
pub(in crate::window) const BODY: f32 = 15.0;

pub(super) fn display_family() -> FontFamily {
    FontFamily::Name("display".into())
}

/// The bold serif of headings, buttons and numbers.
pub(in crate::window) fn display(size: f32) -> FontId {
    FontId::new(size, display_family())
}

pub(in crate::window) fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).font(display(24.0)).color(GOLD)
}

pub(in crate::window) fn subheading(text: impl Into<String>) -> RichText {
    RichText::new(text).font(display(17.0)).color(GOLD)
}

pub(in crate::window) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(display(BODY)).color(WHITE)
}

pub(in crate::window) fn note(text: impl Into<String>) -> RichText {
    tinted_note(text, DIM)
}

pub(in crate::window) fn tinted_note(text: impl Into<String>, colour: Color32) -> RichText {
    RichText::new(text).size(SMALL).color(colour)
}

/// With a capital first letter.
pub(in crate::window) fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
