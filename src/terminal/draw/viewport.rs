//! The part of a grid that fits on the screen.

use std::{env, io, ops::Range};

use terminal_size::{Height, Width, terminal_size_of};

use crate::state::{Cell, Size};

/// The fewest cells shown either way, however small the terminal.
const LEAST_SHOWN: u16 = 9;

/// Columns and rows of characters.
#[derive(Clone, Copy, Debug)]
pub(in crate::terminal) struct ScreenSize {
    pub(super) columns: u16,
    pub(super) rows: u16,
}

/// The columns and rows of a grid that are shown.
pub(super) struct Viewport {
    pub(super) columns: Range<i16>,
    pub(super) rows: Range<i16>,
}

impl ScreenSize {
    /// What a pipe is taken to show, unless COLUMNS and LINES say otherwise.
    pub(super) const PIPE: Self = Self { columns: 80, rows: 50 };

    /// The size of standard output now.
    pub(in crate::terminal) fn measure() -> Self {
        if let Some((Width(columns), Height(rows))) = terminal_size_of(io::stdout()) {
            return Self { columns, rows };
        }
        let given = |name| env::var(name).ok()?.parse().ok();
        Self {
            columns: given("COLUMNS").unwrap_or(Self::PIPE.columns),
            rows: given("LINES").unwrap_or(Self::PIPE.rows),
        }
    }
}

impl Viewport {
    /// At most `columns` by `rows` cells of a grid, with `centre` as near the middle as can be.
    pub(super) fn around(centre: Cell, grid: Size, columns: u16, rows: u16) -> Self {
        let span = |centre: i16, length: u16, room: u16| {
            let shown = length.min(room.max(LEAST_SHOWN)).cast_signed();
            let start = centre.saturating_sub(shown / 2).clamp(0, length.cast_signed() - shown);
            start..start + shown
        };
        Self {
            columns: span(centre.x, grid.width(), columns),
            rows: span(centre.y, grid.height(), rows),
        }
    }

    /// A sentence that says which part is shown, unless it is the whole grid.
    pub(super) fn caption(&self, grid: Size) -> Option<String> {
        let Self { columns, rows } = self;
        (columns.len() * rows.len() < grid.area()).then(|| {
            let (right, bottom) = (columns.end - 1, rows.end - 1);
            format!(
                "Columns {} to {right} and rows {} to {bottom} of {grid}.",
                columns.start, rows.start
            )
        })
    }
}
