//! Small widgets that many screens share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align2, Color32, InnerResponse, Layout, Rect, Response, RichText, Sense, Shape,
    TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, WidgetType, emath::GuiRounding,
    vec2,
};

use super::{
    button::Button,
    colours::{BLOOD, EMBER, INK, SKY, WHITE},
    focus::{focus_ring, follow_focus, keys_lead},
    paint::{self, Portrait, Skin},
    text,
};
use crate::{
    present::percent,
    window::art::{self, Picture},
};

const BAR: f32 = 24.0;

/// Contents in a frame, with `margin` between.
pub(in crate::window) fn framed<R>(
    ui: &mut Ui,
    skin: Skin,
    margin: i8,
    contents: impl FnOnce(&mut Ui) -> R,
) -> InnerResponse<R> {
    let background = ui.painter().add(Shape::Noop);
    let inner = egui::Frame::NONE.inner_margin(margin).show(ui, contents);
    ui.painter().set(background, skin.shape(ui.ctx(), inner.response.rect));
    inner
}

/// A sunken box as wide as there is room for.
pub(in crate::window) fn well<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    framed(ui, Skin::Inset, 10, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    })
    .inner
}

/// Contents that take up the width of `size`, however little of it they need.
pub(in crate::window) fn fixed_width(
    ui: &mut Ui,
    size: Vec2,
    layout: Layout,
    contents: impl FnOnce(&mut Ui),
) {
    ui.allocate_ui_with_layout(size, layout, |ui| {
        ui.set_width(size.x);
        contents(ui);
    });
}

/// One line, which is cut short if it does not fit.
pub(in crate::window) fn truncated(ui: &mut Ui, text: impl Into<WidgetText>) {
    ui.add(egui::Label::new(text).truncate());
}

pub(in crate::window) fn picture(ui: &mut Ui, picture: &Picture) -> Response {
    let (rect, response) = ui.allocate_exact_size(paint::size(ui.ctx(), picture), Sense::hover());
    paint::picture(ui.painter(), picture, rect.center(), Color32::WHITE);
    response
}

pub(in crate::window) fn icon(ui: &mut Ui, name: &str) -> Response {
    picture(ui, art::picture(name))
}

/// An icon and a value, with a tooltip that shows how the value is made.
pub(in crate::window) fn figure(
    ui: &mut Ui,
    icon_name: &str,
    value: impl Into<String>,
    how: impl Into<String>,
) -> Response {
    let value = WidgetText::from(text::strong(value));
    let galley = value.into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Body);
    let (rect, response) =
        ui.allocate_exact_size(vec2(28.0 + galley.size().x, 24.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
    let icon_centre = rect.left_center() + vec2(12.0, 0.0);
    paint::picture(ui.painter(), art::picture(icon_name), icon_centre, Color32::WHITE);
    ui.painter().galley(rect.left_center() + vec2(28.0, -galley.size().y / 2.0), galley, WHITE);
    response.on_hover_text(how.into())
}

/// An icon, and text that wraps beside it.
pub(in crate::window) fn remark(ui: &mut Ui, icon_name: &str, text: impl Into<RichText>) {
    captioned(ui, art::picture(icon_name), text.into());
}

/// The same with one of the board's signs.
pub(in crate::window) fn sign_line(ui: &mut Ui, sign: &str, text: RichText) {
    captioned(ui, art::sign(sign), text);
}

fn captioned(ui: &mut Ui, shown: &Picture, text: RichText) {
    ui.horizontal(|ui| {
        picture(ui, shown);
        ui.add(egui::Label::new(text).wrap());
    });
}

pub(in crate::window) fn warning(ui: &mut Ui, text: impl Into<String>) {
    remark(ui, "icon-warning", RichText::new(text).color(EMBER));
}

/// Two columns: a heading, and text that wraps beside it.
pub(in crate::window) fn table(
    ui: &mut Ui,
    id: &str,
    spacing: [f32; 2],
    rows: impl IntoIterator<Item = (RichText, impl Into<WidgetText>)>,
) {
    egui::Grid::new(id).num_columns(2).spacing(spacing).show(ui, |ui| {
        for (heading, text) in rows {
            ui.label(heading);
            ui.add(egui::Label::new(text).wrap());
            ui.end_row();
        }
    });
}

/// A portrait in a sunken square.
pub(in crate::window) fn portrait(ui: &mut Ui, portrait: &Portrait) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(62.0), Sense::hover());
    ui.painter().add(Skin::Inset.shape(ui.ctx(), rect));
    portrait.paint(&ui.painter().with_clip_rect(rect.shrink(3.0)), rect);
    response
}

