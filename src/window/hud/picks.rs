//! A row of cards that are picked by number: a room's offers, a stat or a perk.

use bevy_egui::egui::{Ui, vec2};

use super::Hud;
use crate::window::{
    art::Picture,
    keys::Control,
    play::Wish,
    theme::{button::Button, card::Card},
};

/// One of the cards.
pub(super) struct Pick {
    pub(super) control: Control,
    pub(super) picture: &'static Picture,
    pub(super) title: String,
    pub(super) about: String,
    pub(super) refusal: Option<String>,
    pub(super) takes_focus: bool,
}

impl Hud<'_, '_> {
    /// Shows `picks` in rows of so many `columns`, with pictures at some `zoom`.
    pub(super) fn picks(&mut self, ui: &mut Ui, picks: &[Pick], columns: usize, zoom: f32) {
        let width = (ui.available_width() + 8.0) / columns as f32 - 8.5;
        for row in picks.chunks(columns) {
            let key = |pick: &Pick| self.profile.bindings().label(pick.control);
            let titles: Vec<String> =
                row.iter().map(|pick| format!("{}. {}", key(pick), pick.title)).collect();
            let picture = vec2(12.0 * zoom, 54.0);
            let mut cards: Vec<Card> = (row.iter().zip(&titles))
                .map(|(pick, title)| Card { title, about: &pick.about, picture, width })
                .collect();
            Card::level(ui, &mut cards);
            ui.horizontal_top(|ui| {
                for (pick, card) in row.iter().zip(cards) {
                    let button = Button::new(&pick.title).default_focus(pick.takes_focus);
                    if card.with_picture(
                        ui,
                        button.unless(pick.refusal.as_ref()),
                        pick.picture,
                        zoom,
                    ) {
                        self.wish(ui, Wish::Press(pick.control));
                    }
                }
            });
        }
    }
}
