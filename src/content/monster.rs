//! The monsters of the classic dungeon.

use serde::{Deserialize, Serialize};

use super::{Hp, Name};

/// One row of the monsters list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DungeonMonster {
    pub(crate) name: Name,
    pub(crate) hp: Hp,
    /// Its blow deals from 1 to this.
    pub(crate) most_damage: Hp,
}
