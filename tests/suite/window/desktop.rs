//! The window among other programs: their shortcuts, the keyboard's layout, its size, and its output.

use std::{
    io::{self, Read, Write},
    process::Command,
    thread,
};

use super::{DUEL, cell, set_up};
use crate::{
    rig::{Desktop, Home, output},
    sandbox::sentences,
};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_key_with_a_modifier_is_no_game_key_but_two_are_shortcuts() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    let start = game.settle();
    game.reach_by_keyboard("End turn");
    let unmoved =
        game.press("ctrl+s ctrl+c alt+d super+w ctrl+f alt+space ctrl+Up ctrl+alt+z alt+Return");
    assert_eq!(unmoved.shown, start.shown);

    let moved = game.press("w shift+w");
    assert_eq!(cell(&moved), [cell(&start)[0], cell(&start)[1] - 2]);
    assert_eq!(cell(&game.press("ctrl+z")), cell(&start));
    game.send("key ctrl+q");
    game.await_exit();
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn labels_show_the_letters_of_the_players_keyboard() {
    let (desktop, home) = set_up();
    // The first key from xdotool makes the server switch keyboards, and so layouts.
    desktop.xdotool("key shift").unwrap();
    output(desktop.command("setxkbmap").arg("fr"));
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    let start = game.settle();
    assert!(start.widget("Whole board (,)").is_some(), "{start:?}");
    assert_eq!(cell(&game.press("z"))[1], cell(&start)[1] - 1);
    assert_eq!(cell(&game.press("ctrl+z")), cell(&start));

    // The window is not told of this change, and any key that differs gives it away.
    output(desktop.command("setxkbmap").arg("us"));
    assert!(game.press("w").widget("Whole board (M)").is_some());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_keeps_its_shape_within_the_screen() {
    let (desktop, home) =
        (Desktop::of_size([1600, 1000]), Home::new(env!("CARGO_BIN_EXE_groanhold")));
    let reopened = |desktop, size: [i32; 2]| {
        let mut game = home.open(desktop, "");
        game.wait(&format!("a size of {size:?}"), |frame| frame.size == size);
        game
    };
    let mut game = reopened(&desktop, [1280, 720]);
    game.send("getactivewindow windowsize 1000 900");
    game.wait("the new size", |frame| frame.size == [1000, 900]);
    game.close();

    let mut game = reopened(&desktop, [1000, 900]);
    game.toggle_maximised();
    game.wait("the whole screen", |frame| frame.size == [1600, 1000]);
    game.close();

    let mut game = reopened(&desktop, [1600, 1000]);
    game.toggle_maximised();
    game.wait("the size before", |frame| frame.size == [1000, 900]);
    game.close();

    let smaller = Desktop::of_size([1280, 720]);
    reopened(&smaller, [1000, 720]).close();
    reopened(&desktop, [1000, 900]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn output_that_nobody_reads_stalls_nothing() {
    for log in ["log", "pipe"] {
        let (desktop, home) = set_up();
        output(Command::new("mkfifo").arg(home.path("pipe")));
        let (reader, writer) = io::pipe().unwrap();
        let mut filler = writer.try_clone().unwrap();
        let arguments = format!("{DUEL} --speed instant --log {log}");
        let mut game = home.open_with(&desktop, &arguments, |run| {
            run.stdout(writer.try_clone().unwrap()).stderr(writer);
        });
        // Only now, because Mesa has things to say on standard error before there is a window.
        let filling = thread::spawn(move || filler.write_all(&vec![0; 1 << 24]));
        game.play_a_move();
        let shown = game.play_a_move().shown;
        game.process.signal("TERM");
        game.await_exit();
        if log == "log" {
            assert_eq!(home.log("log").len(), shown);
        }
        drop(reader);
        assert!(filling.join().unwrap().is_err(), "the pipe was never full");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_reader_gets_every_line() {
    let (desktop, home) = set_up();
    let (mut reader, writer) = io::pipe().unwrap();
    let arguments = format!("{DUEL} --speed instant --log log");
    let mut game = home.open_with(&desktop, &arguments, |run| _ = run.stdout(writer));
    game.play_a_move();
    game.close();
    let mut printed = String::new();
    reader.read_to_string(&mut printed).unwrap();
    assert_eq!(sentences(&printed), home.log("log"));
}
