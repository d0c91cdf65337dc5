//! Feats: what a run can be remembered for, and what that unlocks.

use serde::{Deserialize, Serialize};

use super::{HeroClass, Id, Name, Template};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeatDef {
    pub(crate) id: Id,
    pub(crate) name: Name,
    pub(crate) text: Template,
    /// All must hold of one run.
    pub(crate) needs: Vec<Need>,
    /// What stays locked until it is earned.
    pub(crate) class: Option<HeroClass>,
    #[serde(default)]
    pub(crate) relics: Vec<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Need {
    pub(crate) count: Measure,
    /// 1, if left out.
    at_least: Option<u32>,
    at_most: Option<u32>,
}

impl Need {
    pub(crate) fn is_met_by(self, count: u32) -> bool {
        (self.at_least.unwrap_or(1)..=self.at_most.unwrap_or(u32::MAX)).contains(&count)
    }
}

/// Something that is counted in a run. What is only so or not counts 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Measure {
    Won,
    Paid,
    BeatProfessor,
    Difficulty,
    Depth,
    Heroes,
    Class(HeroClass),
    /// Perks included, of the hero who holds most.
    Relics,
    MostGold,
    PitKills,
    CollisionKills,
    BlastKills,
    MostKillsInATurn,
    Disarms,
    Criticals,
    FlawlessFights,
    Elites,
    Events,
    ItemsUsed,
    ElixirsDrunk,
}
