//! Reading the parts of a file that anyone may have written.

use std::path::Path;

use chrono::{DateTime, Datelike, Local, Utc};
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, Error},
};
use serde_json::value::RawValue;

use crate::{content::Escaped, rules::Secrets, state::Event};

/// The most JSON in one event or one floor. These hold lists of short strings, which
/// take many times more room in memory than in a file, so they are measured before they are parsed.
const LARGEST_PART: usize = 256 << 10;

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

/// Reads events, none of them oversized.
pub(super) fn events<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Event>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Measured(#[serde(deserialize_with = "event")] Event);

    Ok(Vec::deserialize(from)?.into_iter().map(|Measured(event)| event).collect())
}

fn event<'de, D: Deserializer<'de>>(from: D) -> Result<Event, D::Error> {
    part(<&RawValue>::deserialize(from)?).map_err(D::Error::custom)
}

/// Reads secrets whose floor is not oversized.
pub(super) fn secrets<'de, D: Deserializer<'de>>(from: D) -> Result<Secrets, D::Error> {
    #[derive(Deserialize)]
    struct Parts<'a> {
        #[serde(borrow)]
        delve: Option<&'a RawValue>,
    }
    let json = <&RawValue>::deserialize(from)?.get();
    let measured =
        serde_json::from_str(json).and_then(|Parts { delve }| delve.map_or(Ok(()), measure));
    measured.and_then(|()| serde_json::from_str(json)).map_err(D::Error::custom)
}

/// Parses one part of a file, unless it is oversized.
pub(super) fn part<T: DeserializeOwned>(json: &RawValue) -> serde_json::Result<T> {
    measure(json).and_then(|()| serde_json::from_str(json.get()))
}

fn measure(json: &RawValue) -> serde_json::Result<()> {
    let fits = json.get().len() <= LARGEST_PART;
    if fits { Ok(()) } else { Err(Error::custom("a part is too large")) }
}
