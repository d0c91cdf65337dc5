//! What every mode runs on: commands, the queue of tasks, the dice, and reporting events.

mod command;
mod context;
mod dice;
mod ending;
mod refusal;
pub(crate) mod seed_with_text;
mod tasks;

use bevy::prelude::*;
pub(crate) use command::DelveAction;
pub use command::{Action, Command};
pub(super) use context::{EventLog, Occasion, RuleContext};
pub(super) use dice::Dice;
pub use dice::Seed;
pub(crate) use dice::{Assumption, Faces};
pub(super) use ending::{CheckEnding, EndGame, Resign};
pub use refusal::Refusal;
pub(super) use tasks::{AddRule, RuleSystems, Tasks};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tasks>()
        .init_resource::<RuleSystems>()
        .add_plugins((context::plugin, ending::plugin));
}
