//! What a guest keeps of a game whose rules run elsewhere: its log, its place, and at last its replay.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use chrono::Local;

use super::{
    Store,
    archive::{Archiver, Ended},
    envelope::{self, Kind},
    error::WriteError,
    folder::Folder,
    game_id::{GameId, MeetingId},
    log::{self, Log, LogTarget},
    meeting::{Joined, Meeting},
    new_game::{self, NewGame, Share},
    notices::hold,
    replay::Replay,
    save,
    writer::WriteJob,
};
use crate::{
    content::{Id, Player, Terms},
    rules::{Seed, Setup},
    state::{ActorId, Event, GameState},
};

/// The counterpart of a host's [`Recorder`](super::Recorder).
pub(crate) struct GuestRecorder {
    store: Store,
    id: MeetingId,
    joined: Joined,
    setup: Setup,
    /// Those of the set-up tell how far the host has come.
    own_terms: Option<Terms>,
    log: Log,
    met: BTreeSet<Id>,
    finished: Option<NewGame>,
}

impl GuestRecorder {
    pub(crate) fn new(
        store: &Store,
        id: MeetingId,
        mut joined: Joined,
        setup: Setup,
        target: &LogTarget,
    ) -> Self {
        let occasion = if joined.logged == 0 { "Began" } else { "Continued" };
        joined.title = new_game::title(&setup, None);
        let mut log = Log::new(&store.folder, target, &GameId::of_visit(joined.began, id));
        log.write(&store.folder, log::opening(&joined.title, occasion, Local::now()));
        let own_terms = setup.terms().map(|terms| store.career().noted_in(terms.clone()));
        Self {
            store: store.clone(),
            id,
            joined,
            setup,
            own_terms,
            log,
            met: BTreeSet::new(),
            finished: None,
        }
    }

    /// Takes the next `events`, with the `state` after them.
    pub(crate) fn record(&mut self, events: &[Event], sentences: &[String], state: &GameState) {
        self.log.write(&self.store.folder, sentences.iter().map(|sentence| log::line(sentence)));
        self.store.note_met(events, state, &mut self.met);
        self.joined.logged += events.len();
        (self.joined.progress, self.joined.played) = (save::progress(state), Local::now());
        self.store.keep_meeting(self.id, Meeting::Joined(Box::new(self.joined.clone())));
    }

    /// Puts the game away, now that its seed has been told. `events` are all of it.
    pub(crate) fn finish(&mut self, seed: Seed, events: &[Event]) {
        let shared = Some(Share { meeting: self.id, own: ActorId::SECOND });
        let (setup, players) = (self.setup.clone(), [Player::Human; 2]);
        let game =
            self.finished.insert(NewGame { setup, seed, players, daily: None, shared }).clone();
        self.log.write(&self.store.folder, [log::seed_line(seed)]);
        let replay = Replay { game, finished: Local::now(), events: events.to_vec() };
        self.store.writer.schedule(Arc::new(Keepsake {
            replay: Mutex::new(Some(replay)),
            id: self.replay_id(),
            archiver: self.store.archiver.clone(),
        }));
        self.store.flush();
        // While the disk fails, Continue can still fetch the game from the host again.
        if self.replay_path().exists() {
            self.store.forget_meeting(self.id);
        }
    }

    pub(crate) fn own_terms(&self) -> Option<&Terms> {
        self.own_terms.as_ref()
    }

    pub(crate) fn title(&self) -> String {
        self.joined.title.clone()
    }

    pub(crate) fn finished_game(&self) -> Option<&NewGame> {
        self.finished.as_ref()
    }

    /// Whether its replay is on the disk.
    pub(crate) fn is_kept(&self) -> bool {
        self.finished.is_some() && self.replay_path().exists()
    }

    pub(crate) fn replay_path(&self) -> PathBuf {
        self.store.folder.replay(&self.replay_id())
    }

    /// Always the same, so that an ending that is fetched twice counts once.
    fn replay_id(&self) -> GameId {
        GameId::of_visit(self.joined.began, self.id)
    }
}

/// Hands a replay to the archiver, as the last write of a host's save does.
struct Keepsake {
    replay: Mutex<Option<Replay>>,
    id: GameId,
    archiver: Arc<Archiver>,
}

impl WriteJob for Keepsake {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        let mut replay = hold(&self.replay);
        if let Some(Replay { game, finished, events }) = &*replay
            && !folder.replay(&self.id).exists()
        {
            let body = serde_json::json!({ "game": game, "finished": finished, "events": events });
            let ended = Ended { save: self.id.clone(), replay: self.id.clone() };
            folder.disk.write(&ended.path(folder), &envelope::seal(Kind::Replay, &body)?)?;
        }
        *replay = None;
        self.archiver.attempt(folder)
    }
}
