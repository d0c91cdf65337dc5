//! What can be wrong with a table, and where.

use std::fmt;

use super::{Column, MOST_BYTES, MOST_ROWS};

/// Why a table was refused, with as much of the place as is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TableError {
    /// Counted from 1, as an editor does.
    line: Option<usize>,
    /// Counted from 1.
    column: Option<usize>,
    title: Option<&'static str>,
    problem: Problem,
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
    #[error("found {0}; expected the heading \"{1}\", or one that does not resemble it")]
    UnclearHeading(String, &'static str),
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
    pub(super) fn titled(self, column: &Column) -> Self {
        Self { title: Some(column.title), ..self }
    }
}

impl From<Problem> for TableError {
    fn from(problem: Problem) -> Self {
        Self { line: None, column: None, title: None, problem }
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
        self.problem.fmt(f)
    }
}

impl std::error::Error for TableError {}
