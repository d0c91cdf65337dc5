//! Delve: floors of rooms whose fights run on the duel's own systems.

mod aftermath;
mod camp;
mod descent;
mod ending;
mod floor;
mod lair;
mod monster_turn;
mod services;
mod travel;

use bevy::prelude::*;
pub(crate) use camp::Camp;
pub(super) use descent::OpenDelve;
pub(super) use floor::HiddenFloor;
#[cfg(test)]
pub(super) use floor::{Floor, HiddenRoom};
pub(crate) use monster_turn::{behaviours, intent};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        descent::plugin,
        travel::plugin,
        services::plugin,
        lair::plugin,
        monster_turn::plugin,
        aftermath::plugin,
        ending::plugin,
    ));
}
