//! Input reaches what it was meant for, once, and in order.

use std::{thread, time::Duration};

use super::{DUEL, TILE, cell, set_up};
use crate::rig::{Frame, Game};

/// Long enough for a runaway key to have done harm.
const REPEATS: usize = 25;

/// Holds a key down until `reached`, and then for a good while longer.
fn hold(game: &mut Game, key: &str, reached: impl Fn(&Frame) -> bool) -> (Frame, Frame) {
    game.send(&format!("keydown {key}"));
    let first = game.wait("the held key to act", |frame| reached(frame) && frame.idle);
    let seen = game.frames().len();
    game.watch("the key to repeat", |frames| {
        frames[seen..].iter().map(|frame| frame.repeats).sum::<usize>() >= REPEATS
    });
    game.send(&format!("keyup {key}"));
    (first, game.settle())
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn typing_a_name_moves_nobody() {
    const GAME_KEYS: &str = "wasdqezcf12up";
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    let before = game.settle();
    game.press("Escape");
    game.write(GAME_KEYS);
    game.click("Main menu");
    game.click("Create Characters");
    game.write(GAME_KEYS);
    game.press("alt+x ctrl+s");
    let form = game.settle();
    assert_eq!(form.focus().and_then(|field| field.text.as_deref()), Some(GAME_KEYS));

    game.click("Back");
    game.click("Continue");
    let after = game.settle();
    assert_eq!((after.shown, cell(&after)), (before.shown, cell(&before)));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_click_on_a_panel_never_reaches_the_board() {
    let (desktop, home) = set_up();
    let home = home.without_hints();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    let before = game.settle();
    let within_reach = |game: &mut Game| {
        let frame = game.settle();
        let [x, y] = frame.active().unwrap().at.unwrap();
        [x + 4.0 * TILE * frame.scale, y]
    };
    for on_panel in [[1000.0, 560.0], [900.0, 700.0]] {
        // The board is dragged until that cell lies under the panel.
        let from = within_reach(&mut game);
        game.point_at(from);
        game.send("mousedown 1");
        game.point_at([from[0] + 20.0, from[1]]);
        game.point_at(on_panel);
        game.send("mouseup 1");
        game.click_at(on_panel);
        let [x, y] = within_reach(&mut game);
        assert!((x - on_panel[0]).hypot(y - on_panel[1]) < 24.0, "the cell is at {x}, {y}");
        assert_eq!(game.now().shown, before.shown);
        game.press("m m");
    }

    let target = within_reach(&mut game);
    game.press("F1");
    game.click_at(target);
    assert_eq!(game.settle().shown, before.shown, "a page lets a click through");
    game.press("Escape");
    game.click_at(target);
    assert_eq!(cell(&game.settle()), [cell(&before)[0] + 4, cell(&before)[1]]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn ten_fast_presses_arrive_in_order() {
    // Five steps, taken back, and four more. No other order leaves the same log.
    const KEYS: &str = "w w a s s u s d w w";
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --log window"));
    let before = game.settle().shown;
    game.tap(KEYS);
    assert_eq!(game.settle().shown, before + 10);
    game.close();

    let typed = KEYS.split(' ').map(|key| match key {
        "w" => "move north",
        "a" => "move west",
        "s" => "move south",
        "d" => "move east",
        _ => "undo",
    });
    home.type_in(&format!("{DUEL} --log terminal"), &typed.collect::<Vec<_>>());
    assert_eq!(home.log("window"), home.log("terminal"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_held_key_does_not_carry_into_the_next_turn() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed fast"));
    for key in ["f", "space"] {
        let before = game.settle();
        let (first, last) = hold(&mut game, key, |frame| frame.turn != before.turn);
        assert_eq!((last.shown, last.turn), (first.shown, first.turn), "{key}");
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_held_key_walks_on_but_not_into_an_encounter() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, "dungeon 1000 1 --class warrior --seed 4 --speed fast");
    let start = game.settle().room.unwrap();
    let (first, last) = hold(&mut game, "d", |frame| frame.monsters().count() > 0);
    assert!(first.room.unwrap()[0] > start[0] + 1, "the key never repeated: {first:?}");
    assert_eq!((last.shown, last.room), (first.shown, first.room));

    // Nor does a held attack strike twice.
    let (first, last) = hold(&mut game, "1", |frame| frame.shown > last.shown);
    assert_eq!(last.shown, first.shown);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_resting_window_draws_nothing_and_hears_the_first_click() {
    const QUIET: Duration = Duration::from_secs(2);
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, "--seed 1 --speed fast");
    let click_after_rest = |game: &mut Game, label| {
        let button = game.settle().widget(label).unwrap().centre();
        game.point_at(button);
        let rests = (0..15).any(|_| {
            let before = game.frames().len();
            thread::sleep(QUIET);
            game.frames().len() == before && !game.now().moving
        });
        assert!(rests, "the window never rests over {label:?}");
        game.click_at(button);
        game.settle()
    };
    let duel = click_after_rest(&mut game, "Duel the Computer");
    assert!(duel.turn.is_some());
    assert!(click_after_rest(&mut game, "End turn").shown > duel.shown);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn clicking_on_after_the_last_kill_walks_nowhere_until_the_pointer_moves() {
    let (desktop, home) = set_up();
    let home = home.without_hints();
    let mut game = home.open(&desktop, "dungeon 1000 1 --class warrior --seed 4 --speed instant");
    assert!((0..50).any(|_| game.press("d").monsters().count() > 0));
    // The button for the door back will take this one's place.
    let [_, top, right, bottom] = game.settle().widget("Attack").unwrap().rect.map(f64::from);
    let place = [right - 12.0, (top + bottom) / 2.0];
    assert!((0..50).any(|_| game.click_at(place).monsters().count() == 0));
    let after = game.settle();
    let [left, _, right, _] = after.widget("West").unwrap().rect.map(f64::from);
    assert!((left..right).contains(&place[0]) && !after.ended, "{after:?}");

    (0..3).for_each(|_| _ = game.click_at(place));
    assert_eq!(game.settle().room, after.room);
    game.click_at([place[0] + 8.0, place[1]]);
    assert_ne!(game.settle().room, after.room);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn escape_closes_the_map_first_and_nothing_under_the_menu_takes_a_click() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, "dungeon 3 1 --class warrior --seed 4 --speed instant");
    let before = game.settle();
    let [left, top, right, bottom] = before.widget("East").unwrap().rect.map(f64::from);
    game.press("m");
    assert_eq!(game.press("Escape").page, None);
    assert_eq!(game.press("Escape").page.as_deref(), Some("Paused"));
    game.click_at([left.midpoint(right), top.midpoint(bottom)]);
    game.click("Resume");
    assert_eq!(game.settle().room, before.room);
}
