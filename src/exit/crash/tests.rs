//! A crash ends the process, so each test runs itself again as the one that crashes.

use std::{env, fs, path::Path};

use super::*;
use crate::{
    content::{BUILT_IN, Class, Player},
    rules::{Seed, Setup},
    session::Session,
    state::Size,
    store::{LogTarget, NewGame},
};

const FOLDER: &str = "GROANHOLD_CRASH_TEST_FOLDER";

/// The guarded store, in the process that is to crash.
fn doomed_store() -> Option<Store> {
    let store = Store::open(Some(env::var_os(FOLDER)?.into()));
    guard(&store, Audience::Terminal);
    Some(store)
}

/// Runs the test whose name starts with `test`, and returns its last words.
fn crash_in(folder: &Path, test: &str) -> String {
    let output = process::Command::new(env::current_exe().unwrap())
        .arg(format!("exit::crash::tests::{test}"))
        .env(FOLDER, folder)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn recalled(store: &Store) -> Vec<String> {
    store.recall_crashes();
    store.take_notices()
}

/// A store with one unfinished game.
fn with_a_save(folder: &Path) -> Store {
    let store = Store::open(Some(folder.into()));
    let setup = Setup::dungeon(Class::Thief, Size::default());
    let game = NewGame::new(setup, Seed(1), [Player::Human; 2]);
    Session::begin(&store, game, &LogTarget::default());
    store.flush();
    store
}

fn continued(store: &Store) -> Session {
    let saved = store.load(&store.unfinished()[0].id).unwrap();
    Session::resume(store, saved, &LogTarget::default())
}

#[test]
fn a_crash_keeps_what_was_saved_and_says_where_the_report_is() {
    if let Some(store) = doomed_store() {
        store.add_hero(BUILT_IN.heroes[0].clone()).unwrap();
        let caught = catching(|| panic!("a slate fell")).unwrap_err();
        panic!("{}, and the roof fell in", caught.cause);
    }
    let folder = tempfile::tempdir().unwrap();
    let message = crash_in(folder.path(), "a_crash_keeps");
    assert_eq!(message.lines().count(), 4, "{message}");
    assert!(message.contains(&format!("saved in {}", folder.path().display())), "{message}");
    let (_, report) = message.trim_end().rsplit_once("The crash report is ").unwrap();
    assert!(fs::read_to_string(report).unwrap().contains("a slate fell, and the roof fell in"));
    let store = Store::open(Some(folder.path().into()));
    assert_eq!(store.heroes().len(), 1);

    let [first, second] = [(); 2].map(|()| recalled(&store));
    assert!(matches!(&first[..], [notice] if notice.ends_with(report)), "{first:?}");
    assert!(first[0].contains("saves") && second.is_empty(), "{first:?} {second:?}");
}

#[test]
fn a_save_that_crashes_twice_is_set_aside_whole() {
    if let Some(store) = doomed_store() {
        let _session = continued(&store);
        panic!("a trapdoor");
    }
    let folder = tempfile::tempdir().unwrap();
    let store = with_a_save(folder.path());
    assert!(!crash_in(folder.path(), "a_save_that").contains("set aside"));
    assert_eq!((store.unfinished().len(), recalled(&store).len()), (1, 1));

    assert!(crash_in(folder.path(), "a_save_that").contains("crashed twice"));
    assert_eq!(store.unfinished(), []);
    assert!(recalled(&store)[0].contains("crashed twice"));

    let mut files = fs::read_dir(folder.path().join("saves")).unwrap();
    let aside = files.next().unwrap().unwrap().path();
    assert!(files.next().is_none());
    fs::rename(aside, folder.path().join("saves/again.json")).unwrap();
    assert!(continued(&store).awaited().is_some());
}

#[test]
fn the_machines_faults_never_count_against_a_save() {
    if let Some(store) = doomed_store() {
        let _session = continued(&store);
        crash(Fault::new("the device is lost"), Suspect::Machine("Update the driver."));
    }
    let folder = tempfile::tempdir().unwrap();
    let store = with_a_save(folder.path());
    for _ in 0..2 {
        assert!(crash_in(folder.path(), "the_machines").contains("Update the driver."));
    }
    assert_eq!(store.unfinished().len(), 1);
}
