//! The names of games' files. Nothing that a player types, or that a file holds, becomes one.

use std::{
    fmt,
    hash::{BuildHasher, RandomState},
};

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};

/// A file name without its extension, such as `20260314-093000-5f3a9c1e`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GameId(String);

impl GameId {
    /// The time, and a random part that keeps two copies of the game apart.
    pub(super) fn fresh() -> Self {
        let random = RandomState::new().hash_one(std::process::id()) as u32;
        Self::at(Local::now(), random)
    }

    /// That of a guest's log and replay.
    pub(super) fn of_visit(began: DateTime<Local>, meeting: MeetingId) -> Self {
        Self::at(began, meeting.0)
    }

    fn at(time: DateTime<Local>, number: u32) -> Self {
        Self(format!("{}-{number:08x}", time.format("%Y%m%d-%H%M%S")))
    }

    /// The id of a file that was found in the data folder, whatever a player has renamed it to.
    pub(super) fn found(stem: impl Into<String>) -> Self {
        Self(stem.into())
    }

    /// Whether this has the shape that the game gives to its own files.
    pub(super) fn is_generated(&self) -> bool {
        self.0.split('-').map(str::len).eq([8, 6, 8])
            && self.0.bytes().all(|byte| byte == b'-' || byte.is_ascii_hexdigit())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Names one side of one game between two computers. It is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct MeetingId(u32);

impl MeetingId {
    const PREFIX: &str = "meeting-";

    pub(crate) fn fresh() -> Self {
        Self(rand::random())
    }

    /// The meeting whose file has this name, if it is one's.
    pub(super) fn named(id: &GameId) -> Option<Self> {
        u32::from_str_radix(id.0.strip_prefix(Self::PREFIX)?, 16).ok().map(Self)
    }
}

impl From<MeetingId> for GameId {
    fn from(id: MeetingId) -> Self {
        Self(format!("{}{:08x}", MeetingId::PREFIX, id.0))
    }
}
