//! A weapon's range: in cells, or in a tabletop game's feet or metres.

use super::{
    cell::{has_digit, is_nothing, is_one_of, letter_runs, whole_number},
    column::{Column, Place, Wording, bare},
    error::TableError,
    layout::Layout,
    notes::{ListNote, RowNote},
    row::Row,
};
use crate::content::{Range, Weapon, WeaponError, weapon::checked_range};

pub(super) const RANGE: Column = Column {
    title: "range",
    headings: &[
        "range",
        "rng",
        "reach",
        "distance",
        "maxrange",
        "rangecells",
        "rangeincells",
        "rangesquares",
    ],
    endings: &[],
};

const FEET_A_CELL: u16 = 5;
const METRES_A_CELL: f64 = 1.5;

const RANGE_WORDS: &[&str] = &["range", "reach", "distance", "reichweite"];
const CELLS: &[&str] = &["cells", "cell", "squares", "square", "sq"];
const FEET: &[&str] = &["ft", "feet", "foot"];
const METRES: &[&str] = &["m", "metres", "meters", "meter"];
/// Words that may stand beside a range, in a heading or a cell, and change nothing.
const FILLERS: &[&str] =
    &["normal", "short", "increment", "weapon", "in", "ranged", "thrown", "ammunition"];

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Cells,
    Feet,
    Metres,
    /// Of a bare figure among others in feet: feet too, if it can be.
    FeetOrCells,
}

/// The first figure in a cell.
#[derive(Clone, Copy)]
struct Distance {
    figure: f64,
    unit: Option<Unit>,
    /// Whether it is the normal range of a pair such as `20/60`.
    is_paired: bool,
}

/// Where a table has its ranges, and what they are measured in.
#[derive(Clone, Copy)]
pub(super) struct RangeColumn {
    place: Place,
    /// Of a figure that gives none.
    unit: Unit,
    /// Of a pair that gives none.
    unit_of_pairs: Unit,
}

impl RangeColumn {
    /// Takes the column, if the table has one.
    pub(super) fn find(layout: &mut Layout<'_>) -> Result<Option<Self>, TableError> {
        let mut places = layout.places(&RANGE);
        // Beside "Range", "Reach" is something else.
        let is_range = |place: &Place| bare(layout.heading(*place)) == RANGE.title;
        if places.iter().any(is_range) {
            places.retain(is_range);
        }
        let own = layout.take_only(&places)?;
        let Some(place) = own.or_else(|| tabletop_place(layout).map(|at| layout.assume(at))) else {
            return Ok(None);
        };
        let headed = heading_words(layout.heading(place))
            .and_then(|words| Unit::named(|names| words.has(names)));
        let unit = headed.unwrap_or_else(|| unit_of_figures(layout, place, own.is_some()));
        let unit_of_pairs = if unit == Unit::Metres { unit } else { headed.unwrap_or(Unit::Feet) };
        Ok(Some(Self { place, unit, unit_of_pairs }))
    }

    pub(super) fn read(self, row: &mut Row<'_>) -> Result<Range, TableError> {
        let (range, notes) = row.read(self.place, |cell| self.parse(cell))?;
        notes.into_iter().for_each(|note| row.note(note));
        Ok(range)
    }

    fn parse(self, cell: &str) -> Result<(Range, Vec<RowNote>), String> {
        let expected =
            || format!("{}, or feet such as 30 ft or 20/60, or melee", WeaponError::Range);
        if cell.is_empty() {
            return Ok((Range(1), Vec::new()));
        }
        if is_nothing(cell) || is_one_of(cell, &["melee", "touch", "nahkampf"]) {
            return Ok((Range(1), vec![RowNote::Melee]));
        }
        if is_one_of(cell, &["ranged", "thrown", "reach", "fernkampf"]) {
            return Ok((Range(1), vec![RowNote::NoDistance]));
        }
        let Distance { figure, unit, is_paired } = Distance::parse(cell).ok_or_else(expected)?;
        let in_cells = || {
            let whole = (figure.fract() == 0.0).then_some(figure as u8);
            checked_range(whole).map_err(|_| expected())
        };
        let feet = || converted(figure / f64::from(FEET_A_CELL), RowNote::Feet);
        Ok(match unit.unwrap_or(if is_paired { self.unit_of_pairs } else { self.unit }) {
            Unit::Cells => (in_cells()?, Vec::from_iter(is_paired.then_some(RowNote::FirstRange))),
            Unit::Feet => feet(),
            Unit::Metres => converted(figure / METRES_A_CELL, RowNote::Metres),
            Unit::FeetOrCells if could_be_feet(figure) => feet(),
            Unit::FeetOrCells => (in_cells()?, vec![RowNote::CellsAmongFeet]),
        })
    }
}

