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
    loop {
        result = match result {
            Err(Leave::ToMenu) => menus.main_menu(),
            Err(Leave::Output(error)) => return Err(error),
            Ok(()) | Err(Leave::Quit) if menus.stays_to_save() => menus.main_menu(),
            _ => return Ok(()),
        };
    }
}
