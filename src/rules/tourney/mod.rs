//! Tourney: matches of bouts between two heroes, on the tactical rules that Delve has.

mod bout;
mod bracing;
mod gifts;
mod interval;
mod opening_turn;
mod ropes;

use bevy::prelude::*;
pub(super) use bout::OpenMatch;
pub(crate) use interval::{Interval, Pick};

use super::{combat::guard, effects::floor_rules};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bout::plugin, interval::plugin, fight_plugin));
}

/// What goes on within a bout, which is all that looking ahead needs.
pub(super) fn fight_plugin(app: &mut App) {
    app.add_plugins((
        guard::plugin,
        bracing::plugin,
        floor_rules::plugin,
        opening_turn::plugin,
        ropes::plugin,
        gifts::plugin,
    ));
}
