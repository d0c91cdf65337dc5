//! The last things that the process does: it saves, and says what it could not.

pub(crate) mod crash;
mod last_words;

pub(crate) use last_words::{last_words, wind_up};
