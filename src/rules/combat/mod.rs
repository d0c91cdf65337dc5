//! A fight on a board, in a duel and in Delve alike. Each file has a rule's task, its system, and
//! the checks that previews share with it.

pub(crate) mod attack;
pub(crate) mod barrels;
pub(super) mod damage;
pub(crate) mod disarm;
mod disarm_timer;
pub(super) mod falls;
pub(super) mod guard;
pub(super) mod hazard;
pub(super) mod initiative;
pub(super) mod movement;
pub(crate) mod pathfinding;
pub(super) mod push;
pub(super) mod retreat;
pub(super) mod spending;
pub(super) mod statuses;
pub(super) mod turn_order;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        initiative::plugin,
        turn_order::plugin,
        movement::plugin,
        attack::plugin,
        disarm::plugin,
        disarm_timer::plugin,
        hazard::plugin,
        push::plugin,
        barrels::plugin,
        falls::plugin,
        retreat::plugin,
        statuses::plugin,
    ));
}
