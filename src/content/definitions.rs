//! Traits and monsters as `assets/data/delve` defines them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    ArmorClass, Consequence, Hp, Id, Name, Stats, Steps, Template, Weapon,
    effects::{ModifierDef, Property, Reaction, Trigger},
    tactics::{Behaviour, Tactic},
};

/// Anything that an actor holds and that changes how it fights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TraitDef {
    pub(crate) id: Id,
    pub(crate) kind: TraitKind,
    pub(crate) name: Name,
    /// Its description. Each gap names one of its own numbers.
    pub(crate) text: Template,
    #[serde(default)]
    pub(crate) modifiers: Vec<ModifierDef>,
    #[serde(default)]
    pub(crate) properties: Vec<Property>,
    #[serde(default)]
    pub(crate) reactions: Vec<Reaction>,
    #[serde(default)]
    pub(crate) abilities: Vec<Id>,
    #[serde(default)]
    pub(crate) tactics: Vec<Tactic>,
    /// What comes with a relic, once.
    #[serde(default)]
    pub(crate) pickup: Vec<Consequence>,
    pub(crate) family: Option<Family>,
    /// A relic is not offered to those who hold this, which does its job already.
    pub(crate) same_as: Option<Id>,
    /// A habit that many monsters share, and that short descriptions leave out.
    #[serde(default)]
    pub(crate) is_minor: bool,
    #[serde(default)]
    pub(crate) ai: AiHints,
    /// The log's sentence when a status is gained.
    pub(crate) says: Option<Template>,
    /// When a status loses one of its turns.
    pub(crate) counts_down: Option<Trigger>,
    /// A status that lasts until its bearer has left, so that a count would mislead.
    #[serde(default)]
    pub(crate) is_open_ended: bool,
    /// How often a status can be held at once, if more than once.
    pub(crate) max_stacks: Option<u8>,
}

impl TraitDef {
    /// Whether it can be offered to a hero.
    pub(crate) fn is_prize(&self) -> bool {
        matches!(self.kind, TraitKind::Perk | TraitKind::Relic)
    }

    /// Whether it costs its bearer a turn's movement or more. No such loss may follow another.
    pub(crate) fn hinders(&self) -> bool {
        self.properties.iter().any(|each| matches!(each, Property::Rooted | Property::LosesTurn))
    }

    pub(crate) fn plays_dead(&self) -> bool {
        self.tactics.iter().any(|tactic| tactic.does == Behaviour::PlayDead)
    }
}

/// How a trait is come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TraitKind {
    /// Offered on the stairs, and wherever relics are.
    Perk,
    /// Won, bought or found.
    Relic,
    /// Part of a finer weapon.
    Quality,
    /// Part of a monster, or of a class.
    Habit,
    /// Given by an effect, for some turns.
    Status,
}

/// The relics and perks of one family work together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Family {
    Force,
    Fire,
    Guile,
    Patience,
    Motion,
    Study,
    Funding,
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What the computer makes of a perk or a status, beyond what it can see by looking ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct AiHints {
    /// Of perks it picks the highest. A status is worth so many HP to its bearer for each turn left.
    pub(crate) worth: i8,
    /// It needs a foe in reach, and so does little for an archer.
    pub(crate) melee: bool,
}

/// A kind of monster that fights on a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterDef {
    pub(crate) id: Id,
    pub(crate) name: Name,
    pub(crate) hp: Hp,
    pub(crate) armor: ArmorClass,
    pub(crate) stats: Stats,
    pub(crate) steps: Steps,
    pub(crate) weapon: Weapon,
    pub(crate) traits: Vec<Id>,
}
