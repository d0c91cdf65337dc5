//! The few lines that open a run.

use bevy_egui::egui::{self, RichText, Ui};

use super::Hud;
use crate::{
    narration::prologue,
    window::theme::{colours::SEPIA, paint::Skin, widgets},
};

impl Hud<'_, '_> {
    /// The opening, until the first step is taken.
    pub(super) fn story(&mut self, ui: &mut Ui) {
        let view = &self.playback.view;
        let unmoved = view.floors_above.is_empty()
            && view.map.as_ref().is_some_and(|map| map.route.len() == 1);
        let Some(mode) = view.mode.filter(|_| unmoved && !self.memory.story_read) else { return };
        let story = widgets::framed(ui, Skin::Parchment, 16, |ui| {
            ui.set_width(ui.available_width());
            for paragraph in prologue(mode) {
                ui.label(RichText::new(paragraph).color(SEPIA));
            }
        });
        self.memory.story_read =
            ui.interact(story.response.rect, ui.id().with("story"), egui::Sense::CLICK).clicked();
    }
}
