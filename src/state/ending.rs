//! How games end, and what a run of Delve was worth.

use serde::{Deserialize, Serialize};

use super::{components::ActorId, room::Depth};
use crate::content::Gold;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's documentation covers its fields")]
pub enum Ending {
    /// A duel was won, by the last blow or because the loser `resigned`.
    #[non_exhaustive]
    Won { winner: ActorId, loser: ActorId, resigned: bool },
    /// The hero has the gold to pay the professor.
    Paid,
    /// The hero was killed in the dungeon.
    Slain,
    /// Every room was visited, short of the gold.
    Exhausted,
    /// The hero gave up the dungeon.
    Abandoned,
    #[doc(hidden)]
    Delve(DelveEnding),
}

impl Ending {
    /// Whether the dungeon or the delve was won. Every duel has a winner.
    pub(crate) fn is_victory(self) -> bool {
        match self {
            Self::Won { .. } | Self::Paid => true,
            Self::Slain | Self::Exhausted | Self::Abandoned => false,
            Self::Delve(ending) => ending.fate.is_victory(),
        }
    }
}

/// How a run ended, and what it was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DelveEnding {
    pub(crate) fate: Fate,
    #[serde(rename = "tally")]
    pub(crate) totals: RunTotals,
    pub(crate) score: u32,
}

/// What became of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fate {
    PaidFee,
    BeatProfessor,
    Died,
    GaveUp,
}

impl Fate {
    pub(crate) fn is_victory(self) -> bool {
        matches!(self, Self::PaidFee | Self::BeatProfessor)
    }
}

/// What a run has achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunTotals {
    pub(crate) depth: Depth,
    pub(crate) rooms: u16,
    pub(crate) kills: u16,
    pub(crate) gold: Gold,
}

impl RunTotals {
    /// The parts of the score, each with its label.
    pub(crate) fn score_parts(self, fate: Fate) -> [(&'static str, u32); 4] {
        let for_fate = match fate {
            Fate::BeatProfessor => 750,
            Fate::PaidFee => 500,
            Fate::Died | Fate::GaveUp => 0,
        };
        [
            ("Gold found", self.gold.0.into()),
            ("Monsters slain, 10 each", 10 * u32::from(self.kills)),
            ("Stairs taken, 100 each", 100 * u32::from(self.depth.0.saturating_sub(1))),
            ("Settling with the Professor", for_fate),
        ]
    }
}
