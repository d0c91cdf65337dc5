//! What can be wrong with a table, and where.

use std::fmt;

use super::{MOST_BYTES, MOST_ROWS};

/// Why a table was refused, with as much of the place as is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableError {
    /// Counted from 1, as an editor does.
    line: Option<usize>,
    /// Counted from 1.
    column: Option<usize>,
    title: Option<&'static str>,
    problem: Box<Problem>,
    /// The order of the columns, if the real cause may be that no header gives another.
    assumed_order: Option<String>,
}

/// What was found, and what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("the file is larger than the limit of {} MiB", MOST_BYTES >> 20)]
    TooLarge,
    #[error("a list can have at most {MOST_ROWS} rows")]
    TooManyRows,
    #[error("this is not text in UTF-8, UTF-16 or Windows-1252; save the list as CSV")]
    NotText,
    #[error("the text is damaged or mixes encodings; save the file again as UTF-8")]
    BrokenText,
    #[error("the list is empty; expected at least one row")]
    Empty,
    #[error("expected cells separated by commas, semicolons or tabs: {0}")]
    OneCell(String),
    #[error("the header is on line {0}; expected only titles above it, each in one cell")]
    AboveHeader(usize),
    #[error("a quote opens here; expected it to close at the end of the cell")]
    OpenQuote,
    #[error("expected a column headed \"{0}\"")]
    MissingColumn(&'static str),
    #[error("column {0} means the same; expected only one of them")]
    RepeatedColumn(usize),
    #[error("the file needs a header, but no heading here is known; expected ones such as {0}")]
    UnknownHeader(String),
    #[error("{0} and {1} both hold dice; head the one to use \"damage\"")]
    TwoDiceColumns(String, String),
    #[error(
        "{0} holds sides of dice, but no column says how many; \
         add one headed \"dice count\", or write dice such as 1d6 under \"damage\""
    )]
    SidesWithoutCount(String),
    #[error("no row has any damage, so the list would be empty")]
    NoDamage,
    #[error("found {0} past the last column; expected a heading above it")]
    SpareCell(String),
    #[error("found {found}; {expected}")]
    Value { found: String, expected: String },
}

impl Problem {
    pub(super) fn on_line(self, line: usize) -> TableError {
        TableError { line: Some(line), ..self.into() }
    }

    /// At the cell with this `index`, counted from 0.
    pub(super) fn in_cell(self, line: usize, index: usize) -> TableError {
        TableError { column: Some(index + 1), ..self.on_line(line) }
    }
}

impl TableError {
    pub(super) fn titled(self, title: &'static str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Adds that the columns were taken in this `order`, if the error is in the row on `line`.
    pub(super) fn for_want_of_a_header(self, line: usize, order: String) -> Self {
        Self { assumed_order: (self.line == Some(line)).then_some(order), ..self }
    }
}

impl From<Problem> for TableError {
    fn from(problem: Problem) -> Self {
        Self {
            line: None,
            column: None,
            title: None,
            problem: Box::new(problem),
            assumed_order: None,
        }
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}")?;
            if let Some(column) = self.column {
                write!(f, ", column {column}")?;
            }
            if let Some(title) = self.title {
                write!(f, " ({title})")?;
            }
            f.write_str(": ")?;
        }
        self.problem.fmt(f)?;
        self.assumed_order.iter().try_for_each(|order| {
            write!(f, ". Unless its columns are {order}, in that order, the file needs a header")
        })
    }
}

impl std::error::Error for TableError {}
