//! Running the definitions in `assets/data/delve`: reactions, abilities and their effects.

pub(crate) mod abilities;
mod reactions;
mod resolution;
mod timers;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((abilities::plugin, reactions::plugin, resolution::plugin, timers::plugin));
}
