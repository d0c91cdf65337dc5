//! A list of monsters: its columns, and a monster from a row.

use super::{
    Entry,
    cell::{is_one_of, whole_number},
    column::{Column, Place},
    damage_cell::{Amount, DamageCell, is_lone_die},
    damage_column::DamageColumn,
    error::TableError,
    layout::Layout,
    notes::RowNote,
    row::Row,
};
use crate::content::{DamageDice, DungeonMonster, Hp, Name};

const MOST_HP: u16 = 10_000;
/// A blow is rolled as one die.
const DAMAGE_LIMIT: u16 = DamageDice::MOST_SIDES;

const NAME: Column = Column {
    title: "name",
    headings: &["name", "names", "monster", "monsters", "monstername", "creature", "enemy"],
    endings: &["name", "monster", "creature", "creatures", "title", "kreatur"],
};
const HP: Column = Column {
    title: "hp",
    headings: &["hp", "hitpoints", "hitpointshp", "health", "healthpoints", "life", "maxhp"],
    endings: &["hp", "hitpoints", "trefferpunkte"],
};
const MOST_DAMAGE: Column = Column {
    title: "most damage",
    headings: &["mostdamage", "maxdamage", "maximumdamage", "damagemax", "maxdmg", "damage", "dmg"],
    endings: &[],
};

/// Where a table has a monster's values.
pub(in crate::content) struct MonsterPlaces {
    hp: Place,
    damage: DamageColumn,
}

impl Entry for DungeonMonster {
    const COLUMNS: &'static [&'static Column] = &[&NAME, &HP, &MOST_DAMAGE];

    type Places = MonsterPlaces;

    fn find_places(layout: &mut Layout<'_>) -> Result<MonsterPlaces, TableError> {
        let hp = layout.require(&HP)?;
        // Under this heading a number is the most damage, never the sides of several dice.
        let is_complete = |cell: &str| DamageCell::parse(cell).is_ok() && !is_lone_die(cell);
        Ok(MonsterPlaces { hp, damage: DamageColumn::find(layout, &MOST_DAMAGE, is_complete)? })
    }

    fn from_row(row: &mut Row<'_>, places: &MonsterPlaces) -> Result<Option<Self>, TableError> {
        let most_damage = match places.damage.read(row, |_| expected_damage())? {
            Amount::Nothing => return Ok(None),
            Amount::Number(points) => i32::from(points),
            Amount::Dice(dice) => {
                row.note(RowNote::HighestRoll);
                dice.faces().1 + i32::from(dice.plus().0)
            }
        };
        Ok(Some(Self {
            name: row.name()?,
            hp: read_hp(row, places.hp)?,
            most_damage: row.read(places.damage.place(), |_| checked_damage(most_damage))?,
        }))
    }

    fn name(&self) -> &Name {
        &self.name
    }
}

fn read_hp(row: &mut Row<'_>, place: Place) -> Result<Hp, TableError> {
    let first_figure = figure_before_remark(row.cell(place));
    if first_figure.is_some() {
        row.note(RowNote::FirstHp);
    }
    row.read(place, |cell| {
        let hp = whole_number(first_figure.unwrap_or(cell));
        hp.filter(|hp| (1..=MOST_HP).contains(hp)).map(Hp).ok_or_else(|| {
            format!("expected a whole number from 1 to {MOST_HP}, as in 7 or 7 (2d6)")
        })
    })
}

/// The 7 of `7 (2d6)` or `7 hp`.
fn figure_before_remark(cell: &str) -> Option<&str> {
    let in_brackets = cell.split_once('(').filter(|(_, remark)| remark.ends_with(')'));
    let with_unit = || cell.split_once(' ').filter(|(_, unit)| is_one_of(unit, &["hp"]));
    in_brackets.or_else(with_unit).map(|(figure, _)| figure.trim())
}

fn checked_damage(points: i32) -> Result<Hp, String> {
    let points = u16::try_from(points).ok().filter(|points| (1..=DAMAGE_LIMIT).contains(points));
    points.map(Hp).ok_or_else(expected_damage)
}

fn expected_damage() -> String {
    format!("expected a whole number or dice such as 1d4+2, whose most is 1 to {DAMAGE_LIMIT}")
}
