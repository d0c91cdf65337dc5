//! The numbers of the classic dungeon.

use serde::{Deserialize, Serialize};

use super::Gold;

/// The goal, and what an unvisited room may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DungeonRules {
    pub(crate) goal: Gold,
    pub(crate) monster_weight: u8,
    pub(crate) gold: LootEntry,
    pub(crate) elixir: LootEntry,
}

/// How often one kind of loot is found, and how much of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LootEntry {
    pub(crate) weight: u8,
    pub(crate) least: u16,
    pub(crate) most: u16,
}

impl DungeonRules {
    pub(crate) fn total_weight(&self) -> u16 {
        [self.monster_weight, self.gold.weight, self.elixir.weight].map(u16::from).iter().sum()
    }
}
