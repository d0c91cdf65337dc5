//! Finding the damage: under its heading, as a count and sides, or wherever the dice are.

use std::collections::BTreeMap;

use super::{
    cell::{has_digit, is_nothing, whole_number},
    column::{Column, Place, Wording},
    damage_cell::{Amount, DamageCell, holds_dice, is_lone_die},
    error::{Problem, TableError},
    layout::Layout,
    notes::ListNote,
    row::Row,
};
use crate::content::DamageError;

const DICE: &[&str] = &["dice", "die"];
const COUNT: &[&str] = &["count", "number", "num", "multiplier", "anzahl"];
/// Without a word for dice, these may be how many of a weapon there are.
const QUANTITY: &[&str] = &["quantity", "qty", "amount", "no", "n"];
const SIDES: &[&str] = &["sides", "side", "faces", "seiten"];
/// Without a word for dice, these are about the weapon.
const SIZE: &[&str] = &["size", "type", "value"];
const FILLERS: &[&str] = &["damage", "dmg", "weapon", "base", "of", "per"];

/// Where a table has its damage.
#[derive(Clone, Copy)]
pub(super) enum DamageColumn {
    Whole(Place),
    Split { count: Place, sides: Place },
}

impl DamageColumn {
    /// Takes the column or columns. One for which `is_complete` holds is never joined to a count.
    pub(super) fn find(
        layout: &mut Layout<'_>,
        column: &Column,
        is_complete: impl Fn(&str) -> bool,
    ) -> Result<Self, TableError> {
        let mut headed = layout.places(column);
        if let [place] = headed[..]
            && (!layout.has_header() || layout.cells(place).all(is_complete))
        {
            return Ok(Self::Whole(layout.take(place)));
        }
        if let Some((count, sides)) = count_and_sides(layout, column, &headed) {
            let [count_label, sides_label] = [count, sides].map(|place| layout.label(place.index));
            layout.notes.add(ListNote::SplitDice { count: count_label, sides: sides_label });
            return Ok(Self::Split { count: layout.take(count), sides: layout.take(sides) });
        }
        // "Damage" may head the types, with the dice beside it.
        let with_dice = columns_of_dice(layout, column);
        if !with_dice.is_empty() {
            headed.retain(|&place| layout.cells(place).any(has_digit));
        }
        let sides = layout.free_headings().find(|(_, heading)| names_sides(heading));
        match (&headed[..], &with_dice[..], sides) {
            ([], &[place], _) if is_mostly_damage(layout, place) => {
                Ok(Self::Whole(layout.assume(place)))
            }
            ([], [first, second, ..], _) => {
                let [first, second] = [first, second].map(|place| layout.label(place.index));
                Err(Problem::TwoDiceColumns(first, second).on_line(layout.first_line()))
            }
            (_, [], Some((index, _))) => {
                Err(Problem::SidesWithoutCount(layout.label(index)).on_line(layout.first_line()))
            }
            _ => layout.take_only(&headed)?.map(Self::Whole).ok_or_else(|| layout.missing(column)),
        }
    }

    /// The place to blame for a row's damage.
    pub(super) fn place(self) -> Place {
        match self {
            Self::Whole(place) | Self::Split { sides: place, .. } => place,
        }
    }

    /// A row's damage. `expected` words what is wrong with a cell, for the kind of list.
    pub(super) fn read(
        self,
        row: &mut Row<'_>,
        expected: fn(DamageError) -> String,
    ) -> Result<Amount, TableError> {
        let DamageCell { amount, notes } =
            row.read(self.place(), |cell| DamageCell::parse(cell).map_err(expected))?;
        if amount != Amount::Nothing {
            notes.into_iter().for_each(|note| row.note(note));
        }
        match self {
            Self::Whole(_) => Ok(amount),
            Self::Split { count, .. } => row.read(count, |count| join(count, amount)),
        }
    }
}

/// A row's damage from its count of dice and its cell of sides.
fn join(count: &str, sides: Amount) -> Result<Amount, String> {
    let count = if is_nothing(count) { Some(0) } else { whole_number::<u16>(count) };
    let dice =
        |text: String| text.parse().map(Amount::Dice).map_err(|e: DamageError| e.to_string());
    match (count.ok_or("expected the number of dice, such as 1 or 2")?, sides) {
        (0, Amount::Nothing) => Ok(Amount::Nothing),
        // The ways in which two columns can say a blowgun's flat 1.
        (0, Amount::Number(1)) | (1, Amount::Nothing) => Ok(Amount::Number(1)),
        (_, Amount::Nothing) => Err("expected the sides of these dice beside it".into()),
        (0, _) => Err("expected the number of dice, since the row gives their sides".into()),
        (count, Amount::Number(sides)) => dice(format!("{count}d{sides}")),
        (count, Amount::Dice(die)) => dice(format!("{count}d{}{:+}", die.sides(), die.plus())),
    }
}

