//! Leaving is honest: what is called saved is on the disk, and what is not is named.

use std::{fs, path::Path, time::SystemTime};

use chrono::{Local, TimeDelta};
use serde_json::Value;

use super::sitting::*;
use crate::{
    rules::Action,
    store::{
        Settings, Speed, Store,
        envelope::{self, Kind},
    },
};

#[test]
fn all_that_would_be_lost_is_named_with_the_cause() {
    let home = Home::new();
    let store = home.store();
    let mut begun = Sitting::begin(&store, duel_between("Ada", "Bo", 1));
    assert_eq!(store.save_all(), Ok(()));

    fill_disk(&store);
    begun.act(Action::EndTurn);
    Sitting::begin(&store, duel_between("Cy", "Di", 1));
    Sitting::begin(&store, duel_between("Ed", "Flo", 1)).finish();
    store.add_hero(hero("Gus")).unwrap();
    store.save_settings(&Settings { speed: Speed::Slow, ..store.settings() });
    let loss = store.save_all().unwrap_err();
    let expected = [
        "the latest moves of \"Quick duel: Ada and Bo\" (Round 1,",
        "all of \"Quick duel: Cy and Di\"",
        "the result and the replay of \"Quick duel: Ed and Flo\"",
        "the changes to your heroes",
        "the changed settings",
    ];
    assert_eq!(loss.things.len(), expected.len(), "{loss}");
    assert!(
        loss.things.iter().zip(expected).all(|(thing, start)| thing.starts_with(start)),
        "{loss}"
    );
    assert!(loss.cause.starts_with("cannot write"), "{loss}");

    store.folder.disk.mend();
    assert_eq!(store.save_all(), Ok(()));
}

#[test]
fn what_the_game_only_noted_is_no_loss() {
    let home = Home::new();
    let store = home.store();
    let mut settings = store.settings();
    settings.window.maximised = true;
    settings.hints_seen.insert("duel-move".to_owned());
    fill_disk(&store);
    store.save_settings(&settings);
    assert_eq!((store.save_all(), store.saving_fails()), (Ok(()), true));
}

#[test]
fn another_folder_gets_the_heroes_the_game_in_play_and_all_that_is_unwritten() {
    let (home, other) = (Home::new(), Home::new());
    let store = home.store();
    store.add_hero(hero("Ada")).unwrap();
    let mut sitting = Sitting::begin(&store, duel(1));
    store.flush();
    let before = sitting.events.clone();
    fs::remove_file(home.path("lock")).unwrap();
    fs::create_dir(home.path("lock")).unwrap();
    sitting.act(Action::EndTurn);
    Sitting::begin(&store, duel(1)).act(Action::Resign);
    store.add_hero(hero("Cy")).unwrap();

    fs::write(other.path("groanhold-rescued"), "somebody's").unwrap();
    let refusal = store.move_into(&other.path("groanhold-rescued")).unwrap_err().to_string();
    assert!(
        refusal.ends_with("groanhold-rescued is a file, where a folder should be"),
        "{refusal}"
    );
    assert_eq!(store.dir(), home.path(""));

    store.move_into(&other.path("")).unwrap();
    assert_eq!(store.save_all(), Ok(()));
    let rescued = Store::open(Some(other.path("groanhold-rescued-2")));
    assert_eq!(only_save(&rescued).events, sitting.events);
    assert_eq!(roster(&rescued), ["Ada 0-1", "Cy 0-0"]);
    assert_eq!(rescued.history().len(), 1);
    assert_eq!(only_save(&home.store()).events, before);
}

#[test]
fn a_game_whose_folder_is_deleted_is_written_again_as_it_is_left() {
    for (is_continued, is_left_first) in
        [(false, false), (false, true), (true, false), (true, true)]
    {
        let home = Home::new();
        let open = || Store::open(Some(home.path("data")));
        let store = open();
        let mut sitting = Sitting::begin(&store, duel(1));
        sitting.play_one();
        if is_continued {
            drop(sitting);
            sitting = Sitting::resume(&store, &only_save(&store));
        }
        let events = sitting.events.clone();
        store.flush();

        // Older Windows, and Wine, keep a folder whose log is open.
        fs::remove_dir_all(home.path(if cfg!(windows) { "data/saves" } else { "data" })).unwrap();
        let _in_play = (!is_left_first).then_some(sitting);
        assert_eq!(store.save_all(), Ok(()));
        assert_eq!(only_save(&open()).events, events);
    }
}

/// Makes a save claim to have been played `later` than now, and dates its file.
fn redate(path: &Path, later: TimeDelta, written: TimeDelta) {
    let mut body: Value = envelope::unseal(Kind::Save, &fs::read(path).unwrap()).unwrap();
    body["played"] = serde_json::to_value(Local::now() + later).unwrap();
    fs::write(path, envelope::seal(Kind::Save, &body).unwrap()).unwrap();
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::from(Local::now() + written)).unwrap();
}

#[test]
fn a_save_dated_ahead_never_beats_one_played_since() {
    let hours = TimeDelta::hours;
    // In the future still, its file too or not; and overtaken by now, but not when it was written.
    for (claimed, written) in [(9_000, 9_000), (9_000, -3), (-1, -3)] {
        let home = Home::new();
        let [ahead, since] = ["Ahead", "Since"].map(|name| {
            let store = home.store();
            let sitting = Sitting::begin(&store, duel_between(name, "Bo", 1));
            store.flush();
            sitting.recorder.save_path()
        });
        redate(&ahead, hours(claimed), hours(written));
        redate(&since, hours(-2), hours(-2));
        let titles: Vec<_> = home.store().unfinished().into_iter().map(|save| save.title).collect();
        assert_eq!(titles, ["Quick duel: Since and Bo", "Quick duel: Ahead and Bo"]);
    }
}
