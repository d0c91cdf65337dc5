//! What hero and monster entities are made of.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::geometry::Cell;
use crate::content::{ArmorClass, Catalog, Gold, Hp, Id, Name, Steps, TraitDef, Turns, Weapon};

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

    /// The other of two duellists.
    pub(crate) fn opponent(self) -> Self {
        if self == Self::FIRST { Self::SECOND } else { Self::FIRST }
    }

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
#[require(Statuses, Cooldowns, LastAttacker, Abilities)]
pub(crate) struct ActorName(pub(crate) Name);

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

    /// How much of `amount` would be regained, and the HP after that.
    pub(crate) fn healing(self, amount: Hp) -> (Hp, Hp) {
        let healed = amount.min(self.missing());
        (healed, self.current + healed)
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

/// A cell in a fight, or a room in the classic dungeon. The fled have none.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position(pub(crate) Cell);

/// A place in the order of turns, from 0.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Initiative(pub(crate) u16);

/// Held by the one fighter whose turn it is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
// It changes hands every turn, and a sparse set spares moving the rest of the entity each time.
#[component(storage = "SparseSet")]
pub(crate) struct ActiveTurn {
    pub(crate) steps_left: Steps,
    pub(crate) action_left: bool,
    /// A bout's first turn, which never had an action.
    pub(crate) is_salute: bool,
    /// Where it stood when the turn began.
    pub(crate) start: Option<Cell>,
    /// Where taking back would lead, if there is movement to take back.
    pub(crate) undo: Option<Undo>,
}

/// Where a fighter stood, and with what movement, when dice were last rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Undo {
    pub(crate) at: Cell,
    pub(crate) steps_left: Steps,
}

/// How many more of its own turns a fighter spends without a weapon.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub(crate) struct Disarmed(pub(crate) Turns);

/// Where a [`Disarmed`] fighter's weapon lies. Only those who can fetch it fight bare-handed.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub(crate) struct DroppedWeapon(pub(crate) Cell);

/// A heavy attack that lands when its owner's next turn begins.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(storage = "SparseSet")]
pub(crate) struct WindUp {
    pub(crate) ability: Id,
    /// Where its owner stood, and the cell that it aimed at. The aim moves as the owner does.
    pub(crate) from: Cell,
    pub(crate) at: Cell,
}

/// A hero's moves beyond attacking and disarming, in the order of their buttons.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref)]
pub(crate) struct Abilities(pub(super) Vec<Id>);

/// Marks an actor who fell at 0 HP. It keeps its place, where its grave or its bones lie.
#[derive(Component, Clone, Copy, Debug)]
#[component(storage = "SparseSet")]
pub(crate) struct Fallen;

/// Filters for those who are on the board, and have not fallen.
pub(crate) type Standing = (With<Position>, Without<Fallen>);

/// Who dealt an actor's latest wound, if anyone did.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LastAttacker(pub(crate) Option<ActorId>);

/// An actor's perks, relics and habits, in the catalog's order. One that is held twice counts twice.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref)]
pub(crate) struct Traits(Vec<Arc<TraitDef>>);

impl Traits {
    pub(super) fn of(ids: &[Id], catalog: &Catalog) -> Self {
        let copies = |def| {
            ids.iter()
                .filter(move |&&id| id == Arc::<TraitDef>::as_ref(def).id)
                .map(move |_| Arc::clone(def))
        };
        Self(catalog.traits.iter().flat_map(copies).collect())
    }

    pub(super) fn add(&mut self, def: Arc<TraitDef>) {
        self.0.push(def);
    }

    pub(super) fn remove_one(&mut self, id: Id) {
        if let Some(place) = self.0.iter().position(|def| def.id == id) {
            self.0.remove(place);
        }
    }
}

/// A trait that lasts some more of its bearer's turns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Status {
    pub(crate) def: Arc<TraitDef>,
    pub(crate) stacks: u8,
    pub(crate) turns: Turns,
}

impl Status {
    /// The number to show with it: its stacks if it can have several, or else its turns.
    pub(crate) fn count(&self) -> u8 {
        if self.def.max_stacks.is_some() { self.stacks } else { self.turns.0 }
    }
}

/// A fighter's statuses, the one gained last at the end.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref)]
pub(crate) struct Statuses(Vec<Status>);

impl Statuses {
    pub(super) fn put(&mut self, status: Status) {
        self.0.retain(|held| held.def.id != status.def.id);
        self.0.push(status);
    }

    pub(super) fn set_turns(&mut self, id: Id, turns: Turns) {
        self.0.iter_mut().filter(|held| held.def.id == id).for_each(|held| held.turns = turns);
        self.0.retain(|held| held.turns > Turns(0));
    }
}

/// The abilities that are not ready, each with the turns of its user until it is.
#[derive(Component, Clone, Debug, Default, PartialEq, Deref)]
pub(crate) struct Cooldowns(Vec<(Id, Turns)>);

impl Cooldowns {
    pub(crate) fn turns_left(&self, ability: Id) -> Turns {
        self.0.iter().find(|&&(id, _)| id == ability).map_or(Turns(0), |&(_, turns)| turns)
    }

    pub(super) fn set(&mut self, ability: Id, turns: Turns) {
        self.0.retain(|&(id, _)| id != ability);
        self.0.extend((turns > Turns(0)).then_some((ability, turns)));
    }
}

/// Gold, elixirs and items. A party shares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Purse {
    pub(crate) gold: Gold,
    pub(crate) elixirs: u8,
    /// An item keeps its slot, and so its key, until it is used.
    #[serde(default)]
    pub(crate) slots: [Option<Id>; 3],
}

impl Purse {
    pub(crate) fn items(self) -> impl Iterator<Item = Id> {
        self.slots.into_iter().flatten()
    }

    /// With `new` in the first slot that holds `old`, if any does.
    pub(crate) fn exchanging(mut self, old: Option<Id>, new: Option<Id>) -> Option<Self> {
        *self.slots.iter_mut().find(|slot| **slot == old)? = new;
        Some(self)
    }
}
