//! STR, DEX and CON.

use std::fmt;

use bevy::ecs::component::Component;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Modifier;

/// One of the three stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stat {
    /// Strength: damage and disarming.
    Str,
    /// Dexterity: hitting, armour and initiative.
    Dex,
    /// Constitution: hit points.
    Con,
}

impl Stat {
    pub(crate) const ALL: [Self; 3] = [Self::Str, Self::Dex, Self::Con];
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Str => "STR",
            Self::Dex => "DEX",
            Self::Con => "CON",
        })
    }
}

/// Three stats, each from 0 to 10.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 3]")]
pub struct Stats([u8; 3]);

/// Why three numbers are not a hero's stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StatsError {
    /// This stat is above 10.
    #[error("{0} must be from 0 to 10")]
    OutOfRange(Stat),
    /// They add up to this, and not to 10.
    #[error("STR, DEX and CON must add up to 10, not {0}")]
    WrongSum(u8),
}

impl Stats {
    /// The points that a new hero spends.
    pub(crate) const POOL: u8 = 10;
    /// The highest that a stat goes.
    pub(crate) const MOST: u8 = 10;
    /// The stat whose modifier is zero.
    const AVERAGE: u8 = 5;
    /// Stats that modify nothing, for those whom the rules give none.
    pub(crate) const NEUTRAL: Self = Self([Self::AVERAGE; 3]);

    /// A new hero's stats, which must spend exactly 10 points.
    pub fn new(str: u8, dex: u8, con: u8) -> Result<Self, StatsError> {
        Self::try_from([str, dex, con])?.fully_spent()
    }

    /// These stats, if they spend the whole pool and no more.
    pub(crate) fn fully_spent(self) -> Result<Self, StatsError> {
        match self.spent() {
            Self::POOL => Ok(self),
            sum => Err(StatsError::WrongSum(sum)),
        }
    }

    /// The 66 ways to spend the pool.
    pub(crate) fn all_splits() -> impl Iterator<Item = Self> {
        (0..=Self::POOL).flat_map(|str| {
            (0..=Self::POOL - str).map(move |dex| Self([str, dex, Self::POOL - str - dex]))
        })
    }

    /// One of the splits, each as likely as the next.
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let splits: Vec<Self> = Self::all_splits().collect();
        splits[rng.random_range(0..splits.len())]
    }

    /// The points in one stat.
    pub fn get(self, stat: Stat) -> u8 {
        self.0[stat as usize]
    }

    /// The stat minus 5.
    pub fn modifier(self, stat: Stat) -> Modifier {
        Modifier(i16::from(self.get(stat)) - i16::from(Self::AVERAGE))
    }

    fn spent(self) -> u8 {
        self.0.iter().sum()
    }

    /// What a hero in creation has yet to spend.
    pub(crate) fn points_left(self) -> u8 {
        Self::POOL.saturating_sub(self.spent())
    }

    /// With one more point in `stat`, unless it is at its highest.
    pub(crate) fn raised(mut self, stat: Stat) -> Option<Self> {
        self.0[stat as usize] += 1;
        (self.get(stat) <= Self::MOST).then_some(self)
    }

    /// With one point fewer in `stat`, unless it has none.
    pub(crate) fn lowered(mut self, stat: Stat) -> Option<Self> {
        self.0[stat as usize] = self.get(stat).checked_sub(1)?;
        Some(self)
    }
}

impl TryFrom<[u8; 3]> for Stats {
    type Error = StatsError;

    fn try_from(points: [u8; 3]) -> Result<Self, StatsError> {
        let stats = Self(points);
        match Stat::ALL.into_iter().find(|&stat| stats.get(stat) > Self::MOST) {
            Some(stat) => Err(StatsError::OutOfRange(stat)),
            None => Ok(stats),
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [str, dex, con] = self.0;
        write!(f, "{str}/{dex}/{con}")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_modifier_is_the_stat_minus_five() {
        let stats = Stats::try_from([3, 9, 5]).unwrap();
        assert_eq!(Stat::ALL.map(|stat| stats.modifier(stat).0), [-2, 4, 0]);
    }

    #[test]
    fn all_ten_points_must_be_spent() {
        assert_eq!(Stats::new(3, 3, 3), Err(StatsError::WrongSum(9)));
        assert_eq!(Stats::new(5, 5, 1), Err(StatsError::WrongSum(11)));
        assert_eq!(Stats::new(0, 255, 11), Err(StatsError::OutOfRange(Stat::Dex)));
    }

    #[test]
    fn random_stats_pick_evenly_among_the_66_splits() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut counts = HashMap::new();
        for _ in 0..33_000 {
            *counts.entry(Stats::random(&mut rng)).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 66);
        assert!(counts.keys().all(|stats| stats.fully_spent().is_ok()));
        assert!(counts.values().all(|count| (410..590).contains(count)), "{counts:?}");
    }
}
