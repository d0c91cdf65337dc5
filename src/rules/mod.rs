//! The rules of all modes, as Bevy systems over hero and monster entities.
//!
//! The [`Host`] checks a [`Command`] against the [`Situation`]. If accepted it becomes tasks, each
//! of which one system carries out by reading components, rolling dice and reporting events.
//! Nothing here writes a component, draws, reads a file or looks at a clock.

pub(crate) mod combat;
pub(crate) mod delve;
mod duel;
mod dungeon;
pub(crate) mod effects;
mod engine;
mod generation;
mod host;
mod lookahead;
mod loot;
mod plan;
mod secrets;
mod setup;
mod situation;
#[cfg(test)]
mod tests;
mod tourney;

pub(crate) use delve::Camp;
pub(crate) use dungeon::Crawl;
pub(crate) use engine::seed_with_text;
pub use engine::{Action, Command, Refusal, Seed};
pub(crate) use engine::{Assumption, DelveAction, Faces};
pub(crate) use host::Host;
pub(crate) use lookahead::{Lookahead, Rehearsal};
pub(crate) use plan::{Deed, Peril, Plan};
pub(crate) use secrets::Secrets;
pub(crate) use setup::{Scenario, Venue, duel_profile};
pub use setup::{Setup, SetupError};
pub(crate) use situation::Situation;
pub(crate) use tourney::{Interval, Pick};