/// The two columns, if the table has both and the one of sides has no counts of its own.
fn count_and_sides(
    layout: &Layout<'_>,
    column: &Column,
    headed: &[Place],
) -> Option<(Place, Place)> {
    let find = |test: &dyn Fn(usize, &str) -> bool| {
        let mut headings = layout.free_headings();
        headings.find(|&(index, heading)| test(index, heading)).map(|(index, _)| column.at(index))
    };
    let has_digits = |place: &Place| layout.cells(*place).any(has_digit);
    let sides = find(&|_, heading| names_sides(heading))
        .or_else(|| find(&|_, heading| is_only(heading, "die")))
        .or_else(|| headed.iter().copied().find(has_digits))?;
    // Beside a column of sides, "Dice" is how many.
    let count = find(&|_, heading| names_count(heading))
        .or_else(|| find(&|index, heading| index != sides.index && is_only(heading, "dice")))?;
    let has_whole_dice =
        |&place: &Place| layout.cells(place).any(|cell| holds_dice(cell) && !is_lone_die(cell));
    // "Number" beside "Damage" may well count weapons or monsters.
    let is_about_dice = |&place: &Place| {
        Wording::of(layout.heading(place), &[DICE, COUNT, QUANTITY, SIDES, SIZE, FILLERS])
            .is_some_and(|words| words.has(DICE) || words.has(SIDES))
    };
    let is_split = [count, sides].iter().any(is_about_dice)
        && ![count, sides].iter().chain(headed).any(has_whole_dice);
    is_split.then_some((Place { title: "dice count", ..count }, sides))
}

fn names_count(heading: &str) -> bool {
    Wording::of(heading, &[DICE, COUNT, QUANTITY, FILLERS]).is_some_and(|words| {
        words.has(COUNT) || words.has(DICE) && (words.has(QUANTITY) || heading.contains('#'))
    })
}

fn names_sides(heading: &str) -> bool {
    Wording::of(heading, &[DICE, SIDES, SIZE, COUNT, FILLERS])
        .is_some_and(|words| words.has(SIDES) || words.has(DICE) && words.has(SIZE))
}

/// Whether a heading says `word`, and nothing else that matters.
fn is_only(heading: &str, word: &'static str) -> bool {
    Wording::of(heading, &[&[word], FILLERS]).is_some_and(|words| words.has(&[word]))
}

/// The free columns whose values are mostly dice. A monster's hit dice are no damage.
fn columns_of_dice(layout: &Layout<'_>, column: &Column) -> Vec<Place> {
    #[derive(Default)]
    struct Tally {
        dice: usize,
        other: usize,
    }
    // Row by row, because a file can have far more headings than any row has cells.
    let mut tallies: BTreeMap<usize, Tally> = BTreeMap::new();
    for (index, cell) in layout.rows().iter().flat_map(|row| row.filled()) {
        let tally = tallies.entry(index).or_default();
        tally.dice += usize::from(holds_dice(cell));
        tally.other += usize::from(!holds_dice(cell) && DamageCell::parse(cell).is_err());
    }
    let is_about_hp = |heading| {
        Wording::of(heading, &[DICE, &["hit", "points", "hp", "hd", "roll", "formula"]])
            .is_some_and(|words| words.has(&["hit", "hp", "hd"]))
    };
    let has_dice =
        |index| tallies.get(&index).is_some_and(|tally| tally.dice >= tally.other.max(1));
    let free = layout.free_headings();
    free.filter(|&(index, heading)| has_dice(index) && !is_about_hp(heading))
        .map(|(index, _)| column.at(index))
        .collect()
}

/// A column that only a few rows fill, such as two-handed damage, is not the damage.
fn is_mostly_damage(layout: &Layout<'_>, place: Place) -> bool {
    let entries = layout.rows().iter().filter(|row| !row.is_one_cell()).count();
    2 * layout.cells(place).filter(|cell| !cell.is_empty()).count() >= entries
}
