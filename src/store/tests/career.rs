//! Feats, the codex, open difficulties and the daily's one try.

use std::{fs, io::ErrorKind, path::PathBuf};

use super::sitting::{Home, Sitting, assert_told, files_in, game, only_save};
use crate::{
    ai::delve::{Delver, Policy},
    content::{BUILT_IN, Difficulty, Hero, HeroClass, Id, Modifier, Terms, Unscored},
    launch::Daily,
    net::{Bind, Invitation, Key, Pass},
    present::Achievements,
    rules::{Action, Seed, Setup},
    state::Depth,
    store::{Career, GuestRecorder, Joined, LogTarget, MeetingId, NewGame, Store, best_runs},
};

fn id(text: &str) -> Id {
    text.parse().unwrap()
}

/// A run that a weapon beyond all reason keeps short.
fn run(class: HeroClass, level: u8) -> NewGame {
    let plain = &BUILT_IN.heroes[0];
    let weapon = plain.weapon().graded(Modifier(12)).heavier(Modifier(80));
    let party = vec![(Hero::new("Ada", plain.stats(), weapon).unwrap(), class)];
    let terms = Terms { difficulty: level.try_into().unwrap(), ..Terms::default() };
    game(Setup::delve(party, terms).unwrap(), 1)
}

fn terms(store: &Store, game: NewGame) -> Terms {
    store.admit(game).setup.terms().unwrap().clone()
}

/// Plays down to `depth`, or with none to the end.
fn descend(store: &Store, game: NewGame, depth: Option<Depth>) -> Sitting {
    let mut sitting = Sitting::begin(store, store.admit(game));
    let mut delver = Delver::new(Policy::Sensible);
    while sitting.state().map.map(|map| map.depth) != depth
        && let Some(command) = delver.decide(&sitting.host.state())
    {
        assert!(sitting.send(command));
    }
    sitting
}

fn to_the_crypt(store: &Store) -> Sitting {
    descend(store, run(HeroClass::Warrior, 1), Some(Depth(2)))
}

#[test]
fn a_win_opens_the_next_difficulty_a_class_and_relics_for_later_runs() {
    let home = Home::new();
    let before = terms(&home.store(), run(HeroClass::Warrior, 1));
    assert!(before.unscored.is_none() && before.locked.contains(&id("all_nighter")));
    descend(&home.store(), run(HeroClass::Warrior, 1), None);

    let store = home.store();
    let after = terms(&store, run(HeroClass::Scholar, 2));
    assert!(after.unscored.is_none() && !after.locked.contains(&id("all_nighter")));
    assert!(store.career().knows(id("blue")));
    assert_eq!(terms(&store, run(HeroClass::Thief, 3)).unscored, Some(Unscored::LockedDifficulty));
}

#[test]
fn a_guest_is_told_what_is_new_to_them_and_not_to_the_host() {
    let (home, hosts_home) = (Home::new(), Home::new());
    descend(&home.store(), run(HeroClass::Warrior, 1), None);
    let achieved = Achievements { feats: Vec::new(), won: Some(Difficulty::STANDARD) };
    let setup = hosts_home.store().admit(run(HeroClass::Warrior, 1)).setup;
    assert_eq!(achieved.news(setup.terms().unwrap()), ["Difficulty 2 is open."]);

    let (store, key) = (home.store(), Key::fresh());
    let entrant = store.entrant(BUILT_IN.heroes[1].clone(), HeroClass::Thief);
    let invitation = Invitation::of(&key, Pass::fresh());
    let joined = Joined::new(key, invitation, Bind::loopback(), entrant);
    let mut guest =
        GuestRecorder::new(&store, MeetingId::fresh(), joined, setup, &LogTarget::default());
    assert!(achieved.news(guest.own_terms().unwrap()).is_empty());

    guest.finish(Seed(1), &[]);
    assert_eq!(guest.finished_game().unwrap().own_terms(), None);
}

#[test]
fn a_locked_class_plays_but_earns_neither_feat_nor_record() {
    let home = Home::new();
    let store = home.store();
    let won = descend(&store, run(HeroClass::Caretaker, 1), None);
    assert_eq!(won.state().terms.unscored, Some(Unscored::LockedClass));
    let career = store.career();
    assert!(career.knows(id("troll")) && !career.knows(id("second_year")));
    assert_eq!(career.opened(), Difficulty::STANDARD);
    assert_eq!((store.history().len(), best_runs(&store.history()).len()), (1, 0));
}

#[test]
fn the_daily_offers_everything_and_counts_once_in_any_copy() {
    let (home, daily) = (Home::new(), Daily::today());
    let other = daily.game(vec![(BUILT_IN.heroes[1].clone(), daily.class)]).unwrap();
    assert_eq!(terms(&home.store(), other).unscored, Some(Unscored::NotTheDailyHero));
    let [first, second] = [(); 2].map(|()| {
        let store = home.store();
        let terms = terms(&store, daily.own_game().unwrap());
        store.flush();
        terms
    });
    assert_eq!((first.unscored, first.locked), (None, Vec::new()));
    assert_eq!(second.unscored, Some(Unscored::DailyTried));
}

#[test]
fn two_copies_of_the_game_lose_none_of_each_others_progress() {
    let home = Home::new();
    let (one, other) = (home.store(), home.store());
    let mut sitting = to_the_crypt(&one);
    other.admit(Daily::today().own_game().unwrap());
    descend(&other, run(HeroClass::Thief, 0), None);
    sitting.act(Action::Resign);
    one.flush();
    other.flush();
    let career = home.store().career();
    assert!(career.has_tried(Daily::today().date));
    assert!(["plagiarist", "warrior", "thief"].map(id).into_iter().all(|it| career.knows(it)));
}

#[test]
fn a_crash_at_any_step_of_an_ending_keeps_the_feat_or_the_run() {
    let played = Home::new();
    to_the_crypt(&played.store());
    let is_save = |path: &PathBuf| path.extension().is_some_and(|end| end == "json");
    let save = files_in(&played.path("saves")).into_iter().find(is_save).unwrap();
    let mut kept = 0;
    for changes in 0..16 {
        let home = Home::new();
        fs::create_dir(home.path("saves")).unwrap();
        fs::copy(&save, home.path("saves").join(save.file_name().unwrap())).unwrap();
        let crashing = home.store();
        let mut sitting = Sitting::resume(&crashing, &only_save(&crashing));
        crashing.folder.disk.fail_after(changes, ErrorKind::Other);
        sitting.act(Action::Resign);
        crashing.flush();

        let store = home.store();
        let has_feat = store.career().knows(id("second_year"));
        assert_ne!(has_feat, store.unfinished().len() == 1, "after {changes} changes");
        kept += usize::from(has_feat);
    }
    assert!((1..16).contains(&kept));
}

#[test]
fn a_damaged_progress_file_is_reported_and_kept() {
    let home = Home::new();
    fs::write(home.path("progress.json"), "{").unwrap();
    let store = home.store();
    assert_eq!(store.career(), Career::default());
    assert_told(&store, "progress.json");
    to_the_crypt(&store).act(Action::Resign);
    assert!(store.career().knows(id("second_year")));
    assert_eq!(home.contents("damaged"), [b"{"]);
}
