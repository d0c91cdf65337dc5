//! The rooms that put a choice, which players know as events, and what can come of one.

use serde::{Deserialize, Serialize};

use super::{Gold, Hp, Id, Modifier, Name, Stat, Template};

/// One such room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IncidentDef {
    pub(crate) id: Id,
    pub(crate) name: Name,
    pub(crate) text: Template,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Choice {
    pub(crate) label: Name,
    pub(crate) brings: Vec<Consequence>,
}

/// Something that happens to a hero or to the party, outside a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Consequence {
    Gold(Gold),
    Pay(Gold),
    Heal(Hp),
    /// It never kills.
    Wound(Hp),
    MaxHp(Modifier),
    Stat(Stat),
    Armor,
    Elixir,
    GiveElixir,
    Item(Id),
    Relic(Id),
    /// The first of the room's offers that the hero does not hold.
    AnyRelic,
    /// So many more before the bell. They open the floor again if it has rung.
    Doors(u8),
}
