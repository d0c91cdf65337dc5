//! The games that can be continued: those in files, and those that a failing disk has left in memory.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    sync::{Arc, Mutex, Weak},
};

use super::{
    autosave::{Autosave, Unsaved},
    conclusion,
    error::{Defect, LoadError, WriteError},
    folder::{Folder, JSON, JSON_BACKUP, Shelf},
    game_id::GameId,
    notices::hold,
    save::{SaveSummary, SavedGame},
};

/// The games that a recorder or the writer still holds.
#[derive(Default)]
pub(super) struct Unfinished(Mutex<Vec<Weak<Autosave>>>);

impl Unfinished {
    pub(super) fn watch(&self, autosave: Autosave) -> Arc<Autosave> {
        let (autosave, mut watched) = (Arc::new(autosave), hold(&self.0));
        watched.retain(|game| game.strong_count() > 0);
        watched.push(Arc::downgrade(&autosave));
        autosave
    }

    pub(super) fn in_memory(&self) -> Vec<Arc<Autosave>> {
        hold(&self.0).iter().filter_map(Weak::upgrade).collect()
    }

    pub(super) fn list(&self, folder: &Folder) -> Vec<SaveSummary> {
        let mut ids: BTreeSet<GameId> = self.in_memory().iter().map(|game| game.id()).collect();
        ids.extend([JSON, JSON_BACKUP].into_iter().flat_map(|end| folder.ids(Shelf::Saves, end)));
        for ended in conclusion::waiting(folder) {
            ids.remove(&ended.save);
        }
        let summary = |id| {
            let summary = self.read(folder, id, SaveSummary::decode);
            summary.inspect_err(|error| folder.report(error)).ok()
        };
        let mut summaries: Vec<SaveSummary> = ids.iter().filter_map(summary).collect();
        summaries.sort_by_key(|summary| Reverse(summary.played));
        summaries
    }

    pub(super) fn load(&self, folder: &Folder, id: &GameId) -> Result<SavedGame, LoadError> {
        self.read(folder, id, SavedGame::decode)
    }

    pub(super) fn discard(&self, folder: &Folder, id: &GameId) -> Result<(), WriteError> {
        for game in self.in_memory().iter().filter(|game| game.id() == *id) {
            game.discard();
            hold(&self.0).retain(|other| other.as_ptr() != Arc::as_ptr(game));
        }
        let path = folder.save(id);
        // A game that never reached a failing disk is gone already.
        folder
            .lock()
            .and_then(|lock| folder.remove(&lock, &path))
            .or_else(|error| if path.exists() { Err(error) } else { Ok(()) })
    }

    fn read<T>(
        &self,
        folder: &Folder,
        id: &GameId,
        decode: fn(&GameId, &[u8]) -> Result<T, Defect>,
    ) -> Result<T, LoadError> {
        let path = folder.save(id);
        let games = self.in_memory();
        match games.iter().filter(|game| game.id() == *id).find_map(|game| game.unsaved()) {
            Some(Unsaved::Progress(bytes)) => decode(id, &bytes).map_err(|defect| defect.of(&path)),
            Some(Unsaved::Ending) => Err(Defect::Missing.of(&path)),
            None => folder.read(&path, |bytes| decode(id, bytes)),
        }
    }
}
