//! The one thing that a session tells about a game in play.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use chrono::Local;

use super::{
    Store,
    autosave::Autosave,
    cleanup::Cleanup,
    log::{self, Log, LogTarget},
    new_game::NewGame,
    save::{self, SavedGame, Snapshot},
};
use crate::{
    content::{Id, Player},
    rules::Secrets,
    state::{Event, GameState},
};

/// Logs and saves one game, and puts it away when it ends.
pub(crate) struct Recorder {
    store: Store,
    game: NewGame,
    log: Log,
    autosave: Arc<Autosave>,
    /// The entries of the codex that it has told the store of.
    met: BTreeSet<Id>,
}

impl Recorder {
    /// For a new game, whose opening events are to be recorded next.
    pub(crate) fn begin(store: &Store, game: NewGame, target: &LogTarget) -> Self {
        Self::new(store, game, store.start_autosave(None), target, "Began")
    }

    /// For a game that goes on from a save. Only what is new is logged.
    pub(crate) fn resume(store: &Store, saved: &SavedGame, target: &LogTarget) -> Self {
        let in_memory = store.in_memory().into_iter().find(|game| game.is_at(saved));
        let autosave = in_memory.unwrap_or_else(|| store.start_autosave(Some(saved)));
        let recorder = Self::new(store, saved.game.clone(), autosave, target, "Continued");
        recorder.hand_over(&[], saved.progress.clone(), saved.secrets.clone());
        recorder
    }

    fn new(
        store: &Store,
        game: NewGame,
        autosave: Arc<Autosave>,
        target: &LogTarget,
        occasion: &str,
    ) -> Self {
        let mut log = Log::new(&store.folder, target, &autosave.id());
        log.write(&store.folder, log::header(&game, occasion, Local::now()));
        Self { store: store.clone(), game, log, autosave, met: BTreeSet::new() }
    }

    /// Logs and saves the opening events or those of one accepted command.
    ///
    /// `state` and `secrets` are those after them. Saving is done in the background, at a cost to
    /// the caller that does not grow with the length of the game.
    pub(crate) fn record(
        &mut self,
        events: &[Event],
        sentences: &[String],
        state: &GameState,
        secrets: Secrets,
    ) {
        self.log.write(&self.store.folder, sentences.iter().map(|sentence| log::line(sentence)));
        self.store.note_met(events, state, &mut self.met);
        let is_opening = self.autosave.is_empty();
        self.hand_over(events, save::progress(state), secrets);
        self.store.writer.schedule(self.autosave.clone());
        if is_opening {
            self.store.writer.schedule(Arc::new(Cleanup));
        }
    }

    fn hand_over(&self, events: &[Event], progress: String, secrets: Secrets) {
        let (game, played) = (self.game.clone(), Local::now());
        self.autosave.hand_over(events, Snapshot { game, played, progress, secrets });
    }

    /// Changes who decides for the duellists, also in the save.
    pub(crate) fn set_players(&mut self, players: [Player; 2]) {
        self.game.players = players;
        self.autosave.set_players(players);
        self.store.writer.schedule(self.autosave.clone());
    }

    pub(crate) fn game(&self) -> &NewGame {
        &self.game
    }

    /// Where the game is saved while it lasts.
    #[cfg(test)]
    pub(crate) fn save_path(&self) -> PathBuf {
        self.store.folder.save(&self.autosave.id())
    }

    /// Where its replay is, once it has ended and the store has been flushed.
    pub(crate) fn replay_path(&self) -> PathBuf {
        self.store.folder.replay(&self.autosave.replay_id)
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        self.store.replace_if_missing(&self.autosave);
    }
}
