//! The codex, difficulties, the daily and the report on relics, from the command line.

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_shows};

#[test]
fn the_whole_codex_is_printed_as_text_and_as_json_without_a_run() {
    let sandbox = Sandbox::new();
    let (codex, text) = (sandbox.json("codex"), sandbox.run("codex", "").out);
    for (chapter, least) in [("classes", 4), ("relics", 45), ("monsters", 22), ("feats", 20)] {
        assert!(codex[chapter].as_array().unwrap().len() >= least, "{chapter}");
    }
    for entry in codex.as_object().unwrap().values().flat_map(|all| all.as_array().unwrap()) {
        let [name, about] = ["name", "text"].map(|key| entry[key].as_str().unwrap());
        assert!(!about.is_empty() && !about.contains('{'), "{entry}");
        assert_shows(&text, &[format!("{name}: {about}")]);
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn the_menus_codex_holds_only_what_has_been_met() {
    let sandbox = Sandbox::new();
    assert_shows(&sandbox.play("", "9;"), &["Classes: 0 of 4"]);
    sandbox.play("delve Ada=4/4/2:Spear --class thief --seed 1", "resign;y;");
    let shown = sandbox.play("", "9;1;");
    assert_shows(&shown, &["Classes: 1 of 4", "Thief: "]);
    assert!(!shown.contains("Warrior: "));
}

#[test]
fn a_run_names_its_rules_and_says_why_it_is_not_scored() {
    let play = |more: &str| Sandbox::new().play(&format!("delve Ada=4/4/2:Spear {more}"), "");
    assert_shows(&play("--difficulty 3"), &["Difficulty 3. ", "yet to open its difficulty"]);
    assert_shows(&play("--class scholar"), &["yet to unlock its class"]);
    assert_shows(&play("--daily"), &["the same hero, twist and relics", "the day's own hero"]);
    assert!(!play("--difficulty 0").contains("not scored"));
}

#[test]
fn a_difficulty_that_cannot_be_is_refused() {
    for (arguments, cause) in [
        ("delve --difficulty 9", "from 0 to 8"),
        ("simulate delve --difficulty -1", "from 0 to 8"),
        ("delve --daily --difficulty 2", "leave out --difficulty"),
        ("dungeon --class scholar", "warrior"),
    ] {
        let run = Sandbox::new().run(arguments, "");
        assert!(run.code == Some(2) && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn the_dailys_result_is_one_line_and_only_the_first_is_scored() {
    let sandbox = Sandbox::new();
    let [first, second] = [(); 2].map(|()| {
        let shown = sandbox.play("delve --daily", "resign;y;");
        shown.lines().find(|line| line.starts_with("Groanhold daily")).unwrap().to_owned()
    });
    assert!(first.ends_with(" points"), "{first}");
    assert!(second.ends_with(" points (unscored)"), "{second}");
}

#[test]
fn the_report_on_relics_has_a_row_for_each_and_counts_every_death() {
    let sandbox = Sandbox::new();
    let report = sandbox.json("simulate relics --games 2 --seed 1 --policy mash");
    let relics = report["relics"].as_array().unwrap();
    let codex = sandbox.json("codex");
    let is_relic =
        |entry: &&Value| !entry["text"].as_str().unwrap().starts_with("A weapon's quality");
    let known = codex["relics"].as_array().unwrap().iter().filter(is_relic);
    assert!(known.map(|entry| &entry["id"]).eq(relics.iter().map(|row| &row["id"])));
    let sum = |rows: &str, key: &str| -> u64 {
        report[rows].as_array().unwrap().iter().map(|row| row[key].as_u64().unwrap()).sum()
    };
    let wins = report["wins"].as_u64().unwrap() + sum("relics", "wins");
    assert_eq!(wins + sum("deaths", "deaths"), 2 * (relics.len() as u64 + 1));
    assert!((1..=sum("relics", "offered")).contains(&sum("relics", "picked")));
}
