//! A row of cards that are picked by number: a room's offers, a stat or a perk.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::buttons::ActionButtons;
use crate::window::{
    art::Picture,
    keys::Control,
    theme::{button::Button, card::Card},
};

/// One of the cards.
pub(super) struct OptionCard {
    pub(super) control: Control,
    pub(super) picture: CardPicture,
    pub(super) title: String,
    pub(super) about: String,
    pub(super) refusal: Option<String>,
    pub(super) takes_focus: bool,
}

pub(super) enum CardPicture {
    Art(&'static Picture),
    /// Its size, and what paints it there.
    Drawn(Vec2, Box<dyn Fn(&Ui, Rect)>),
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
        let room = |option: &OptionCard| match option.picture {
            CardPicture::Art(_) => vec2(26.0, 54.0),
            CardPicture::Drawn(size, _) => size,
        };
        let mut cards: Vec<Card> = (row.iter().zip(&titles))
            .map(|(option, title)| Card {
                title,
                about: &option.about,
                picture: room(option),
                width,
            })
            .collect();
        Card::level(ui, &mut cards);
        ui.horizontal_top(|ui| {
            for (option, card) in row.iter().zip(cards) {
                let button = Button::new(&option.title).default_focus(option.takes_focus);
                let button = button.unless(option.refusal.as_ref());
                let is_pressed = match option.picture {
                    CardPicture::Art(picture) => card.with_picture(ui, button, picture),
                    CardPicture::Drawn(size, ref paint) => {
                        let (pressed, spot) = card.show(ui, button);
                        paint(ui, Rect::from_center_size(spot.center(), size));
                        pressed.accepted
                    }
                };
                if is_pressed {
                    buttons.press(ui, option.control);
                }
            }
        });
    }
}
