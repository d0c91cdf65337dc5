//! The committed files of each format, which every later release must open.
//!
//! `tests/fixtures/README.md` says how to make those of a new format.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::sitting::*;
use crate::{
    content::{Class, Gold, HeroClass, Hp, Percent},
    net::{Bind, Invitation, Key, Pass, Post},
    present::Narrator,
    rules::Situation,
    state::{ActorId, Ending, Fate, GameWorld, beats},
    store::{
        GameId, Hosted, Joined, Meeting, MeetingId, NewGame, Replay, Settings, Share, Speed, Store,
        Unfinished, envelope::VERSION,
    },
};

const RELEASED_FORMATS: [u64; 2] = [1, 2];

const FRIENDS: &str = "friends";

/// The modes that a format has.
pub(super) fn modes(version: u64) -> &'static [&'static str] {
    &["duel", "dungeon", "delve", "tourney"][..if version == 1 { 3 } else { 4 }]
}

pub(super) fn committed(version: u64) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{version}"))
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    fs::copy(from, to).unwrap();
}

/// The game of `mode` with the first seed that comes to [the moment](is_the_moment).
fn game_of(mode: &str) -> NewGame {
    let scratch = Home::new();
    let store = scratch.store();
    let mut games = (1..100).map(|seed| match mode {
        "duel" => duel_between("Ada", "Zoë 🐉", seed),
        "dungeon" => dungeon(Class::Thief, 6, seed),
        "tourney" => tourney(seed),
        _ => delve(&Class::ALL, seed),
    });
    games.find(|game| Sitting::begin(&store, game.clone()).play_until(is_the_moment)).unwrap()
}

fn settings() -> Settings {
    Settings {
        speed: Speed::Fast,
        effects_volume: Percent(60),
        music_volume: Percent(0),
        interface_scale: Percent(125),
        full_screen: true,
        reduced_motion: true,
        show_win_bar: false,
        keys: [("attack".to_owned(), vec!["KeyX".to_owned()])].into(),
        hints_seen: ["move".to_owned()].into(),
        ..Settings::default()
    }
}

/// Whether a game is at the moment that its fixture holds.
fn is_the_moment(sitting: &mut Sitting) -> bool {
    let state = sitting.state();
    match Situation::of(&state) {
        Situation::Fight(fight) if state.is_delve() => {
            fight.round.0 > 1 && state.purse.gold > Gold(0)
        }
        Situation::Fight(fight) if let Some(game) = &state.tourney => {
            game.winners.len() == 1 && fight.round.0 > 2
        }
        Situation::Fight(fight) => {
            fight.active().is_some_and(|hero| !hero.is_armed() && hero.steps() < hero.speed)
        }
        Situation::Crawl(_) => state.monsters().any(|monster| monster.health.missing() > Hp(0)),
        Situation::Camp(_) | Situation::Interval(_) | Situation::Over => false,
    }
}

/// Plays one game of each mode, and lays their files out in `dir` as a data folder.
pub(super) fn make(dir: &Path) {
    let home = Home::new();
    let store = home.store();
    store.save_settings(&settings());
    for name in ["Ada", "Zoë 🐉"] {
        store.add_hero(hero(name)).unwrap();
    }
    for mode in modes(VERSION) {
        let keep =
            |file: &Path, shelf: &str| copy(file, &dir.join(shelf).join(format!("{mode}.json")));
        let mut sitting = Sitting::begin(&store, game_of(mode));
        sitting.play_until(is_the_moment);
        store.flush();
        keep(&sitting.recorder.save_path(), "saves");
        sitting.finish();
        store.flush();
        let replay = sitting.recorder.replay_path();
        keep(&replay, "replays");
        keep(&home.path("history").join(replay.file_name().unwrap()), "history");
    }
    for name in ["heroes.json", "settings.json", "progress.json"] {
        copy(&home.path(name), &dir.join(name));
    }
    make_meeting(&dir.join(FRIENDS));
}

/// A data folder with both sides of a duel between two computers. Its invitation leads nowhere.
fn make_meeting(dir: &Path) {
    let (home, [key, guest], id) =
        (Home::new(), [(); 2].map(|()| Key::fresh()), MeetingId::fresh());
    let (store, invitation) = (home.store(), Invitation::of(&key, Pass::fresh()));
    Sitting::begin(
        &store,
        NewGame { shared: Some(Share { meeting: id, own: ActorId::FIRST }), ..duel(1) },
    );
    let post = Post { invitation: invitation.clone(), sockets: Vec::new() };
    store.keep_meeting(id, Meeting::Hosted(Box::new(Hosted { key, post, guest: guest.id() })));
    let entrant = store.entrant(hero("Bo"), HeroClass::Thief);
    let joined = Joined::new(guest, invitation, Bind::loopback(), entrant);
    let joined = Joined { game: Some(id), logged: 5, ..joined };
    store.keep_meeting(MeetingId::fresh(), Meeting::Joined(Box::new(joined)));
    store.flush();
    for file in home.files().iter().filter(|file| file.extension().is_some_and(|it| it == "json")) {
        copy(file, &dir.join(file.strip_prefix(home.path("")).unwrap()));
    }
}

