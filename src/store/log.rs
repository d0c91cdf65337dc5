//! Logs: header lines that start with `#`, then one line for each event.

use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use chrono::{DateTime, Local};

use super::{disk::Disk, error::WriteError, folder::Folder, game_id::GameId, new_game::NewGame};

/// Where logs go.
#[derive(Clone, Debug, Default)]
pub(crate) struct LogTarget {
    /// One file for every game, instead of one each in the data folder. It is only ever added to.
    pub(crate) file: Option<PathBuf>,
    /// Whether each line is printed too.
    pub(crate) echo: bool,
}

impl LogTarget {
    /// Whether `file` can take a log, so that a wrong path is reported before play begins.
    pub(crate) fn check(file: &Path) -> Result<(), WriteError> {
        Disk::default().open_to_append(file).map(drop)
    }
}

/// The lines that open a game's log. `occasion` says what happened at `time`.
pub(super) fn header(game: &NewGame, occasion: &str, time: DateTime<Local>) -> [String; 3] {
    [
        format!("# {}", game.title()),
        format!("# {occasion} {}", time.format("%Y-%m-%d %H:%M:%S %:z")),
        format!("# Seed {}", game.seed),
    ]
}

/// A sentence as a line. One that opens with a name such as `#1` or `=A1` gets an apostrophe in
/// front, so that no script takes it for a header and no spreadsheet for a formula.
pub(super) fn line(sentence: &str) -> String {
    let is_mistakable = sentence.trim_start_matches('"').starts_with(['#', '=', '+', '-', '@']);
    if is_mistakable { format!("'{sentence}") } else { sentence.to_owned() }
}

/// One game's log.
pub(super) struct Log {
    path: PathBuf,
    file: Option<File>,
    echo: bool,
    /// What a failure has held back. It goes out ahead of the next line.
    backlog: Vec<u8>,
}

impl Log {
    pub(super) fn new(folder: &Folder, target: &LogTarget, id: &GameId) -> Self {
        let path = target.file.clone().unwrap_or_else(|| folder.log(id));
        Self { path, file: None, echo: target.echo, backlog: Vec::new() }
    }

    /// Nothing is buffered, so each line is with the system by the time that this returns.
    pub(super) fn write(&mut self, folder: &Folder, lines: impl IntoIterator<Item = String>) {
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        // Whoever was reading the pipe may have left, which is no reason to stop the game.
        self.echo = self.echo && io::stdout().write_all(text.as_bytes()).is_ok();

        let was_failing = !self.backlog.is_empty();
        self.backlog.extend(text.bytes());
        if let Err(error) = self.drain(&folder.disk)
            && !was_failing
        {
            folder.notices.tell(format!("Logging failed: {error}. It is tried again as you play."));
        }
    }

    fn drain(&mut self, disk: &Disk) -> Result<(), WriteError> {
        let file = match &mut self.file {
            Some(file) => file,
            unopened => unopened.insert(disk.open_to_append(&self.path)?),
        };
        // A full disk can take part of a line, and that part must not be written twice.
        while !self.backlog.is_empty() {
            let written = disk.change(&self.path, || match file.write(&self.backlog) {
                Ok(0) => Err(ErrorKind::WriteZero.into()),
                result => result,
            })?;
            self.backlog.drain(..written);
        }
        Ok(())
    }
}
