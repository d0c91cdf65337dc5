//! The game's button: an icon, a label and its key. A disabled one can be focused, and says why.

use bevy_egui::egui::{
    self, Align2, Color32, Id, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::{
    colours::{DIM, FAINT, GOLD, INK, PARCHMENT, WHITE},
    focus::{focus_by_default, focus_ring, follow_focus, is_pointed_at, keys_lead, tooltip},
    paint::{self, Skin},
    text,
};
use crate::window::art;

const HEIGHT: f32 = 36.0;
const PADDING: f32 = 8.0;
const ICON: f32 = 24.0;
const GAP: f32 = 6.0;

/// A press of any button, for the sound that it makes.
#[derive(Clone, Copy, Default)]
pub(super) enum Press {
    #[default]
    Accepted,
    Refused,
}

pub(super) fn take_press(ctx: &egui::Context) -> Option<Press> {
    ctx.data_mut(|data| data.remove_temp(Id::NULL))
}

fn last_refused() -> Id {
    Id::new("last refused")
}

/// How much a button stands out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Rank {
    Minor,
    #[default]
    Usual,
    Primary,
}

/// How a pressable thing stands out, and whether it may be pressed.
#[derive(Default)]
pub(in crate::window) struct Button {
    label: String,
    icon: Option<String>,
    key: String,
    rank: Rank,
    chosen: Option<bool>,
    takes_focus: bool,
    hides_label: bool,
    quiet: bool,
    width: Option<f32>,
    refusal: Option<String>,
    tip: Option<String>,
}

/// What became of a button in this frame.
pub(in crate::window) struct Pressed {
    pub(in crate::window) response: Response,
    /// It was pressed, and was not disabled.
    pub(in crate::window) accepted: bool,
}

impl Button {
    pub(in crate::window) fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// A button that shows only its icon.
    pub(in crate::window) fn tool(label: impl Into<String>, icon: &str) -> Self {
        Self::new(label).icon(icon).icon_only(true)
    }

    pub(in crate::window) fn icon(self, picture: &str) -> Self {
        Self { icon: Some(picture.to_owned()), ..self }
    }

    /// Shows the icon alone, and the label as a tooltip.
    pub(in crate::window) fn icon_only(self, hides_label: bool) -> Self {
        Self { hides_label, ..self }
    }

    pub(in crate::window) fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// Stands out as the likely next step.
    pub(in crate::window) fn primary(self) -> Self {
        Self { rank: Rank::Primary, ..self }
    }

    /// Has no frame until it is pointed at.
    pub(in crate::window) fn minor(self) -> Self {
        Self { rank: Rank::Minor, ..self }
    }