fn check_meeting(store: &Store) {
    let games: Vec<_> = store.unfinished().iter().map(|it| store.reopen(&it.id).unwrap()).collect();
    let ([Unfinished::Joined(_, joined), Unfinished::Hosted(id, hosted, _)]
    | [Unfinished::Hosted(id, hosted, _), Unfinished::Joined(_, joined)]) = &games[..]
    else {
        panic!("a side is missing");
    };
    assert!(
        hosted.post.invitation == joined.invitation && hosted.key.id() == joined.invitation.host
    );
    assert_eq!((joined.key.id(), joined.game, joined.logged), (hosted.guest, Some(*id), 5));
}

/// Opens a copy of the fixtures in `dir`, checks what they hold, and plays each save to its end.
fn check(dir: &Path, modes: &[&str]) {
    let home = Home::new();
    for file in files_in(dir) {
        copy(&file, &home.path("").join(file.strip_prefix(dir).unwrap()));
    }
    let store = home.store();
    assert_eq!(store.settings(), settings());
    if modes.contains(&"tourney") {
        assert!(store.career().knows(HeroClass::Thief.id()));
        check_meeting(&Store::open(Some(home.path(FRIENDS))));
    }
    let heroes = store.heroes().into_iter();
    let rows = heroes.map(|saved| {
        (saved.hero.name().to_string(), saved.hero.build(), saved.wins + saved.losses)
    });
    let expected = [("Ada", modes.len() as u32 - 1), ("Zoë 🐉", 1)];
    assert!(rows.eq(expected.map(|(name, games)| (name.into(), "5/5/0:Longsword".into(), games))));

    let titles = [
        "Quick duel: Ada and Zoë 🐉",
        "Dungeon: Thief, 6 × 6",
        "Delve: Ada the Warrior and Bo the Thief",
        "Tourney: Ada and Bo",
    ];
    let history = store.history();
    assert_eq!((history.len(), store.unfinished().len()), (modes.len(), modes.len()));
    for ((&mode, title), record) in modes.iter().zip(titles).zip(history.iter().rev()) {
        let replay = Replay::read(&record.replay).unwrap();
        assert_eq!(record.game.title(), title);
        assert_eq!((&replay.game, replay.finished), (&record.game, record.finished));
        assert_eq!(GameWorld::after(&replay.events).state().ending, Some(record.ending));
        assert_eq!(
            matches!(record.ending, Ending::Won { .. }),
            ["duel", "tourney"].contains(&mode)
        );
        assert_eq!(
            replay.log_lines().filter(|line| !line.starts_with('#')).count(),
            beats(&replay.events).count()
        );
        check_save(&store, mode, &replay);
    }
    assert_eq!((store.history().len(), store.take_notices()), (2 * modes.len(), Vec::new()));
}

fn check_save(store: &Store, mode: &str, replay: &Replay) {
    let saved = store.load(&GameId::found(mode)).unwrap();
    let [so_far, whole] =
        [&saved.events, &replay.events].map(|events| Narrator::default().tell_all(events));
    assert!(saved.game == replay.game && whole.starts_with(&so_far));
    let mut sitting = Sitting::resume(store, &saved);
    assert!(is_the_moment(&mut sitting));
    sitting.finish();
}

#[test]
fn the_fixtures_of_every_released_format_open() {
    RELEASED_FORMATS.into_iter().for_each(|version| check(&committed(version), modes(version)));
}

#[test]
fn every_delve_saved_by_the_first_release_plays_on_to_an_ending() {
    let saves = files_in(&committed(1).with_file_name("released").join("saves"));
    let is_delve = |file: &&PathBuf| {
        let name = file.file_name().unwrap().to_string_lossy();
        name.starts_with("delve") && name.ends_with(".json")
    };
    let play_on = |file: &PathBuf| {
        let home = Home::new();
        copy(file, &home.path("saves/game.json"));
        let store = home.store();
        let mut sitting = Sitting::resume(&store, &only_save(&store));
        sitting.finish();
        assert_eq!(store.take_notices(), Vec::<String>::new(), "{}", file.display());
        matches!(sitting.state().ending, Some(Ending::Delve(end)) if end.fate != Fate::GaveUp)
    };
    let ended: Vec<bool> = saves.par_iter().filter(is_delve).map(play_on).collect();
    assert_eq!(ended, [true; 27]);
}

#[test]
fn fixtures_made_now_open_alike() {
    let home = Home::new();
    let dir = env::var_os("GROANHOLD_FIXTURES").map_or_else(|| home.path("made"), PathBuf::from);
    make(&dir);
    check(&dir, modes(VERSION));
}
