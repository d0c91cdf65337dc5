//! How a trait steers a monster.

use serde::{Deserialize, Serialize};

use super::{Id, effects::Condition};

/// Something that a monster does instead of just closing in and attacking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tactic {
    pub(crate) does: Behaviour,
    #[serde(default)]
    pub(crate) when: Vec<Condition>,
}

/// What a tactic comes to. The foe is always the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Behaviour {
    Flank,
    /// Makes for the door nearest to its foe, unless it is in melee.
    HoldDoor,
    /// Falls as any turn begins, for good and before anything that it has wound up.
    PlayDead,
    Disarm,
    /// If the ability is ready and has a cell to aim at. It walks only for one that winds up.
    Use {
        ability: Id,
        at: AimChoice,
    },
}

/// Which of the cells that an ability allows a monster aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AimChoice {
    Foe,
    Itself,
    BesideItself,
    BesideFoe,
    FarFromFoe,
}
