//! The Warrior and the Thief.

use std::fmt;

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Gold, Hp, Modifier, Percent};

/// A hero's class in the dungeon and in Delve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Class {
    /// Tougher, and hits harder.
    Warrior,
    /// Finds more gold.
    Thief,
}

/// What a class gives a hero in play.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Training {
    pub(crate) class: Class,
    /// The whole blow in the classic dungeon; added to the weapon's dice in Delve.
    pub(crate) damage: Hp,
    pub(crate) extra_gold: Percent,
    /// Added to armour class against free blows.
    pub(crate) evasion: Modifier,
}

impl Class {
    pub(crate) const ALL: [Self; 2] = [Self::Warrior, Self::Thief];
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Warrior => "Warrior",
            Self::Thief => "Thief",
        })
    }
}

impl Training {
    /// What a pile of `found` gold is worth to this hero.
    pub(crate) fn gold_from(self, found: Gold) -> Gold {
        found + Gold(self.extra_gold.of(found.0))
    }
}
