//! Unfinished games are saved as they are played, and go on exactly.

use std::{fs, thread};

use super::sitting::*;
use crate::{
    content::{Class, Pace, Player},
    rules::{Action, Scenario, Seed, Venue},
    store::{NewGame, Replay, Store},
};

fn one_of_each(seed: u64) -> [NewGame; 6] {
    let heroes = [hero("Ada"), hero("Bo")];
    let on_terrain = Scenario::Duel { heroes, pace: Pace::Quick, venue: Venue::Delve };
    [
        duel(seed),
        game(on_terrain.try_into().unwrap(), seed),
        dungeon(Class::Thief, 4, seed),
        delve(&[Class::Warrior], seed),
        delve(&Class::ALL, seed),
        super::sitting::tourney(seed),
    ]
}

#[test]
fn looking_creates_nothing() {
    let home = Home::new();
    let store = home.store();
    assert!(
        store.heroes().is_empty() && store.unfinished().is_empty() && store.history().is_empty()
    );
    store.save_settings(&store.settings());
    store.flush();
    assert!(home.files().is_empty());
}

/// A check that refused an honest game would lose it, so every state of many games goes through them.
#[test]
fn the_checks_pass_every_state_of_real_games() {
    let home = Home::new();
    let store = home.store();
    for game in (0..5).flat_map(one_of_each) {
        let mut sitting = Sitting::begin(&store, game);
        let check = |sitting: &mut Sitting| {
            assert_eq!(sitting.host.secrets().check(&sitting.state()), Ok(()));
            assert_eq!(sitting.state(), sitting.host.state());
            false
        };
        check(&mut sitting);
        sitting.play_until(check);
        store.flush();
        assert_eq!(Replay::read(&sitting.recorder.replay_path()).unwrap().events, sitting.events);
    }
    assert_eq!((store.history().len(), store.unfinished().len()), (30, 0));
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn a_continued_game_has_the_same_dice_to_come() {
    for (game, commands) in (1..4).flat_map(|seed| one_of_each(seed).map(|game| (game, seed - 1))) {
        let (home, elsewhere) = (Home::new(), Home::new());
        let store = home.store();
        let mut original = Sitting::begin(&store, game.clone());
        (0..commands * 2).for_each(|_| original.play_one());
        store.flush();

        let saved = only_save(&home.store());
        assert_eq!((&saved.game, &saved.events), (&game, &original.events));
        assert_eq!(saved.secrets, original.host.secrets());
        let mut continued = Sitting::resume(&elsewhere.store(), &saved);
        for sitting in [&mut original, &mut continued] {
            sitting.dabbler = Dabbler::new(Seed(9));
            sitting.finish();
        }
        assert_eq!(continued.events, original.events);
    }
}

#[test]
fn saving_needs_no_flush_and_leaves_no_thread_behind() {
    let home = Home::new();
    let store = home.store();
    let mut sitting = Sitting::begin(&store, duel(1));
    sitting.play_one();
    eventually(|| !store.writer.has_thread());
    assert_eq!(only_save(&home.store()).events, sitting.events);
}

#[test]
fn dropping_the_store_writes_what_is_pending() {
    let home = Home::new();
    let mut sitting = Sitting::begin(&home.store(), duel(1));
    (0..4).for_each(|_| sitting.play_one());
    sitting.recorder.set_players([Player::Human, Player::Master]);
    let events = sitting.events.clone();
    drop(sitting);
    let saved = only_save(&home.store());
    assert_eq!((saved.events, saved.game.players), (events, [Player::Human, Player::Master]));
}

#[test]
fn games_are_listed_last_played_first_and_discarded_singly() {
    let home = Home::new();
    let store = home.store();
    let mut first = Sitting::begin(&store, duel(1));
    Sitting::begin(&store, duel(1));
    Sitting::begin(&store, dungeon(Class::Thief, 10, 1));
    first.act(Action::EndTurn);

    let list = store.unfinished();
    let rows: Vec<String> =
        list.iter().map(|save| format!("{}; {}", save.title, save.progress)).collect();
    let duel_row = "Quick duel: Ada and Bo; Round 1, 15 to 15 HP";
    assert_eq!(rows, [duel_row, "Dungeon: Thief, 10 × 10; 0 of 100 gp, 70 HP, 0 rooms", duel_row]);
    assert_eq!(store.load(&list[0].id).unwrap().events, first.events);

    store.discard(&list[0].id).unwrap();
    first.act(Action::EndTurn);
    assert_eq!(store.unfinished(), list[1..]);
}

#[test]
fn a_save_does_not_grow_with_the_map() {
    let [small, huge] = [10, 1000].map(|side| {
        let home = Home::new();
        let store = home.store();
        let sitting = Sitting::begin(&store, dungeon(Class::Warrior, side, 1));
        store.flush();
        fs::metadata(sitting.recorder.save_path()).unwrap().len()
    });
    assert!(huge < small + 40, "{huge} bytes against {small}");
}

#[test]
fn play_goes_on_while_the_writer_is_held_up() {
    let home = Home::new();
    let store = home.store();
    let lock = store.folder.lock().unwrap();
    let mut sitting = Sitting::begin(&store, duel(1));
    (0..10_000).for_each(|_| sitting.act(Action::EndTurn));
    assert!(!sitting.recorder.save_path().exists());
    drop(lock);
    assert_eq!(flushed_save(&store, &home), sitting.events.len());
}

fn flushed_save(store: &Store, home: &Home) -> usize {
    store.flush();
    only_save(&home.store()).events.len()
}

#[test]
fn continuing_in_the_same_process_keeps_one_save() {
    let home = Home::new();
    let store = home.store();
    let mut sitting = Sitting::begin(&store, duel(1));
    for _ in 0..3 {
        sitting.act(Action::EndTurn);
        sitting = Sitting::resume(&store, &only_save(&store));
    }
    assert_eq!(flushed_save(&store, &home), sitting.events.len());
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn two_copies_that_continue_one_save_both_keep_their_progress() {
    let home = Home::new();
    Sitting::begin(&home.store(), duel(1));
    let stores = [home.store(), home.store()];
    let mut sittings = stores.each_ref().map(|store| Sitting::resume(store, &only_save(store)));
    thread::scope(|scope| {
        for ((sitting, store), turns) in sittings.iter_mut().zip(&stores).zip([5, 8]) {
            scope.spawn(move || {
                for _ in 0..turns {
                    sitting.act(Action::EndTurn);
                    store.flush();
                }
            });
        }
    });

    let store = home.store();
    let mut saved: Vec<_> =
        store.unfinished().iter().map(|save| store.load(&save.id).unwrap().events).collect();
    saved.sort_by_key(Vec::len);
    assert_eq!(saved, sittings.map(|sitting| sitting.events));
    let notices = stores.map(|store| store.take_notices()).concat();
    assert!(matches!(&notices[..], [notice] if notice.contains("saved separately")), "{notices:?}");
}

#[test]
fn finishing_a_game_spares_the_progress_of_another_copy() {
    for finishes_first in [false, true] {
        let home = Home::new();
        Sitting::begin(&home.store(), duel(1));
        let stores = [home.store(), home.store()];
        let [mut quitter, mut stayer] =
            stores.each_ref().map(|store| Sitting::resume(store, &only_save(store)));
        for finishes in [finishes_first, !finishes_first] {
            if finishes {
                quitter.act(Action::Resign)
            } else {
                stayer.act(Action::EndTurn)
            }
            stores.iter().for_each(Store::flush);
        }
        assert_eq!(only_save(&home.store()).events, stayer.events);
        assert_eq!(home.store().history().len(), 1);
    }
}
