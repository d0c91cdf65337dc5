//! Which cell of a row is which column: by the header if there is one, else by position.

use std::collections::BTreeSet;

use super::{
    cell::{has_digit, is_nothing, is_numeric},
    column::{Column, Place},
    damage_cell::holds_dice,
    error::{Problem, TableError},
    notes::{ListNote, Notes},
    records::{Record, words},
};
use crate::content::quoted;

/// A table's header and rows, and which of its columns have been given a meaning so far.
pub(in crate::content) struct Layout<'a> {
    columns: &'static [&'static Column],
    header: Option<&'a Record>,
    /// Never empty.
    rows: Vec<&'a Record>,
    /// The index of the first column. A table need not start in a sheet's first.
    margin: usize,
    /// One past the last heading, or past the last column that position gives a meaning.
    width: usize,
    taken: BTreeSet<usize>,
    pub(super) notes: Notes,
}

impl<'a> Layout<'a> {
    /// The most columns that are weighed for one meaning, since each costs a pass over the rows.
    pub(super) const MOST_CANDIDATES: usize = 8;

    /// Tells the titles, the header and the rows apart.
    pub(super) fn find(
        records: &'a [Record],
        columns: &'static [&'static Column],
    ) -> Result<Self, TableError> {
        let start = records.iter().position(|record| !record.is_one_cell());
        let (titles, table) = records.split_at(start.unwrap_or(records.len()));
        let (header, rows): (_, Vec<_>) = match table {
            [] => {
                let first = titles.first().ok_or(Problem::Empty)?;
                return Err(one_cell(first, columns));
            }
            [header, body @ ..] if is_header(header, columns) => {
                (Some(header), without_repeats(header, body))
            }
            [first, second, ..] if is_header(second, columns) => {
                return Err(Problem::AboveHeader(second.line).on_line(first.line));
            }
            body => match titles.iter().find(|title| resembles_a_row(title)) {
                Some(row) => return Err(one_cell(row, columns)),
                None => (None, body.iter().collect()),
            },
        };
        let firsts = rows.iter().filter_map(|row| row.filled().next());
        let margin = firsts.map(|(index, _)| index).min().ok_or(Problem::Empty)?;
        let last_heading = header.and_then(|header| header.filled().last());
        let width = last_heading.map_or(margin + columns.len(), |(index, _)| index + 1);
        let (taken, notes) = Default::default();
        Ok(Self { columns, header, rows, margin, width, taken, notes })
    }

    pub(super) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    pub(super) fn rows(&self) -> &[&'a Record] {
        &self.rows
    }

    /// The cells of one column, from the top.
    pub(super) fn cells(&self, place: Place) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(place.index))
    }

    /// Empty without a header.
    pub(super) fn heading(&self, place: Place) -> &'a str {
        self.header.map_or("", |header| header.cell(place.index))
    }

    /// The headings that have no meaning yet, each with its index.
    pub(super) fn free_headings(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let headings = self.header.into_iter().flat_map(Record::filled);
        headings.filter(|(index, _)| !self.taken.contains(index))
    }

    /// A column as messages show it: by its heading, or else by its number.
    pub(super) fn label(&self, index: usize) -> String {
        match self.header.map_or("", |header| header.cell(index)) {
            "" => format!("column {}", index + 1),
            heading => quoted(heading),
        }
    }

    /// Every place that has one of the column's own headings, or else the one that position gives.
    pub(super) fn places(&self, column: &Column) -> Vec<Place> {
        if self.has_header() {
            let headed = self.free_headings().filter(|(_, heading)| column.is_headed(heading));
            return headed.take(Self::MOST_CANDIDATES).map(|(index, _)| column.at(index)).collect();
        }
        let position = self.columns.iter().position(|each| each.title == column.title);
        let place = position.map(|position| column.at(self.margin + position));
        place.into_iter().filter(|&place| self.cells(place).any(|cell| !cell.is_empty())).collect()
    }

    /// Takes the only one of `places`, if there is any.
    pub(super) fn take_only(&mut self, places: &[Place]) -> Result<Option<Place>, TableError> {
        match *places {
            [] => Ok(None),
            [place] => Ok(Some(self.take(place))),
            [first, second, ..] => {
                let problem = Problem::RepeatedColumn(first.index + 1);
                Err(problem.in_cell(self.first_line(), second.index).titled(second.title))
            }
        }
    }

    pub(super) fn take(&mut self, place: Place) -> Place {
        self.taken.insert(place.index);
        place
    }

    /// Takes a place whose heading is not the column's own, and notes that.
    pub(super) fn assume(&mut self, place: Place) -> Place {
        self.notes.add(ListNote::Taken { column: self.label(place.index), title: place.title });
        self.take(place)
    }

    /// Takes a column that no list can do without.
    pub(super) fn require(&mut self, column: &Column) -> Result<Place, TableError> {
        if let Some(place) = self.take_only(&self.places(column))? {
            return Ok(place);
        }
        let likely = self.free_headings().filter(|(_, heading)| column.may_be_headed(heading));
        let gaps = |&place: &Place| self.cells(place).filter(|cell| cell.is_empty()).count();
        let likely = likely.take(Self::MOST_CANDIDATES).map(|(index, _)| column.at(index));
        let fullest = likely.min_by_key(gaps);
        let place = fullest.ok_or_else(|| self.missing(column))?;
        Ok(self.assume(place))
    }

    pub(super) fn missing(&self, column: &Column) -> TableError {
        Problem::MissingColumn(column.title).on_line(self.first_line())
    }

    /// The line of the header, or else of the first row.
    pub(super) fn first_line(&self) -> usize {
        self.header.unwrap_or(self.rows[0]).line
    }

    /// Refuses a row with other separators, and a cell past the last column. Without a header,
    /// notes may stand there, but no number.
    pub(super) fn check_cells(&self, row: &Record) -> Result<(), TableError> {
        let mentions_dice = || row.filled().flat_map(|(_, cell)| words(cell)).any(holds_dice);
        if row.is_one_cell() && (resembles_a_row(row) || mentions_dice()) {
            return Err(one_cell(row, self.columns));
        }
        let mut spare = row.filled().filter(|&(index, _)| index >= self.width);
        let refused =
            spare.find(|(_, cell)| self.has_header() || is_numeric(cell) || self.is_stray(cell));
        let Some((index, cell)) = refused else { return Ok(()) };
        Err(Problem::SpareCell(quoted(cell)).in_cell(row.line, index))
    }

    /// Dice past the last column of a tabletop list are its damage, so position misleads.
    fn is_stray(&self, cell: &str) -> bool {
        self.notes.assume_anything() && holds_dice(cell)
    }

    /// Without a header, a first row that cannot be read most likely has other columns.
    pub(super) fn explain(&self, error: TableError) -> TableError {
        match (self.header, self.rows[0]) {
            (Some(_), _) => error,
            (None, first) if first.filled().all(|(_, cell)| could_be_a_heading(cell)) => {
                Problem::UnknownHeader(order(self.columns)).on_line(first.line)
            }
            (None, first) => error.for_want_of_a_header(first.line, order(self.columns)),
        }
    }

    /// The notes, with the columns that nothing took.
    pub(super) fn into_notes(mut self) -> Notes {
        if !self.has_header() && self.notes.assume_anything() {
            self.notes.add(ListNote::NoHeader { order: order(self.columns) });
        }
        let cells = self.header.iter().chain(&self.rows).flat_map(|record| record.filled());
        let filled: BTreeSet<usize> = cells.map(|(index, _)| index).collect();
        let ignored: Vec<_> = filled.difference(&self.taken).map(|&at| self.label(at)).collect();
        if !ignored.is_empty() {
            self.notes.add(ListNote::Ignored(ignored));
        }
        self.notes
    }
}

