//! The numbers of Tourney, as `assets/data/tourney` holds them.

use std::{fmt, num::NonZeroU8, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Catalog, HeroClass, Hp, Id, Name, RuleSet, Template, Theme, Turns,
    delve::{ClassBonuses, MoveRules, TacticalRules},
};

/// Everything that a match is played by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TourneyRules {
    pub(crate) heroes: RuleSet,
    pub(crate) tactics: TacticalRules,
    pub(crate) moves: MoveRules,
    /// In the order of [`HeroClass::ALL`].
    pub(crate) classes: [ClassBonuses; 4],
    pub(crate) ropes: RopeRules,
    /// What whoever moves second starts a bout with.
    pub(crate) underdog: TimedStatus,
    pub(crate) draft_size: u8,
    /// All that can be drafted.
    pub(crate) relics: Vec<Id>,
    pub(crate) boards: Vec<BoardDef>,
    #[serde(default)]
    pub(crate) catalog: Catalog,
}

/// When the ropes close in, and what it costs to be outside them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RopeRules {
    pub(crate) first_round: u8,
    pub(crate) every: NonZeroU8,
    /// And one more for each time that they have closed.
    pub(crate) damage: Hp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TimedStatus {
    pub(crate) id: Id,
    pub(crate) turns: Turns,
}

/// A drawn board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardDef {
    pub(crate) id: Id,
    pub(crate) name: Name,
    pub(crate) text: Template,
    pub(crate) theme: Theme,
    pub(crate) rows: Vec<String>,
    pub(crate) gifts: Vec<GiftDef>,
}

/// Something that the crowd throws into the middle column, which is as near to one end as to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GiftDef {
    pub(crate) round: u8,
    pub(crate) row: u8,
    /// The ability whose effects it has.
    pub(crate) what: Id,
}

impl TourneyRules {
    pub(crate) fn class(&self, class: HeroClass) -> &ClassBonuses {
        &self.classes[class as usize]
    }

    pub(crate) fn board(&self, id: Id) -> Option<&BoardDef> {
        self.boards.iter().find(|def| def.id == id)
    }
}

/// How many bouts a match has at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct BestOf(u8);

/// A number that no match has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a match is best of 1, 3 or 5")]
pub(crate) struct BestOfError;

impl BestOf {
    pub(crate) const ALL: [Self; 3] = [Self::ONE, Self(3), Self(5)];
    pub(crate) const ONE: Self = Self(1);

    /// The bouts that win the match.
    pub(crate) fn needed(self) -> usize {
        usize::from(self.0 / 2 + 1)
    }
}

impl Default for BestOf {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<u8> for BestOf {
    type Error = BestOfError;

    fn try_from(bouts: u8) -> Result<Self, BestOfError> {
        Some(Self(bouts)).filter(|it| Self::ALL.contains(it)).ok_or(BestOfError)
    }
}

impl FromStr for BestOf {
    type Err = BestOfError;

    fn from_str(text: &str) -> Result<Self, BestOfError> {
        text.trim().parse::<u8>().map_err(|_| BestOfError)?.try_into()
    }
}

impl fmt::Display for BestOf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "best of {}", self.0)
    }
}

/// What two fighters have agreed on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MatchTerms {
    pub(crate) best_of: BestOf,
    /// That of the first bout, unless the dice are to choose.
    pub(crate) board: Option<Id>,
    /// Who the second fighter is, on the ladder.
    pub(crate) rival: Option<Id>,
    /// The matches that each has won since they sat down.
    pub(crate) series: [u16; 2],
}
