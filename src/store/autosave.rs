//! Keeps one game's file up with its play.
//!
//! The playing thread only drops new events and the newest snapshot in an inbox. The writer turns
//! each event into JSON once, and keeps the text for all later saves.

use std::{
    io,
    sync::{Arc, Mutex},
};

use serde::{Serialize, de::IgnoredAny};

use super::{
    archive::{self, Archiver, Ended},
    disk::{self, Lock, SIZE_LIMIT},
    envelope::{self, Kind},
    error::{ReadError, WriteError},
    folder::Folder,
    game_id::GameId,
    notices::hold,
    save::{SavedGame, Snapshot, Stamp},
    untrusted::shown,
    writer::WriteJob,
};
use crate::{content::Player, state::Event};

/// One game in play.
pub(super) struct Autosave {
    pub(super) replay_id: GameId,
    archiver: Arc<Archiver>,
    /// Never held while the disk is busy.
    inbox: Mutex<Inbox>,
    draft: Mutex<Draft>,
}

/// What the playing thread shares with the writer.
struct Inbox {
    id: GameId,
    events: Vec<Event>,
    snapshot: Option<Snapshot>,
    players: Option<[Player; 2]>,
    /// How many events the game has had in all.
    length: usize,
}

/// The writer's own copy of the game.
#[derive(Default)]
struct Draft {
    /// As JSON, with commas between them.
    events: String,
    snapshot: Option<Snapshot>,
    has_ended: bool,
    is_unsaved: bool,
    is_discarded: bool,
    /// The file as this game last read or wrote it.
    stamp: Option<Stamp>,
}

/// What a game holds that its file does not.
pub(super) enum Unsaved {
    /// The bytes that could not be written.
    Progress(Vec<u8>),
    Ending,
}

impl Autosave {
    /// For a new game, or for one that goes on from `saved`.
    pub(super) fn new(archiver: Arc<Archiver>, saved: Option<&SavedGame>) -> Self {
        let id = saved.map_or_else(GameId::fresh, |saved| saved.id.clone());
        let events = saved.map(|saved| saved.events.clone()).unwrap_or_default();
        let replay_id = if saved.is_some() { GameId::fresh() } else { id.clone() };
        let inbox = Inbox { id, length: events.len(), events, snapshot: None, players: None };
        let draft = Draft { stamp: saved.map(|saved| saved.stamp), ..Draft::default() };
        Self { replay_id, archiver, inbox: Mutex::new(inbox), draft: Mutex::new(draft) }
    }

    pub(super) fn id(&self) -> GameId {
        hold(&self.inbox).id.clone()
    }

    /// Whether `saved` is this game as it stands.
    pub(super) fn is_at(&self, saved: &SavedGame) -> bool {
        let inbox = hold(&self.inbox);
        inbox.id == saved.id && inbox.length == saved.events.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        hold(&self.inbox).length == 0
    }

    pub(super) fn hand_over(&self, events: &[Event], snapshot: Snapshot) {
        let mut inbox = hold(&self.inbox);
        inbox.events.extend_from_slice(events);
        inbox.length += events.len();
        inbox.snapshot = Some(snapshot);
    }

    pub(super) fn set_players(&self, players: [Player; 2]) {
        hold(&self.inbox).players = Some(players);
    }

    /// Stops saving this game, for good.
    pub(super) fn discard(&self) {
        hold(&self.draft).is_discarded = true;
    }

    /// What the last attempt failed to write.
    pub(super) fn unsaved(&self) -> Option<Unsaved> {
        let draft = hold(&self.draft);
        if draft.has_ended {
            return Some(Unsaved::Ending);
        }
        let snapshot = draft.unwritten()?;
        draft.seal(Kind::Save, snapshot).ok().map(Unsaved::Progress)
    }

    /// What would go with the process, in words for the player.
    pub(super) fn loss(&self) -> Option<String> {
        let draft = hold(&self.draft);
        let snapshot = draft.unwritten()?;
        let part = match (draft.has_ended, draft.stamp) {
            (true, _) => "the result and the replay of",
            (false, Some(_)) => "the latest moves of",
            (false, None) => "all of",
        };
        Some(format!("{part} \"{}\" ({})", snapshot.game.title(), snapshot.progress))
    }

    /// Counts the game as never written if its file has gone, and tells whether it had.
    pub(super) fn notice_missing_file(&self, folder: &Folder) -> bool {
        let mut draft = hold(&self.draft);
        let is_expected = draft.stamp.is_some() && !draft.has_ended && !draft.is_discarded;
        let is_missing = is_expected && !folder.save(&self.id()).exists();
        if is_missing {
            (draft.stamp, draft.is_unsaved) = (None, true);
            // Another copy may have finished it, and may yet delete whatever has the old name.
            hold(&self.inbox).id = GameId::fresh();
        }
        is_missing
    }

