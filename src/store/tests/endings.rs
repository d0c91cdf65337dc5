//! Finished games become a replay, a record, and wins and losses.

use std::{fs, io::ErrorKind};

use chrono::TimeDelta;

use super::sitting::*;
use crate::{
    content::{Class, Gold, Hero, Stats},
    rules::Action,
    state::{ActorId, Ending},
    store::{GameId, Record, Replay, Store, best_runs},
};

fn with_ada_and_bo(home: &Home) -> Store {
    let store = home.store();
    store.add_hero(hero("Ada")).unwrap();
    store.add_hero(hero("Bo")).unwrap();
    store
}

fn bo_resigns(sitting: &mut Sitting) {
    if sitting.state().active().map(|active| active.id) == Some(ActorId::FIRST) {
        sitting.act(Action::EndTurn);
    }
    sitting.act(Action::Resign);
}

#[test]
fn a_finished_duel_is_put_away() {
    let home = Home::new();
    let store = with_ada_and_bo(&home);
    let mut sitting = Sitting::begin(&store, duel(7));
    store.flush();
    bo_resigns(&mut sitting);

    let [record] = &store.history()[..] else { panic!() };
    assert_eq!((&record.game, record.result.as_str()), (&duel(7), "Ada wins"));
    assert_eq!(record.replay, sitting.recorder.replay_path());
    assert_eq!(Replay::read(&record.replay).unwrap().events, sitting.events);
    assert_eq!(roster(&store), ["Ada 1-0", "Bo 0-1"]);
    assert!(files_in(&home.path("saves")).is_empty());
}

#[test]
fn results_count_for_the_saved_build_and_in_delves() {
    let home = Home::new();
    let store = with_ada_and_bo(&home);
    Sitting::begin(&store, delve(&Class::ALL, 1)).act(Action::Resign);
    assert_eq!(roster(&store), ["Ada 0-1", "Bo 0-1"]);

    let bo = hero("Bo");
    let rebuilt = Hero::new("Bo", Stats::new(0, 10, 0).unwrap(), bo.weapon().clone()).unwrap();
    store.replace_hero(bo.name(), rebuilt).unwrap();
    bo_resigns(&mut Sitting::begin(&store, duel(1)));
    assert_eq!(roster(&store), ["Ada 1-1", "Bo 0-1"]);
}

#[test]
fn a_game_that_is_over_at_once_is_kept() {
    let home = Home::new();
    Sitting::begin(&home.store(), dungeon(Class::Warrior, 1, 1));
    let store = home.store();
    assert_eq!(store.history()[0].ending, Ending::Exhausted);
    assert!(store.unfinished().is_empty());
}

/// To the files, a disk that stops for good at some operation is a crash at that operation.
#[test]
fn a_crash_at_any_step_of_an_ending_counts_the_game_exactly_once() {
    let mut recovered = 0;
    for changes in 0.. {
        let home = Home::new();
        let store = with_ada_and_bo(&home);
        let mut sitting = Sitting::begin(&store, duel(1));
        sitting.act(Action::EndTurn);
        store.flush();
        store.folder.disk.fail_after(changes, ErrorKind::Other);
        bo_resigns(&mut sitting);
        store.flush();
        let crashed = store.saving_fails();
        drop((sitting, store));

        let store = home.store();
        if store.unfinished().is_empty() {
            recovered += usize::from(crashed);
        } else {
            assert_eq!(roster(&store), ["Ada 0-0", "Bo 0-0"]);
            bo_resigns(&mut Sitting::resume(&store, &only_save(&store)));
        }
        assert_eq!(roster(&store), ["Ada 1-0", "Bo 0-1"], "after {changes} changes");
        let [record] = &store.history()[..] else { panic!("after {changes} changes") };
        assert!(Replay::read(&record.replay).is_ok());
        assert!(files_in(&home.path("saves")).is_empty());
        if !crashed {
            break;
        }
    }
    assert!(recovered > 10, "only {recovered} crashes fell after the ending was written");
}

