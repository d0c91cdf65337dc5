//! Tourney from the command line and in the terminal.

use std::fs;

use crate::sandbox::{Sandbox, assert_shows};

const MATCH: &str = "tourney Ada=4/4/2:Spear Bo=5/3/2:Warhammer --class thief,scholar --seed 1";

/// Fights, and takes the first of whatever is on offer.
fn fighting(times: usize) -> String {
    "fight;1;".repeat(times)
}

#[test]
fn a_match_is_played_by_typing_and_its_replay_tells_the_same() {
    let sandbox = Sandbox::new();
    let shown = sandbox.play(&format!("{MATCH} --players human,novice --log log"), &fighting(200));
    assert_shows(
        &shown,
        &["best of 3", "salutes", "wins the bout", "drafts", "Bout 2", "wins the match"],
    );
    let replay =
        fs::read_dir(sandbox.path("data/replays")).unwrap().next().unwrap().unwrap().path();
    let told = sandbox.run(&format!("replay {} --text", replay.display()), "").out;
    assert_eq!(crate::sandbox::sentences(&told), sandbox.log("log"));
}

#[test]
fn a_match_that_is_left_after_every_few_commands_plays_as_one_that_is_not() {
    let (whole, broken) = (Sandbox::new(), Sandbox::new());
    let start = format!("{MATCH} --players human,master --log log");
    whole.play(&start, &fighting(200));
    let mut shown = broken.play(&start, &fighting(1));
    while !shown.contains("wins the match") {
        shown = broken.play("continue --log log", "fight;1;fight;");
    }
    assert_eq!(broken.log("log"), whole.log("log"));
}

#[test]
fn playing_again_keeps_a_running_score_and_the_roster_the_results() {
    let sandbox = Sandbox::new();
    let create = |name: &str| format!("{name};2;5;1;");
    let shown = sandbox.play(
        "--seed 1",
        &format!("2;{}{}1;8;1;resign;8;resign;5;1;", create("Ada"), create("Bo")),
    );
    assert_shows(&shown, &["resigns", "resigns", "Matches so far: ", "Tourney against Bo: won "]);
}

#[test]
fn a_rung_of_the_ladder_opens_the_next_for_that_hero_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("data/weapons.csv", "name,damage,bonus,range\nThunder,2d6+80,20,12\n");
    let climb = format!("2;Ada;2;1;1;Bo;2;1;1;1;9;1;1;1;auto;{}", "fight;".repeat(12));
    let mut shown = sandbox.play("--seed 1", &climb);
    assert_shows(&shown, &["Ada has beaten 0 of 8", "won in person"]);
    assert_shows(&shown, &["Fresher Pim drafts Bunsen Burner", "Fresher Pim took Bunsen Burner"]);
    while !shown.contains("wins the match") {
        shown = sandbox.play("continue", &fighting(20));
    }
    assert_shows(&shown, &["Ada wins the match", "Rung 1 is climbed"]);
    assert_shows(
        &sandbox.play("", "1;9;1;1;"),
        &["Ada has beaten 1 of 8", "Beaten.", "2. Big Hob"],
    );
    assert_shows(&sandbox.play("", "1;9;2;1;"), &["Bo has beaten 0 of 8"]);
}

#[test]
fn a_simulation_has_its_keys_and_repeats_itself() {
    let sandbox = Sandbox::new();
    for fighters in ["", "6/2/2:Bow --class scholar", "Brannoch Brannoch --class thief,warrior"] {
        let arguments =
            format!("simulate tourney {fighters} --players novice,brawler --games 10 --seed 1");
        let report = sandbox.json(&arguments);
        let wins = report["wins"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap());
        assert_eq!((wins.sum::<u64>(), report["games"].as_u64()), (10, Some(10)));
        assert!(
            report["mean_rounds"].as_f64() > Some(1.0)
                && report["actions"]["attack"].as_u64() > Some(0)
        );
        assert!(report["first_mover_wins"].as_u64().is_some_and(|wins| wins <= 10));
        assert_eq!(sandbox.json(&arguments), report);
    }
}

#[test]
fn a_match_that_cannot_be_is_refused() {
    for (arguments, cause) in [
        ("tourney --best-of 2", "1, 3 or 5"),
        ("tourney --board moon", "quad"),
        ("tourney --class bard", "caretaker"),
        ("tourney Sigrun Sigrun", "share a name"),
        ("simulate tourney --players human,master", "novice, brawler and master"),
    ] {
        let run = Sandbox::new().run(arguments, "");
        assert!(run.code == Some(2) && run.err.contains(cause), "{run:?}");
    }
}
