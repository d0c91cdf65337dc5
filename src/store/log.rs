//! Logs: header lines that start with `#`, then one line for each event.

use std::{
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use chrono::{DateTime, Local};

use super::{disk::Disk, error::WriteError, folder::Folder, game_id::GameId, new_game::NewGame};
use crate::{os::Spool, rules::Seed};

/// Where logs go.
#[derive(Clone, Debug, Default)]
pub(crate) struct LogTarget {
    file: LogFile,
    /// Readers that get each line too, and that are never waited for.
    streams: Vec<Spool>,
}

#[derive(Clone, Debug, Default)]
enum LogFile {
    #[default]
    OnePerGame,
    /// For every game. It is only ever added to.
    Chosen(PathBuf),
    None,
}

impl LogTarget {
    /// The `chosen` file, or else the data folder.
    pub(crate) fn file(chosen: Option<PathBuf>) -> Self {
        Self { file: chosen.map_or(LogFile::OnePerGame, LogFile::Chosen), streams: Vec::new() }
    }

    /// The same and standard output, for a window, which no reader may hold up.
    pub(crate) fn with_echo(chosen: Option<PathBuf>) -> Self {
        let echo = Spool::new(|| Ok(io::stdout()));
        match chosen {
            Some(path) if is_stream(&path) => {
                let pipe = Spool::new(|| File::options().append(true).open(path));
                Self { file: LogFile::None, streams: vec![echo, pipe] }
            }
            chosen => Self { streams: vec![echo], ..Self::file(chosen) },
        }
    }

    /// Prints a line where a window's log is echoed, and keeps it out of the log itself.
    pub(crate) fn print(&self, line: &str) {
        self.streams.iter().take(1).for_each(|echo| echo.write(format!("{line}\n")));
    }

    /// Gives the readers a moment to take the last lines.
    pub(crate) fn drain(&self) {
        self.streams.iter().for_each(Spool::drain);
    }

    /// Whether `file` can take a log, so that a wrong path is reported before play begins.
    pub(crate) fn check(file: &Path) -> Result<(), WriteError> {
        // Opening a pipe would wait for its reader, and closing it would send the reader away.
        if is_stream(file) { Ok(()) } else { Disk::default().open_to_append(file).map(drop) }
    }
}

/// Whether a pipe or a device is at `path`.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// The lines that open a game's log. `occasion` says what happened at `time`.
pub(super) fn header(game: &NewGame, occasion: &str, time: DateTime<Local>) -> [String; 3] {
    let [title, time] = opening(&game.title(), occasion, time);
    [title, time, seed_line(game.seed)]
}

/// The same for a guest, who is told the seed only at the end.
pub(super) fn opening(title: &str, occasion: &str, time: DateTime<Local>) -> [String; 2] {
    [format!("# {title}"), format!("# {occasion} {}", time.format("%Y-%m-%d %H:%M:%S %:z"))]
}

pub(super) fn seed_line(seed: Seed) -> String {
    format!("# Seed {seed}")
}

/// A sentence as a line. One that opens with a name such as `#1` or `=A1` gets an apostrophe in
/// front, so that no script takes it for a header and no spreadsheet for a formula.
pub(super) fn line(sentence: &str) -> String {
    let is_mistakable = sentence.trim_start_matches('"').starts_with(['#', '=', '+', '-', '@']);
    if is_mistakable { format!("'{sentence}") } else { sentence.to_owned() }
}

/// One game's log.
pub(super) struct Log {
    file: Option<AppendedFile>,
    streams: Vec<Spool>,
}

struct AppendedFile {
    path: PathBuf,
    handle: Option<File>,
    /// What a failure has held back. It goes out ahead of the next line.
    backlog: Vec<u8>,
}

impl Log {
    pub(super) fn new(folder: &Folder, target: &LogTarget, id: &GameId) -> Self {
        let path = match &target.file {
            LogFile::OnePerGame => Some(folder.log(id)),
            LogFile::Chosen(path) => Some(path.clone()),
            LogFile::None => None,
        };
        let file = path.map(|path| AppendedFile { path, handle: None, backlog: Vec::new() });
        Self { file, streams: target.streams.clone() }
    }

    /// The file is not buffered, so each line is with the system by the time that this returns.
    pub(super) fn write(&mut self, folder: &Folder, lines: impl IntoIterator<Item = String>) {
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        self.streams.iter().for_each(|stream| stream.write(text.clone()));

        let Some(file) = &mut self.file else { return };
        let was_failing = !file.backlog.is_empty();
        file.backlog.extend(text.bytes());
        if let Err(error) = file.catch_up(&folder.disk)
            && !was_failing
        {
            folder.notices.tell(format!("Logging failed: {error}. It is tried again as you play."));
        }
    }
}

impl AppendedFile {
    fn catch_up(&mut self, disk: &Disk) -> Result<(), WriteError> {
        let file = match &mut self.handle {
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
