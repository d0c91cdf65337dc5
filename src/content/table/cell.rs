//! What a cell of any column may hold: a number, or a way to say "none".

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

/// Whether a cell is empty, or says so with dashes or a word.
pub(super) fn is_nothing(cell: &str) -> bool {
    cell.chars().all(|each| matches!(each, '-' | '‐'..='―' | '−'))
        || is_one_of(cell, &["none", "n/a", "na", "null"])
}

/// Whether `text` is among `words`, whatever its letter case.
pub(super) fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a cell is a number or dice, and nothing more.
pub(super) fn is_numeric(cell: &str) -> bool {
    has_digit(cell)
        && cell.chars().all(|each| !each.is_alphabetic() || each.eq_ignore_ascii_case(&'d'))
}

pub(super) fn has_digit(cell: &str) -> bool {
    cell.chars().any(char::is_numeric)
}

/// The runs of letters in a cell.
pub(super) fn letter_runs(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|each: char| !each.is_alphabetic()).filter(|run| !run.is_empty())
}
