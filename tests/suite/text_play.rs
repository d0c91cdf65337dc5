//! Games in the terminal, and their logs.

use crate::sandbox::{Sandbox, assert_shows, sentences};

/// Ada wins the initiative whenever the dice allow it, as they do with this seed.
const DUEL: &str = "duel Ada=2/8/0:Longsword Bo=8/2/0:Dagger --quick --seed 1";

#[test]
fn each_duel_command_does_what_it_says() {
    let lines =
        "attack;move 3 3;move 11 12;undo;move 14 12;odds;disarm;attack;end;fight;help;resign";
    assert_shows(
        &Sandbox::new().play(DUEL, lines),
        &[
            "\n12  .  .  .  .  .  .  .  .  .  1  .  .  .  .  .  2  .",
            "Ada>",
            "out of reach",
            "too far",
            "Ada moves 2 cells to (11, 12)",
            "Ada takes back the move",
            "if you attack",
            "Ada tries to disarm Bo",
            "You have used this turn's action.",
            "Round 1: Bo's turn.",
            "Round 2: Ada's turn.",
            "move X Y",
            "Ada resigns, and Bo wins the duel.",
            "by luck",
        ],
    );
}

#[test]
fn bad_input_gets_a_hint_and_rolls_no_die() {
    let sandbox = Sandbox::new();
    let shown = sandbox.play(&format!("{DUEL} --log clean"), "move 14 12;attack;end;fight");
    assert_shows(&shown, &sandbox.log("clean"));

    let junk: [&[u8]; 7] = [
        b"",
        b"dance",
        b"move",
        b"move 99999 1",
        b"attack twice",
        b"\xff\xfe\0",
        &vec![b'x'; 10 << 20],
    ];
    let rest: [&[u8]; 5] = [b"  MOVE\t14   12 \r", b"move -1 0", b"Attack", b"END", b"fight"];
    let input = [junk.join(&b'\n'), rest.join(&b'\n')].join(&b'\n');
    let run = sandbox.run(&format!("--text {DUEL} --log noisy"), input);
    assert_eq!(run.code, Some(0));
    assert_eq!(sandbox.log("noisy"), sandbox.log("clean"));
    assert_eq!(run.out.matches("Ada>").count(), shown.matches("Ada>").count() + junk.len() + 1);
    assert!(run.out.len() < shown.len() + 1000 && !run.out.contains('\u{1b}'));
}

#[test]
fn computers_finish_a_duel_whose_replay_prints_its_log() {
    let sandbox = Sandbox::new();
    let shown = sandbox.play(&format!("{DUEL} --players novice,master --log log"), "");
    assert_shows(&shown, &["wins the duel", "expected", "Seed 1."]);
    let (_, replay) = shown.trim_end().rsplit_once("The replay is ").unwrap();
    sandbox.write("data/weapons.csv", "a replay needs no list");
    assert_eq!(sentences(&sandbox.play(&format!("replay {replay}"), "")), sandbox.log("log"));
}

#[test]
fn the_computer_stands_in_for_some_turns_or_to_the_end() {
    let duel = "duel Ada=2/8/0:Longsword Bo=8/2/0:Dagger --seed 1 --players human,brawler";
    let shown = Sandbox::new().play(duel, "auto 3;auto brawler");
    assert_shows(&shown, &["Ada to act in round 1", "Ada to act in round 4", "wins the duel"]);
    assert_eq!(shown.matches("Ada>").count(), 2);
}

#[test]
fn a_change_of_players_is_saved() {
    let sandbox = Sandbox::new();
    sandbox.play(DUEL, "players human,brawler");
    assert_shows(&sandbox.play("continue", "fight"), &["Bo attacks Ada", "Ada>"]);
}

#[test]
fn the_dungeon_tells_its_story_and_draws_its_map_each_turn() {
    let sandbox = Sandbox::new();
    let shown = sandbox.play("dungeon 8 4 --class warrior --seed 3 --log log", "w;S;2;w");
    assert_shows(
        &shown,
        &[
            "Collect 100 gold pieces",
            "\n+--------+\n|W       |\n|        |\n|        |\n|        |\n+--------+\nGP = 0\nHP = 100\n",
            "There is a wall that way.",
            "\n|*       |\n|W       |\n",
            "already visited",
            "\n|W       |\n|*       |\n",
        ],
    );
    assert!(!sandbox.log("log").concat().contains("wall"));
}

#[test]
fn the_smallest_dungeon_ends_at_once_and_the_largest_is_cropped() {
    let sandbox = Sandbox::new();
    let smallest = sandbox.play("dungeon 1 --class thief", "");
    assert_shows(&smallest, &["Warning", "every room visited", "+-+\n|T|\n+-+\nGP = 0\nHP = 70\n"]);
    let largest = sandbox.play("dungeon 1000 --class thief", "");
    assert_shows(&largest, &["Columns 0 to 77 and rows 0 to 38 of 1000 × 1000."]);
    assert!(largest.lines().count() < 60);
}

#[test]
fn with_the_map_off_the_words_are_enough() {
    let shown = Sandbox::new().play("dungeon --class thief", "map off;map");
    assert_eq!(shown.matches("|T").count(), 1);
    assert_eq!(shown.matches("Room (0, 0)\nGP = 0\nHP = 70").count(), 2);
}

#[test]
fn a_delve_shows_hints_intents_and_a_summary() {
    let wander = "d;auto;s;auto;a;auto;w;auto;".repeat(2);
    assert_shows(
        &Sandbox::new().play("delve Sigrun --class thief --seed 5", &format!("{wander}resign")),
        &[
            "His study lies",
            "[@start   ]",
            "Doors: ",
            "In turn order:",
            "; will ",
            "Route: ",
            "Total",
            "Seed 5.",
        ],
    );
}
