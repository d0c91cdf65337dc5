//! Delve: floors of rooms whose fights run on the duel's own systems.

mod aftermath;
mod bell;
mod bounty;
mod camp;
mod descent;
mod ending;
mod floor;
pub(super) mod furnishing;
mod gains;
mod lair;
mod monster_turn;
mod relic_order;
mod rewards;
mod services;
mod stock;
mod travel;

use bevy::prelude::*;
pub(crate) use camp::Camp;
pub(super) use descent::OpenDelve;
pub(super) use floor::HiddenFloor;
#[cfg(test)]
pub(super) use floor::{Floor, HiddenRoom};
pub(crate) use gains::consequence_of;

use super::{combat::guard, effects::floor_rules};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        descent::plugin,
        travel::plugin,
        bell::plugin,
        services::plugin,
        rewards::plugin,
        gains::plugin,
        lair::plugin,
        fight_plugin,
        aftermath::plugin,
        ending::plugin,
    ));
}

/// What goes on within a fight, which is all that looking ahead needs.
pub(super) fn fight_plugin(app: &mut App) {
    app.add_plugins((
        monster_turn::plugin,
        guard::plugin,
        bounty::plugin,
        floor_rules::plugin,
        lair::hoard_plugin,
    ));
}
