//! How games end, and what a run of Delve was worth.

use serde::{Deserialize, Serialize};

use super::{components::ActorId, room::Depth};
use crate::content::{Gold, Percent};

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
    /// The share of the Professor's HP that he had lost. Release 0.1.0 did not count it, and its
    /// scores cannot be compared with today's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) wounds: Option<Percent>,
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

/// A stair is worth more than all the loot, and a win more than loot and wounds together. So of two
/// runs, the one that got further has the higher score.
const A_STAIR: u32 = 1_000;
const A_WIN: u32 = 1_500;

impl DelveEnding {
    pub(crate) fn scored(fate: Fate, totals: RunTotals, wounds: Percent) -> Self {
        let ending = Self { fate, totals, score: 0, wounds: Some(wounds) };
        Self { score: ending.score_parts().iter().map(|(_, points)| points).sum(), ..ending }
    }

    /// The parts of the score, each with its label. Those of release 0.1.0 are not known.
    pub(crate) fn score_parts(self) -> Vec<(&'static str, u32)> {
        let RunTotals { depth, kills, gold, .. } = self.totals;
        let Some(wounds) = self.wounds else { return Vec::new() };
        let loot = u32::from(gold.0) / 3 + 5 * u32::from(kills);
        vec![
            ("Stairs taken", A_STAIR * u32::from(depth.0.saturating_sub(1))),
            ("Gold found and monsters slain", loot.min(A_STAIR - 1)),
            ("Wounds to the Professor", 5 * u32::from(wounds.0)),
            ("Settling with him", if self.fate.is_victory() { A_WIN } else { 0 }),
        ]
    }
}
