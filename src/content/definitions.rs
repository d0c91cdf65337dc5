//! Traits and monsters as `assets/data/delve` defines them.

use serde::{Deserialize, Serialize};

use super::{
    ArmorClass, Hp, Id, Name, Stats, Steps, Template, Weapon,
    effects::{ModifierDef, Property, Reaction, Tactic, Trigger},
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
    #[serde(default)]
    pub(crate) ai: AiHints,
    /// The log's sentence when a status is gained.
    pub(crate) says: Option<Template>,
    /// When a status loses one of its turns.
    pub(crate) counts_down: Option<Trigger>,
    /// How often a status can be held at once, if more than once.
    pub(crate) max_stacks: Option<u8>,
}

impl TraitDef {
    /// Whether it costs its bearer a turn's movement or more. No such loss may follow another.
    pub(crate) fn hinders(&self) -> bool {
        self.properties.iter().any(|each| matches!(each, Property::Rooted | Property::LosesTurn))
    }
}

/// How a trait is come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TraitKind {
    /// Offered on the stairs.
    Perk,
    /// Carried by a hero.
    Relic,
    /// Part of a monster.
    Habit,
    /// Given by an effect, for some turns.
    Status,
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
