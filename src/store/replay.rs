//! The file of a finished game. Its events are all that a viewer needs.

use std::path::Path;

use chrono::{DateTime, Local};
use serde::Deserialize;

use super::{
    disk,
    envelope::{self, Kind},
    error::{Defect, LoadError},
    log,
    new_game::NewGame,
    untrusted,
};
use crate::{
    narration::Narrator,
    rules::{Event, flaw::require},
};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Replay {
    pub(crate) game: NewGame,
    #[serde(deserialize_with = "untrusted::time")]
    pub(crate) finished: DateTime<Local>,
    #[serde(deserialize_with = "untrusted::events")]
    pub(crate) events: Vec<Event>,
}

impl Replay {
    /// Reads and checks a replay from anywhere. The file is never changed.
    pub(crate) fn read(path: &Path) -> Result<Self, LoadError> {
        disk::read(path).and_then(|bytes| Self::decode(&bytes)).map_err(|defect| defect.of(path))
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, Defect> {
        let replay: Self = envelope::unseal(Kind::Replay, bytes)?;
        require(replay.game.checked_view(&replay.events)?.ending.is_some(), "it has no ending")?;
        Ok(replay)
    }

    /// The lines of the game's log, headers first.
    pub(crate) fn log_lines(&self) -> impl Iterator<Item = String> {
        let mut narrator = Narrator::default();
        let lines = self.events.iter().map(move |event| log::line(&narrator.tell(event)));
        log::header(&self.game, "Finished", self.finished).into_iter().chain(lines)
    }
}
