//! Every way out of the terminal is quiet, and loses nothing.

use std::io;

use crate::sandbox::{Sandbox, assert_shows};

const DUEL: &str = "duel Ada=2/8/0:Longsword Bo=8/2/0:Dagger --seed 1";
const FIRST_HALF: &str = "fight;fight;attack;";
const SECOND_HALF: &str = "end;fight;fight;resign;";

/// Checks that the game in `sandbox`, left in mid-turn, goes on as if it had never stopped.
fn assert_continues(sandbox: &Sandbox) {
    sandbox.play("continue --log parts", SECOND_HALF);
    sandbox.play(&format!("{DUEL} --log whole"), &[FIRST_HALF, SECOND_HALF].concat());
    assert_eq!(sandbox.log("parts"), sandbox.log("whole"));
}

#[test]
fn quit_the_menu_and_the_end_of_input_all_save() {
    for way_out in ["quit;fight", "menu;3", ""] {
        let sandbox = Sandbox::new();
        sandbox.play(&format!("{DUEL} --log parts"), &[FIRST_HALF, way_out].concat());
        assert_continues(&sandbox);
    }
}

/// Plays the first half, and sends a signal while the game waits for more.
#[cfg(unix)]
fn interrupted(
    mut command: std::process::Command,
    signal: &str,
) -> (std::process::Child, impl io::Write + use<>) {
    use std::{
        io::{BufRead, BufReader, Write},
        process::{Command, Stdio},
    };

    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = command.spawn().unwrap();
    let mut input = game.stdin.take().unwrap();
    input.write_all(FIRST_HALF.replace(';', "\n").as_bytes()).unwrap();
    let lines = BufReader::new(game.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    lines.filter(|line| line.ends_with('>')).nth(FIRST_HALF.matches(';').count()).unwrap();

    Command::new("sh").args(["-c", &format!("kill -{signal} {}", game.id())]).status().unwrap();
    (game, input)
}

#[cfg(unix)]
#[test]
fn an_interrupt_saves() {
    for signal in ["INT", "TERM", "HUP"] {
        let sandbox = Sandbox::new();
        let command = sandbox.command(&format!("--text {DUEL} --log parts"));
        let (mut game, _input) = interrupted(command, signal);
        assert_eq!(game.wait().unwrap().code(), Some(0), "{signal}");
        assert_continues(&sandbox);
    }
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hang_up_ends_nothing() {
    use std::io::Write;

    let sandbox = Sandbox::new();
    let plain = sandbox.command(&format!("--text {DUEL}"));
    let mut command = std::process::Command::new("nohup");
    command.arg(plain.get_program()).args(plain.get_args()).current_dir(sandbox.path(""));
    let (game, mut input) = interrupted(command, "HUP");
    input.write_all(SECOND_HALF.replace(';', "\n").as_bytes()).unwrap();
    drop(input);
    let shown = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
    assert_shows(&shown, &["The replay is"]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_while_saving_fails_is_a_failure() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let (game, _input) = interrupted(sandbox.command(&format!("--text {DUEL}")), "INT");
    let done = game.wait_with_output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert_shows(&String::from_utf8(done.stderr).unwrap(), &["now lost:", "Ada and Bo"]);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let sandbox = Sandbox::new();
    let computers = format!("--text {DUEL} --players master,master");
    for arguments in [
        "--help",
        "--version",
        "weapons",
        "monsters --json",
        "heroes",
        "licences",
        "odds Sigrun Sigrun",
        "simulate dungeon --games 1",
        "--text",
        &computers,
    ] {
        let (reader, closed) = io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(arguments).stdout(closed).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[test]
fn an_error_with_nobody_to_read_it_keeps_its_exit_code() {
    let (reader, closed) = io::pipe().unwrap();
    drop(reader);
    let status = Sandbox::new().command("dungeon 0").stderr(closed).status().unwrap();
    assert_eq!(status.code(), Some(2));
}

#[test]
fn play_goes_on_when_saving_fails_and_leaving_names_what_is_lost() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let run = sandbox.run(&format!("--text {DUEL}"), "fight\nfight\nquit\n");
    assert_eq!(run.code, Some(1));
    assert!(run.out.contains("Round 2") && !run.out.contains("Saved."), "{run:?}");
    assert_shows(
        &run.err,
        &["cannot write data", "now lost:\n- all of \"Classic duel: Ada and Bo\" (Round 2"],
    );
}

/// util-linux's `script` gives the game a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_person_at_a_terminal_is_asked_before_anything_is_lost() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let game = format!("'{}' --data-dir data --text {DUEL}", env!("CARGO_BIN_EXE_groanhold"));
    let mut command = assert_cmd::Command::new("script");
    command.args(["-qec", &game, "/dev/null"]).current_dir(sandbox.path(""));
    command.timeout(std::time::Duration::from_secs(120));
    let done = command.write_stdin("quit\n1\n3\n2\n").output().unwrap();
    assert_eq!(done.status.code(), Some(1));
    let asked = "If you leave now, you lose:";
    assert_shows(
        &String::from_utf8_lossy(&done.stdout),
        &[asked, "1. Start Game", asked, "now lost:"],
    );
}
