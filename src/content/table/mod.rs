//! The one reader of players' lists, as people type them and spreadsheets save them.
//!
//! Bytes become [text], text becomes [records], and the [layout] says which cell is which column.
//! Whatever could mean two things is refused with its place.

mod error;
mod layout;
mod records;
#[cfg(test)]
mod tests;
mod text;

use std::collections::HashMap;

pub(crate) use error::TableError;

use self::{error::Problem, layout::Layout, records::Record};
use super::{Name, quoted};

/// The largest file that is read.
pub(super) const MOST_BYTES: usize = 2 << 20;
/// The most entries in a list.
const MOST_ROWS: usize = 10_000;

/// One column of a list.
pub(super) struct Column {
    /// What messages call it.
    pub(super) title: &'static str,
    /// The headings that mean it, in lower case with only their letters.
    pub(super) headings: &'static [&'static str],
    pub(super) required: bool,
}

/// Something that a row of a list describes.
pub(super) trait Entry: Sized {
    /// In the order that a file without a header has them, the name first.
    const COLUMNS: &'static [&'static Column];

    fn from_row(row: &Row<'_>) -> Result<Self, TableError>;

    fn name(&self) -> &Name;
}

/// One row of a list, whose cells are found by their column.
pub(super) struct Row<'a> {
    record: &'a Record,
    layout: &'a Layout,
}

impl Row<'_> {
    /// The value in a column. A cell that is missing is read as empty.
    pub(super) fn read<T, E: ToString>(
        &self,
        column: &Column,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, TableError> {
        let index = self.layout.index(column);
        let cell = index.map_or("", |index| self.record.cell(index));
        parse(cell).map_err(|expected| {
            let found = if cell.is_empty() { "nothing".to_owned() } else { quoted(cell) };
            let problem = Problem::Value { found, expected: expected.to_string() };
            problem.in_cell(self.record.line, index.unwrap_or_default()).titled(column)
        })
    }
}

/// Every entry of a file, or the first thing that is wrong with it.
pub(super) fn read<T: Entry>(bytes: &[u8]) -> Result<Vec<T>, TableError> {
    let text = text::decode(bytes)?;
    let mut first_error = None;
    for separator in records::likeliest_separators(&text) {
        match records::split(&text, separator).and_then(|records| entries(&records)) {
            Ok(entries) => return Ok(entries),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    Err(first_error.unwrap_or_else(|| Problem::Empty.into()))
}

/// Whether any cell or word of a file passes `test`, however broken the table is.
pub(super) fn mentions(bytes: &[u8], test: impl Fn(&str) -> bool) -> bool {
    text::decode(bytes).is_ok_and(|text| records::words(&text).any(test))
}

fn entries<T: Entry>(records: &[Record]) -> Result<Vec<T>, TableError> {
    let (layout, body) = Layout::find(records, T::COLUMNS)?;
    if let Some(past_the_limit) = body.get(MOST_ROWS) {
        return Err(Problem::TooManyRows.on_line(past_the_limit.line));
    }
    if let [_, .., last] = body {
        Row { record: last, layout: &layout }.read(T::COLUMNS[0], check_is_no_total)?;
    }
    let mut lines_by_name = HashMap::new();
    let entry = |record: &Record| {
        let row = Row { record, layout: &layout };
        let entry = T::from_row(&row)?;
        layout.check_spare_cells(record)?;
        row.read(T::COLUMNS[0], |_| match lines_by_name.insert(entry.name().key(), record.line) {
            Some(line) => Err(format!("expected a new name, but line {line} has this one")),
            None => Ok(entry),
        })
    };
    body.iter().map(entry).collect()
}

/// A spreadsheet's last row of sums would otherwise pass for a very large monster.
fn check_is_no_total(name: &str) -> Result<(), &'static str> {
    const SUMS: [&str; 5] = ["total", "totals", "grand total", "sum", "average"];
    if SUMS.iter().any(|word| name.trim_end_matches(':').eq_ignore_ascii_case(word)) {
        return Err("expected no row of sums; remove it, or move it up if it is an entry");
    }
    Ok(())
}

/// A whole number as people and spreadsheets write one: `2`, `+2`, `−1`, `2.0` or `2E+00`.
pub(super) fn whole_number<T: TryFrom<i64>>(cell: &str) -> Option<T> {
    let plain = |character| match character {
        '−' | '–' => '-',
        ',' => '.',
        // East Asian keyboards type ASCII at full width.
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        other => other,
    };
    // A spreadsheet needs the apostrophe to keep a plus sign.
    let text: String = cell.trim_start_matches('\'').chars().map(plain).collect();
    let could_be_thousands = text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    let number: f64 = text.replace("+ ", "+").replace("- ", "-").parse().ok()?;
    (number.fract() == 0.0 && !could_be_thousands).then_some(number as i64)?.try_into().ok()
}
