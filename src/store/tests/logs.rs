//! Log files.

use std::{
    fs::{self, File},
    path::Path,
    time::{Duration, SystemTime},
};

use super::sitting::*;
use crate::{
    present::Narrator,
    rules::Action,
    state::{Event, beats},
    store::{GameId, LogTarget, Replay, cleanup::LOGS_KEPT, disk::STAGED},
};

fn to_file(home: &Home) -> LogTarget {
    LogTarget::file(Some(home.path("mine.log")))
}

/// The lines that are not headers.
fn logged(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().filter(|line| !line.starts_with('#')).map(str::to_owned).collect()
}

fn told(events: &[Event]) -> Vec<String> {
    Narrator::default().tell_all(events)
}

#[test]
fn a_chosen_file_is_added_to_by_every_game_as_it_is_played() {
    let home = Home::new();
    let (store, target, path) = (home.store(), to_file(&home), home.path("mine.log"));
    fs::write(&path, "earlier\n").unwrap();
    LogTarget::check(&path).unwrap();
    let mut expected = vec!["earlier".to_owned()];
    for seed in [11, 12] {
        let mut sitting = Sitting::begin_logged(&store, duel(seed), &target);
        sitting.play_one();
        expected.extend(told(&sitting.events));
        assert_eq!(logged(&path), expected);
        assert!(fs::read_to_string(&path).unwrap().contains(&format!("\n# Seed {seed}\n")));
    }
    assert!(!home.path("logs").exists());
}

#[test]
fn a_file_that_cannot_be_opened_is_found_early() {
    let home = Home::new();
    fs::create_dir(home.path("folder")).unwrap();
    let error = LogTarget::check(&home.path("folder")).unwrap_err().to_string();
    assert!(error.starts_with("cannot write") && error.contains("folder"), "{error}");
}

#[test]
fn a_continued_game_logs_only_what_is_new() {
    let home = Home::new();
    Sitting::begin(&home.store(), duel(1)).play_one();
    let store = home.store();
    let mut sitting = Sitting::resume(&store, &only_save(&store));
    sitting.finish();
    let [log] = &files_in(&home.path("logs"))[..] else { panic!() };
    assert_eq!(logged(log), told(&sitting.events));
}

#[test]
fn no_name_makes_a_header_or_a_formula() {
    for name in ["#1", "=A1", "+1", "-1", "@x", "\"=A1\""] {
        let home = Home::new();
        let store = home.store();
        let mut sitting =
            Sitting::begin_logged(&store, duel_between(name, "Bo", 1), &to_file(&home));
        sitting.finish();
        let lines = logged(&home.path("mine.log"));
        assert_eq!(lines.len(), beats(&sitting.events).count());
        assert!(lines[1].starts_with(&format!("'{name} stands")), "{}", lines[1]);
        assert!(!lines.iter().any(|line| line.starts_with(name)));

        let replay = Replay::read(&store.history()[0].replay).unwrap();
        assert!(replay.log_lines().filter(|line| !line.starts_with('#')).eq(lines));
    }
}

#[test]
fn lines_that_a_full_disk_held_back_are_written_later() {
    let home = Home::new();
    let store = home.store();
    let mut sitting = Sitting::begin_logged(&store, duel(1), &to_file(&home));
    fill_disk(&store);
    (0..3).for_each(|_| sitting.act(Action::EndTurn));
    assert_told(&store, "Logging failed");
    store.folder.disk.mend();
    sitting.act(Action::EndTurn);
    assert_eq!(logged(&home.path("mine.log")), told(&sitting.events));
}

#[test]
fn only_old_logs_and_abandoned_writes_are_pruned() {
    let home = Home::new();
    let store = home.store();
    store.add_hero(hero("Ada")).unwrap();
    Sitting::begin(&store, duel(1));
    store.flush();
    let aged = |path: &Path, days: usize| {
        let then = SystemTime::now() - Duration::from_secs(days as u64 * 86_400);
        File::options().create(true).append(true).open(path).unwrap().set_modified(then).unwrap();
    };
    let logs: Vec<_> = (0..LOGS_KEPT).map(|_| store.folder.log(&GameId::fresh())).collect();
    logs.iter().zip(1..).for_each(|(log, days)| aged(log, days));
    let [abandoned, in_progress] =
        ["a", "b"].map(|name| home.path(&format!("saves/{name}{STAGED}")));
    aged(&abandoned, 1);
    aged(&in_progress, 0);
    aged(&home.path("logs/my notes.log"), 999);
    aged(&home.path("heroes.json"), 999);
    let before = home.files();

    Sitting::begin(&store, duel(2));
    store.flush();
    let mut gone: Vec<_> = before.iter().filter(|file| !file.exists()).collect();
    let mut expected = [&abandoned, &logs[LOGS_KEPT - 2], &logs[LOGS_KEPT - 1]];
    gone.sort();
    expected.sort();
    assert_eq!(gone, expected);
}
