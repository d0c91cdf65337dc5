//! What a player is told if the game panics: no backtrace, only where things are.

use std::{
    backtrace::Backtrace,
    env::consts::{ARCH, OS},
    io::{self, Write},
    panic, process,
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::{content::Escaped, store::Store};

/// How long each step of the rescue may take.
const PATIENCE: Duration = Duration::from_secs(3);

/// From now on, a panic on any thread saves what it can, writes a report and exits with code 1.
pub(crate) fn guard(store: &Store) {
    let store = store.clone();
    panic::set_hook(Box::new(move |panic| {
        let (version, backtrace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
        let report = format!("Groanhold {version} on {OS} {ARCH}\n{panic}\n\n{backtrace}");
        let flushed = attempt(&store, |store| {
            store.flush();
            !store.saving_fails()
        });
        let path = attempt(&store, move |store| store.write_crash_report(&report)).flatten();

        let folder = Escaped(store.dir().display());
        let saves = match flushed {
            Some(true) => format!("Your game is saved in {folder}"),
            _ => format!("The last moves may not be saved. Earlier saves are in {folder}"),
        };
        let report = match path {
            Some(path) => format!("The crash report is {}", Escaped(path.display())),
            None => format!("No crash report could be written. The cause: {}", Escaped(panic)),
        };
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(
            io::stderr(),
            "Groanhold has crashed, sorry.\n{saves}\n\"groanhold continue\" resumes it.\n{report}"
        );
        process::exit(1);
    }));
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
mod tests {
    use std::{env, fs};

    use super::*;
    use crate::content::BUILT_IN;

    const FOLDER: &str = "GROANHOLD_CRASH_TEST_FOLDER";

    /// The hook ends the process, so the test runs itself again as the one that crashes.
    #[test]
    fn a_crash_keeps_what_was_saved_and_says_where_the_report_is() {
        if let Some(folder) = env::var_os(FOLDER) {
            let store = Store::open(Some(folder.into()));
            guard(&store);
            store.add_hero(BUILT_IN.heroes[0].clone()).unwrap();
            panic!("the roof fell in");
        }
        let folder = tempfile::tempdir().unwrap();
        let output = process::Command::new(env::current_exe().unwrap())
            .arg("crash::tests::a_crash_keeps")
            .env(FOLDER, folder.path())
            .env("RUST_BACKTRACE", "1")
            .output()
            .unwrap();

        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(message.lines().count(), 4, "{message}");
        assert!(message.contains(&format!("saved in {}", folder.path().display())), "{message}");
        let (_, report) = message.trim_end().rsplit_once("The crash report is ").unwrap();
        assert!(fs::read_to_string(report).unwrap().contains("the roof fell in"));
        let store = Store::open(Some(folder.path().into()));
        assert_eq!(store.heroes().len(), 1);

        let [first, second] = [(); 2].map(|()| {
            store.recall_crashes();
            store.take_notices()
        });
        assert!(matches!(&first[..], [notice] if notice.ends_with(report)), "{first:?}");
        assert!(first[0].contains("saves") && second.is_empty(), "{first:?} {second:?}");
    }
}