    fn empty_inbox(&self, draft: &mut Draft) -> serde_json::Result<()> {
        let mut inbox = hold(&self.inbox);
        let (events, snapshot, players) =
            (std::mem::take(&mut inbox.events), inbox.snapshot.take(), inbox.players.take());
        drop(inbox);

        draft.is_unsaved |= snapshot.is_some() || players.is_some();
        draft.snapshot = snapshot.or(draft.snapshot.take());
        if let Some((snapshot, players)) = draft.snapshot.as_mut().zip(players) {
            snapshot.game.players = players;
        }
        for event in &events {
            if !draft.events.is_empty() {
                draft.events.push(',');
            }
            draft.events += &serde_json::to_string(event)?;
            draft.has_ended |= matches!(event, Event::Ended { .. });
        }
        Ok(())
    }

    fn write(&self, folder: &Folder, draft: &mut Draft) -> Result<(), WriteError> {
        let Some(snapshot) = &draft.snapshot else { return Ok(()) };
        let bytes = if draft.has_ended {
            let header = serde_json::json!({ "game": snapshot.game, "finished": snapshot.played });
            draft.seal(Kind::Replay, &header)?
        } else {
            draft.seal(Kind::Save, snapshot)?
        };
        let path = folder.save(&self.id());
        // A file that could not be read back must not replace one that can.
        if bytes.len() > SIZE_LIMIT {
            return Err(WriteError::at(&path)(io::ErrorKind::FileTooLarge.into()));
        }

        let staged = folder.disk.stage(&path, &bytes)?;
        let lock = folder.lock()?;
        let save = self.claim(folder, &lock, draft)?;
        if draft.has_ended {
            let ended = Ended { save, replay: self.replay_id.clone() };
            folder.disk.commit(staged, &ended.path(folder))
        } else {
            folder.replace(&lock, &folder.save(&save), staged)?;
            draft.stamp = Some(Stamp::of(&bytes));
            Ok(())
        }
    }

    /// The id to save under: this game's own, unless another copy has played on from the same
    /// save. Then both lines of play are kept, and this one moves to a new file.
    fn claim(&self, folder: &Folder, lock: &Lock, draft: &mut Draft) -> Result<GameId, WriteError> {
        let id = self.id();
        let (path, Some(stamp)) = (folder.save(&id), draft.stamp) else { return Ok(id) };
        let is_ours = disk::read(&path).and_then(|bytes| {
            if Stamp::of(&bytes) == stamp {
                return Ok(true);
            }
            envelope::unseal(Kind::Save, &bytes).map(|IgnoredAny| false)
        });
        let is_retiring = || archive::waiting(folder).iter().any(|ended| ended.save == id);
        match is_ours {
            Ok(true) if !is_retiring() => return Ok(id),
            Err(damage) if damage.is_damage() => {
                let (error, aside) = (damage.of(&path), folder.set_aside(lock, &path)?);
                folder.notices.tell(format!("{error}. It is set aside as {}.", shown(&aside)));
                draft.stamp = None;
                return Ok(id);
            }
            // Another copy has finished or discarded it, and so nothing is doubled.
            Ok(true) | Err(ReadError::Missing) => {}
            Ok(false) | Err(_) => folder.notices.tell(
                "Another copy of the game has changed this save, so this game is saved separately."
                    .to_owned(),
            ),
        }
        let fork = GameId::fresh();
        (hold(&self.inbox).id, draft.stamp) = (fork.clone(), None);
        Ok(fork)
    }
}

impl WriteJob for Autosave {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        let mut draft = hold(&self.draft);
        let is_closed = draft.is_discarded || draft.has_ended && !draft.is_unsaved;
        if !is_closed {
            self.empty_inbox(&mut draft)?;
            if draft.is_unsaved {
                self.write(folder, &mut draft)?;
                draft.is_unsaved = false;
            }
        }
        if draft.has_ended { self.archiver.attempt(folder) } else { Ok(()) }
    }
}

impl Draft {
    /// The snapshot, if the file should hold it and does not.
    fn unwritten(&self) -> Option<&Snapshot> {
        self.snapshot.as_ref().filter(|_| self.is_unsaved && !self.is_discarded)
    }

    /// A file whose body is the object `head`, with the events as one more field.
    fn seal(&self, kind: Kind, head: &impl Serialize) -> serde_json::Result<Vec<u8>> {
        let mut body = serde_json::to_string(head)?;
        body.pop();
        body.extend([r#","events":["#, &self.events, "]}"]);
        Ok(envelope::seal_json(kind, &body))
    }
}
