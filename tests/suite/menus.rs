//! The terminal's numbered menus.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_shows};

/// Ada by hand as 5/4/1 with a Longsword, then Bo at random with a Dagger.
const CREATE_TWO: &str = "2; Ada ;1;1;1;1;1;1;2;2;2;2;3;5;2;1;Bo;2;5;1";

fn names(sandbox: &Sandbox) -> Vec<String> {
    let heroes = sandbox.json("heroes");
    let name = |hero: &serde_json::Value| hero["name"].as_str().unwrap().to_owned();
    heroes.as_array().unwrap().iter().map(name).collect()
}

#[test]
fn the_main_menu_is_numbered_as_the_rules_say_and_3_exits() {
    let shown = Sandbox::new().play("", "3;1");
    assert_shows(&shown, &["\n1. Start Game\n2. Create Characters\n3. Exit\n"]);
    assert!(!shown.contains("Quick duel"));
}

#[test]
fn two_heroes_are_created_kept_and_fight() {
    let sandbox = Sandbox::new();
    let shown = sandbox.play("--seed 1", &format!("{CREATE_TWO};1;2;1;resign;3"));
    assert_shows(
        &shown,
        &[
            "1. Manual stats\n2. Random stats",
            "Points left: 10",
            "1. Add STR\n2. Add DEX\n3. Add CON\n4. Reset\n5. Finish",
            "HP 46, AC 14. Points left: 0",
            "1. Greataxe",
            "Created ",
            "1. Confirm\n2. Start over",
            "Second hero",
            "1. Start Game",
            "Classic duel: Ada and Bo",
            "resigns",
            "1. Start Game",
        ],
    );
    let ada = &sandbox.json("heroes")[0];
    let values = ["name", "str", "dex", "con", "weapon"].map(|key| &ada[key]);
    assert_eq!(json!(values), json!(["Ada", 5, 4, 1, "Longsword"]));
    assert!(ada["created"].as_str().unwrap().parse::<chrono::NaiveDate>().is_ok());
    assert_eq!(ada["wins"].as_u64().unwrap() + ada["losses"].as_u64().unwrap(), 1);
    assert_shows(&sandbox.play("duel ADA bo", ""), &["Ada stands at (9, 12): HP 46"]);
}

#[test]
fn creation_refuses_what_the_rules_refuse_and_can_start_over() {
    let sandbox = Sandbox::new();
    let overspend = "1;".repeat(11);
    let lines = format!("2;;{};Old;1;3;5;4;{overspend}5;6;1;2;New;2;1;1;NEW", "x".repeat(25));
    assert_shows(
        &sandbox.play("", &lines),
        &[
            "at least one character",
            "at most 24 characters",
            "Spend all the points first.",
            "Points left: 10",
            "No points are left.",
            "Type a number from 1 to 5",
            "First hero",
            "Second hero",
            "Another hero has that name.",
        ],
    );
    assert_eq!(names(&sandbox), ["New"]);
}

#[test]
fn the_roster_edits_copies_and_deletes() {
    let sandbox = Sandbox::new();
    sandbox.play("", CREATE_TWO);
    sandbox.play("", "5;1;1;;1;5;5;1;1;2;../CON");
    assert_eq!(names(&sandbox), ["Ada", "Bo", "../CON"]);
    let copy = &sandbox.json("heroes")[2];
    assert_eq!((&copy["str"], &copy["weapon"]), (&json!(5), &json!("Dagger")));

    sandbox.play("", "5;1;3;2;2;3;1");
    assert_eq!(names(&sandbox), ["Ada", "../CON"]);
}

#[test]
fn set_up_gives_the_odds_and_the_warnings() {
    let sandbox = Sandbox::new();
    let duel = sandbox.play("duel Ox=10/0/0:Dagger Eel=0/10/0:Dagger", "");
    assert_shows(&duel, &["Ox: 0% to win", "Warning: Ox cannot hit Eel", "Eel: 100% to win"]);

    let (usual, small) = (sandbox.play("", "1;3"), sandbox.play("", "1;3;3;0;3 2"));
    assert!(usual.contains("the harder class") && !usual.contains("Warning"), "{usual}");
    assert_shows(&small, &["from 1 to 1000", "Warning: 3 × 2 rooms may not hold the gold"]);
}

#[test]
fn the_duel_form_takes_ready_made_heroes_an_even_foe_and_computer_players() {
    let shown = Sandbox::new().play("--seed 2", "1;1;2;6;4;3;5;4;1;8");
    assert_shows(
        &shown,
        &["Sigrun, ", "(brawler)", "(master)", "wins the duel", "8. Play again", "wins the duel"],
    );
    assert!(shown.contains("6. Find an even foe for Brannoch"), "{shown}");
    assert!(!shown.contains("Brannoch and Sigrun"), "{shown}");
}

#[test]
fn history_watches_a_game_and_plays_its_seed_again() {
    let sandbox = Sandbox::new();
    let moves = format!("{}resign", "d;2;".repeat(3));
    sandbox.play("dungeon --class warrior --seed 4 --log first", &moves);
    assert_shows(&sandbox.play("", "6;1;1"), &sandbox.log("first"));
    sandbox.play("--log again", &format!("6;1;2;{moves}"));
    assert_eq!(sandbox.log("again"), sandbox.log("first"));
}

#[test]
fn history_lists_the_best_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("zoo.csv", "Moth,1,1");
    sandbox.play("dungeon 200 1 --class thief --seed 4 --monsters zoo.csv", &"d;1;".repeat(200));
    assert_shows(&sandbox.play("", "6;2"), &["2. Best runs", "1. Dungeon, Thief", "seed 4"]);
}

#[test]
fn continue_lists_every_unfinished_game_and_can_discard_one() {
    let sandbox = Sandbox::new();
    sandbox.play("dungeon --class thief", "");
    sandbox.play("duel Brannoch Sigrun", "");
    let shown = sandbox.play("", "4;1;2;1;4;1;1");
    assert_shows(
        &shown,
        &["1. Classic duel", "2. Dungeon", "for good?", "1. Dungeon", "2. Back", "GP = 0"],
    );
}

#[test]
fn settings_persist_and_write_out_the_lists() {
    let sandbox = Sandbox::new();
    assert_shows(&sandbox.play("", "7;1;3;2;5"), &["Weapons: built in", "Wrote "]);
    assert_shows(&sandbox.play("", "7"), &["weapons.csv", "monsters.csv", ": fast", "duels: off"]);
    assert!(!sandbox.play("duel Brannoch Sigrun", "").contains("Chance to win"));
}
