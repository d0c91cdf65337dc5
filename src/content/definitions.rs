//! Traits, abilities and monsters as `assets/data/delve` defines them.

use serde::{Deserialize, Serialize};

use super::{
    ArmorClass, Hp, Id, Name, Range, Stats, Steps, Template, Turns, Weapon,
    effects::{Effect, EffectKind, ModifierDef, Property, Reaction, Tactic, Trigger},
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

/// What the computer makes of a perk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct AiHints {
    /// It picks the highest.
    pub(crate) worth: u8,
    /// It needs a foe in reach, and so does little for an archer.
    pub(crate) melee: bool,
}

/// Something to spend the action on, aimed at a cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AbilityDef {
    pub(crate) id: Id,
    pub(crate) name: Name,
    pub(crate) text: Template,
    /// The log's sentence when it is used.
    pub(crate) says: Option<Template>,
    pub(crate) intent: Option<IntentWords>,
    pub(crate) aim: Aim,
    pub(crate) range: Range,
    /// It is ready again this many of its user's turns later.
    #[serde(default)]
    pub(crate) cooldown: Turns,
    pub(crate) effects: Vec<Effect>,
}

/// How a monster announces an ability, as the words after "will".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IntentWords {
    pub(crate) brief: Template,
    pub(crate) full: Template,
}

/// The cells that an ability can be aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    /// Any in sight.
    Cell,
    /// That of a foe in sight.
    Foe,
    /// Plain floor that nobody stands on, in sight or not.
    EmptyFloor,
}

impl AbilityDef {
    pub(crate) fn teleports(&self) -> bool {
        self.effects.iter().any(|effect| effect.does == EffectKind::Teleport)
    }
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
