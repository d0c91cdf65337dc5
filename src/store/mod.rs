//! Everything that outlives the process: heroes, progress, settings, saves, replays, records and logs.
//!
//! Play never waits for the disk and never stops for it. Changes go to a [background
//! writer](writer), which tries again after a failure, and whatever the player should know is
//! collected as notices. Each kind of file adds its own methods to [`Store`].
//! `docs/saves.md` describes the files.

mod archive;
mod autosave;
mod best_runs;
mod career;
mod cleanup;
mod crashes;
mod disk;
mod envelope;
mod error;
mod folder;
mod format1;
mod game_id;
mod guest_recorder;
mod history;
mod log;
mod loss;
mod meeting;
mod new_game;
mod notices;
mod recency;
mod recorder;
mod replay;
mod roster;
mod save;
mod settings;
mod standings;
#[cfg(test)]
pub(crate) mod tests;
mod unfinished;
mod untrusted;
mod writer;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

pub(crate) use best_runs::best_runs;
pub(crate) use career::Career;
pub(crate) use error::{LoadError, WriteError};
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
pub(crate) use game_id::{GameId, MeetingId};
pub(crate) use guest_recorder::GuestRecorder;
pub(crate) use history::Record;
pub(crate) use log::LogTarget;
pub(crate) use loss::Loss;
pub(crate) use meeting::{Entrant, Hosted, Joined, Meeting};
pub(crate) use new_game::{NewGame, Share};
pub(crate) use recorder::Recorder;
pub(crate) use replay::Replay;
pub(crate) use roster::SavedHero;
pub(crate) use save::{SaveSummary, SavedGame};
pub(crate) use settings::{LastDuel, LastTourney, Settings, Speed, WindowShape};
pub(crate) use standings::HeadToHead;
pub(crate) use unfinished::Unfinished;

use self::{
    archive::Archiver, career::CareerFile, folder::Folder, meeting::MeetingFiles, roster::Roster,
    settings::SettingsFile, unfinished::OpenGames, writer::Writer,
};

/// The data folder. Clones share one writer, which is flushed when the last of them is dropped.
#[derive(Clone)]
pub(crate) struct Store {
    folder: Arc<Folder>,
    writer: Arc<Writer>,
    settings: Arc<SettingsFile>,
    roster: Arc<Roster>,
    career: Arc<CareerFile>,
    open_games: Arc<OpenGames>,
    meetings: Arc<MeetingFiles>,
    /// The save that is being read, in case reading it crashes.
    loading: Arc<Mutex<Option<GameId>>>,
    archiver: Arc<Archiver>,
}

impl Store {
    /// The store in `data_dir`, or in the platform's data folder. It touches no file yet.
    pub(crate) fn open(data_dir: Option<PathBuf>) -> Self {
        let folder = Arc::new(Folder::new(data_dir.unwrap_or_else(platform_dir)));
        let (roster, career) = (Arc::<Roster>::default(), Arc::<CareerFile>::default());
        Self {
            writer: Arc::new(Writer::new(folder.clone())),
            settings: Arc::default(),
            open_games: Arc::default(),
            meetings: Arc::default(),
            loading: Arc::default(),
            archiver: Arc::new(Archiver { roster: roster.clone(), career: career.clone() }),
            roster,
            career,
            folder,
        }
    }

    pub(crate) fn dir(&self) -> PathBuf {
        self.folder.dir()
    }

    /// What the player has yet to be told.
    pub(crate) fn take_notices(&self) -> Vec<String> {
        self.folder.notices.take()
    }

    /// Whether something is waiting for the disk to work again.
    pub(crate) fn saving_fails(&self) -> bool {
        self.writer.failure().is_some()
    }

    /// Blocks until everything handed over so far is on the disk, or has failed once more.
    pub(crate) fn flush(&self) {
        self.in_memory().iter().for_each(|game| self.replace_if_missing(game));
        self.writer.flush();
    }

    /// Brings the files up to date before they are read, with any ending that a crash cut short.
    fn catch_up(&self) {
        if !self.saving_fails() && !archive::waiting(&self.folder).is_empty() {
            self.writer.schedule(self.archiver.clone());
        }
        self.writer.finish_new_work();
    }
}

/// An account without a home folder keeps its data in the working folder.
fn platform_dir() -> PathBuf {
    choose_native_strategy()
        .map_or_else(|_| ".groanhold".into(), |platform| platform.data_dir().join("groanhold"))
}
