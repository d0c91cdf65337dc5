//! The numbers that turn stats into a fighter.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{ArmorClass, Hp, Stat, Stats, Steps, Turns};

/// Which rule set a duel uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pace {
    /// Base HP 50 and base AC 15.
    Classic,
    /// Base HP 20 and base AC 10.
    Quick,
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic duel",
            Self::Quick => "Quick duel",
        })
    }
}

/// A fighter's base numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct RuleSet {
    pub(crate) base_hp: Hp,
    pub(crate) hp_per_con: Hp,
    pub(crate) base_ac: ArmorClass,
    pub(crate) steps: Steps,
    pub(crate) disarm_turns: Turns,
}

impl RuleSet {
    /// Base HP plus the CON modifier.
    pub(crate) fn hp(self, stats: Stats) -> Hp {
        let from_con = i32::from(stats.modifier(Stat::Con).0) * i32::from(self.hp_per_con.0);
        Hp::clamped(i32::from(self.base_hp.0) + from_con).max(Hp(1))
    }

    /// Base AC plus the DEX modifier.
    pub(crate) fn armor(self, stats: Stats) -> ArmorClass {
        self.base_ac.plus(stats.modifier(Stat::Dex))
    }
}
