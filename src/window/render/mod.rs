//! Drawing straight onto the window.
//!
//! Bevy draws on a texture of its own and then copies that to the window, so that effects can come
//! between. This game has none, and without a GPU that copy is a quarter of the driver's work. So
//! each camera has a render schedule of one pass, which draws on the window itself.

mod batching;
mod board;
mod canvas;
mod interface;
mod watchdog;

use bevy::prelude::*;
pub(super) use board::BoardPass;
pub(super) use interface::InterfacePass;
pub(super) use watchdog::{Presenting, watch};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, board::plugin, interface::plugin));
}
