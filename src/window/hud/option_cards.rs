//! A row of cards that are picked by number: a room's offers, a stat or a perk.

use bevy_egui::egui::{Ui, vec2};

use super::buttons::ActionButtons;
use crate::window::{
    art::Picture,
    keys::Control,
    theme::{button::Button, card::Card},
};

/// One of the cards.
pub(super) struct OptionCard {
    pub(super) control: Control,
    pub(super) picture: &'static Picture,
    pub(super) title: String,
    pub(super) about: String,
    pub(super) refusal: Option<String>,
    pub(super) takes_focus: bool,
}

/// Shows `options` in rows of so many `columns`.
pub(super) fn show(
    ui: &mut Ui,
    options: &[OptionCard],
    columns: usize,
    buttons: &mut ActionButtons,
) {
    let width = (ui.available_width() + 8.0) / columns as f32 - 8.5;
    for row in options.chunks(columns) {
        let key = |option: &OptionCard| buttons.bindings.label(option.control);
        let titles: Vec<String> =
            row.iter().map(|option| format!("{}. {}", key(option), option.title)).collect();
        let picture = vec2(26.0, 54.0);
        let mut cards: Vec<Card> = (row.iter().zip(&titles))
            .map(|(option, title)| Card { title, about: &option.about, picture, width })
            .collect();
        Card::level(ui, &mut cards);
        ui.horizontal_top(|ui| {
            for (option, card) in row.iter().zip(cards) {
                let button = Button::new(&option.title).default_focus(option.takes_focus);
                let button = button.unless(option.refusal.as_ref());
                if card.with_picture(ui, button, option.picture) {
                    buttons.press(ui, option.control);
                }
            }
        });
    }
}
