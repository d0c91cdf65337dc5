//! Running the definitions in `assets/data/delve`: reactions, abilities and their effects.

pub(crate) mod abilities;
pub(super) mod floor_rules;
mod laying;
mod reactions;
pub(super) mod resolution;
pub(super) mod summoning;
pub(super) mod timers;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        abilities::plugin,
        reactions::plugin,
        resolution::plugin,
        timers::plugin,
        laying::plugin,
        summoning::plugin,
    ));
}
