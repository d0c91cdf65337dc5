//! Standard output. Unlike `println!`, none of this panics on a closed pipe.

use std::{
    fmt,
    io::{self, Write},
};

use serde::Serialize;

use super::Failure;
pub(super) use crate::terminal::TextTable;

/// Prints some text and a line end.
pub(super) fn print(text: impl fmt::Display) -> Result<(), Failure> {
    Ok(io::stdout().write_all(format!("{text}\n").as_bytes())?)
}

pub(super) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string_pretty(value).map_err(io::Error::from)?)
}