    /// Takes the focus while nothing else has it, so that Enter presses it.
    pub(in crate::window) fn default_focus(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    /// One option of several.
    pub(in crate::window) fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    pub(in crate::window) fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Disabled, if there is a reason.
    pub(in crate::window) fn unless(self, reason: Option<impl ToString>) -> Self {
        Self { refusal: self.refusal.or(reason.map(text::capitalised)), ..self }
    }

    pub(in crate::window) fn disabled_if(self, disabled: bool, reason: &str) -> Self {
        self.unless(disabled.then_some(reason))
    }

    pub(in crate::window) fn tip(self, tip: impl Into<String>) -> Self {
        Self { tip: Some(tip.into()), ..self }
    }

    /// Leaves the tooltip to the caller.
    pub(in crate::window) fn quiet(self, quiet: bool) -> Self {
        Self { quiet, ..self }
    }

    pub(super) fn is_disabled(&self) -> bool {
        self.refusal.is_some()
    }

    pub(super) fn is_chosen(&self) -> bool {
        self.chosen == Some(true)
    }

    /// Shows the button, and tells whether it was pressed.
    pub(in crate::window) fn pressed(self, ui: &mut Ui) -> bool {
        self.show(ui).accepted
    }

    pub(in crate::window) fn show(self, ui: &mut Ui) -> Pressed {
        let ink = match (&self.refusal, self.chosen) {
            (Some(_), _) => FAINT,
            (None, Some(true)) => GOLD,
            (None, _) if self.rank == Rank::Primary => WHITE,
            (None, _) if self.rank == Rank::Minor => DIM,
            (None, _) => PARCHMENT,
        };
        let layout = |text: &str, font, colour| {
            (!text.is_empty()).then(|| ui.painter().layout_no_wrap(text.to_owned(), font, colour))
        };
        let shown_label = if self.hides_label { "" } else { &self.label };
        let label = layout(shown_label, text::label_font(), ink);
        let key_ink = if self.is_disabled() { FAINT } else { GOLD };
        let key = layout(&self.key, text::label_font(), key_ink);
        let icon = self.icon.as_deref().map(art::picture);
        let widths = [
            icon.map(|_| ICON),
            label.as_ref().map(|label| label.size().x),
            key.as_ref().map(|key| key.size().x + 6.0),
        ];
        let content = widths.iter().flatten().map(|width| width + GAP).sum::<f32>() - GAP;
        let padding = if label.is_some() { PADDING } else { GAP };
        let size = vec2(self.width.unwrap_or(0.0).max(content + 2.0 * padding), HEIGHT);
        let dimmed = if self.refusal.is_some() { Color32::from_gray(110) } else { Color32::WHITE };

        let pressed = self.show_blank(ui, size);
        let (rect, painter) = (pressed.response.rect, ui.painter());
        let sink = if pressed.response.is_pointer_button_down_on() { 1.0 } else { -1.0 };
        let mut at = rect.center() + vec2(-content / 2.0, sink);
        if let Some(icon) = icon {
            paint::picture(painter, icon, at + vec2(ICON / 2.0, 0.0), dimmed);
            at.x += ICON + GAP;
        }
        if let Some(label) = label {
            let area = Align2::LEFT_CENTER.anchor_size(at, label.size());
            painter.galley(area.min, label, ink);
            at.x = area.right() + GAP;
        }
        if let Some(key) = key {
            let cap = Align2::LEFT_CENTER.anchor_size(at, key.size() + vec2(6.0, 0.0));
            painter.rect_filled(cap, 0.0, INK);
            painter.galley(cap.min + vec2(4.0, 0.0), key, ink);
        }
        pressed
    }

    /// Shows only the frame, for the caller to paint on.
    pub(in crate::window) fn show_blank(self, ui: &mut Ui, size: Vec2) -> Pressed {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let enabled = self.refusal.is_none();
        response.widget_info(|| match self.chosen {
            Some(chosen) => WidgetInfo::selected(WidgetType::Button, enabled, chosen, &self.label),
            None => WidgetInfo::labeled(WidgetType::Button, enabled, &self.label),
        });
        if self.takes_focus {
            focus_by_default(ui, &response);
        }
        follow_focus(&response);

        let is_lit = response.hovered();
        let skin = match (self.rank == Rank::Primary, is_lit) {
            _ if !enabled => Skin::Off,
            (_, true) if response.is_pointer_button_down_on() => Skin::Pressed,
            _ if self.is_chosen() => Skin::Chosen,
            (true, true) => Skin::PrimaryHovered,
            (true, false) => Skin::Primary,
            (false, true) => Skin::Hovered,
            (false, false) => Skin::Button,
        };
        if ui.is_rect_visible(rect) && (is_lit || self.rank != Rank::Minor) {
            ui.painter().add(skin.shape(ui.ctx(), rect));
        }
        let shows_focus = keys_lead(ui.ctx()) && response.has_focus();
        if shows_focus {
            focus_ring(ui, rect);
        }

        let name = self.hides_label.then_some(self.label);
        let was_refused = ui.data(|data| data.get_temp(last_refused())) == Some(response.id);
        let is_asked = is_pointed_at(&response) || (response.hovered() && was_refused && !enabled);
        if !self.quiet && (is_asked || (shows_focus && !self.takes_focus)) {
            let lines: Vec<String> =
                [name, self.refusal.or(self.tip)].into_iter().flatten().collect();
            if !lines.is_empty() {
                tooltip(&response, |ui| _ = ui.label(lines.join("\n")));
            }
        }

        let accepted = response.clicked() && enabled;
        if response.clicked() {
            ui.data_mut(|data| {
                let press = if accepted { Press::Accepted } else { Press::Refused };
                data.insert_temp(Id::NULL, press);
                data.insert_temp(last_refused(), if accepted { Id::NULL } else { response.id });
            });
        }
        Pressed { accepted, response }
    }
}
