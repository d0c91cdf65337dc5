//! The host's choice of what to play.

use bevy_egui::egui::{Label, Ui};

use crate::{
    content::Difficulty,
    rules::Venue,
    session::SharedMode,
    store::Career,
    window::{
        screens::tourney_setup,
        theme::{button::Button, text, widgets},
    },
};

/// A row of modes, and one of the chosen mode's options.
pub(super) fn show(ui: &mut Ui, mode: &mut SharedMode, career: &Career) {
    let now = *mode;
    let option = |fresh: SharedMode| {
        (if fresh.name() == now.name() { now } else { fresh }, Button::new(fresh.name()))
    };
    widgets::choice(ui, mode, SharedMode::all().map(option));
    ui.horizontal_top(|ui| match mode {
        SharedMode::Delve { difficulty } => {
            ui.add_sized([92.0, 30.0], Label::new(text::strong("Difficulty")).extend());
            let option = |level: Difficulty| {
                let button = Button::new(level.to_string()).minor().width(30.0);
                (level, button.disabled_if(level > career.opened(), "Win on the one before."))
            };
            widgets::choice(ui, difficulty, Difficulty::all().map(option));
        }
        SharedMode::Tourney { best_of, board } => tourney_setup::terms(ui, best_of, board),
        SharedMode::Duel { venue, .. } => {
            let options =
                [(Venue::Arena, "The arena"), (Venue::Delve, "Delve's boards and weapons")];
            widgets::choice(ui, venue, options.map(|(it, label)| (it, Button::new(label).minor())));
        }
    });
}
