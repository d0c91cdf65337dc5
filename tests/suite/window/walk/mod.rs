//! Every screen and mode from an empty data folder, once by mouse alone and once by keyboard alone.
//!
//! A walk fails at a button that cannot be reached, and at any text that is cut short, clipped or
//! lacks a glyph. `GROANHOLD_SIZES` lists the screens, as in `800x600,2560x1440`, and
//! `GROANHOLD_ALBUM` names a folder for a picture of each stop, which needs ImageMagick.

mod delve;
mod games;
mod menus;
mod walker;

use std::env;

use self::walker::{Device, Walker};
use crate::rig::{Desktop, Home};

fn sizes() -> Vec<[i32; 2]> {
    let size = |text: &str| {
        let (width, height) = text.split_once('x')?;
        Some([width.parse().ok()?, height.parse().ok()?])
    };
    let sizes = env::var("GROANHOLD_SIZES").unwrap_or("800x600".into());
    sizes.split(',').map(|text| size(text).expect("a size is written as in 800x600")).collect()
}

fn walk(device: Device) {
    for size in sizes() {
        let (desktop, home) =
            (Desktop::of_size(size), Home::empty(env!("CARGO_BIN_EXE_groanhold")));
        let mut walker = Walker::new(home.open(&desktop, "--seed 1"), device, size);
        menus::before_any_game(&mut walker);
        menus::settings(&mut walker);
        menus::create_characters(&mut walker);
        games::quick_duel(&mut walker);
        games::dungeon(&mut walker);
        delve::arm_heroes(&mut walker, &home);
        delve::whole_run(&mut walker);
        games::tourney(&mut walker);
        games::leave_two_unfinished(&mut walker);
        menus::after_some_games(&mut walker);
        walker.exit();
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn every_screen_by_mouse_alone() {
    walk(Device::Mouse);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn every_screen_by_keyboard_alone() {
    walk(Device::Keyboard);
}
