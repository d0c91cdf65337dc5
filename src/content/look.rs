//! How actors and places look. The rules carry these along and never read them.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Class, Id};

/// A figure that a player can choose for a hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HeroLook {
    #[default]
    Knight,
    Valkyrie,
    Ranger,
    Barbarian,
    Duelist,
    Dwarf,
    Monk,
    Scholar,
}

impl HeroLook {
    pub(crate) const ALL: [Self; 8] = [
        Self::Knight,
        Self::Valkyrie,
        Self::Ranger,
        Self::Barbarian,
        Self::Duelist,
        Self::Dwarf,
        Self::Monk,
        Self::Scholar,
    ];

    /// The first of the looks that are rarest among those `worn`.
    pub(crate) fn least_worn(worn: impl IntoIterator<Item = Self>) -> Self {
        let worn: Vec<Self> = worn.into_iter().collect();
        let wearers = |look: &Self| worn.iter().filter(|&other| other == look).count();
        Self::ALL.into_iter().min_by_key(wearers).unwrap_or_default()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Knight => "Knight",
            Self::Valkyrie => "Valkyrie",
            Self::Ranger => "Ranger",
            Self::Barbarian => "Barbarian",
            Self::Duelist => "Duelist",
            Self::Dwarf => "Dwarf",
            Self::Monk => "Monk",
            Self::Scholar => "Scholar",
        }
    }
}

/// The figure of any actor.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Look {
    Hero(HeroLook),
    Class(Class),
    /// One of the classic dungeon, whose list players can replace. Its name suggests a figure.
    Monster,
    /// One of Delve, by the id of its definition.
    Kind(Id),
}

/// The stonework of a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    #[default]
    Arena,
    Keep,
    Cellar,
    Crypt,
    Library,
}
