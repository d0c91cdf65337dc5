//! The columns that a list can have, and the headings that mean them.

use super::{
    error::{Problem, TableError},
    records::Record,
};
use crate::content::quoted;

/// One column of a list. Headings are in lower case, with only their letters.
pub(in crate::content) struct Column {
    /// What messages call it.
    pub(super) title: &'static str,
    /// The headings that mean it.
    pub(super) headings: &'static [&'static str],
    /// Failing those, a heading that ends in one of these will do, such as `display_name`.
    pub(super) endings: &'static [&'static str],
}

impl Column {
    pub(super) fn is_headed(&self, cell: &str) -> bool {
        self.headings.contains(&bare(cell).as_str())
    }

    pub(super) fn may_be_headed(&self, cell: &str) -> bool {
        let heading = bare(cell);
        self.endings.iter().any(|ending| heading.ends_with(ending))
    }

    /// This column, found in the cells with this `index`.
    pub(super) fn at(&self, index: usize) -> Place {
        Place { index, title: self.title }
    }
}

/// Where a file has a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    /// Counted from 0.
    pub(super) index: usize,
    pub(super) title: &'static str,
}

impl Place {
    /// The value that a row has here. A cell that is missing is read as empty.
    pub(super) fn read<T, E: ToString>(
        self,
        record: &Record,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, TableError> {
        let cell = record.cell(self.index);
        parse(cell).map_err(|expected| {
            let found = if cell.is_empty() { "nothing".to_owned() } else { quoted(cell) };
            let problem = Problem::Value { found, expected: expected.to_string() };
            problem.in_cell(record.line, self.index).titled(self.title)
        })
    }
}

/// The words of a heading, such as `DmgDiceNum` or `dmg_dice_num`.
pub(super) struct Wording(Vec<&'static str>);

impl Wording {
    /// Nothing, unless the whole heading is spelled with words from the `vocabulary`.
    pub(super) fn of(heading: &str, vocabulary: &[&[&'static str]]) -> Option<Self> {
        let (heading, mut words) = (bare(heading), Vec::new());
        let mut rest = heading.as_str();
        while !rest.is_empty() {
            let fitting =
                vocabulary.iter().copied().flatten().filter(|&word| rest.starts_with(word));
            let word = *fitting.max_by_key(|word| word.len())?;
            words.push(word);
            rest = &rest[word.len()..];
        }
        Some(Self(words))
    }

    pub(super) fn has(&self, any_of: &[&str]) -> bool {
        self.0.iter().any(|word| any_of.contains(word))
    }
}

/// A heading in lower case, without spaces or punctuation.
pub(super) fn bare(cell: &str) -> String {
    cell.chars().filter(|each| each.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
