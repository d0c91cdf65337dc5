//! The notices of the libraries and fonts: a long text, of which only what is in sight is laid out.

use std::ops::Range;

use bevy_egui::egui::{Key, Label, Rangef, RichText, Ui, UiBuilder, vec2};

use super::page::{Nav, Page};
use crate::{
    present::LICENCES,
    window::{
        player_data::PlayerData,
        theme::{colours::GOLD, text},
    },
};

/// The lines are wrapped already, so a line's place follows from its number.
const LINE_HEIGHT: f32 = 20.0;

/// The page.
pub(super) struct Licences {
    lines: Vec<&'static str>,
}

impl Default for Licences {
    fn default() -> Self {
        Self { lines: LICENCES.lines().collect() }
    }
}

impl Page for Licences {
    fn title(&self) -> String {
        "Licences".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        let height = self.lines.len() as f32 * LINE_HEIGHT;
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        scroll_by_line_or_to_an_end(ui, height);
        for number in lines_in_sight(whole.y_range(), ui.clip_rect().y_range()) {
            let Some(line) = self.lines.get(number) else { break };
            let top = whole.top() + number as f32 * LINE_HEIGHT;
            let place = whole.with_min_y(top).with_max_y(top + LINE_HEIGHT);
            ui.new_child(UiBuilder::new().max_rect(place)).add(Label::new(styled(line)).extend());
        }
        None
    }
}

fn lines_in_sight(whole: Rangef, sight: Rangef) -> Range<usize> {
    let line_at = |y: f32| (y - whole.min).max(0.0) / LINE_HEIGHT;
    line_at(sight.min).floor() as usize..line_at(sight.max).ceil() as usize
}

fn styled(line: &str) -> RichText {
    match line.strip_prefix("# ") {
        Some(heading) => text::strong(heading).color(GOLD),
        None => RichText::new(line).size(text::SMALL),
    }
}

/// Every page has Page Up and Page Down. This one has no buttons for the arrows to move among.
fn scroll_by_line_or_to_an_end(ui: &Ui, height: f32) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let distance = (presses(Key::ArrowUp) - presses(Key::ArrowDown)) * LINE_HEIGHT
        + (presses(Key::Home) - presses(Key::End)) * height;
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{TextStyle, WidgetText};
    use egui_kittest::Harness;

    use super::*;
    use crate::window::theme::{self, fonts};

    #[test]
    fn a_line_that_is_partly_in_sight_is_laid_out() {
        let whole = Rangef::new(-10.5 * LINE_HEIGHT, 1000.0 * LINE_HEIGHT);
        assert_eq!(lines_in_sight(whole, Rangef::new(0.0, 20.0 * LINE_HEIGHT)), 10..31);
    }

    #[test]
    fn every_line_fits_the_smallest_window_and_has_its_glyphs() {
        // What 640 points leave inside the page's frame and scroll bar.
        const ROOM: f32 = 570.0;
        let harness = Harness::new_ui(|_| {});
        theme::apply_style(&harness.ctx);
        let output = harness.ctx.run_ui(Default::default(), |ui| {
            for line in LICENCES.lines() {
                let text = WidgetText::from(styled(line));
                let size = text.into_galley(ui, None, f32::INFINITY, TextStyle::Body).size();
                assert!(size.x <= ROOM && size.y <= LINE_HEIGHT, "{size:?}: {line}");
                let can_draw = |letter: char| letter.is_ascii() || fonts::can_draw(ui, letter);
                assert!(line.chars().all(can_draw), "{line}");
            }
        });
        output.drop_without_applying_deltas();
    }
}
