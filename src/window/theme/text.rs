//! The few styles of text.

use bevy_egui::egui::{Color32, FontFamily, FontId, Painter, Pos2, Rect, RichText, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    colours::{DIM, GOLD, INK, WHITE},
    paint::{PIXEL, plate},
};
pub(in crate::window) use crate::present::words::capitalised;

pub(in crate::window) const SMALL: f32 = 13.0;
pub(in crate::window) const BODY: f32 = 15.0;

/// The pixel face of buttons, names and numbers. Like the next, it has just one size, at which its
/// pixels are as large as the art's.
pub(in crate::window) fn label_font() -> FontId {
    FontId::new(8.0 * PIXEL, FontFamily::Name("label".into()))
}

/// The pixel face of headings and of damage.
pub(in crate::window) fn title_font() -> FontId {
    FontId::new(11.0 * PIXEL, FontFamily::Name("title".into()))
}

pub(in crate::window) fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).font(title_font()).color(GOLD)
}

pub(in crate::window) fn subheading(text: impl Into<String>) -> RichText {
    strong(text).color(GOLD)
}

pub(in crate::window) fn strong(text: impl Into<String>) -> RichText {
    RichText::new(text).font(label_font()).color(WHITE)
}

pub(in crate::window) fn note(text: impl Into<String>) -> RichText {
    tinted_note(text, DIM)
}

pub(in crate::window) fn tinted_note(text: impl Into<String>, colour: Color32) -> RichText {
    RichText::new(text).size(SMALL).color(colour)
}

/// A few words on a dark plate, which read over any ground.
pub(in crate::window) fn tag(
    painter: &Painter,
    centre: Pos2,
    words: &str,
    font: FontId,
    colour: Color32,
) {
    let galley = painter.layout_no_wrap(words.to_owned(), font, colour);
    let area = Rect::from_center_size(centre, galley.size() + vec2(6.0, 2.0));
    plate(painter, area, INK, INK);
    painter.galley(area.min + vec2(4.0, 2.0), galley, colour);
}

/// `name` with ever fewer letters, each time with an ellipsis.
pub(in crate::window) fn shortenings(name: &str) -> impl Iterator<Item = String> {
    name.grapheme_indices(true).rev().map(|(end, _)| format!("{}…", name[..end].trim_end()))
}
