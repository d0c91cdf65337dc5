//! The rules of all three modes, as Bevy systems over hero and monster entities.
//!
//! A [`Command`] is checked against the [`Situation`]; if accepted it becomes tasks on the
//! [agenda], which the systems work off, reporting [`Event`]s. Nothing here draws, reads a file or
//! looks at a clock.

mod agenda;
mod arena;
pub(crate) mod attack;
mod board;
mod command;
mod components;
mod crawl;
pub(crate) mod delve;
mod delve_event;
mod dice;
pub(crate) mod disarm;
mod disarm_timer;
mod dungeon;
mod encounter;
mod ending;
mod event;
mod exploration;
mod falls;
mod field;
pub(crate) mod flaw;
mod follow_through;
mod formulas;
mod geometry;
mod hazard;
mod initiative;
mod layout;
mod loot;
mod movement;
mod opening;
mod orders;
mod plugin;
pub(crate) mod reach;
mod referee;
mod refusal;
mod setup;
mod sheet;
mod situation;
mod snapshot;
mod snapshot_check;
#[cfg(test)]
mod tests;
mod turn_order;

pub use board::Board;
pub(crate) use board::Terrain;
pub(crate) use command::DelveAction;
pub use command::{Action, Command};
pub use components::ActorId;
pub(crate) use components::{Health, Purse, Side};
pub(crate) use crawl::Crawl;
pub(crate) use delve_event::{
    Cure, DelveEnding, DelveEvent, Depth, Fate, Feature, Harm, Hint, Hoard, Improvement, Ware,
};
pub use dice::Seed;
pub use event::{Blow, Ending, Event, Round};
pub(crate) use field::{Field, FightRules, Fighter};
pub(crate) use formulas::{AttackProfile, disarm_chance, initiative_chance};
pub use formulas::{Damage, Roll};
pub use geometry::{Cell, Direction, Size, SizeError};
pub(crate) use orders::{Deed, Orders, Peril};
pub(crate) use plugin::RulesPlugin;
pub(crate) use referee::{Referee, headless};
pub use refusal::Refusal;
pub(crate) use setup::{Ground, Scenario, duel_profile};
pub use setup::{Setup, SetupError};
pub use sheet::Sheet;
pub(crate) use situation::{Current, Situation};
pub(crate) use snapshot::Snapshot;
pub(crate) use snapshot_check::Outline;
