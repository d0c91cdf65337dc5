//! Everything that outlives the process: heroes, settings, saves, replays, records and logs.
//!
//! Play never waits for the disk and never stops for it. Changes go to a [background
//! writer](writer), which tries again after a failure, and whatever the player should know is
//! collected as notices. `docs/saves.md` describes the files.

mod autosave;
mod best_runs;
mod conclusion;
mod crashes;
mod disk;
mod envelope;
mod error;
mod folder;
mod format1;
mod game_id;
mod history;
mod log;
mod new_game;
mod notices;
mod recorder;
mod replay;
mod roster;
mod save;
mod settings;
#[cfg(test)]
mod tests;
mod tidying;
mod unfinished;
mod untrusted;
mod writer;

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(crate) use best_runs::best_runs;
pub(crate) use error::{LoadError, WriteError};
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
pub(crate) use game_id::GameId;
pub(crate) use history::Record;
pub(crate) use log::LogTarget;
pub(crate) use new_game::NewGame;
pub(crate) use recorder::Recorder;
pub(crate) use replay::Replay;
pub(crate) use roster::{RosterError, SavedHero};
pub(crate) use save::{SaveSummary, SavedGame};
pub(crate) use settings::{Settings, Speed};

use self::{
    conclusion::Conclusions,
    folder::Folder,
    roster::{Change, Roster},
    settings::SettingsFile,
    unfinished::Unfinished,
    writer::Writer,
};
use crate::content::{Hero, Name};

/// The data folder. Clones share one writer, which is flushed when the last of them is dropped.
#[derive(Clone)]
pub(crate) struct Store {
    folder: Arc<Folder>,
    writer: Arc<Writer>,
    settings: Arc<SettingsFile>,
    roster: Arc<Roster>,
    unfinished: Arc<Unfinished>,
    conclusions: Arc<Conclusions>,
}

impl Store {
    /// The store in `data_dir`, or in the platform's data folder. It touches no file yet.
    pub(crate) fn open(data_dir: Option<PathBuf>) -> Self {
        let folder = Arc::new(Folder::new(data_dir.unwrap_or_else(platform_dir)));
        let roster = Arc::new(Roster::default());
        Self {
            writer: Arc::new(Writer::new(folder.clone())),
            settings: Arc::default(),
            unfinished: Arc::default(),
            conclusions: Arc::new(Conclusions::new(roster.clone())),
            roster,
            folder,
        }
    }

    pub(crate) fn dir(&self) -> &Path {
        self.folder.dir()
    }

    /// What the player has yet to be told.
    pub(crate) fn take_notices(&self) -> Vec<String> {
        self.folder.notices.take()
    }

    /// Whether something is waiting for the disk to work again.
    pub(crate) fn saving_fails(&self) -> bool {
        self.writer.is_failing()
    }

    /// Blocks until everything handed over so far is on the disk, or has failed once more.
    pub(crate) fn flush(&self) {
        self.writer.flush();
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings.get(&self.folder)
    }

    /// Takes effect at once, and reaches the disk in the background.
    pub(crate) fn save_settings(&self, settings: &Settings) {
        if self.settings.set(settings) {
            self.writer.schedule(self.settings.clone());
        }
    }

    /// The saved heroes, oldest first, with those that another copy of the game has added.
    pub(crate) fn heroes(&self) -> Vec<SavedHero> {
        self.catch_up();
        self.roster.heroes(&self.folder)
    }

    pub(crate) fn add_hero(&self, hero: Hero) -> Result<(), RosterError> {
        self.change_roster(Change::Add(hero))
    }

    /// Edits the hero called `old`, who keeps the creation date, wins and losses.
    pub(crate) fn replace_hero(&self, old: &Name, hero: Hero) -> Result<(), RosterError> {
        self.change_roster(Change::Replace(old.clone(), hero))
    }

    pub(crate) fn delete_hero(&self, name: &Name) -> Result<(), RosterError> {
        self.change_roster(Change::Delete(name.clone()))
    }

    fn change_roster(&self, change: Change) -> Result<(), RosterError> {
        self.catch_up();
        self.roster.change(&self.folder, change)?;
        self.writer.schedule(self.roster.clone());
        self.flush();
        Ok(())
    }

    /// The games that can be continued, the one played last first. This reads every save.
    pub(crate) fn unfinished(&self) -> Vec<SaveSummary> {
        self.catch_up();
        self.unfinished.list(&self.folder)
    }

    pub(crate) fn load(&self, id: &GameId) -> Result<SavedGame, LoadError> {
        self.catch_up();
        self.unfinished.load(&self.folder, id)
    }

    /// Deletes an unfinished game for good.
    pub(crate) fn discard(&self, id: &GameId) -> Result<(), WriteError> {
        self.unfinished.discard(&self.folder, id)
    }

    /// The finished games, newest first. This reads every record.
    pub(crate) fn history(&self) -> Vec<Record> {
        self.catch_up();
        history::read_all(&self.folder)
    }

    /// Keeps `text` in a new file, and returns its path.
    pub(crate) fn write_crash_report(&self, text: &str) -> Option<PathBuf> {
        crashes::write_report(&self.folder, text)
    }

    /// Adds a notice for each crash that no launch has told of.
    pub(crate) fn recall_crashes(&self) {
        crashes::recall(&self.folder);
    }

    /// Brings the files up to date before they are read, with any ending that a crash cut short.
    fn catch_up(&self) {
        if !self.saving_fails() && !conclusion::waiting(&self.folder).is_empty() {
            self.writer.schedule(self.conclusions.clone());
        }
        self.writer.finish_new_work();
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Store").field(&self.dir()).finish()
    }
}

/// An account without a home folder keeps its data in the working folder.
fn platform_dir() -> PathBuf {
    choose_native_strategy()
        .map_or_else(|_| ".groanhold".into(), |platform| platform.data_dir().join("groanhold"))
}
