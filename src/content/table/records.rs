//! From text to rows of cells: separators, quotes and spaces.

use csv::{ReaderBuilder, StringRecord};

use super::{MOST_ROWS, Problem, TableError};

const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// Leaves room for titles and a header above a list that is just past the limit.
const MOST_RECORDS: usize = 2 * MOST_ROWS;
/// Quotes that CSV does not know, but that people and word processors type.
const TYPED_QUOTES: [(char, char); 4] = [('“', '”'), ('„', '“'), ('‘', '’'), ('\'', '\'')];

/// A row of the file with at least one filled cell.
pub(super) struct Record {
    pub(super) line: usize,
    cells: StringRecord,
}

impl Record {
    /// The cell at `index` without its spaces and quotes; empty if the row is shorter.
    pub(super) fn cell(&self, index: usize) -> &str {
        let cell = self.cells.get(index).unwrap_or_default().trim();
        let unquoted = |&(open, close): &(char, char)| cell.strip_prefix(open)?.strip_suffix(close);
        TYPED_QUOTES.iter().find_map(unquoted).map_or(cell, str::trim)
    }

    /// The cells that hold anything, each with its index.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = (0..self.cells.len()).map(|index| (index, self.cell(index)));
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether only one cell holds anything, as in a title.
    pub(super) fn is_one_cell(&self) -> bool {
        self.filled().nth(1).is_none()
    }
}

/// The pieces of `text` between any separators, spaces and quotes.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|each: char| each.is_whitespace() || each == '"' || SEPARATORS.contains(&each))
        .filter(|word| !word.is_empty())
}

/// The separator that a spreadsheet's first line declares, as in `sep=;`.
fn declared_separator(text: &str) -> Option<char> {
    let (key, value) = text.lines().next()?.trim_matches([' ', '"']).split_once('=')?;
    let separator = value.chars().next().filter(|each| "\t;,|".contains(*each));
    separator.filter(|_| key.eq_ignore_ascii_case("sep"))
}

/// The declared separator, or else those that split the most lines into three cells or more.
pub(super) fn likeliest_separators(text: &str) -> Vec<char> {
    if let Some(declared) = declared_separator(text) {
        return vec![declared];
    }
    let lines_split_by = |separator: char| {
        // Every other piece between quotes is inside a cell.
        let splits = |line: &str| {
            line.split('"').step_by(2).flat_map(|outside| outside.matches(separator)).count()
        };
        [2, 1].map(|least| text.lines().filter(|line| splits(line) >= least).count())
    };
    let scores = SEPARATORS.map(|separator| (separator, lines_split_by(separator)));
    let best = scores.iter().map(|&(_, score)| score).max();
    scores.iter().filter(|&&(_, score)| Some(score) == best).map(|&(each, _)| each).collect()
}

/// The rows that are not blank.
pub(super) fn split(text: &str, separator: char) -> Result<Vec<Record>, TableError> {
    let declaration = declared_separator(text).and(text.lines().next()).unwrap_or_default();
    let text = tidy_quotes(&text[declaration.len()..], separator)?;
    let mut reader = ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut records, mut cells) = (Vec::new(), StringRecord::new());
    while reader.read_record(&mut cells).map_err(|_| Problem::NotText)? {
        // The reader places a record before the empty lines that it skipped.
        let line = cells.position().map_or(1, |position| {
            let ahead = text.as_bytes().iter().skip(position.byte() as usize);
            position.line() as usize + ahead.take_while(|&&byte| byte == b'\n').count()
        });
        // Not a clone, which would take as much memory as the widest row so far.
        let record = Record { line, cells: cells.iter().collect() };
        if record.filled().next().is_some() {
            records.push(record);
        }
        if records.len() > MOST_RECORDS {
            return Err(Problem::TooManyRows.into());
        }
    }
    Ok(records)
}

/// Where in a cell a character is.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Start,
    Plain,
    Quotes,
    AfterQuote,
}

/// Drops the spaces around quoted cells, which the `csv` crate would take for text, and refuses
/// a quote that is left open, with which it would swallow the rows below.
fn tidy_quotes(text: &str, separator: char) -> Result<String, TableError> {
    let mut tidy = String::with_capacity(text.len());
    let (mut within, mut line, mut index) = (Within::Start, 1, 0);
    let mut opened_on = line;
    for character in text.chars() {
        line += usize::from(character == '\n');
        within = match (within, character) {
            (Within::Quotes, '"') => Within::AfterQuote,
            (Within::Quotes, _) | (Within::AfterQuote, '"') => Within::Quotes,
            (_, '\n') => {
                index = 0;
                Within::Start
            }
            _ if character == separator => {
                index += 1;
                Within::Start
            }
            (Within::Start | Within::AfterQuote, _) if character.is_whitespace() => continue,
            (Within::Start, '"') => {
                opened_on = line;
                Within::Quotes
            }
            (Within::AfterQuote, _) => return Err(Problem::OpenQuote.in_cell(opened_on, index)),
            (Within::Start | Within::Plain, _) => Within::Plain,
        };
        tidy.push(character);
    }
    if within == Within::Quotes {
        Err(Problem::OpenQuote.in_cell(opened_on, index))
    } else {
        Ok(tidy)
    }
}
