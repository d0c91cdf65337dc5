//! The one reader of players' lists, as people type them, spreadsheets save them and tabletop
//! games print them.
//!
//! Bytes become [text], text becomes [records], and the [layout] says which cell is which column.
//! Whatever is assumed or left out goes into the [notes], and whatever could mean two things is
//! refused with its place.

mod cell;
mod column;
mod damage_cell;
mod damage_column;
mod either;
mod error;
mod layout;
mod monsters;
mod notes;
mod range_column;
mod records;
mod row;
#[cfg(test)]
mod tests;
mod text;
mod weapons;

use std::collections::HashMap;

pub(super) use either::EitherList;
pub(crate) use error::TableError;
pub(super) use notes::Notes;

use self::{
    column::Column, error::Problem, layout::Layout, notes::RowNote, records::Record, row::Row,
};
use super::Name;

/// The largest file that is read.
pub(super) const MOST_BYTES: usize = 2 << 20;
/// The most entries in a list.
const MOST_ROWS: usize = 10_000;

/// Something that a row of a list describes.
pub(super) trait Entry: Sized {
    /// In the order that a file without a header has them, the name first.
    const COLUMNS: &'static [&'static Column];

    /// Where the values other than the name are, and how they are written.
    type Places;

    fn find_places(layout: &mut Layout<'_>) -> Result<Self::Places, TableError>;

    /// Nothing, for a row that has no damage.
    fn from_row(row: &mut Row<'_>, places: &Self::Places) -> Result<Option<Self>, TableError>;

    fn name(&self) -> &Name;
}

/// A list, and what the player must know of how it was read.
#[derive(Debug)]
pub(super) struct Reading<T> {
    pub(super) entries: Vec<T>,
    pub(super) notes: Notes,
}

/// Every entry of a file, or the first thing that is wrong with it.
pub(super) fn read<T: Entry>(bytes: &[u8]) -> Result<Reading<T>, TableError> {
    let text = text::decode(bytes)?;
    let separators = records::likeliest_separators(&text).into_iter();
    let readings = separators.map(|separator| read_records(&records::split(&text, separator)?));
    // Of equally likely separators, the one that takes the least guessing is right.
    let best = readings.min_by_key(|reading: &Result<Reading<T>, _>| {
        (reading.is_err(), reading.as_ref().is_ok_and(|reading| reading.notes.assume_anything()))
    });
    best.unwrap_or_else(|| Err(Problem::Empty.into()))
}

fn read_records<T: Entry>(records: &[Record]) -> Result<Reading<T>, TableError> {
    let mut layout = Layout::find(records, T::COLUMNS)?;
    let entries = entries(&mut layout).map_err(|error| layout.explain(error))?;
    Ok(Reading { entries, notes: layout.into_notes() })
}

fn entries<T: Entry>(layout: &mut Layout<'_>) -> Result<Vec<T>, TableError> {
    if let Some(past_the_limit) = layout.rows().get(MOST_ROWS) {
        return Err(Problem::TooManyRows.on_line(past_the_limit.line));
    }
    let name = layout.require(T::COLUMNS[0])?;
    let places = T::find_places(layout)?;
    if let [_, .., last] = layout.rows() {
        name.read(last, check_is_no_total)?;
    }
    let (mut entries, mut lines_by_name) = (Vec::new(), HashMap::new());
    for record in layout.rows().to_vec() {
        let mut row = Row::new(record, name, &mut layout.notes);
        match T::from_row(&mut row, &places)? {
            Some(entry) => {
                name.read(record, |_| {
                    match lines_by_name.insert(entry.name().key(), record.line) {
                        Some(line) => {
                            Err(format!("expected a new name, but line {line} has this one"))
                        }
                        None => Ok(()),
                    }
                })?;
                entries.push(entry);
            }
            None => row.note(RowNote::LeftOut),
        }
        layout.check_cells(record)?;
    }
    if entries.is_empty() { Err(Problem::NoDamage.into()) } else { Ok(entries) }
}

/// A spreadsheet's last row of sums would otherwise pass for a very large monster.
fn check_is_no_total(name: &str) -> Result<(), &'static str> {
    const SUMS: [&str; 5] = ["total", "totals", "grand total", "sum", "average"];
    if SUMS.iter().any(|word| name.trim_end_matches(':').eq_ignore_ascii_case(word)) {
        return Err("expected no row of sums; remove it, or move it up if it is an entry");
    }
    Ok(())
}
