//! Ctrl+C and SIGTERM, which end the program only once everything is on disk.

use std::{
    io::{self, IsTerminal},
    process,
    sync::{Mutex, PoisonError},
};

use super::warn;
use crate::{
    exit,
    os::{self, Audience},
    store::Store,
};

/// Held while a command is recorded, so that the log and the save stop at the same one.
static RECORDING: Mutex<()> = Mutex::new(());

pub(super) fn save_first(store: &Store) {
    let store = store.clone();
    os::on_stop_request(move || {
        hold_off(|| {
            store.flush();
            if io::stderr().is_terminal() {
                // Ends the prompt's line, so that the shell's own starts on a new one.
                warn("");
            }
            process::exit(if exit::wind_up(&store, Audience::Terminal) { 0 } else { 1 })
        })
    });
}

/// Makes an interrupt wait until `work` is done.
pub(super) fn hold_off<T>(work: impl FnOnce() -> T) -> T {
    let _held = RECORDING.lock().unwrap_or_else(PoisonError::into_inner);
    work()
}
