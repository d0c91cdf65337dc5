//! A long list, a page at a time, so that a frame costs the same however long the list is.

use std::ops::Range;

use bevy_egui::egui::{Align, Direction, Layout, Ui, vec2};

use super::{button::Button, text, widgets};

const PAGE_LENGTH: usize = 20;

/// Which page of a list is shown.
#[derive(Clone, Copy, Default)]
pub(in crate::window) struct Pager {
    page: usize,
}

impl Pager {
    /// At the page that has the item at `place`.
    pub(in crate::window) fn at(place: usize) -> Self {
        Self { page: place / PAGE_LENGTH }
    }

    pub(in crate::window) fn is_needed(length: usize) -> bool {
        length > PAGE_LENGTH
    }

    /// At the foot of a `page`, which would otherwise look like the end of the list.
    pub(in crate::window) fn note_the_rest(ui: &mut Ui, page: Range<usize>, length: usize) {
        if page.end < length {
            let rest = length - page.end;
            ui.label(text::note(format!("And {rest} more. The buttons at the top turn the page.")));
        }
    }

    /// Shows the buttons, if a list of `length` needs them, and returns the places on this page.
    pub(in crate::window) fn show(&mut self, ui: &mut Ui, length: usize) -> Range<usize> {
        let last = length.saturating_sub(1) / PAGE_LENGTH;
        let page = self.page.min(last);
        let shown = page * PAGE_LENGTH..length.min((page + 1) * PAGE_LENGTH);
        self.page = page;
        if Self::is_needed(length) {
            let row = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), row, |ui| {
                let mut turn = |ui: &mut Ui, label, icon, to: usize| {
                    let button = Button::tool(label, icon);
                    if button.disabled_if(to == page, "There is no more.").pressed(ui) {
                        self.page = to;
                        ui.ctx().request_repaint();
                    }
                };
                turn(ui, "Previous page", "icon-arrow-left", page.saturating_sub(1));
                let words = format!("{} to {} of {length}", shown.start + 1, shown.end);
                let centred = Layout::centered_and_justified(Direction::LeftToRight);
                widgets::fixed_width(ui, vec2(170.0, 36.0), centred, |ui| {
                    _ = ui.label(text::note(words))
                });
                turn(ui, "Next page", "icon-arrow-right", last.min(page + 1));
            });
        }
        shown
    }
}
