//! The classes of heroes.

use std::fmt;

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Gold, Hp, Id, Modifier, Percent, keywords};

/// A hero's class in the dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Class {
    /// Tougher, and hits harder.
    Warrior,
    /// Finds more gold.
    Thief,
}

/// A hero's class in any mode: the dungeon's two, and the two that only Delve has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HeroClass {
    Warrior,
    Thief,
    Scholar,
    Caretaker,
}

keywords! {
    HeroClass { Warrior: "Warrior", Thief: "Thief", Scholar: "Scholar", Caretaker: "Caretaker" }
    error: "expected warrior, thief, scholar or caretaker"
}

impl HeroClass {
    /// Its name in lower case, as the codex lists it.
    pub(crate) fn id(self) -> Id {
        self.to_string().to_lowercase().parse().expect("each name is a plain word")
    }
}

impl From<Class> for HeroClass {
    fn from(class: Class) -> Self {
        match class {
            Class::Warrior => Self::Warrior,
            Class::Thief => Self::Thief,
        }
    }
}

/// What a class gives a hero in play.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Training {
    pub(crate) class: HeroClass,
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
        HeroClass::from(*self).fmt(f)
    }
}

impl Training {
    /// What a pile of `found` gold is worth to this hero.
    pub(crate) fn gold_from(self, found: Gold) -> Gold {
        found + Gold(self.extra_gold.of(found.0))
    }
}
