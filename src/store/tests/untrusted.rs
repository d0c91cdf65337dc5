//! Shared saves and replays: whatever is in one, it is refused with a message or is safe to play.

use std::{
    collections::HashMap,
    fs::{self, File},
    path::PathBuf,
    sync::LazyLock,
};

use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{RngSeed, TestRunner},
};
use serde_json::{Value, json};

use super::{
    edits::{mutate, pointers},
    fixtures::{committed, make, modes},
    sitting::*,
};
use crate::{
    ai::{Computer, tourney::Champion},
    content::Player,
    odds::{Review, encounter_risks},
    present::Narrator,
    rules::{Host, Seed},
    state::GameWorld,
    store::{
        GameId, Record, Replay, SaveSummary, SavedGame,
        disk::SIZE_LIMIT,
        envelope::{self, Kind, VERSION},
        error::ReadError,
    },
};

const CASES: u32 = 240;

/// A file of format 1 as it was released, or one of today's format.
fn fixture(version: u64, kind: Kind, mode: &str) -> Vec<u8> {
    static MADE_NOW: LazyLock<HashMap<PathBuf, Vec<u8>>> = LazyLock::new(|| {
        let home = Home::new();
        make(&home.path(""));
        let entry = |file: PathBuf| {
            (file.strip_prefix(home.path("")).unwrap().to_owned(), fs::read(file).unwrap())
        };
        home.files().into_iter().map(entry).collect()
    });
    let shelf = if kind == Kind::Save { "saves" } else { "replays" };
    let name = PathBuf::from(format!("{shelf}/{mode}.json"));
    if version == VERSION {
        MADE_NOW[&name].clone()
    } else {
        fs::read(committed(version).join(name)).unwrap()
    }
}

fn body(version: u64, kind: Kind, mode: &str) -> Value {
    envelope::unseal(kind, &fixture(version, kind, mode)).unwrap()
}

