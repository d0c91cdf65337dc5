//! Who decides for a duellist.

use serde::{Deserialize, Serialize};

use crate::content::keywords;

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

keywords! {
    Player { Human: "human", Novice: "novice", Brawler: "brawler", Master: "master" }
    error: "a player is human, novice, brawler or master"
}
