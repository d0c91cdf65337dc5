//! The command line: help, wrong usage, and what each subcommand opens.

use crate::sandbox::{Sandbox, assert_shows};

#[test]
fn help_has_examples_and_the_version_is_the_crates() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help", "");
    assert_eq!(help.code, Some(0));
    assert_shows(&help.out, &["duel", "dungeon", "delve", "--text", "Examples:", "Exit codes:"]);
    let version = sandbox.run("--version", "").out;
    assert_eq!(version.trim(), concat!("groanhold ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_bad_argument_is_named_with_exit_code_2_before_anything_starts() {
    let sandbox = Sandbox::new();
    for (arguments, named) in [
        ("dungeon 0", "'0'"),
        ("dungeon -3", "'-3' for '[WIDTH]'"),
        ("dungeon ten", "'ten'"),
        ("dungeon 5 1001", "'1001' for '[HEIGHT]'"),
        ("dungeon --class bard", "'bard'"),
        ("duel 5/5/5:Dagger Sigrun", "add up to 10, not 15"),
        ("duel Sigrun 5/5/0:Spoon", "\"Spoon\""),
        ("duel Sigrun 5/5/0:Bow", "\"Bow\""),
        ("duel Nobody", "\"Nobody\""),
        ("duel Sigrun sigrun", "share a name"),
        ("duel Sigrun Sigrun\u{200b}=5/5/0:Dagger", "share a name"),
        ("delve Sigrun Sigrun\u{fe0f}=5/5/0:Dagger", "share a name"),
        ("duel Sigrun \u{3164}=5/5/0:Dagger", "at least one character"),
        ("duel --players human", "two players"),
        ("duel --players human,cat", "'human,cat'"),
        ("delve Sigrun --class thief,thief", "--class"),
        ("--seed 1 delve --daily", "--seed"),
        ("--seed -1", "'-1'"),
        ("--speed warp", "'warp'"),
        ("dance", "'dance'"),
    ] {
        let run = sandbox.run(arguments, "");
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{arguments}");
        assert!(run.err.contains(named), "{arguments}: {}", run.err);
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_missing_file_or_game_is_exit_code_1() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/file", "");
    for (arguments, named) in [
        ("replay gone.json --text", "gone.json"),
        ("weapons --weapons gone.csv", "gone.csv"),
        ("continue", "no unfinished game"),
        ("dungeon --class thief --log folder", "folder"),
    ] {
        let run = sandbox.run(arguments, "");
        assert_eq!((run.code, run.out.as_str()), (Some(1), ""), "{arguments}");
        assert!(run.err.contains(named), "{arguments}: {}", run.err);
    }
}

#[test]
fn an_error_never_repeats_a_terminal_escape() {
    let sandbox = Sandbox::new();
    for arguments in ["dungeon X", "duel X", "weapons --weapons X", "replay X", "--X"] {
        let run = sandbox.run(&arguments.replace('X', "a\u{1b}]0;b\u{7}\u{9b}2J"), "");
        assert_ne!(run.code, Some(0), "{arguments}");
        assert!(!run.err.replace('\n', "").contains(char::is_control), "{:?}", run.err);
    }
}

#[test]
fn options_mean_the_same_before_and_after_the_subcommand() {
    let sandbox = Sandbox::new();
    let before = sandbox.play("--seed 9 --speed fast dungeon 3 --class thief", "d;1;s");
    assert_eq!(before, sandbox.play("dungeon 3 --class Thief --seed 9 --speed fast", "d;1;s"));
    assert_shows(&before, &["Thief, 3 × 3, seed 9"]);
}

#[test]
fn a_subcommand_that_lacks_something_opens_its_form_with_the_rest() {
    let sandbox = Sandbox::new();
    let duel = sandbox.play("duel Ada=5/5/0:Bow --quick --delve-board --players human,novice", "1");
    assert_shows(&duel, &["Who fights Ada?", "Quick duel", "(novice)", "weapons: on"]);
    let dungeon = sandbox.play("dungeon 8 4", "2");
    assert_shows(&dungeon, &["1. Warrior", "2. Thief", "\n+--------+\n|T       |\n"]);
    let delve = sandbox.play("delve --class thief,warrior", "2;1");
    assert_shows(&delve, &["Who delves?", "Sigrun the Thief", "Brannoch the Warrior"]);
}

#[test]
fn the_daily_delve_is_seeded_by_the_utc_date() {
    let today = || format!("seed {}", chrono::Utc::now().format("%Y%m%d"));
    let (before, shown) = (today(), Sandbox::new().play("delve --daily", "resign"));
    assert!(shown.contains(&before) || shown.contains(&today()), "{shown}");
    assert_shows(&shown, &["Brannoch the ", "the daily delve of"]);
}

#[test]
fn a_duel_on_a_delve_board_shows_its_obstacles_and_the_weapons_range() {
    let shown = Sandbox::new().play("duel 5/5/0:Bow 5/5/0:Bow --delve-board --seed 1", "");
    assert_shows(&shown, &["13 × 9 grid", "# pillar", "+ in your range"]);
}
