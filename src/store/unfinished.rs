//! The games that can be continued: those in files, and those that a failing disk has left in memory.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, Weak},
};

use super::{
    Store, archive,
    autosave::{Autosave, Unsaved},
    error::{LoadError, ReadError, WriteError},
    folder::{JSON, JSON_BACKUP, SAVES},
    game_id::GameId,
    notices::hold,
    recency::sort_newest_first,
    save::{SaveSummary, SavedGame},
};

/// The games that a recorder or the writer still holds.
pub(super) type OpenGames = Mutex<Vec<Weak<Autosave>>>;

impl Store {
    /// The games that can be continued, the one played last first. This reads every save.
    pub(crate) fn unfinished(&self) -> Vec<SaveSummary> {
        self.catch_up();
        let folder = &self.folder;
        let mut ids: BTreeSet<GameId> = self.in_memory().iter().map(|game| game.id()).collect();
        ids.extend([JSON, JSON_BACKUP].into_iter().flat_map(|end| folder.ids(SAVES, end)));
        for ended in archive::waiting(folder) {
            ids.remove(&ended.save);
        }
        let summary = |id| {
            let summary = self.read_save(id, SaveSummary::decode);
            summary.inspect_err(|error| folder.report(error)).ok()
        };
        let mut summaries: Vec<SaveSummary> = ids.iter().filter_map(summary).collect();
        sort_newest_first(&mut summaries, |summary| (summary.played, folder.save(&summary.id)));
        summaries
    }

    pub(crate) fn load(&self, id: &GameId) -> Result<SavedGame, LoadError> {
        self.catch_up();
        *hold(&self.loading) = Some(id.clone());
        let loaded = self.read_save(id, SavedGame::decode);
        *hold(&self.loading) = None;
        loaded
    }

    /// Deletes an unfinished game for good.
    pub(crate) fn discard(&self, id: &GameId) -> Result<(), WriteError> {
        for game in self.in_memory().iter().filter(|game| game.id() == *id) {
            game.discard();
            hold(&self.open_games).retain(|other| other.as_ptr() != Arc::as_ptr(game));
        }
        let path = self.folder.save(id);
        let removed = self.folder.lock().and_then(|lock| self.folder.remove(&lock, &path));
        // A game that never reached a failing disk is gone already.
        removed.or_else(|error| if path.exists() { Err(error) } else { Ok(()) })
    }

    /// Starts saving a new game, or one that goes on from `saved`.
    pub(super) fn start_autosave(&self, saved: Option<&SavedGame>) -> Arc<Autosave> {
        let autosave = Arc::new(Autosave::new(self.archiver.clone(), saved));
        let mut games = hold(&self.open_games);
        games.retain(|game| game.strong_count() > 0);
        games.push(Arc::downgrade(&autosave));
        autosave
    }

    /// Has a game written again if its file, or the whole folder, has been deleted meanwhile.
    pub(super) fn replace_if_missing(&self, game: &Arc<Autosave>) {
        if game.notice_missing_file(&self.folder) {
            self.writer.schedule(game.clone());
        }
    }

    pub(super) fn in_memory(&self) -> Vec<Arc<Autosave>> {
        hold(&self.open_games).iter().filter_map(Weak::upgrade).collect()
    }

    fn read_save<T>(
        &self,
        id: &GameId,
        decode: fn(&GameId, &[u8]) -> Result<T, ReadError>,
    ) -> Result<T, LoadError> {
        let (path, games) = (self.folder.save(id), self.in_memory());
        match games.iter().filter(|game| game.id() == *id).find_map(|game| game.unsaved()) {
            Some(Unsaved::Progress(bytes)) => {
                decode(id, &bytes).map_err(|problem| problem.of(&path))
            }
            Some(Unsaved::Ending) => Err(ReadError::Missing.of(&path)),
            None => self.folder.read(&path, &|bytes| decode(id, bytes)),
        }
    }
}