/// A bar that is filled to `share`, and lit up to `trail` where it is still draining.
pub(in crate::window) fn paint_bar(
    painter: &egui::Painter,
    rect: Rect,
    share: f32,
    trail: f32,
    colour: Color32,
) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let edge = paint::pixel(painter.ctx()).min(rect.height() / 4.0);
    let inside = rect.shrink(edge);
    let part =
        |share: f32| inside.with_max_x(inside.left() + inside.width() * share.clamp(0.0, 1.0));
    painter.rect_stroke(rect, 0.0, (edge, INK), egui::StrokeKind::Inside);
    painter.rect_filled(inside.with_min_x(part(share).right()), 0.0, INK);
    if trail > share {
        painter.rect_filled(part(trail), 0.0, EMBER);
    }
    if share > 0.0 {
        painter.rect_filled(part(share), 0.0, colour);
        let shine = part(share).with_max_y(inside.top() + edge);
        painter.rect_filled(shine, 0.0, colour.lerp_to_gamma(WHITE, 0.25));
    }
}

/// Takes a bar's room, as wide as there is, and tells a screen reader its `caption`.
fn allocate_bar(ui: &mut Ui, caption: &str) -> Response {
    let (_, response) = ui.allocate_exact_size(vec2(ui.available_width(), BAR), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, caption));
    response
}

/// A colour dark enough for a bar that is written on.
pub(in crate::window) fn deepened(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(INK, 0.35)
}

pub(in crate::window) fn write_on_bar(
    painter: &egui::Painter,
    bar: Rect,
    align: Align2,
    words: &str,
) {
    let inside = bar.shrink2(vec2(6.0, 0.0)).translate(vec2(0.0, 1.0));
    painter.text(align.pos_in_rect(&inside), align, words, text::label_font(), WHITE);
}

/// A bar with a caption on it.
pub(in crate::window) fn bar(
    ui: &mut Ui,
    share: f32,
    trail: f32,
    colour: Color32,
    caption: &str,
) -> Response {
    let response = allocate_bar(ui, caption);
    paint_bar(ui.painter(), response.rect, share, trail, deepened(colour));
    write_on_bar(ui.painter(), response.rect, Align2::CENTER_CENTER, caption);
    response
}

/// Two sides' chances to win, the first's from the left.
pub(in crate::window) fn split_bar(ui: &mut Ui, first: f64) -> Response {
    let [left, right] = [first, 1.0 - first].map(percent);
    let response = allocate_bar(ui, &format!("{left} against {right}"));
    let (painter, rect) = (ui.painter(), response.rect);
    paint_bar(painter, rect, 1.0, 0.0, deepened(BLOOD));
    let split = (rect.left() + rect.width() * first as f32).round();
    paint_bar(&painter.with_clip_rect(rect.with_max_x(split)), rect, 1.0, 0.0, deepened(SKY));
    painter.vline(split.clamp(rect.left() + 1.0, rect.right() - 1.0), rect.y_range(), (2.0, INK));
    write_on_bar(painter, rect, Align2::LEFT_CENTER, &left);
    write_on_bar(painter, rect, Align2::RIGHT_CENTER, &right);
    response
}

/// A row of options, of which one is chosen. Tells whether the choice changed.
pub(in crate::window) fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, Button)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (option, button) in options {
            if button.chosen(*value == option).pressed(ui) && *value != option {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// Something that is on or off. Tells whether it was switched.
pub(in crate::window) fn toggle(ui: &mut Ui, on: &mut bool, button: Button) -> bool {
    let switched =
        button.icon(if *on { "icon-check" } else { "icon-unchecked" }).chosen(*on).pressed(ui);
    *on ^= switched;
    switched
}

/// A slider that shows the keyboard's focus, and tells a screen reader its `name`.
pub(in crate::window) fn slider<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    step: f64,
) -> Response {
    let response = ui.add(egui::Slider::new(value, range).step_by(step).show_value(false));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
    follow_focus(&response);
    if response.has_focus() && keys_lead(ui.ctx()) {
        focus_ring(ui, response.rect.expand(2.0));
    }
    response
}

/// Lets Page Up and Page Down move the scroll area that `ui` is in, for reading without a wheel.
pub(in crate::window) fn scroll_by_keys(ui: &Ui) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
    if pages != 0.0 {
        ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.8));
    }
}

/// Contents in a scroll area, with room at its edges for focus rings.
pub(in crate::window) fn scrolling<R>(
    ui: &mut Ui,
    area: egui::ScrollArea,
    contents: impl FnOnce(&mut Ui) -> R,
) -> egui::scroll_area::ScrollAreaOutput<R> {
    area.show(ui, |ui| egui::Frame::NONE.inner_margin(3).show(ui, contents).inner)
}