fn order(columns: &[&Column]) -> String {
    columns.iter().map(|column| column.title).collect::<Vec<_>>().join(", ")
}

fn one_cell(record: &Record, columns: &[&Column]) -> TableError {
    Problem::OneCell(order(columns)).in_cell(record.line, 0)
}

/// One known heading is enough, unless the row has numbers: a weapon may be called "Weapon".
fn is_header(record: &Record, columns: &[&Column]) -> bool {
    let cells = || record.filled().map(|(_, cell)| cell);
    match cells().filter(|cell| columns.iter().any(|column| column.is_headed(cell))).count() {
        0 => cells().all(could_be_a_heading) && cells().any(|cell| columns[0].may_be_headed(cell)),
        1 => !cells().any(|cell| is_numeric(cell) || holds_dice(cell)),
        _ => true,
    }
}

fn could_be_a_heading(cell: &str) -> bool {
    !has_digit(cell) && !is_nothing(cell)
}

/// A printed table repeats its header above each section, often with the section's name first.
fn without_repeats<'a>(header: &Record, body: &'a [Record]) -> Vec<&'a Record> {
    let headings: Vec<_> = header.filled().skip(1).collect();
    body.iter().filter(|row| !row.filled().skip(1).eq(headings.iter().copied())).collect()
}

/// Whether a single cell is really a row with other separators, such as `Club 1d6 1`.
fn resembles_a_row(title: &Record) -> bool {
    title.filled().flat_map(|(_, cell)| words(cell)).filter(|word| is_numeric(word)).count() > 1
}
