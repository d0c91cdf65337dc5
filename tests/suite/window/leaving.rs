//! Leaving the window, even while a move is still playing, loses nothing.

use std::fs;

use super::{DUEL, set_up};
use crate::{
    rig::{Desktop, Frame, Game, Home},
    sandbox::assert_shows,
};

fn assert_continues_after(leave: fn(&mut Game)) {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed fast --log parts"));
    game.play_a_move();
    game.tap("f");
    leave(&mut game);

    let mut game = home.open(&desktop, "continue --speed instant --log parts");
    assert_eq!(game.settle().shown, home.log("parts").len());
    game.play_a_move();
    game.play_a_move();
    // This time from a standstill.
    leave(&mut game);

    home.type_in("continue --log parts", &["fight", "resign"]);
    home.type_in(&format!("{DUEL} --log whole"), &[&["fight"; 5][..], &["resign"]].concat());
    assert_eq!(home.log("parts"), home.log("whole"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn closing_the_window_loses_nothing() {
    assert_continues_after(|game| game.close());
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn an_interrupt_loses_nothing() {
    assert_continues_after(|game| {
        game.process.signal("INT");
        game.await_exit();
    });
}

/// A duel of which one move is not saved, because a file has taken the place of its folder.
fn with_saving_broken<'a>(desktop: &'a Desktop, home: &Home) -> (Game<'a>, usize) {
    fs::write(home.path("data/saves"), "").unwrap();
    let mut game = home.open_with(desktop, &format!("{DUEL} --speed instant"), |run| {
        run.env("HOME", home.path("home"));
    });
    let shown = game.play_a_move().shown;
    (game, shown)
}

#[track_caller]
fn await_question(game: &mut Game) {
    game.wait("the question", |frame| frame.page.as_deref() == Some("Not everything is saved"));
    game.settle();
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn every_way_out_asks_while_saving_fails_and_leaving_all_the_same_is_a_failure() {
    let (desktop, home) = set_up();
    let (mut game, _) = with_saving_broken(&desktop, &home);
    for way_out in ["alt+F4", "ctrl+q"] {
        game.send(&format!("key {way_out}"));
        await_question(&mut game);
        assert_eq!(game.press("Return").page, None);
    }
    game.press("Escape");
    game.click("Exit");
    await_question(&mut game);
    let is_on = |frame: &Frame| frame.widget("Leave and lose it").map(|button| button.enabled);
    game.wait("the button", |frame| is_on(frame) == Some(true));
    game.reach_by_mouse("Leave and lose it");
    game.send("click 1");
    let (code, said) = game.await_failure();
    assert_eq!(code, Some(1));
    assert_shows(&said, &["now lost:", "all of \"Quick duel: Ada and Bo\""]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn another_folder_takes_what_cannot_be_saved() {
    let (desktop, home) = set_up();
    let (mut game, shown) = with_saving_broken(&desktop, &home);
    game.send("key ctrl+q");
    await_question(&mut game);
    game.click("Choose another folder");
    assert_eq!(game.click("Save here").page.as_deref(), Some("Saved"));
    game.send("key Return");
    game.await_exit();

    fs::remove_dir_all(home.path("data")).unwrap();
    fs::rename(home.path("home/groanhold-rescued"), home.path("data")).unwrap();
    assert_eq!(home.open(&desktop, "continue").settle().shown, shown);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_signal_cannot_be_asked_but_is_told_what_is_lost() {
    let (desktop, home) = set_up();
    let (mut game, _) = with_saving_broken(&desktop, &home);
    game.process.signal("TERM");
    let (code, said) = game.await_failure();
    assert_eq!((code, said.matches("now lost:").count()), (Some(1), 1), "{said}");
}
