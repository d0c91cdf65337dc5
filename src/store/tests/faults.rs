//! Damaged files, newer files, full disks and crashes.

use std::{fs, io::ErrorKind};

use super::sitting::*;
use crate::{
    rules::Action,
    store::{Replay, Settings, Speed, Store, folder::backup_of},
};

const NEWER: &[u8] = br#"{"groanhold":"something new","version":3,"layout":"unknown"}"#;

fn at_speed(speed: Speed) -> Settings {
    Settings { speed, ..Settings::default() }
}

#[test]
fn damaged_heroes_are_set_aside_and_their_backup_is_used() {
    let edit = |text: &str| text.replace("Bo", "Jo");
    let damages: [fn(&str) -> String; 3] = [edit, |text| text[..99].to_owned(), |_| String::new()];
    for damage in damages {
        let home = Home::new();
        for name in ["Ada", "Bo"] {
            home.store().add_hero(hero(name)).unwrap();
        }
        let damaged = damage(&fs::read_to_string(home.path("heroes.json")).unwrap());
        fs::write(home.path("heroes.json"), &damaged).unwrap();

        let store = home.store();
        assert_eq!(roster(&store), ["Ada 0-0"]);
        store.add_hero(hero("Cy")).unwrap();
        assert_told(&store, "Its backup is used");
        assert_eq!(roster(&home.store()), ["Ada 0-0", "Cy 0-0"]);
        assert_eq!(home.contents("heroes.json.damaged"), [damaged.as_bytes()]);
    }
}

#[test]
fn a_damaged_backup_is_set_aside_too() {
    let home = Home::new();
    fs::write(home.path("settings.json"), "one").unwrap();
    fs::write(home.path("settings.json.bak"), "two").unwrap();
    let store = home.store();
    assert_eq!(store.settings(), Settings::default());
    assert_told(&store, "No backup");
    for speed in [Speed::Slow, Speed::Fast] {
        store.save_settings(&at_speed(speed));
        store.flush();
    }
    let mut kept = home.contents("damaged");
    kept.sort();
    assert_eq!(kept, [b"one", b"two"]);
}

/// Returns the game, and how many events its backup has.
fn saved_twice(store: &Store) -> (Sitting, usize) {
    let mut sitting = Sitting::begin(store, duel(1));
    store.flush();
    let in_backup = sitting.events.len();
    sitting.act(Action::EndTurn);
    store.flush();
    (sitting, in_backup)
}

#[test]
fn a_damaged_save_goes_on_from_its_backup() {
    for is_writable in [true, false] {
        let home = Home::new();
        let (sitting, in_backup) = saved_twice(&home.store());
        fs::write(sitting.recorder.save_path(), [0; 500]).unwrap();

        let store = home.store();
        if !is_writable {
            store.folder.disk.fail_after(0, ErrorKind::PermissionDenied);
        }
        let saved = only_save(&store);
        assert_eq!(saved.events, sitting.events[..in_backup]);
        assert_told(&store, "Its backup is used");

        store.folder.disk.mend();
        let mut continued = Sitting::resume(&store, &saved);
        continued.play_one();
        assert_eq!(only_save(&store).events, continued.events);
        assert_eq!(home.contents("damaged"), [[0; 500]]);
    }
}

#[test]
fn a_save_that_is_damaged_during_play_does_not_become_the_backup() {
    let home = Home::new();
    let store = home.store();
    let (mut sitting, _) = saved_twice(&store);
    let path = sitting.recorder.save_path();
    let backup = fs::read(backup_of(&path)).unwrap();
    fs::write(&path, "junk").unwrap();
    sitting.act(Action::EndTurn);
    assert_eq!(only_save(&store).events, sitting.events);
    assert_eq!(fs::read(backup_of(&path)).unwrap(), backup);
    assert_eq!(home.contents("damaged"), [b"junk"]);
}

#[test]
fn a_crash_at_any_step_of_a_write_leaves_the_old_version_or_the_new() {
    for changes in 0.. {
        let home = Home::new();
        let store = home.store();
        let (mut sitting, _) = saved_twice(&store);
        let before = sitting.events.clone();
        store.folder.disk.fail_after(changes, ErrorKind::Other);
        sitting.act(Action::EndTurn);
        store.flush();

        let reader = home.store();
        let expected = if store.saving_fails() { &before } else { &sitting.events };
        assert_eq!(&only_save(&reader).events, expected);
        assert_eq!(reader.take_notices(), [""; 0]);
        if !store.saving_fails() {
            return assert!(changes > 4);
        }
    }
}

