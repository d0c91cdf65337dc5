//! Who decides for a duellist.

use serde::{Deserialize, Serialize};

use super::keywords;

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
    /// Takes the action with the best exact chance to win, or in Tourney looks ahead.
    Master,
}

keywords! {
    Player { Human: "human", Novice: "novice", Brawler: "brawler", Master: "master" }
    error: "a player is human, novice, brawler or master"
}

impl Player {
    /// How it plays Tourney, as a sentence.
    pub(crate) fn tourney_style(self) -> &'static str {
        match self {
            Self::Human => "A person at this keyboard.",
            Self::Novice => "Tries its moves, but does not think of your answer.",
            Self::Brawler => "Closes in, and always attacks.",
            Self::Master => "Weighs your best answer to each of its moves.",
        }
    }
}
