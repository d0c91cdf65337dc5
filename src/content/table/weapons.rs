//! A list of weapons: its columns, and a weapon from a row.

use super::{
    Entry,
    cell::{is_nothing, whole_number},
    column::{Column, Place, bare},
    damage_cell::{Amount, holds_dice},
    damage_column::DamageColumn,
    error::TableError,
    layout::Layout,
    notes::{ListNote, RowNote},
    range_column::{RANGE, RangeColumn},
    row::Row,
};
use crate::content::{Arms, DamageDice, Modifier, Name, Range, Weapon, weapon::checked_bonus};

const NAME: Column = Column {
    title: "name",
    headings: &["name", "names", "weapon", "weapons", "weaponname", "item"],
    endings: &["name", "weapon", "weapons", "title", "waffe", "waffen", "bezeichnung"],
};
const DAMAGE: Column = Column {
    title: "damage",
    headings: &[
        "damage",
        "dmg",
        "dice",
        "die",
        "damagedice",
        "damagedie",
        "damageroll",
        "dicetype",
    ],
    endings: &[],
};
const BONUS: Column = Column {
    title: "bonus",
    headings: &[
        "bonus",
        "tohit",
        "tohitbonus",
        "bonustohit",
        "hit",
        "hitbonus",
        "attackbonus",
        "weaponbonus",
        "modifier",
        "tohitmodifier",
        "accuracy",
    ],
    endings: &[],
};

/// A bare number among dice may be one of these with its `d` left off.
const USUAL_SIDES: [u16; 7] = [4, 6, 8, 10, 12, 20, 100];

/// Where a table has a weapon's values.
pub(in crate::content) struct WeaponPlaces {
    damage: DamageColumn,
    flat: FlatDamage,
    bonus: Option<Place>,
    range: Option<RangeColumn>,
}

/// Which bare numbers in the damage column are surely flat damage, and not sides or counts.
#[derive(Clone, Copy)]
enum FlatDamage {
    /// Other rows have dice: any number that is not the size of a usual die, or that has a type.
    AmongDice,
    /// A 1, which is the same either way.
    OnlyOne,
    /// The heading speaks of dice, and no row has any.
    Never,
}

impl Entry for Weapon {
    const COLUMNS: &'static [&'static Column] = &[&NAME, &DAMAGE, &BONUS, &RANGE];

    type Places = WeaponPlaces;

    fn find_places(layout: &mut Layout<'_>) -> Result<WeaponPlaces, TableError> {
        let bonus = layout.take_only(&layout.places(&BONUS))?;
        // In the game's own form `d6` is one die, whatever other columns count.
        let is_complete = |cell: &str| bonus.is_some() && cell.parse::<DamageDice>().is_ok();
        let damage = DamageColumn::find(layout, &DAMAGE, is_complete)?;
        if bonus.is_none() {
            layout.notes.add(ListNote::NoBonus);
        }
        let range = RangeColumn::find(layout)?;
        // One of the other columns may hold the ranges in a form that is not known.
        if range.is_none() && layout.free_headings().next().is_some() {
            layout.notes.add(ListNote::NoRange);
        }
        Ok(WeaponPlaces { damage, flat: FlatDamage::of(layout, damage), bonus, range })
    }

    fn from_row(row: &mut Row<'_>, places: &WeaponPlaces) -> Result<Option<Self>, TableError> {
        let damage = match places.damage.read(row, |error| error.to_string())? {
            Amount::Nothing => return Ok(None),
            Amount::Dice(dice) => dice,
            Amount::Number(points) => {
                row.note(RowNote::Flat);
                row.read(places.damage.place(), |cell| places.flat.check(cell, points))?
            }
        };
        let name = row.name()?;
        let bonus = places.bonus.map_or(Ok(Modifier(0)), |place| read_bonus(row, place))?;
        let range = places.range.map_or(Ok(Range(1)), |column| column.read(row))?;
        Ok(Some(Self::armed(name, Arms { damage, bonus, range })))
    }

    fn name(&self) -> &Name {
        self.name()
    }
}

/// An empty cell is more likely a slip than a 0, but a dash is meant.
fn read_bonus(row: &mut Row<'_>, place: Place) -> Result<Modifier, TableError> {
    let cell = row.cell(place);
    if !cell.is_empty() && is_nothing(cell) {
        row.note(RowNote::DashForBonus);
        return Ok(Modifier(0));
    }
    row.read(place, |cell| checked_bonus(whole_number(cell)))
}

impl FlatDamage {
    fn of(layout: &Layout<'_>, column: DamageColumn) -> Self {
        match column {
            DamageColumn::Split { .. } => Self::OnlyOne,
            DamageColumn::Whole(place) if layout.cells(place).any(holds_dice) => Self::AmongDice,
            DamageColumn::Whole(place) => {
                let heading = bare(layout.heading(place));
                let speaks_of_dice = heading.contains("dice") || heading.contains("die");
                if speaks_of_dice { Self::Never } else { Self::OnlyOne }
            }
        }
    }

    fn check(self, cell: &str, points: u16) -> Result<DamageDice, String> {
        let flat = DamageDice::flat(points).map_err(|error| error.to_string())?;
        let has_a_type = whole_number::<u16>(cell).is_none();
        let is_sure = match self {
            Self::AmongDice => has_a_type || !USUAL_SIDES.contains(&points),
            Self::OnlyOne => points == 1,
            Self::Never => false,
        };
        is_sure.then_some(flat).ok_or_else(|| {
            format!(
                "it is unclear whether that is flat damage or the sides of a die; write 1d{points} \
                 for a die or {flat} for flat damage, or head two columns \
                 \"dice count\" and \"sides\""
            )
        })
    }
}
