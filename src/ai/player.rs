//! Who decides for a duellist.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A person, or one of the computer's three styles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Player {
    /// A person at the keyboard.
    Human,
    /// Makes believable mistakes.
    Novice,
    /// Closes in and always attacks.
    Brawler,
    /// Takes the action with the best exact chance to win.
    Master,
}

/// A word that names no player.
#[derive(Debug, Error, PartialEq, Eq)]
#[error("a player is human, novice, brawler or master")]
pub(crate) struct UnknownPlayer;

impl Player {
    pub(crate) const ALL: [Self; 4] = [Self::Human, Self::Novice, Self::Brawler, Self::Master];

    fn word(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Novice => "novice",
            Self::Brawler => "brawler",
            Self::Master => "master",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |player: &Self| player.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownPlayer)
    }
}