/// Gives an edited body the right checksum, as anyone could.
fn sealed(version: u64, kind: Kind, body: &Value) -> Vec<u8> {
    let file = String::from_utf8(envelope::seal(kind, body).unwrap()).unwrap();
    file.replacen(&format!(r#""version":{VERSION}"#), &format!(r#""version":{version}"#), 1).into()
}

fn runner() -> TestRunner {
    TestRunner::new(ProptestConfig {
        cases: CASES,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })
}

fn open_save(version: u64, body: &Value) -> Result<SavedGame, ReadError> {
    let (id, bytes) = (GameId::fresh(), sealed(version, Kind::Save, body));
    SaveSummary::decode(&id, &bytes).and_then(|_| SavedGame::decode(&id, &bytes))
}

fn open_replay(version: u64, body: &Value) -> Result<Replay, ReadError> {
    Replay::decode(&sealed(version, Kind::Replay, body))
}

#[track_caller]
fn assert_plain(text: impl ToString) {
    let text = text.to_string();
    assert!(text.len() < 1000 && !text.contains(char::is_control), "{text:?}");
}

/// Gives `try_it` many edits of a fixture, and returns how many it accepted.
fn with_edits(original: &Value, parts: &[&str], try_it: impl FnMut(&Value) -> bool) -> u32 {
    // Each part is as likely as the next, or the long list of events would take nearly every edit.
    let places: Vec<_> =
        parts.iter().map(|part| pointers(original.pointer(part).unwrap(), part)).collect();
    let state = std::cell::RefCell::new((try_it, 0));
    let edits = prop::collection::vec(any::<[Index; 3]>(), 1..3);
    let outcome = runner().run(&edits, |edits| {
        let mut body = original.clone();
        for [part, place, choice] in edits {
            if let Some(value) = body.pointer_mut(place.get::<String>(part.get::<Vec<_>>(&places)))
            {
                mutate(value, choice);
            }
        }
        let (try_it, accepted) = &mut *state.borrow_mut();
        *accepted += u32::from(try_it(&body));
        Ok(())
    });
    outcome.unwrap();
    state.into_inner().1
}

/// Plays on as people and computer players would.
fn play_on(host: &mut Host, saved: SavedGame) {
    assert_plain(saved.game.title());
    let mut narrator = Narrator::default();
    narrator.tell_all(&saved.events).into_iter().for_each(assert_plain);
    host.resume(saved.secrets, &saved.events);
    encounter_risks(&narrator.state());
    let (mut dabbler, mut computer) = (Dabbler::new(saved.game.seed), Computer::new(Seed(1)));
    let mut champion = Champion::default();
    for turn in 0..30 {
        let state = narrator.state();
        let command = if state.tourney.is_some() && turn % 10 == 0 {
            champion.decide(Player::Novice, &state, Seed(1))
        } else if state.fight.is_some()
            && state.tourney.is_none()
            && !state.is_delve()
            && turn % 3 == 0
        {
            computer.decide(Player::Master, &state)
        } else {
            dabbler.decide(&state)
        };
        assert_eq!(command.is_none(), state.ending.is_some(), "nobody can move: {state:?}");
        let Some(command) = command else { return };
        narrator
            .tell_all(&host.submit(command).unwrap_or_default())
            .into_iter()
            .for_each(assert_plain);
    }
}

fn edit_saves(version: u64, parts: impl Fn(usize) -> [&'static str; 4]) {
    let mut host = Host::default();
    for (place, mode) in modes(version).iter().enumerate() {
        let accepted = with_edits(&body(version, Kind::Save, mode), &parts(place), |body| {
            open_save(version, body)
                .map(|saved| play_on(&mut host, saved))
                .map_err(assert_plain)
                .is_ok()
        });
        assert!((CASES / 20..CASES * 19 / 20).contains(&accepted), "{accepted} in the {mode}");
    }
}

#[test]
fn an_edited_save_is_refused_or_playable() {
    edit_saves(VERSION, |_| ["", "/secrets", "/events/0", "/events"]);
}

#[test]
fn an_edited_save_of_format_1_is_refused_or_playable() {
    let states = ["/snapshot/arena", "/snapshot/dungeon", "/snapshot/expedition"];
    edit_saves(1, |mode| ["", "/snapshot", "/events", states[mode]]);
}

#[test]
fn an_edited_replay_is_refused_or_can_be_shown() {
    for (version, mode) in [1, VERSION]
        .into_iter()
        .flat_map(|version| modes(version).iter().map(move |mode| (version, mode)))
    {
        let mut original = body(version, Kind::Replay, mode);
        // The middle of a long delve holds nothing that its start lacks.
        let events = original["events"].as_array_mut().unwrap();
        events.drain(250.min(events.len() - 1)..events.len() - 1);
        let show = |replay: Replay| {
            replay.log_lines().for_each(assert_plain);
            assert_plain(Record::of(&replay, "replay".into()).unwrap().result);
            let curve = Review::of(&replay.events).map(|review| review.curve).unwrap_or_default();
            assert!(curve.iter().all(|point| point.first_wins.is_finite()));
        };
        let accepted = with_edits(&original, &["", "/events/0", "/events/1", "/events"], |body| {
            open_replay(version, body).map(show).map_err(assert_plain).is_ok()
        });
        assert!((CASES / 20..CASES * 19 / 20).contains(&accepted), "{accepted} in the {mode}");
    }
}

#[test]
fn any_cut_or_changed_byte_is_noticed() {
    let file = fixture(VERSION, Kind::Replay, "duel");
    let file = file.trim_ascii_end();
    let outcome = runner().run(&(any::<Index>(), 1..=u8::MAX), |(place, flipped)| {
        let (at, mut changed) = (place.index(file.len()), file.to_vec());
        changed[at] ^= flipped;
        assert_plain(Replay::decode(&changed).unwrap_err());
        assert_plain(Replay::decode(&file[..at]).unwrap_err());
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_flaw_in_a_save_is_named() {
    let (rules, board) = ("/events/0/delve/began/rules", "/events/0/duel_began/board/rows");
    let edits = [
        ("duel", "/secrets/dice/s", json!([0, 0, 0, 0]), "the dice are stuck"),
        ("duel", "/events/2/joined/at", json!([25, 0]), "off the board"),
        ("duel", "/events/3/joined/sheet/id", json!(0), "a hero is out of place"),
        ("duel", "/events/3/joined/sheet/health/current", json!(999), "HP is out of range"),
        ("duel", "/events/3/joined/sheet/traits", json!(["cleave"]), "has the id cleave"),
        ("duel", "/events/1/detail/fight_rules/disarm_turns", json!(255), "disarm timer"),
        ("duel", board, json!(vec![""; 100_000]), "a part is too large"),
        (
            "duel",
            &format!("{board}/0"),
            json!(".".repeat(12) + "^" + &".".repeat(12)),
            "has a door",
        ),
        (
            "delve",
            &format!("{rules}/catalog/traits/0/properties"),
            json!(vec!["quiet"; 999]),
            "too many parts",
        ),
        ("duel", "/game/setup/duel/pace", json!("classic"), "another game"),
        ("duel", "/progress", json!("\u{1b}[2J"), "plain text"),
        ("duel", "/played", json!("+262142-12-31T23:59:59Z"), "year"),
        ("dungeon", "/events/0/dungeon_began/size", json!([60_000, 60_000]), "from 1 to 1000"),
        ("dungeon", "/secrets/dungeon/monsters", json!([]), "monsters are missing"),
        ("dungeon", "/secrets/dungeon", Value::Null, "disagree"),
        ("delve", "/secrets/delve/floor/size", json!([16, 16]), "disagree"),
        ("delve", "/secrets/delve/floor/rooms/0/doors", json!([]), "leads nowhere"),
        ("delve", &format!("{rules}/floors/1/size"), json!([255, 255]), "too large"),
        ("delve", &format!("{rules}/floors/1/hoard"), json!([1, 65_535]), "gold is out of range"),
        ("delve", &format!("{rules}/floors/1/lairs"), json!(255), "more rooms than fit"),
        (
            "delve",
            &format!("{rules}/floors/1/packs/0"),
            json!(["gryphon"]),
            "no monster has the id",
        ),
        ("delve", &format!("{rules}/catalog/traits/0/text"), json!("\u{1b}[2J"), "plain text"),
    ];
    let old_edits = [
        ("duel", "/snapshot/dice/s", json!([0, 0, 0, 0]), "the dice are stuck"),
        ("duel", "/snapshot/arena/rules/disarm_turns", json!(255), "disarm timer"),
        ("duel", "/snapshot/arena/board/rows", json!(vec![""; 100_000]), "a part is too large"),
        ("dungeon", "/snapshot/dungeon/monsters", json!([]), "monsters are missing"),
        ("delve", "/snapshot/expedition/floor/rooms/0/doors", json!([]), "leads nowhere"),
    ];
    for (version, edits) in [(VERSION, &edits[..]), (1, &old_edits)] {
        for (mode, pointer, value, words) in edits {
            let mut body = body(version, Kind::Save, mode);
            *body.pointer_mut(pointer).expect(pointer) = value.clone();
            let refusal = open_save(version, &body).map(drop).expect_err(pointer).to_string();
            assert!(refusal.contains(words), "{pointer}: {refusal}");
        }
    }
}

#[test]
fn a_delve_of_format_1_keeps_the_prices_that_it_began_with() {
    let mut body = body(1, Kind::Save, "delve");
    body["snapshot"]["expedition"]["rules"]["fee"] = json!(123);
    let game = GameWorld::after(&open_save(1, &body).unwrap().events);
    assert_eq!(game.state().delve.as_ref().map(|rules| rules.fee.0), Some(123));
}

#[test]
fn a_flaw_in_a_replay_is_named() {
    let roll = json!({"die": 21, "stat": 0, "bonus": 0, "edge": 0});
    let intruders = [
        (json!({"fell": {"actor": 7}}), "not there"),
        (json!({"moved": {"actor": 0, "path": [[9, 99]], "steps_left": 0}}), "off the board"),
        (json!({"moved": {"actor": 0, "path": vec![[9, 9]; 999], "steps_left": 0}}), "movement"),
        (json!({"initiative_rolled": {"actor": 0, "roll": roll}}), "a face"),
        (json!({"turn_began": {"actor": 0, "round": 4_000_000, "steps": 5}}), "round is skipped"),
        (json!({"room_entered": {"room": [0, 0], "first": true}}), "out of place"),
        (json!({"order_settled": {"order": vec![0; 200_000]}}), "a part is too large"),
        (json!({"ended": {"ending": "paid"}}), "another kind of game"),
    ];
    for (version, (event, words)) in intruders.iter().flat_map(|each| [(1, each), (VERSION, each)])
    {
        let mut body = body(version, Kind::Replay, "duel");
        body["events"].as_array_mut().unwrap().insert(5, event.clone());
        let refusal = open_replay(version, &body).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_replay_opens_even_if_todays_rules_would_not_play_it() {
    let mut body = body(1, Kind::Replay, "duel");
    for hero in 0..2 {
        body["game"]["setup"]["duel"]["heroes"][hero]["weapon"]["bonus"] = json!(-100);
        let sheet = &mut body["events"][hero + 1]["joined"]["sheet"];
        (sheet["health"]["max"], sheet["armor"], sheet["speed"]) = (json!(77), json!(30), json!(9));
    }
    let game = GameWorld::after(&open_replay(1, &body).unwrap().events);
    let state = game.state();
    assert!(state.ending.is_some() && state.actors[0].health.max.0 == 77);
}

#[test]
fn what_is_no_replay_is_refused_by_name() {
    let home = Home::new();
    fs::write(home.path("save"), fixture(VERSION, Kind::Save, "duel")).unwrap();
    fs::write(home.path("deep"), "[".repeat(1 << 20)).unwrap();
    File::create(home.path("huge")).unwrap().set_len(SIZE_LIMIT as u64 + 1).unwrap();
    let refusals = [
        ("save", "is a save file, not a replay file"),
        ("deep", "is damaged or is not a Groanhold file"),
        ("huge", "is larger than the limit of 32 MiB"),
        ("", "is not a regular file"),
        ("absent", "does not exist"),
        #[cfg(unix)]
        ("/dev/zero", "is not a regular file"),
    ];
    for (name, words) in refusals {
        let refusal = Replay::read(&home.path(name)).unwrap_err().to_string();
        assert!(refusal.contains(name) && refusal.contains(words), "{refusal}");
    }
    assert_plain(Replay::read(&home.path("\u{1b}[2J")).unwrap_err());
    assert_eq!(home.files().len(), 3, "a shared file is never moved");
}
