//! A notice, or a question before something that cannot be undone.

use bevy_egui::egui::Ui;

use super::page::{Nav, Page};
use crate::window::{player_data::PlayerData, theme::button::Button};

type Consequence = Box<dyn FnOnce(&mut PlayerData) -> Nav + Send + Sync>;

/// A few words and one or two buttons.
pub(in crate::window) struct Dialog {
    title: String,
    text: String,
    confirm: Option<(&'static str, Consequence)>,
}

impl Dialog {
    pub(in crate::window) fn notice(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), confirm: None }
    }

    /// Adds a button that does something. The focus stays on the one that does not.
    pub(in crate::window) fn confirming(
        self,
        label: &'static str,
        then: impl FnOnce(&mut PlayerData) -> Nav + Send + Sync + 'static,
    ) -> Self {
        Self { confirm: Some((label, Box::new(then))), ..self }
    }
}

impl Page for Dialog {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn width(&self) -> f32 {
        440.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        ui.label(&self.text);
        None
    }

    fn back_button(&self) -> Option<Button> {
        let label = if self.confirm.is_some() { "Cancel" } else { "Close" };
        Some(Button::new(label).default_focus(true))
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let (_, then) =
            self.confirm.take_if(|(label, _)| Button::new(*label).primary().pressed(ui))?;
        Some(then(player_data))
    }
}
