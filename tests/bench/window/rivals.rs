//! Two other games from Debian, on the same screen, each in a local game that is left alone.

use std::{path::Path, process::Stdio, thread, time::Duration};

use crate::{
    RESTING, percent,
    rig::{Desktop, Process},
    row,
};

/// Each one's name, program, and the arguments that go straight into play.
const RIVALS: [(&str, &str, &str); 2] = [
    (
        "Crawl",
        "/usr/games/crawl-tiles",
        "-name Bench -species Human -background Berserker -seed 1 -extra-opt-first weapon=mace \
         -extra-opt-first tile_window_width=1280 -extra-opt-first tile_window_height=720 \
         -extra-opt-first tile_full_screen=false -extra-opt-first tile_skip_title=true",
    ),
    // Despite its name this is two people at one screen, with no server.
    (
        "Wesnoth",
        "/usr/games/wesnoth",
        "--multiplayer --controller 1:human --controller 2:human --nosound --windowed \
         --resolution 1280x720",
    ),
];
/// A game has finished loading once its memory has stood still for this many seconds.
const STEADY_SECONDS: usize = 5;
const MOST_SECONDS: usize = 120;

pub fn measure(desktop: &Desktop) {
    for (name, program, arguments) in RIVALS {
        if !Path::new(program).exists() {
            row(name, "not installed", program);
            continue;
        }
        let home = tempfile::tempdir().unwrap();
        let mut command = desktop.command(program);
        command.env_clear().env("DISPLAY", desktop.display()).env("HOME", home.path());
        command.env("SDL_AUDIODRIVER", "dummy").current_dir(&home);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut game = Process::start(command.args(arguments.split_whitespace()));
        await_loading(name, &mut game);
        let load = percent(game.load(RESTING));
        row(&format!("{name}: CPU at rest"), &load, "for comparison");
        let memory = format!("{:.0} MB", game.megabytes());
        row(&format!("{name}: memory in a game"), &memory, "for comparison");
    }
}

fn await_loading(name: &str, game: &mut Process) {
    let (mut megabytes, mut steady) = (0.0, 0);
    for _ in 0..MOST_SECONDS {
        thread::sleep(Duration::from_secs(1));
        assert_eq!(game.status(), None, "{name} has ended");
        let before = std::mem::replace(&mut megabytes, game.megabytes());
        steady = if (megabytes - before).abs() < 0.5 { steady + 1 } else { 0 };
        if steady == STEADY_SECONDS {
            return;
        }
    }
    panic!("{name} never finishes loading");
}
