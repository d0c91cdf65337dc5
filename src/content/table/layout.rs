//! Which cell of a row is which column: by the header if there is one, else by position.

use super::{
    Column, Problem, TableError,
    records::{Record, words},
};
use crate::content::quoted;

/// Where the columns of a table lie.
pub(super) struct Layout {
    indices: Vec<(&'static str, usize)>,
    /// One past the last heading, or past the last column that position gives a meaning.
    width: usize,
    has_header: bool,
}

impl Layout {
    /// The layout, and the rows below any titles and header.
    pub(super) fn find<'a>(
        records: &'a [Record],
        columns: &[&Column],
    ) -> Result<(Self, &'a [Record]), TableError> {
        let start = records.iter().position(|record| record.filled().count() > 1);
        let (titles, table) = records.split_at(start.unwrap_or(records.len()));
        let one_cell = |record: &Record| {
            let expected: Vec<_> = columns.iter().map(|column| column.title).collect();
            Problem::OneCell(expected.join(", ")).in_cell(record.line, 0)
        };
        match table {
            [] => Err(titles.first().map_or_else(|| Problem::Empty.into(), one_cell)),
            [header, body @ ..] if is_header(header, columns) => {
                let layout = Self::of_header(header, columns)?;
                if body.is_empty() { Err(Problem::Empty.into()) } else { Ok((layout, body)) }
            }
            [first, second, ..] if is_header(second, columns) => {
                Err(Problem::AboveHeader(second.line).on_line(first.line))
            }
            body => match titles.iter().find(|title| resembles_a_row(title)) {
                Some(row) => Err(one_cell(row)),
                None => Ok((Self::by_position(body, columns), body)),
            },
        }
    }

    fn of_header(header: &Record, columns: &[&Column]) -> Result<Self, TableError> {
        let mut indices = Vec::new();
        for column in columns {
            let mut places = header.filled().filter(|(_, cell)| column.is_headed(cell));
            match (places.next(), places.next()) {
                (Some((index, _)), None) => indices.push((column.title, index)),
                (Some((first, _)), Some((second, _))) => {
                    let problem = Problem::RepeatedColumn(first + 1);
                    return Err(problem.in_cell(header.line, second).titled(column));
                }
                (None, _) if column.required => {
                    return Err(Problem::MissingColumn(column.title).on_line(header.line));
                }
                (None, _) => check_nothing_resembles(column, header)?,
            }
        }
        let width = header.filled().last().map_or(0, |(index, _)| index + 1);
        Ok(Self { indices, width, has_header: true })
    }

    fn by_position(body: &[Record], columns: &[&Column]) -> Self {
        // A table need not start in a sheet's first column.
        let firsts = body.iter().filter_map(|record| record.filled().next());
        let margin = firsts.map(|(index, _)| index).min().unwrap_or_default();
        let indices = columns.iter().map(|column| column.title).zip(margin..).collect();
        Self { indices, width: margin + columns.len(), has_header: false }
    }

    pub(super) fn index(&self, column: &Column) -> Option<usize> {
        self.indices.iter().find(|(title, _)| *title == column.title).map(|&(_, index)| index)
    }

    /// Refuses a cell past the last column. Without a header, notes may stand there, but no number.
    pub(super) fn check_spare_cells(&self, record: &Record) -> Result<(), TableError> {
        let mut spare = record.filled().filter(|&(index, _)| index >= self.width);
        let refused = spare.find(|(_, cell)| self.has_header || is_numeric(cell));
        let Some((index, cell)) = refused else { return Ok(()) };
        Err(Problem::SpareCell(quoted(cell)).in_cell(record.line, index))
    }
}

impl Column {
    fn is_headed(&self, cell: &str) -> bool {
        self.headings.contains(&bare(cell).as_str())
    }
}

/// A heading in lower case, without spaces or punctuation.
fn bare(cell: &str) -> String {
    cell.chars().filter(|each| each.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether a cell is a number or dice.
fn is_numeric(cell: &str) -> bool {
    cell.chars().any(char::is_numeric)
        && cell.chars().all(|each| !each.is_alphabetic() || each.eq_ignore_ascii_case(&'d'))
}

/// One known heading is enough, unless the row has numbers: a weapon may be called "Weapon".
fn is_header(record: &Record, columns: &[&Column]) -> bool {
    let is_known = |cell| columns.iter().any(|column| column.is_headed(cell));
    match record.filled().filter(|&(_, cell)| is_known(cell)).count() {
        0 => false,
        1 => !record.filled().any(|(_, cell)| is_numeric(cell)),
        _ => true,
    }
}

/// Whether a single cell is really a row with other separators, such as `Club 1d6 1`.
fn resembles_a_row(title: &Record) -> bool {
    title.filled().flat_map(|(_, cell)| words(cell)).filter(|word| is_numeric(word)).count() > 1
}

/// An optional column under a heading such as "Range (ft)" must not be passed over in silence.
fn check_nothing_resembles(column: &Column, header: &Record) -> Result<(), TableError> {
    let resembles = |cell: &str| {
        cell.split(|each: char| !each.is_alphabetic()).any(|word| column.is_headed(word))
    };
    let Some((index, cell)) = header.filled().find(|(_, cell)| resembles(cell)) else {
        return Ok(());
    };
    Err(Problem::UnclearHeading(quoted(cell), column.title).in_cell(header.line, index))
}
