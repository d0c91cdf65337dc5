//! Running the binary with a data folder of its own, and without a display.

use std::{fs, path::PathBuf, process::Command, time::Duration};

use serde_json::Value;
use tempfile::TempDir;

/// A temporary working folder, with the data folder inside it.
pub struct Sandbox(TempDir);

/// What one run of the binary did.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    /// Only ends a run that hangs.
    const PATIENCE: Duration = Duration::from_secs(120);

    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// The binary with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_groanhold"));
        command.current_dir(self.0.path()).args(["--data-dir", "data"]);
        // No slip in a menu may reach the machine's real network.
        command.args(["--bind", "127.0.0.1"]);
        command.args(arguments.split_whitespace());
        for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "COLUMNS", "LINES"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs to the end, with `input` on standard input.
    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command.write_stdin(input).timeout(Self::PATIENCE).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// Plays in the terminal, which must end well, and returns what was shown. In `lines`, a
    /// semicolon stands for Enter.
    #[track_caller]
    pub fn play(&self, arguments: &str, lines: &str) -> String {
        let run = self.run(&format!("--text {arguments}"), lines.replace(';', "\n"));
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{}", run.out);
        run.out
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --json"), "");
        assert_eq!(run.code, Some(0), "{}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    /// The lines of a log file, without its headers.
    pub fn log(&self, name: &str) -> Vec<String> {
        sentences(&fs::read_to_string(self.path(name)).unwrap())
    }
}

pub fn sentences(log: &str) -> Vec<String> {
    log.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

/// Checks that `text` holds each of `parts`, in this order.
#[track_caller]
pub fn assert_shows(text: &str, parts: &[impl AsRef<str>]) {
    let mut rest = text;
    for part in parts.iter().map(AsRef::as_ref) {
        match rest.split_once(part) {
            Some((_, after)) => rest = after,
            None => panic!("{part:?} is missing or out of order in:\n{text}"),
        }
    }
}
