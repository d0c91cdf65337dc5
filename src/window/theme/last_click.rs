//! Keeps a click from acting on something that has appeared under a pointer that has not moved.
//!
//! A player who clicks Fight over and over must not walk through the door whose button takes its
//! place. So each click is noted with what it meant, until the pointer leaves that spot.

use bevy_egui::egui::{Context, Event, Id, Pos2};

pub(in crate::window) const EXPLANATION: &str =
    "Easy! Things have moved on. Nudge the mouse if you meant that.";

/// A hand that rests on a mouse trembles by so many points.
const TREMOR: f32 = 4.0;

#[derive(Clone, Copy)]
struct LastClick {
    at: Pos2,
    meaning: Id,
}

pub(in crate::window) fn note(ctx: &Context, meaning: Id) {
    if let Some(at) = ctx.pointer_interact_pos() {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, LastClick { at, meaning }));
    }
}

/// Whether the pointer still lies where it clicked something with another `meaning`.
pub(in crate::window) fn is_stale(ctx: &Context, meaning: Id) -> bool {
    let Some(last) = ctx.data(|data| data.get_temp::<LastClick>(Id::NULL)) else { return false };
    let is_elsewhere = |event: &Event| match *event {
        Event::PointerMoved(pos) | Event::PointerButton { pos, .. } => {
            pos.distance(last.at) > TREMOR
        }
        _ => false,
    };
    let has_moved = ctx.input(|input| input.events.iter().any(is_elsewhere));
    if has_moved {
        ctx.data_mut(|data| data.remove::<LastClick>(Id::NULL));
    }
    !has_moved && last.meaning != meaning
}
