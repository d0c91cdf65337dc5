//! The whole game through plain prompts, for SSH, screen readers and scripts.
//!
//! Output only ever adds lines, and input is read a line at a time.

mod console;
mod draw;
mod input;
mod interrupt;
mod lobby;
mod menus;
mod play;
mod text_table;
mod wording;

use std::io;

pub(crate) use console::warn;
pub(crate) use text_table::TextTable;

use self::{console::Leave, menus::Menus};
use crate::{launch::Launch, session::PeerError};

/// Why the terminal could not do what the command line asked.
pub(crate) enum Breakdown {
    Output(io::Error),
    Peer(PeerError),
}

/// Plays until the player leaves or the input ends.
pub(crate) fn run(launch: Launch) -> Result<(), Breakdown> {
    interrupt::save_first(&launch.store);
    let opening = launch.opening.clone();
    let mut menus = Menus::new(launch);
    let mut result = menus.open(opening);
    loop {
        result = match result {
            Err(Leave::ToMenu) => menus.main_menu(),
            Err(Leave::Output(error)) => return Err(Breakdown::Output(error)),
            Err(Leave::Disconnected(error)) => return Err(Breakdown::Peer(error)),
            Ok(()) | Err(Leave::Quit | Leave::Done) if menus.stays_to_save() => menus.main_menu(),
            _ => return Ok(()),
        };
    }
}
