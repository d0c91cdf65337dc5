//! Delve: floors of rooms whose fights run on the duel's own systems.

mod aftermath;
mod bounty;
mod camp;
mod descent;
mod ending;
mod floor;
pub(super) mod furnishing;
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

use super::combat::guard;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        descent::plugin,
        travel::plugin,
        services::plugin,
        lair::plugin,
        fight_plugin,
        aftermath::plugin,
        ending::plugin,
    ));
}

/// What goes on within a fight, which is all that looking ahead needs.
pub(super) fn fight_plugin(app: &mut App) {
    app.add_plugins((monster_turn::plugin, guard::plugin, bounty::plugin, lair::hoard_plugin));
}
