//! What a player is told if the game cannot go on: no backtrace, only where things are.

use std::{
    backtrace::Backtrace,
    cell::RefCell,
    env::consts::{ARCH, OS},
    panic::{self, AssertUnwindSafe, PanicHookInfo},
    process,
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

use super::last_words::last_words;
use crate::{content::Escaped, os::Audience, store::Store};

/// How long each step of the rescue may take.
const PATIENCE: Duration = Duration::from_secs(3);

static GUARDED: OnceLock<(Store, Audience)> = OnceLock::new();

thread_local! {
    /// Holds a fault while [`catching`] runs: a blank one, until a panic fills it in.
    static CAUGHT: RefCell<Option<Fault>> = const { RefCell::new(None) };
}

/// Something that the game cannot go on from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fault {
    pub(crate) cause: String,
    /// For the report.
    details: String,
}

/// What a fault is put down to.
#[derive(Clone, Copy)]
pub(crate) enum Suspect {
    /// The game, and so perhaps its save.
    Game,
    /// The machine, for which there is this advice.
    Machine(&'static str),
}

impl Fault {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), details: String::new() }
    }

    fn of(panic: &PanicHookInfo) -> Self {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        Self {
            cause: panic.payload_as_str().unwrap_or("a panic").to_owned(),
            details: format!("at {place}\n\n{}", Backtrace::force_capture()),
        }
    }
}

/// From now on, a panic on any thread is a [crash].
pub(crate) fn guard(store: &Store, audience: Audience) {
    _ = GUARDED.set((store.clone(), audience));
    panic::set_hook(Box::new(|panic| {
        let fault = Fault::of(panic);
        if CAUGHT.with_borrow(Option::is_none) {
            crash(fault, Suspect::Game);
        }
        CAUGHT.set(Some(fault));
    }));
}

/// Makes an error of a panic in `work`, for libraries that tell of a failure in no other way.
pub(crate) fn catching<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    let outer = CAUGHT.replace(Some(Fault::default()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let fault = CAUGHT.replace(outer).unwrap_or_default();
    result.map_err(|_| fault)
}

/// Saves what it can, writes a report, tells the player and exits with code 1.
pub(crate) fn crash(Fault { cause, details }: Fault, suspect: Suspect) -> ! {
    let Some((store, audience)) = GUARDED.get() else { process::exit(1) };
    let is_saved = attempt(store, |store| store.save_all().is_ok());
    let set_aside = match suspect {
        Suspect::Game => attempt(store, Store::blame_open_save).flatten(),
        Suspect::Machine(_) => None,
    };
    let version = env!("CARGO_PKG_VERSION");
    let report = format!("Groanhold {version} on {OS} {ARCH}\n{cause}\n{details}");
    let remark = set_aside.clone().unwrap_or_default();
    let path = attempt(store, move |store| store.write_crash_report(&report, &remark)).flatten();

    let opening = match suspect {
        Suspect::Game => "Groanhold has crashed, sorry.".to_owned(),
        Suspect::Machine(advice) => format!("Groanhold has stopped, sorry. {advice}"),
    };
    let folder = Escaped(store.dir().display().to_string());
    let saves = match is_saved {
        Some(true) => format!("Your game is saved in {folder}"),
        _ => format!("The last moves may not be saved. Earlier saves are in {folder}"),
    };
    let saves = set_aside
        .unwrap_or_else(|| format!("{saves}\nContinue, or \"groanhold continue\", resumes it."));
    let report = match path {
        Some(path) => format!("The crash report is {}", Escaped(path.display())),
        None => format!("No crash report could be written. The cause: {}", Escaped(cause)),
    };
    last_words(&format!("{opening}\n{saves}\n{report}"), *audience);
    process::exit(1)
}

/// Runs `step` on a thread of its own, because the one that panicked may hold the store's locks.
fn attempt<T: Send + 'static>(
    store: &Store,
    step: impl FnOnce(&Store) -> T + Send + 'static,
) -> Option<T> {
    let (sender, receiver) = mpsc::channel();
    let store = store.clone();
    thread::Builder::new().spawn(move || sender.send(step(&store)).is_ok()).ok()?;
    receiver.recv_timeout(PATIENCE).ok()
}

#[cfg(test)]
mod tests;