/// Whole cells, within what a weapon can have.
fn converted(cells: f64, note: RowNote) -> (Range, Vec<RowNote>) {
    let range = Range((cells as u8).clamp(1, Weapon::MOST_RANGE));
    let cut = (cells.floor() > Weapon::MOST_RANGE.into()).then_some(RowNote::RangeCut);
    (range, [note].into_iter().chain(cut).collect())
}

fn could_be_feet(figure: f64) -> bool {
    figure % f64::from(FEET_A_CELL) == 0.0
}

fn heading_words(heading: &str) -> Option<Wording> {
    Wording::of(heading, &[RANGE_WORDS, CELLS, FEET, METRES, FILLERS])
}

/// A column such as `Range (ft)` or `short_range`.
fn tabletop_place(layout: &Layout<'_>) -> Option<Place> {
    // A list in the game's own form keeps its other columns for itself, unless one says "range".
    let is_tabletop = layout.notes.assume_anything();
    let is_meant = |heading: &str| {
        heading_words(heading).is_some_and(|words| words.has(RANGE_WORDS))
            && (is_tabletop || letter_runs(heading).any(|word| RANGE.is_headed(word)))
    };
    let places = layout.free_headings().filter(|(_, heading)| is_meant(heading));
    // "Weapon range" may only say melee or ranged, with the figures further on.
    let lacks_figures = |&place: &Place| !layout.cells(place).any(has_digit);
    places.take(Layout::MOST_CANDIDATES).map(|(index, _)| RANGE.at(index)).min_by_key(lacks_figures)
}

/// What the bare figures of a column are in, when its heading does not say.
fn unit_of_figures(layout: &mut Layout<'_>, place: Place, has_own_heading: bool) -> Unit {
    let all: Vec<Distance> = layout.cells(place).filter_map(Distance::parse).collect();
    let has = |unit| all.iter().any(|each| each.unit == Some(unit));
    if has(Unit::Metres) && !has(Unit::Feet) {
        return Unit::Metres;
    }
    if has(Unit::Feet) || all.iter().any(|each| each.is_paired) {
        return Unit::FeetOrCells;
    }
    let longest = all.iter().map(|each| each.figure).fold(0.0, f64::max);
    // A few ranges of 5 or 10 cells are likely enough.
    let is_short = longest <= if has_own_heading { 10.0 } else { 0.0 };
    if is_short || !all.iter().all(|each| could_be_feet(each.figure)) {
        Unit::Cells
    } else if has_own_heading && longest <= Weapon::MOST_RANGE.into() {
        layout.notes.add(ListNote::RangeMayBeFeet);
        Unit::Cells
    } else {
        layout.notes.add(ListNote::RangeInFeet);
        Unit::Feet
    }
}

impl Unit {
    /// The unit whose names `is_mentioned` finds.
    fn named(is_mentioned: impl Fn(&[&str]) -> bool) -> Option<Self> {
        let units = [(Self::Feet, FEET), (Self::Metres, METRES), (Self::Cells, CELLS)];
        units.into_iter().find(|(_, names)| is_mentioned(names)).map(|(unit, _)| unit)
    }
}

impl Distance {
    /// From `4`, `30 ft.`, `30'`, `20/60`, `Thrown (range 20/60)` or `4,5 m`.
    fn parse(cell: &str) -> Option<Self> {
        if let Some(figure) = whole_number::<u16>(cell) {
            return Some(Self { figure: figure.into(), unit: None, is_paired: false });
        }
        let (before, from_figure) = cell.split_at(cell.find(|each: char| each.is_ascii_digit())?);
        let after =
            from_figure.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
        let figure = from_figure[..from_figure.len() - after.len()].replace(',', ".");
        let could_be_thousands = figure.split_once('.').is_some_and(|(_, rest)| rest.len() > 2);
        let (own_unit, long_range) = after.split_once('/').unwrap_or((after, ""));
        let is_known = |word| {
            [RANGE_WORDS, CELLS, FEET, METRES, FILLERS].iter().any(|words| is_one_of(word, words))
        };
        let is_clear = letter_runs(cell).all(is_known)
            && !before.contains(['-', '−', '–', '.', ','])
            && !has_digit(own_unit)
            && !could_be_thousands;
        let marked = after.contains(['\'', '’', '′']).then_some(Unit::Feet);
        let named = Unit::named(|names| letter_runs(after).any(|word| is_one_of(word, names)));
        let (figure, is_paired) = (figure.parse().ok()?, has_digit(long_range));
        is_clear.then_some(Self { figure, unit: named.or(marked), is_paired })
    }
}
