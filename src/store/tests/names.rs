//! Files from before invisible characters were seen through.

use std::fs;

use serde_json::json;

use super::sitting::*;
use crate::{
    content::{Hero, Pace},
    rules::{Setup, SetupError},
    store::{
        Replay,
        envelope::{self, Kind},
        roster::RosterError,
    },
};

const TWIN: &str = "Sigrun\u{200b}";
const UNSEEN: &str = "\u{3164}";

fn stored_hero(name: &str) -> Hero {
    let mut json = json!(hero("Ada"));
    json["name"] = name.into();
    serde_json::from_value(json).unwrap()
}

fn home_with(names: &[&str]) -> Home {
    let home = Home::new();
    let saved = |name: &&str| json!({"hero": stored_hero(name), "wins": 0, "losses": 0});
    let list = json!({"heroes": names.iter().map(saved).collect::<Vec<_>>(), "counted": []});
    fs::create_dir_all(home.path("")).unwrap();
    fs::write(home.path("heroes.json"), envelope::seal(Kind::Heroes, &list).unwrap()).unwrap();
    home
}

#[test]
fn a_name_that_looks_like_a_saved_one_is_taken() {
    let home = home_with(&["Sigrun", "Bo"]);
    let (store, taken) = (home.store(), Err(RosterError::NameTaken(hero("Sigrun").name().clone())));
    assert_eq!(store.add_hero(hero(TWIN)), taken);
    assert_eq!(store.replace_hero(hero("Bo").name(), hero(TWIN)), taken);
    assert_eq!(Setup::duel(hero("Sigrun"), hero(TWIN), Pace::Quick), Err(SetupError::SameName));
}

#[test]
fn saved_heroes_whose_names_look_the_same_stay_apart() {
    let home = home_with(&["Sigrun", TWIN, UNSEEN]);
    let store = home.store();
    let setup = Setup::duel(hero(TWIN), stored_hero(UNSEEN), Pace::Quick).unwrap();
    Sitting::begin(&store, game(setup, 1)).finish();
    store.replace_hero(hero(TWIN).name(), hero(TWIN)).unwrap();
    let played: Vec<u32> = store.heroes().iter().map(|saved| saved.wins + saved.losses).collect();
    assert_eq!(played, [0, 1, 1]);

    store.delete_hero(hero(TWIN).name()).unwrap();
    store.delete_hero(stored_hero(UNSEEN).name()).unwrap();
    assert_eq!(roster(&home.store()), ["Sigrun 0-0"]);
}

#[test]
fn a_game_saved_under_such_names_is_played_to_its_end_and_replayed() {
    for second in [TWIN, UNSEEN] {
        let home = Home::new();
        let heroes = [hero("Sigrun"), stored_hero(second)];
        let recorded = json!({"duel": {"heroes": heroes, "pace": Pace::Quick, "ground": "arena"}});
        let store = home.store();
        Sitting::begin(&store, game(Setup::deserialize_recorded(recorded).unwrap(), 1)).play_one();
        store.flush();

        let store = home.store();
        Sitting::resume(&store, &only_save(&store)).finish();
        store.flush();
        let replay = Replay::read(&files_in(&home.path("replays"))[0]).unwrap();
        assert!(replay.log_lines().any(|line| line.contains(second)), "{second:?}");
    }
}
