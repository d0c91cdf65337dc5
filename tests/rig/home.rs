//! A player's files in a temporary folder, and the binary that uses them.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::{Command, Output},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    desktop::Desktop,
    game::Game,
    process::{PATIENCE, poll},
};

const HINTS: [&str; 16] = [
    "duel-move",
    "duel-end",
    "duel-odds",
    "dungeon-move",
    "dungeon-monster",
    "delve-doors",
    "delve-threat",
    "delve-flee",
    "delve-marks",
    "delve-guard",
    "delve-bounty",
    "move-shove",
    "move-disarm",
    "move-lunge",
    "move-leap",
    "move-tumble",
];

/// A working folder, with the data folder inside it.
pub struct Home {
    binary: PathBuf,
    folder: TempDir,
}

impl Home {
    /// A new player's, with no data folder yet.
    pub fn empty(binary: impl Into<PathBuf>) -> Self {
        Self { binary: binary.into(), folder: TempDir::new().unwrap() }
    }

    /// A new player's, but with the sound off.
    pub fn new(binary: impl Into<PathBuf>) -> Self {
        let home = Self::empty(binary);
        home.reset_settings();
        home
    }

    /// The same for a player who has seen every hint.
    pub fn without_hints(self) -> Self {
        self.write_settings(&HINTS);
        self
    }

    /// Brings back the default settings, with the sound off.
    pub fn reset_settings(&self) {
        self.write_settings(&[]);
    }

    fn write_settings(&self, hints: &[&str]) {
        let body = json!({ "effects_volume": 0, "music_volume": 0, "hints_seen": hints });
        self.write_data("settings", &body);
    }

    /// Puts the file of this `kind` in the data folder.
    pub fn write_data(&self, kind: &str, body: &Value) {
        let checksum = crc32fast::hash(body.to_string().as_bytes());
        let file = json!({ "groanhold": kind, "version": 1, "checksum": checksum, "body": body });
        fs::create_dir_all(self.path("data")).unwrap();
        fs::write(self.path(&format!("data/{kind}.json")), file.to_string()).unwrap();
    }

    /// A file in the working folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The lines of a log file, without its headers.
    pub fn log(&self, name: &str) -> Vec<String> {
        let log = fs::read_to_string(self.path(name)).unwrap();
        log.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
    }

    /// Opens the window with `arguments`, which are split at spaces.
    pub fn open<'a>(&self, desktop: &'a Desktop, arguments: &str) -> Game<'a> {
        self.open_with(desktop, arguments, |_| {})
    }

    /// The same, after `adjust` has had the last word on the command.
    pub fn open_with<'a>(
        &self,
        desktop: &'a Desktop,
        arguments: &str,
        adjust: impl FnOnce(&mut Command),
    ) -> Game<'a> {
        let mut command = self.prepare(desktop.command(&self.binary), arguments);
        Game::start(desktop, command.env("GROANHOLD_TRACE_WIDGETS", "1"), adjust)
    }

    /// Opens the window on `groanhold host`, and returns the invitation too.
    pub fn host<'a>(&self, desktop: &'a Desktop, arguments: &str) -> (Game<'a>, String) {
        let printed = self.path("printed");
        let capture = |command: &mut Command| _ = command.stdout(File::create(&printed).unwrap());
        let game = self.open_with(desktop, &format!("host {arguments}"), capture);
        let invitation = || {
            let line = fs::read_to_string(&printed).ok()?;
            Some(line.strip_prefix("Invite: ")?.strip_suffix('\n')?.to_owned())
        };
        (game, poll(PATIENCE, invitation).expect("no invitation was printed"))
    }

    /// Opens the window with a trace that lists no widgets, which would take time to describe.
    pub fn open_for_timing<'a>(&self, desktop: &'a Desktop, arguments: &str) -> Game<'a> {
        Game::start(desktop, &mut self.prepare(desktop.command(&self.binary), arguments), |_| {})
    }

    /// Runs in the terminal, and types `lines` there.
    pub fn type_in(&self, arguments: &str, lines: &[&str]) -> Output {
        fs::write(self.path("typed"), lines.join("\n")).unwrap();
        let mut command = self.prepare(Command::new(&self.binary), arguments);
        command.arg("--text").stdin(File::open(self.path("typed")).unwrap()).output().unwrap()
    }

    fn prepare(&self, mut command: Command, arguments: &str) -> Command {
        command.current_dir(&self.folder).args(["--data-dir", "data"]);
        // No stray click may reach the machine's real network.
        command.args(["--bind", "127.0.0.1"]);
        command.args(arguments.split_whitespace());
        command
    }
}
