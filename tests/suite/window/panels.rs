//! The panels around the board: which button is bright, the maps, the slider and the last scene.

use super::{DUEL, pixels::is_bright, set_up};
use crate::rig::Frame;

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_bright_button_is_end_turn_once_the_action_is_spent() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    let bright =
        |frame: &Frame| ["Fight", "End turn"].map(|label| is_bright(&desktop, frame, label));
    game.press("f f");
    game.wait("Fight to be bright", |frame| bright(frame) == [true, false]);
    game.press("1");
    game.wait("End turn to be bright", |frame| bright(frame) == [false, true]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_click_on_either_map_travels() {
    let (desktop, home) = set_up();
    let home = home.without_hints();
    // Its first two rooms hold no monster.
    let mut game = home.open(&desktop, "dungeon 3 1 --class warrior --seed 4 --speed instant");
    let start = game.settle().room.unwrap();
    assert_eq!(game.press("d").room, Some([start[0] + 1, start[1]]));
    // The minimap is under the hero's card, with the middle room in the middle of the panel.
    let [_, top, ..] = game.settle().widget("Menu (Esc)").unwrap().rect;
    game.click_at([1124.0 - 36.0, f64::from(top) + 162.0]);
    assert_eq!(game.settle().room, Some(start));

    game.press("m");
    game.click_at([484.0, 310.0]);
    assert_eq!(game.settle().room, Some([start[0] + 1, start[1]]));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn any_key_skips_the_last_scene_and_an_instant_click_seeks_in_the_replay() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed slow"));
    game.press("F2");
    game.play_a_move();
    game.press("Escape");
    game.click("Resign");
    game.click("Resign");
    game.wait("the scene", |frame| frame.ended && !frame.idle);
    let began = game.frames().len();
    game.tap("Escape");
    let end = game.await_idle();
    // The game counts a frame as 60 ms at most, so the whole scene takes a hundred at this speed.
    assert!(game.frames().len() - began < 90 && end.page.is_none(), "{end:?}");
    assert_eq!(game.press("l").page.as_deref(), Some("Log"));
    game.press("Escape");

    game.click("Replay");
    game.tap("space");
    let [_, top, right, bottom] = game.settle().widget("Position").unwrap().rect;
    game.send(&format!("mousemove {} {} click --delay 0 1", right - 2, (top + bottom) / 2));
    game.wait("the replay to be at its end", |frame| frame.shown == end.shown);
}
