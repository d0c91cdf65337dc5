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

/// A chance as a percentage, never rounded to a certainty that it is not.
pub(in crate::window) fn percent(chance: f64) -> String {
    const CERTAIN: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > CERTAIN => "<1%".to_owned(),
        100.0 if chance < 1.0 - CERTAIN => ">99%".to_owned(),
        rounded => format!("{}%", rounded.abs()),
    }
}

/// With a capital first letter.
pub(in crate::window) fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainties_show_as_certain() {
        assert_eq!(
            [0.0, 0.001, 0.5725, 0.999, 1.0].map(percent),
            ["0%", "<1%", "57%", ">99%", "100%"]
        );
    }
}