#[test]
fn a_full_disk_warns_once_and_saving_resumes_by_itself() {
    let home = Home::new();
    let store = home.store();
    let (mut sitting, _) = saved_twice(&store);
    fill_disk(&store);
    store.add_hero(hero("Ada")).unwrap();
    store.save_settings(&at_speed(Speed::Fast));
    sitting.act(Action::EndTurn);
    Sitting::begin(&store, duel(2)).finish();
    store.flush();
    assert!(store.saving_fails());
    assert_told(&store, "Saving failed");

    // Meanwhile everything is served from memory, even a game that is left and continued.
    assert_eq!((store.heroes().len(), store.settings().speed), (1, Speed::Fast));
    let mut sitting = Sitting::resume(&store, &only_save(&store));
    sitting.act(Action::EndTurn);
    assert_eq!(sitting.state().fight.unwrap().round.0, 2);
    store.flush();

    store.folder.disk.mend();
    eventually(|| !store.saving_fails());
    assert_told(&store, "Saving works again");
    let later = home.store();
    assert_eq!(only_save(&later).events, sitting.events);
    assert_eq!((later.history().len(), later.settings().speed), (1, Speed::Fast));
    assert_eq!(later.heroes()[0].wins + later.heroes()[0].losses, 1);
}

#[test]
fn a_folder_that_cannot_be_made_is_tried_again() {
    let home = Home::new();
    fs::write(home.path("data"), "a file is in the way").unwrap();
    let store = Store::open(Some(home.path("data/groanhold")));
    let mut sitting = Sitting::begin(&store, duel(1));
    sitting.play_one();
    store.flush();
    assert_told(&store, "Saving failed");
    assert_eq!(store.write_crash_report("text", ""), None);

    fs::remove_file(home.path("data")).unwrap();
    store.flush();
    assert_eq!(only_save(&Store::open(Some(store.dir()))).events, sitting.events);
    assert_eq!(fs::read(store.write_crash_report("text", "").unwrap()).unwrap(), b"text");
}

#[test]
fn files_from_a_newer_version_are_refused_and_left_alone() {
    let home = Home::new();
    let names = ["heroes.json", "settings.json", "saves/new.json", "history/new.json"];
    for path in names.map(|name| home.path(name)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, NEWER).unwrap();
    }
    let store = home.store();
    assert!(
        store.heroes().is_empty() && store.unfinished().is_empty() && store.history().is_empty()
    );
    assert_eq!(store.settings(), Settings::default());
    let notices = store.take_notices();
    assert!(notices.len() == 4 && notices.iter().all(|notice| notice.contains("newer version")));
    let refusal = Replay::read(&home.path("saves/new.json")).unwrap_err().to_string();
    assert!(refusal.contains("newer version of Groanhold (format 3)"), "{refusal}");

    store.add_hero(hero("Ada")).unwrap();
    assert_told(&store, "Heroes are not saved");
    store.save_settings(&at_speed(Speed::Slow));
    Sitting::begin(&store, duel(1)).finish();
    assert_eq!((store.history().len(), store.heroes().len()), (1, 1));
    assert_told(&store, "Settings are not saved");
    assert!(!store.saving_fails());
    assert_eq!(names.map(|name| fs::read(home.path(name)).unwrap()), [NEWER; 4]);
}

#[cfg(unix)]
#[test]
fn an_unreadable_file_is_not_overwritten() {
    let home = Home::new();
    home.store().add_hero(hero("Ada")).unwrap();
    let (path, away) = (home.path("heroes.json"), home.path("away"));
    fs::rename(&path, &away).unwrap();
    // A link to itself fails to open even for an administrator, whom permissions do not stop.
    std::os::unix::fs::symlink(&path, &path).unwrap();

    let store = home.store();
    store.add_hero(hero("Bo")).unwrap();
    assert!(store.saving_fails() && path.is_symlink());
    fs::rename(&away, &path).unwrap();
    store.flush();
    assert_eq!(roster(&home.store()), ["Ada 0-0", "Bo 0-0"]);
}
