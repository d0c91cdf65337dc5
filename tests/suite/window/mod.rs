//! The real window, under Xvfb: `cargo test --test suite -- --ignored --test-threads 1`.

mod desktop;
mod fallback;
mod friends;
mod graphics;
mod input;
mod leaving;
mod logs;
mod monkey;
mod panels;
mod pixels;
mod play;
mod stamina;
mod walk;

use crate::rig::{Desktop, Frame, Home};

const DUEL: &str = "duel Ada=5/5/0:Longsword Bo=4/3/3:Greataxe --quick --seed 1";

/// The side of a cell, in the art's pixels.
const TILE: f64 = 28.0;

/// A screen of its own, and a new player.
fn set_up() -> (Desktop, Home) {
    (Desktop::start(), Home::new(env!("CARGO_BIN_EXE_groanhold")))
}

/// Where the active figure stands.
fn cell(frame: &Frame) -> [i32; 2] {
    frame.active().and_then(|figure| figure.cell).unwrap()
}
