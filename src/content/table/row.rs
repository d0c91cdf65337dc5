//! One row on its way to becoming an entry.

use super::{
    column::Place,
    error::TableError,
    notes::{Notes, RowNote},
    records::Record,
};
use crate::content::{Name, quoted};

/// A row's cells, and the notes in which it is named if anything about it is assumed.
pub(in crate::content) struct Row<'a> {
    record: &'a Record,
    name: Place,
    notes: &'a mut Notes,
}

impl<'a> Row<'a> {
    pub(super) fn new(record: &'a Record, name: Place, notes: &'a mut Notes) -> Self {
        Self { record, name, notes }
    }

    pub(super) fn name(&self) -> Result<Name, TableError> {
        self.read(self.name, Name::new)
    }

    pub(super) fn cell(&self, place: Place) -> &'a str {
        self.record.cell(place.index)
    }

    pub(super) fn read<T, E: ToString>(
        &self,
        place: Place,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, TableError> {
        place.read(self.record, parse)
    }

    pub(super) fn note(&mut self, note: RowNote) {
        let row = match self.cell(self.name) {
            "" => format!("line {}", self.record.line),
            name => Name::new(name).map_or_else(|_| quoted(name), |name| format!("\"{name}\"")),
        };
        self.notes.add_row(note, row);
    }
}
