//! What players can know of a game: components, and the events that alone change them.
//!
//! The host and every replica hold the same components in a [`GameWorld`], written by the same
//! [`apply()`]. [`GameState`] reads them. Nothing here rolls a die, or knows what a command comes to.

mod actor;
mod apply;
mod board;
mod components;
mod conditions;
mod copy;
mod delve_event;
mod detail;
mod ending;
mod event;
mod fight;
mod game;
mod geometry;
mod map;
mod modifiers;
mod query;
mod rolls;
mod room;
mod shapes;
mod sheet;
mod tourney;
pub(crate) mod validation;
mod world;
mod writer;

pub(crate) use actor::{Actor, Fighter};
pub(crate) use apply::apply;
pub use board::Board;
pub(crate) use board::{BoardRows, Terrain, doorstep};
pub use components::ActorId;
pub(crate) use components::{
    ActiveTurn, Cooldowns, Disarmed, Health, Initiative, LastAttacker, Monster, Position, Purse,
    Side, Standing, Statuses, Undo, WindUp,
};
pub(crate) use conditions::Circumstances;
pub(crate) use delve_event::{Cause, DelveEvent, Improvement};
pub(crate) use detail::{Detail, FightRules, Promotion};
pub use ending::Ending;
#[cfg(test)]
pub(crate) use ending::RunTotals;
pub(crate) use ending::{DelveEnding, Fate};
pub(crate) use event::beats;
pub use event::{Blow, Event, Round};
pub(crate) use fight::FightView;
pub(crate) use game::{Fight, Mode, Progress};
pub use geometry::{Cell, Direction, Size, SizeError};
pub(crate) use map::Map;
pub(crate) use query::{GameState, StateQuery};
pub(crate) use rolls::{AttackProfile, disarm_chance, initiative_chance};
pub use rolls::{Damage, Roll};
pub(crate) use room::{Depth, Hint, Hoard, Listing, Rank, RoomContents, Ware};
pub(crate) use shapes::Marks;
pub use sheet::Sheet;
pub(crate) use tourney::{Gift, Match, Ropes, TourneyEvent, corners};
pub(crate) use world::GameWorld;
