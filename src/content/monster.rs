//! The monsters of the classic dungeon.

use serde::{Deserialize, Serialize};

use super::{
    DamageDice, Hp, Name,
    table::{Column, Entry, Row, TableError, whole_number},
};

/// One row of the monsters list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DungeonMonster {
    pub(crate) name: Name,
    pub(crate) hp: Hp,
    /// Its blow deals from 1 to this.
    pub(crate) most_damage: Hp,
}

const MOST_HP: u16 = 10_000;

const NAME: Column = Column {
    title: "name",
    headings: &["name", "names", "monster", "monsters", "monstername", "creature", "enemy"],
    required: true,
};
const HP: Column = Column {
    title: "hp",
    headings: &["hp", "hitpoints", "hitpointshp", "health", "healthpoints", "life", "maxhp"],
    required: true,
};
const MOST_DAMAGE: Column = Column {
    title: "most damage",
    headings: &["mostdamage", "maxdamage", "maximumdamage", "damagemax", "maxdmg", "damage", "dmg"],
    required: true,
};

impl Entry for DungeonMonster {
    const COLUMNS: &'static [&'static Column] = &[&NAME, &HP, &MOST_DAMAGE];

    fn from_row(row: &Row<'_>) -> Result<Self, TableError> {
        Ok(Self {
            name: row.read(&NAME, Name::new)?,
            hp: row.read(&HP, |cell| points(cell, MOST_HP))?,
            most_damage: row.read(&MOST_DAMAGE, |cell| points(cell, DamageDice::MOST_SIDES))?,
        })
    }

    fn name(&self) -> &Name {
        &self.name
    }
}

fn points(cell: &str, most: u16) -> Result<Hp, String> {
    let points = whole_number(cell).filter(|points| (1..=most).contains(points));
    points
        .map(Hp)
        .ok_or_else(|| format!("expected a whole number from 1 to {most}, in digits alone"))
}
