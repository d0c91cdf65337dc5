//! The board and the interface reach the screen, in their own colours, at any size of window.

use std::collections::HashSet;

use super::{DUEL, set_up};
use crate::rig::{Desktop, Frame, Game};

/// From `assets/art/palette.txt`: behind the panels, on the Fight button, and around every figure.
const PANEL: u32 = 0x1b1a2e;
const WINE: u32 = 0x8c2230;
const OUTLINE: u32 = 0x0f0b18;

/// The colours within a left, top, right and bottom.
fn colours(desktop: &Desktop, area: [i32; 4]) -> HashSet<u32> {
    desktop.pixels(area).into_iter().collect()
}

/// Drivers may round a channel either way.
fn has(colours: &HashSet<u32>, wanted: u32) -> bool {
    let is_near = |(seen, wanted): (u8, u8)| seen.abs_diff(wanted) <= 1;
    colours.iter().any(|seen| seen.to_be_bytes().into_iter().zip(wanted.to_be_bytes()).all(is_near))
}

/// Whether a button stands out as the next step. Its icon may hold any colour, so this looks beside it.
pub(super) fn is_bright(desktop: &Desktop, frame: &Frame, label: &str) -> bool {
    frame.widget(label).is_some_and(|button| {
        let [left, top, right, bottom] = button.rect;
        has(&colours(desktop, [(left + right) / 2, top, right, bottom]), WINE)
    })
}

fn assert_is_drawn(game: &mut Game) {
    let desktop = game.desktop;
    game.wait("the frame to reach the screen", |frame| {
        let hero = frame.active().and_then(|hero| hero.at).filter(|_| !frame.moving);
        let Some(hero) = hero else { return false };
        let ([width, height], [x, y]) = (frame.size, hero.map(|at| at as i32));
        let (around_hero, bare_floor) = ([x - 30, y - 30, x + 30, y + 30], [0, 0, 150, 150]);
        is_bright(desktop, frame, "Fight")
            && has(&colours(desktop, [width - 60, height - 60, width, height]), PANEL)
            && has(&colours(desktop, around_hero), OUTLINE)
            && colours(desktop, bare_floor).len() > 4
    });
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn tiles_sprites_and_buttons_are_drawn_before_and_after_a_resize() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    assert_is_drawn(&mut game);
    game.send("getactivewindow windowsize 901 603");
    game.wait("the new size", |frame| frame.size == [901, 603]);
    assert_is_drawn(&mut game);
}
