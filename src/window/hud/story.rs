//! The few lines that open a run.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::{
    present::prologue,
    state::GameState,
    window::theme::{colours::SEPIA, paint::Skin, text, widgets},
};

/// The opening, which shows until it is clicked or the first step is taken.
#[derive(Resource, Default)]
pub(super) struct Story {
    dismissed: bool,
}

impl Story {
    pub(super) fn show(&mut self, ui: &mut Ui, state: &GameState) {
        let unmoved =
            state.floors_above.is_empty() && state.map.is_some_and(|map| map.route.len() == 1);
        if !unmoved || self.dismissed {
            return;
        }
        let story = widgets::framed(ui, Skin::Parchment, 16, |ui| {
            ui.set_width(ui.available_width());
            for paragraph in prologue(state) {
                ui.label(text::strong(paragraph).color(SEPIA));
            }
        });
        self.dismissed =
            ui.interact(story.response.rect, ui.id().with("story"), egui::Sense::CLICK).clicked();
    }
}
