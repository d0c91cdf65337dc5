//! Leaving the window, even while a move is still playing, loses nothing.

use super::{DUEL, set_up};
use crate::{rig::Game, sandbox::assert_shows};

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

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_failing_driver_loses_nothing_and_the_next_launch_tells_of_it() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    let before = game.play_a_move();
    // Wider than the driver can draw.
    desktop.xdotool("getactivewindow windowsize 17000 400").unwrap();
    let (code, said) = game.await_failure();
    assert_eq!(code, Some(1));
    assert_shows(&said, &["Your game is saved in data", "The crash report is data/crashes/"]);

    let mut game = home.open(&desktop, "");
    assert_eq!(game.settle().page.as_deref(), Some("About your saved data"));
    game.click("Close");
    assert_eq!(game.click("Continue").shown, before.shown);
}
