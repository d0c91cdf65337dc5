//! The third-party notices: that they are up to date, and where the terminal shows them.

use crate::sandbox::{Sandbox, assert_shows};

const NOTICES: &str = include_str!("../../assets/text/licences.txt");

#[test]
fn the_notices_were_generated_from_this_cargo_lock() {
    // The game's own version may change freely, and any other crate's shows in its checksum.
    let lock = include_str!("../../Cargo.lock").lines();
    let lock: String = lock.filter(|line| !line.starts_with("version = ")).collect();
    let stamp = format!("(Cargo.lock {:08x})", crc32fast::hash(lock.as_bytes()));
    assert!(NOTICES.contains(&stamp), "Cargo.lock has changed: run .licences/generate");
}

#[test]
fn the_notices_cover_each_platform_the_fonts_and_the_c_code() {
    let words = NOTICES.split_whitespace().collect::<Vec<_>>().join(" ");
    for notice in [
        "bevy_ecs",
        "x11rb",
        "windows-sys",
        "objc2-app-kit",
        "Copyright (c) 2003 by Bitstream",
        "SIL OPEN FONT LICENSE",
        "John Slegers",
        "David Reid",
    ] {
        assert!(words.contains(notice), "{notice}");
    }
    assert!(!words.contains("proptest"), "only the tests use it");
}

#[test]
fn the_notices_add_little_to_the_binary() {
    assert!(NOTICES.len() < 120_000, "{} bytes", NOTICES.len());
}

#[test]
fn the_subcommand_prints_the_notices_in_either_spelling() {
    let sandbox = Sandbox::new();
    sandbox.write("data/weapons.csv", "a broken list does not stand in the way");
    for subcommand in ["licences", "licenses"] {
        let run = sandbox.run(subcommand, "");
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
        assert!(run.out.lines().eq(NOTICES.lines()), "{subcommand}");
    }
}

#[test]
fn settings_show_the_notices_and_back_keeps_its_number() {
    let shown = Sandbox::new().play("", "7;7;6");
    let notices = NOTICES.lines().collect::<Vec<_>>().join("\n");
    assert_shows(&shown, &["6. Back\n7. Licences", &notices, "Settings", "1. Start Game"]);
}
