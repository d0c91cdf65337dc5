//! Text and dates from files, which anyone may have written.

use std::path::Path;

use chrono::{DateTime, Datelike, Local, Utc};
use serde::{Deserialize, Deserializer, de::Error};

use crate::content::Escaped;

/// A path for a message.
pub(super) fn shown(path: &Path) -> String {
    Escaped(path.display()).to_string()
}

/// Reads one line of plain text.
pub(super) fn line<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    // Room for a sentence with two of the longest names.
    const MOST_BYTES: usize = 10_000;
    let text = String::deserialize(from)?;
    if text.len() > MOST_BYTES || Escaped(&text).to_string() != text {
        return Err(D::Error::custom("expected one line of plain text"));
    }
    Ok(text)
}

/// Reads a time that is safe to convert to any time zone.
pub(super) fn time<'de, D: Deserializer<'de>>(from: D) -> Result<DateTime<Local>, D::Error> {
    let time = DateTime::<Utc>::deserialize(from)?;
    if !(1900..=9999).contains(&time.year()) {
        return Err(D::Error::custom("expected a year from 1900 to 9999"));
    }
    Ok(time.into())
}
