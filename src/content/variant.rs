//! What a difficulty or a twist does to Delve's rules.

use serde::{Deserialize, Serialize};

use super::{Hp, Id, Modifier, Name, Percent, Template};

/// A difficulty's or a twist's named change to the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VariantDef {
    pub(crate) id: Id,
    pub(crate) name: Name,
    pub(crate) text: Template,
    pub(crate) changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    HeroHp(Modifier),
    HeroTrait(Id),
    /// More, for all but the bosses.
    MonsterHp(Percent),
    BossHp(Percent),
    MonsterTrait(Id),
    ElixirHeals(Hp),
    DescentHeals(Percent),
    Overtime(u8),
}
