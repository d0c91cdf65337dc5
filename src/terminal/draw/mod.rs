//! Boards and maps as text, drawn from the state alone.

mod board;
mod dungeon;
mod floor;
mod viewport;

pub(super) use board::{board, mark};
pub(super) use dungeon::dungeon;
pub(super) use floor::floor;
pub(super) use viewport::ScreenSize;
