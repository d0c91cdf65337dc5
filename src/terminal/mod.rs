//! The whole game through plain prompts, for SSH, screen readers and scripts.
//!
//! Output only ever adds lines, and input is read a line at a time.

mod console;
mod draw;
mod input;
mod interrupt;
mod menus;
mod play;
mod text_table;
mod wording;

use std::io;

pub(crate) use console::warn;
pub(crate) use text_table::TextTable;

use self::{console::Leave, menus::Menus};
use crate::launch::Launch;

/// Plays until the player leaves or the input ends. Fails only if the output does.
pub(crate) fn run(launch: Launch) -> io::Result<()> {
    interrupt::save_first(&launch.store);
    let opening = launch.opening.clone();
    let mut menus = Menus::new(launch);
    let mut result = menus.open(opening);
    while let Err(Leave::ToMenu) = result {
        result = menus.main_menu();
    }
    match result {
        Err(Leave::Output(error)) => Err(error),
        _ => Ok(()),
    }
}
