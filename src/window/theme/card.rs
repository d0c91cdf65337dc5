//! A large button with a picture, a title and a few lines about it.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Rect, Ui, Vec2, vec2};

use super::{
    button::{Button, Pressed},
    colours::{FAINT, GOLD, PARCHMENT, WHITE},
    paint, text,
};
use crate::window::art::Picture;

const PADDING: f32 = 9.0;
/// Between the title and the lines under it.
const GAP: f32 = 2.0;

/// What a card says.
pub(in crate::window) struct Card<'a> {
    pub(in crate::window) title: &'a str,
    pub(in crate::window) about: &'a str,
    /// The room to leave for a picture.
    pub(in crate::window) picture: Vec2,
    pub(in crate::window) width: f32,
}

impl Card<'_> {
    /// Makes cards that stand side by side as tall as the wordiest of them.
    pub(in crate::window) fn level(ui: &Ui, row: &mut [Self]) {
        let height = |card: &Self| card.words(ui).iter().map(|words| words.size().y).sum::<f32>();
        let tallest = row.iter().map(height).fold(0.0, f32::max) + GAP;
        row.iter_mut().for_each(|card| card.picture.y = card.picture.y.max(tallest));
    }

    fn indent(&self) -> f32 {
        self.picture.x + 2.0 * PADDING + 2.0
    }

    fn words(&self, ui: &Ui) -> [Arc<Galley>; 2] {
        let wrap = self.width - self.indent() - PADDING;
        [(self.title, text::label_font()), (self.about, FontId::proportional(14.0))].map(
            |(words, font)| ui.painter().layout(words.to_owned(), font, Color32::PLACEHOLDER, wrap),
        )
    }

    /// Shows the card on `button`, and returns where its picture goes.
    pub(in crate::window) fn show(self, ui: &mut Ui, button: Button) -> (Pressed, Rect) {
        let (ink, title_ink) = match (button.is_disabled(), button.is_chosen()) {
            (true, _) => (FAINT, FAINT),
            (false, chosen) => (PARCHMENT, if chosen { GOLD } else { WHITE }),
        };
        let [title, about] = self.words(ui);
        let words = title.size().y + GAP + about.size().y;

        let pressed =
            button.show_blank(ui, vec2(self.width, words.max(self.picture.y) + 2.0 * PADDING));
        let rect = pressed.response.rect;
        let corner = rect.left_center() + vec2(self.indent(), -words / 2.0 - 1.0);
        ui.painter().galley(corner + vec2(0.0, title.size().y + GAP), about, ink);
        ui.painter().galley(corner, title, title_ink);
        let picture_centre = rect.left_center() + vec2(PADDING + self.picture.x / 2.0, -1.0);
        (pressed, Rect::from_center_size(picture_centre, self.picture))
    }

    /// Shows the card with one picture, and tells whether it was pressed.
    pub(in crate::window) fn with_picture(
        self,
        ui: &mut Ui,
        button: Button,
        picture: &Picture,
    ) -> bool {
        let (pressed, spot) = self.show(ui, button);
        paint::picture(ui.painter(), picture, spot.center(), Color32::WHITE);
        pressed.accepted
    }
}
