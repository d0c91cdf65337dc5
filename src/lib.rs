//! The rules of Groanhold, without its window: set up a game, send commands, read events.
//!
//! ```
//! use groanhold::{Action, Command, Ending, Game, Hero, Pace, Seed, Setup, Stats, Weapon};
//!
//! let weapons = Weapon::standard();
//! let ada = Hero::new("Ada", Stats::new(5, 5, 0)?, weapons[1].clone())?;
//! let bo = Hero::random("Bo", weapons, 7)?;
//!
//! let mut game = Game::new(&Setup::duel(ada, bo, Pace::Quick)?, Seed(1));
//! while let Some(actor) = game.active() {
//!     let foe = game.foes(actor).next().ok_or("a duel has two fighters")?;
//!     game.send(Command::new(actor, Action::Fight(foe)))?;
//! }
//! assert!(matches!(game.ending(), Some(Ending::Won { .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Everything documented here stays compatible in later releases. Hidden items are not part of
//! that promise.

mod ai;
mod cli;
mod content;
mod exit;
mod game;
mod launch;
mod net;
mod odds;
mod os;
mod present;
mod rules;
mod session;
mod state;
mod store;
mod terminal;
mod window;

#[doc(hidden)]
pub use cli::run;
pub use content::{
    ArmorClass, Class, DamageDice, DamageError, Gold, Hero, HeroError, Hp, Modifier, Name,
    NameError, Pace, Range, Stat, Stats, StatsError, Steps, Turns, Weapon, WeaponError,
};
pub use game::Game;
pub use odds::{FighterOdds, odds};
pub use rules::{Action, Command, Refusal, Seed, Setup, SetupError};
pub use state::{
    ActorId, Blow, Board, Cell, Damage, Direction, Ending, Event, Roll, Round, Sheet, Size,
    SizeError,
};
