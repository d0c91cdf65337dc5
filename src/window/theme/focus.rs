//! The keyboard's focus, the pointer's hover, and the tooltips of both.

use bevy_egui::egui::{self, Event, Id, Memory, Rect, Response, Stroke, StrokeKind, Ui};

use super::colours::WHITE;

/// Whether the last press was a key's. After a click, the focus stays where it was but is not shown.
pub(super) fn keys_lead(ctx: &egui::Context) -> bool {
    let by_key = |event: &Event| match event {
        Event::Key { pressed: true, .. } => Some(true),
        Event::PointerButton { pressed: true, .. } => Some(false),
        _ => None,
    };
    let latest = ctx.input(|input| input.events.iter().rev().find_map(by_key));
    ctx.data_mut(|data| {
        let lead = data.get_temp_mut_or(Id::new("keys lead"), true);
        *lead = latest.unwrap_or(*lead);
        *lead
    })
}

/// Whether the pointer has moved onto a widget, rather than being left there by a click. In that
/// case a tooltip would only cover what the click has brought up.
pub(in crate::window) fn is_pointed_at(response: &Response) -> bool {
    response.hovered()
        && response.ctx.input(|input| {
            input.pointer.time_since_last_click() > input.pointer.time_since_last_movement() + 0.1
        })
}

/// Shows a tooltip now. `Response::show_tooltip_ui` would let the arrow keys move the focus into it.
pub(in crate::window) fn tooltip(response: &Response, contents: impl FnOnce(&mut Ui)) {
    egui::Tooltip::for_widget(response).show(|ui| {
        ui.set_max_width(ui.spacing().tooltip_width);
        contents(ui);
    });
}

/// Focuses a widget while nothing else has the focus.
pub(in crate::window) fn focus_by_default(ui: &Ui, response: &Response) {
    let is_free =
        |memory: &Memory| memory.focused().is_none() && memory.allows_interaction(ui.layer_id());
    if !ui.is_sizing_pass() && ui.memory(is_free) {
        response.request_focus();
        // Nobody asked to go there, so the page stays where it opened.
        ui.data_mut(|data| data.insert_temp(last_followed(), response.id));
        ui.ctx().request_repaint();
    }
}

/// Lets the focus pass to whichever button takes it by default.
pub(in crate::window) fn drop_focus(ui: &Ui) {
    if let Some(focused) = ui.memory(Memory::focused) {
        ui.memory_mut(|memory| memory.surrender_focus(focused));
        // Otherwise the Enter that is being handled would press that button too.
        ui.input_mut(|input| input.events.clear());
        ui.ctx().request_repaint();
    }
}

/// Scrolls to a widget that the keyboard has just reached.
pub(in crate::window) fn follow_focus(response: &Response) {
    let followed = response.ctx.data(|data| data.get_temp(last_followed()));
    if response.has_focus() && followed != Some(response.id) {
        response.ctx.data_mut(|data| data.insert_temp(last_followed(), response.id));
        response.scroll_to_me(None);
    }
}

pub(super) fn focus_ring(ui: &Ui, rect: Rect) {
    ui.painter().rect_stroke(rect.expand(1.0), 0.0, Stroke::new(2.0, WHITE), StrokeKind::Middle);
}

fn last_followed() -> Id {
    Id::new("last followed")
}