#[test]
fn a_restored_save_that_ends_again_keeps_both_replays() {
    let home = Home::new();
    let store = home.store();
    let mut sitting = Sitting::begin(&store, duel(1));
    store.flush();
    let copy = fs::read(sitting.recorder.save_path()).unwrap();
    sitting.finish();
    store.flush();

    fs::write(sitting.recorder.save_path(), copy).unwrap();
    let store = home.store();
    Sitting::resume(&store, &only_save(&store)).act(Action::Resign);
    assert_eq!((store.history().len(), files_in(&home.path("replays")).len()), (2, 2));
}

#[test]
fn a_damaged_record_is_made_again_from_its_replay() {
    let home = Home::new();
    Sitting::begin(&home.store(), duel(1)).finish();
    let store = home.store();
    let history = store.history();
    fs::write(&files_in(&home.path("history"))[0], "{").unwrap();

    assert_eq!(store.history(), history);
    assert_told(&store, "made again from its replay");
    assert_eq!(home.contents("damaged"), [b"{"]);
    assert_eq!(home.store().history(), history);
}

fn a_record(store: &Store, class: Class) -> Record {
    Sitting::begin(store, dungeon(class, 5, 1)).act(Action::Resign);
    store.history().remove(0)
}

#[test]
fn history_is_newest_first_but_the_future_comes_last() {
    let home = Home::new();
    let store = home.store();
    let first = a_record(&store, Class::Thief);
    for days in [-3, 2, -1] {
        let record = Record { finished: first.finished + TimeDelta::days(days), ..first.clone() };
        record.write(&store.folder, &GameId::fresh()).unwrap();
    }
    let days = store.history().into_iter().map(|each| (each.finished - first.finished).num_days());
    assert_eq!(days.collect::<Vec<_>>(), [0, -1, -3, 2]);
}

#[test]
fn the_best_dungeon_is_a_win_in_the_fewest_rooms() {
    let home = Home::new();
    let store = home.store();
    let [warrior, thief] = Class::ALL.map(|class| a_record(&store, class));
    Sitting::begin(&store, delve(&[Class::Thief], 1)).act(Action::Resign);
    Sitting::begin(&store, duel(1)).act(Action::Resign);
    let run =
        |of: &Record, ending, rooms, gold| Record { ending, rooms, gold: Gold(gold), ..of.clone() };
    let mut records = store.history();
    records.extend([
        run(&warrior, Ending::Slain, 3, 99),
        run(&warrior, Ending::Paid, 20, 118),
        run(&warrior, Ending::Paid, 12, 101),
        run(&thief, Ending::Slain, 9, 60),
        run(&thief, Ending::Exhausted, 24, 45),
    ]);

    let best = best_runs(&records);
    let rows: Vec<String> =
        best.iter().map(|(heading, _, why)| format!("{heading}: {why}")).collect();
    assert_eq!(
        rows,
        [
            "Dungeon, Thief: 60 gp, and no win yet",
            "Dungeon, Warrior: Won in 12 rooms, with 101 gp",
            "Delve, Thief, difficulty 1: A score of 0"
        ]
    );
}

#[test]
fn an_ending_that_a_crash_cut_short_spares_the_progress_of_another_copy() {
    for changes in 0..12 {
        let home = Home::new();
        Sitting::begin(&home.store(), duel(1));
        let (crashing, steady) = (home.store(), home.store());
        let [mut quitter, mut stayer] =
            [&crashing, &steady].map(|store| Sitting::resume(store, &only_save(store)));
        crashing.folder.disk.fail_after(changes, ErrorKind::Other);
        quitter.act(Action::Resign);
        crashing.flush();
        stayer.act(Action::EndTurn);
        steady.flush();
        assert_eq!(only_save(&home.store()).events, stayer.events, "after {changes} changes");
    }
}
