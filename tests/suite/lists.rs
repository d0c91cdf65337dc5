//! Players' own weapons and monsters, from the file to the game.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_shows};

#[test]
fn the_built_in_lists_are_printed_as_tables_and_as_json() {
    let sandbox = Sandbox::new();
    let greataxe = json!({"name": "Greataxe", "damage": "1d12", "bonus": 0, "range": 1});
    assert_eq!(sandbox.json("weapons")[0], greataxe);
    assert_eq!(sandbox.json("monsters")[3], json!({"name": "Deneke", "hp": 55, "most_damage": 5}));
    assert_shows(&sandbox.run("weapons", "").out, &["Weapon", "Range", "Dagger", "1d4", "+4"]);
    assert_shows(&sandbox.run("monsters", "").out, &["Monster", "Goblin", "6", "10"]);
}

#[test]
fn a_flag_comes_before_the_data_folders_file() {
    let sandbox = Sandbox::new();
    sandbox.write("data/weapons.csv", "Flail;2d4;+1");
    sandbox.write("mine.txt", "Range\tWeapon\tTo-Hit\tDamage\r\n3\tJavelin\t-1\td6+2\r\n");
    assert_eq!(
        sandbox.json("weapons"),
        json!([{"name": "Flail", "damage": "2d4", "bonus": 1, "range": 1}])
    );
    assert_eq!(
        sandbox.json("weapons --weapons mine.txt"),
        json!([{"name": "Javelin", "damage": "1d6+2", "bonus": -1, "range": 3}])
    );
}

#[test]
fn a_bad_file_is_refused_whole_with_its_name_line_and_column() {
    let sandbox = Sandbox::new();
    sandbox.write("data/monsters.csv", "Rat,3,2\n\nBat,few,1\n");
    let run = sandbox.run("--text dungeon --class thief", "");
    assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
    assert_shows(
        &run.err,
        &["monsters.csv", "line 3, column 2", "\"few\"", "expected a whole number"],
    );
    assert_eq!(sandbox.json("heroes"), json!([]));
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    let run = Sandbox::new().run("weapons --weapons /dev/zero", "");
    assert_eq!(run.code, Some(1));
    assert_shows(&run.err, &["/dev/zero", "limit of 2 MiB"]);
}

#[test]
fn own_monsters_live_in_the_dungeon() {
    let sandbox = Sandbox::new();
    sandbox.write("zoo.csv", "Dust Bunny,1,1");
    let shown =
        sandbox.play("dungeon 30 1 --class warrior --monsters zoo.csv --seed 1", &"d;1;".repeat(9));
    assert_shows(&shown, &["Dust Bunny appears, with 1 HP", "Dust Bunny falls."]);
}

#[test]
fn an_own_weapons_range_works_in_the_duel() {
    let sandbox = Sandbox::new();
    sandbox.write("slings.csv", "Sling,1d4,2,6\nStone,1d4,2,5");
    let first_attack = |weapon: &str| {
        sandbox.play(&format!("duel 5/5/0:{weapon} 5/5/0:{weapon} --weapons slings.csv"), "attack")
    };
    assert_shows(&first_attack("Sling"), &["+ in your range", " attacks "]);
    assert_shows(&first_attack("Stone"), &["out of reach: get within 5 cells"]);
}

#[test]
fn a_duel_that_nobody_could_win_does_not_start() {
    let sandbox = Sandbox::new();
    sandbox.write("data/weapons.csv", "Feather,1d4,-20");
    let run = sandbox.run("duel 5/5/0:Feather 4/4/2:Feather", "");
    assert_eq!(run.code, Some(2));
    assert_shows(&run.err, &["neither fighter can ever hit"]);
}

#[test]
fn what_is_assumed_goes_to_standard_error_and_the_json_stays_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("arms.csv", include_str!("../fixtures/tabletop/no-bonus.csv"));
    sandbox.write("data/monsters.csv", include_str!("../fixtures/tabletop/monsters.csv"));
    let run = sandbox.run("weapons --weapons arms.csv --json", "");
    let weapons: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(weapons[2], json!({"name": "Peashooter", "damage": "1d1", "bonus": 0, "range": 1}));
    assert_shows(
        &run.err,
        &["arms.csv", "every bonus is 0", "\"Snare\"", "monsters.csv", "\"AC\""],
    );
}

#[test]
fn a_list_named_in_the_terminals_settings_has_its_notes_told() {
    let sandbox = Sandbox::new();
    sandbox.write("arms.csv", include_str!("../fixtures/tabletop/split-dice.csv"));
    let menu = sandbox.play("", "");
    let settings = menu.lines().find_map(|line| line.strip_suffix(". Settings")).unwrap();
    let run = sandbox.run("--text", format!("{settings}\n4\narms.csv\n"));
    assert_shows(&run.out, &["The weapons now come from that file."]);
    assert_shows(&run.err, &["arms.csv", "\"DiceCount\"", "5 feet a cell", "Throwing Knife"]);
}

#[test]
fn with_a_long_list_a_new_hero_is_rated_only_on_request() {
    let create = |weapons: usize, verdicts: &str| {
        let sandbox = Sandbox::new();
        let rows: String = (1..=weapons).map(|at| format!("Club {at},1d{at},0\n")).collect();
        sandbox.write("data/weapons.csv", rows);
        sandbox.play("--seed 1", &format!("2;Ada;2;8;{verdicts}"))
    };
    assert_shows(&create(8, "1"), &["Wins ", "3. Change the look\nChoice", "Second hero"]);
    assert!(!create(300, "1").contains("Wins "));
    assert_shows(&create(21, "4;1"), &["4. Rate against all builds", "Wins ", "Second hero"]);
    assert_shows(&create(301, "4;1"), &["301 weapons make too many builds", "Second hero"]);
}
