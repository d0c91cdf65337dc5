//! Saves and replays outlive the program, even when it is killed or runs twice at once.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdout, Stdio},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

use crate::sandbox::{Sandbox, assert_shows, sentences};

const DUEL: &str = "duel Ada=5/5/0:Longsword Bo=3/6/1:Greataxe --quick --seed 5";

/// The program, waiting at a prompt. Dropping it is `kill -9`.
struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Running {
    fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut command = sandbox.command(&format!("--text {arguments}"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut running = Self { child, output };
        running.await_prompt();
        running
    }

    fn await_prompt(&mut self) {
        let mut lines = (&mut self.output).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.ends_with('>')), "the program ended without a prompt");
    }

    fn type_in(&mut self, text: &str) {
        self.child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
    }

    fn end_turns(&mut self, turns: usize) {
        for _ in 0..turns {
            self.type_in("end\n");
            self.await_prompt();
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn files(sandbox: &Sandbox, folder: &str, suffix: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(sandbox.path("data").join(folder)).into_iter().flatten();
    let paths = paths.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.to_string_lossy().ends_with(suffix)).collect()
}

/// How many turns have ended in each unfinished duel, fewest first.
fn turns_saved(sandbox: &Sandbox) -> Vec<usize> {
    let turns = |path: &PathBuf| {
        let save: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        let events = save["body"]["events"].as_array().unwrap();
        events.iter().filter(|event| event.get("turn_began").is_some()).count() - 1
    };
    let mut turns: Vec<usize> = files(sandbox, "saves", ".json").iter().map(turns).collect();
    turns.sort_unstable();
    turns
}

fn only_log(sandbox: &Sandbox) -> String {
    let [log] = &files(sandbox, "logs", ".log")[..] else { panic!("expected one log") };
    fs::read_to_string(log).unwrap()
}

#[test]
fn a_game_that_stops_at_each_end_of_input_is_the_game_played_straight_through() {
    let (straight, broken) = (Sandbox::new(), Sandbox::new());
    let round = ["move north", "undo", "engage", "end", "engage", "end", "disarm", "end"];
    let mut lines = round.into_iter().cycle().take(400);
    straight.play(DUEL, &lines.clone().collect::<Vec<_>>().join(";"));

    broken.play(DUEL, "");
    while files(&broken, "replays", ".json").is_empty() {
        let input: Vec<&str> = lines.by_ref().take(3).collect();
        assert!(!input.is_empty(), "the duel never ended");
        broken.play("continue", &input.join(";"));
    }
    let log = sentences(&only_log(&straight));
    assert_eq!(sentences(&only_log(&broken)), log);
    assert_ne!(broken.run("--text continue", "").code, Some(0));

    straight.write("shared", fs::read(&files(&broken, "replays", ".json")[0]).unwrap());
    assert_eq!(sentences(&straight.play("replay shared", "")), log);
}

#[test]
fn saves_replays_and_records_give_the_seed_as_a_number_and_as_text() {
    let (sandbox, seed) = (Sandbox::new(), u64::MAX - 1);
    let assert_has_seed = |folder: &str| {
        let [path] = &files(&sandbox, folder, ".json")[..] else { panic!("{folder}: not one") };
        let file: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        assert_eq!(file["body"]["game"]["seed"], seed, "{folder}");
        assert_eq!(file["body"]["game"]["seed_text"], "18446744073709551614", "{folder}");
    };
    sandbox.play(&format!("duel Brannoch Sigrun --quick --seed {seed}"), "end");
    assert_has_seed("saves");
    sandbox.play("continue", "resign");
    assert_has_seed("replays");
    assert_has_seed("history");
}

#[test]
fn the_secrets_of_a_delve_give_their_seed_as_text_too() {
    let sandbox = Sandbox::new();
    sandbox.play("delve Sigrun --seed 9007199254740993", "w;a;s;d");
    let save = fs::read(&files(&sandbox, "saves", ".json")[0]).unwrap();
    let save: Value = serde_json::from_slice(&save).unwrap();
    assert_eq!(save["body"]["secrets"]["delve"]["seed_text"], "9007199254740993");
}

#[test]
fn a_game_at_rest_is_on_the_disk_before_it_is_killed() {
    let sandbox = &Sandbox::new();
    let mut game = Running::start(sandbox, DUEL);
    game.end_turns(5);
    // The limit only keeps a broken build from hanging the test.
    let deadline = Instant::now() + Duration::from_secs(60);
    while turns_saved(sandbox) != [5] {
        assert!(Instant::now() < deadline, "the last command was never saved");
        thread::sleep(Duration::from_millis(10));
    }
    drop(game);
    sandbox.play("continue", "end");
    assert_eq!(turns_saved(sandbox), [6]);
}

#[test]
fn two_hundred_kills_at_random_moments_lose_no_game() {
    const BURST: usize = 3;
    let sandbox = &Sandbox::new();
    sandbox.play(DUEL, "");
    let (mut rng, mut turns) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for round in 0..200 {
        let mut game = Running::start(sandbox, "continue");
        game.type_in(&"end\n".repeat(BURST));
        // From 0.1 to 50 ms, evenly over the orders of magnitude, so that on a disk of any speed
        // some kills fall before the write, some in it and some after.
        thread::sleep(Duration::from_secs_f64(1e-4 * 500_f64.powf(rng.random())));
        drop(game);

        let [saved] = turns_saved(sandbox)[..] else { panic!("round {round}: not one save") };
        assert!((turns..=turns + BURST).contains(&saved), "round {round}: {turns} to {saved}");
        turns = saved;
    }
    sandbox.play("continue", "end");
    assert_eq!(turns_saved(sandbox), [turns + 1]);
    let is_set_aside = |path: &PathBuf| path.to_string_lossy().contains(".damaged-");
    assert!(!files(sandbox, "saves", "").iter().any(is_set_aside));
}

#[test]
fn two_programs_that_continue_one_save_both_keep_their_progress() {
    let sandbox = &Sandbox::new();
    sandbox.play(DUEL, "");
    let mut slower = Running::start(sandbox, "continue");
    sandbox.play("continue", "end;end;end");
    slower.end_turns(1);
    assert!(slower.child.wait().unwrap().success());
    assert_eq!(turns_saved(sandbox), [1, 3]);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_as_a_replay_without_waiting_for_it() {
    let sandbox = Sandbox::new();
    let made = std::process::Command::new("mkfifo").arg(sandbox.path("pipe")).status().unwrap();
    assert!(made.success());
    let run = sandbox.run("--text replay pipe", "");
    assert!(run.code == Some(1) && run.err.contains("pipe is not a regular file"), "{run:?}");
}

#[test]
fn a_save_that_would_never_end_is_refused() {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/saves/game.json", include_bytes!("../fixtures/faults/save-walled-off.json"));
    let run = sandbox.run("--text continue", "");
    assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
    assert_shows(&run.err, &["keeps the fighters apart", "set aside"]);
}
