//! Two real processes that play each other.

mod loopback;
#[cfg(target_os = "linux")]
mod namespaces;
mod player;

pub use self::player::{Player, Script};
use crate::sandbox::{Sandbox, sentences};

/// A mode, as `host` takes it and as one computer plays the same.
#[derive(Clone, Copy)]
struct Mode {
    hosted: &'static str,
    alone: &'static str,
}

const GUEST: &str = "Bo=4/4/2:Dagger --class thief";
const DUEL: Mode =
    Mode { hosted: "duel Ada=5/3/2:Longsword", alone: "duel Ada=5/3/2:Longsword Bo=4/4/2:Dagger" };
const TOURNEY: Mode = Mode {
    hosted: "tourney Ada=5/3/2:Spear",
    alone: "tourney Ada=5/3/2:Spear Bo=4/4/2:Dagger --class warrior,thief",
};
const DELVE: Mode = Mode {
    hosted: "delve Ada=5/3/2:Spear --difficulty 0",
    alone: "delve Ada=5/3/2:Spear Bo=4/4/2:Dagger --class warrior,thief --difficulty 0",
};

impl Mode {
    fn host(self) -> String {
        format!("--text --seed 3 --log log host {}", self.hosted)
    }

    /// Waits for both to end, and checks that each has logged and kept the game that one computer plays.
    #[track_caller]
    fn assert_plays_as_alone(self, players: [(Player, &Sandbox); 2]) {
        let alone = Sandbox::new();
        let command = alone.command(&format!("--text --seed 3 --log log {}", self.alone));
        Player::start(command, Script::Leads).finish();
        for (mut player, home) in players {
            player.finish();
            assert_eq!(home.log("log"), alone.log("log"));
            assert_eq!(replays(home), [alone.log("log")]);
        }
    }
}

fn join(invitation: &str) -> String {
    format!("--text --log log join {invitation} {GUEST}")
}

/// The log of each.
fn replays(home: &Sandbox) -> Vec<Vec<String>> {
    let files = std::fs::read_dir(home.path("data/replays")).into_iter().flatten();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let names = names.filter(|name| name.ends_with(".json"));
    names.map(|name| sentences(&home.play(&format!("replay data/replays/{name}"), ""))).collect()
}
