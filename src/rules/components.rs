//! What hero and monster entities are made of.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::geometry::Cell;
use crate::content::{ArmorClass, Gold, Hp, Name, Steps, Turns, Weapon};

/// The game's own number for an actor. Unlike an entity, it means the same in a save or a replay.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct ActorId(pub(crate) u32);

impl ActorId {
    /// The first hero of any game.
    pub const FIRST: Self = Self(0);
    /// The second hero of a duel.
    pub const SECOND: Self = Self(1);

    /// This hero's place in a pair of anything, such as players or names.
    pub(crate) fn seat(self) -> usize {
        usize::from(self != Self::FIRST)
    }
}

/// Whom an actor fights for. A party of heroes shares the first side.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    First,
    Second,
    Monsters,
}

/// An actor's name.
#[derive(Component, Clone, Debug)]
pub(crate) struct Called(pub(crate) Name);

/// Marks an actor whom the rules play.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Monster;

/// Hit points, which stay between 0 and the maximum.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Health {
    pub(crate) current: Hp,
    pub(crate) max: Hp,
}

impl Health {
    pub(crate) fn full(max: Hp) -> Self {
        Self { current: max, max }
    }

    /// Takes a wound, and returns what is left.
    pub(crate) fn wound(&mut self, damage: Hp) -> Hp {
        self.current -= damage;
        self.current
    }

    /// Heals up to the maximum, and returns what was regained.
    pub(crate) fn heal(&mut self, amount: Hp) -> Hp {
        let regained = amount.min(self.missing());
        self.current += regained;
        regained
    }

    pub(crate) fn missing(self) -> Hp {
        self.max - self.current
    }

    pub(crate) fn is_down(self) -> bool {
        self.current == Hp(0)
    }

    pub(crate) fn is_half_or_less(self) -> bool {
        self.current <= self.missing()
    }
}

/// How hard an actor is to hit.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Armor(pub(crate) ArmorClass);

/// An actor's weapon. It stays here while [`Disarmed`] keeps it out of use.
#[derive(Component, Clone, Debug)]
pub(crate) struct Wielding(pub(crate) Weapon);

/// The movement that each turn starts with.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Speed(pub(crate) Steps);

/// A cell in a fight, or a room in the classic dungeon. The fallen and the fled have none.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Position(pub(crate) Cell);

/// A place in the order of turns, from 0.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Initiative(pub(crate) u16);

/// Held by the one fighter whose turn it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
// It changes hands every turn, and a sparse set spares moving the rest of the entity each time.
#[component(storage = "SparseSet")]
pub(crate) struct ActiveTurn {
    pub(crate) steps_left: Steps,
    pub(crate) action_left: bool,
    /// Where taking back would lead, if there is movement to take back.
    pub(crate) undo: Option<Undo>,
}

/// Where a fighter stood, and with what movement, when dice were last rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Undo {
    pub(crate) at: Cell,
    pub(crate) steps_left: Steps,
}

impl ActiveTurn {
    pub(crate) fn fresh(steps: Steps) -> Self {
        Self { steps_left: steps, action_left: true, undo: None }
    }
}

/// How many more of its own turns a fighter spends without a weapon.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
#[serde(transparent)]
pub(crate) struct Disarmed(pub(crate) Turns);

/// Marks a fighter with the Brace perk who stood still last turn.
#[derive(Component, Clone, Copy, Debug)]
#[component(storage = "SparseSet")]
pub(crate) struct Braced;

/// The monster that a hero of the classic dungeon must attack or run from.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[component(storage = "SparseSet")]
#[serde(transparent)]
pub(crate) struct Encounter(pub(crate) ActorId);

/// Gold and carried elixirs. A party shares the first hero's.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Purse {
    pub(crate) gold: Gold,
    pub(crate) elixirs: u8,
}
