//! The full log, newest at the bottom, in the words of the log file.

use bevy_egui::egui::{Align, Ui};

use crate::window::{
    play::LogLine,
    player_data::PlayerData,
    screens::{Nav, Page},
    theme::{
        button::Button,
        colours::{DIM, PARCHMENT},
        text,
    },
};

/// Only so many lines are laid out at first, so that a long game draws as fast as a short one.
const BATCH: usize = 100;

pub(super) struct LogPage {
    log: Vec<LogLine>,
    /// How many of the first lines are left out.
    hidden: usize,
    /// It has been scrolled to the end, which needs a pass that has laid it out.
    has_scrolled: bool,
}

impl LogPage {
    pub(super) fn new(log: &[LogLine]) -> Self {
        Self { log: log.to_vec(), hidden: log.len().saturating_sub(BATCH), has_scrolled: false }
    }
}

impl Page for LogPage {
    fn title(&self) -> String {
        "Log".to_owned()
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn back_button(&self) -> Option<Button> {
        Some(Button::new("Back").default_focus(true))
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        ui.spacing_mut().item_spacing.y = 3.0;
        if self.hidden > 0 && Button::new("Show earlier").pressed(ui) {
            self.hidden = self.hidden.saturating_sub(3 * BATCH);
        }
        for line in &self.log[self.hidden..] {
            let colour = if line.is_news { PARCHMENT } else { DIM };
            ui.label(text::tinted_note(&line.text, colour).size(14.0));
        }
        if !self.has_scrolled {
            ui.scroll_to_cursor(Some(Align::BOTTOM));
            self.has_scrolled = !ui.is_sizing_pass() && !ui.ctx().will_discard();
        }
        None
    }
}
