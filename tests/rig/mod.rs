//! Drives the real window on a screen of its own, for the tests, the benchmark and the pictures.
//!
//! Input goes in through xdotool, as a player's would. What the game shows comes back through its
//! trace (see `src/window/trace`), so the rig waits for frames and never for a guessed time.
//! Anything that goes wrong is a panic that says what was awaited.

mod desktop;
mod driver;
mod game;
mod hands;
mod home;
mod process;
pub mod tour;
mod trace;

pub use desktop::Desktop;
pub use driver::{FaultyDriver, Step};
pub use game::Game;
pub use home::Home;
pub use process::{Process, output};
pub use trace::{Door, Figure, Frame, Mode, Widget};

/// A count from the environment, or else `default`.
pub fn count_from(variable: &str, default: usize) -> usize {
    std::env::var(variable).map_or(default, |text| {
        text.parse().unwrap_or_else(|_| panic!("{variable} must be a whole number, not {text:?}"))
    })
}
