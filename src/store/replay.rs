//! The file of a finished game. Its events are all that a viewer needs.

use std::path::Path;

use chrono::{DateTime, Local};
use serde::Deserialize;

use super::{
    disk,
    envelope::{self, Kind},
    error::{LoadError, ReadError},
    format1, log,
    new_game::NewGame,
    untrusted,
};
use crate::{
    present::Narrator,
    state::{Event, validation::require},
};

/// A finished game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub(crate) game: NewGame,
    pub(crate) finished: DateTime<Local>,
    pub(crate) events: Vec<Event>,
}

/// The part of the body that is the same in every format.
#[derive(Deserialize)]
struct ReplayHeader {
    game: NewGame,
    #[serde(deserialize_with = "untrusted::time")]
    finished: DateTime<Local>,
}

#[derive(Deserialize)]
struct ReplayEvents {
    #[serde(deserialize_with = "untrusted::events")]
    events: Vec<Event>,
}

impl Replay {
    /// Reads and checks a replay from anywhere. The file is never changed.
    pub(crate) fn read(path: &Path) -> Result<Self, LoadError> {
        disk::read(path).and_then(|bytes| Self::decode(&bytes)).map_err(|problem| problem.of(path))
    }

    pub(super) fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let (version, body) = envelope::open(Kind::Replay, bytes)?;
        let ReplayHeader { game, finished } = serde_json::from_str(body)?;
        let events = match version {
            1 => format1::replay(body)?,
            _ => serde_json::from_str::<ReplayEvents>(body)?.events,
        };
        require(game.check_events(&events)?.state().ending.is_some(), "it has no ending")?;
        Ok(Self { game, finished, events })
    }

    /// The lines of the game's log, headers first.
    pub(crate) fn log_lines(&self) -> impl Iterator<Item = String> {
        let mut narrator = Narrator::default();
        let lines =
            self.events.iter().filter_map(move |event| Some(log::line(&narrator.tell(event)?)));
        log::header(&self.game, "Finished", self.finished).into_iter().chain(lines)
    }
}
