//! Why a file could not be read or written, in words for the player.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::untrusted::shown;
use crate::{content::Escaped, state::validation::ValidationError};

/// A file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{} {problem}", shown(.path))]
pub(crate) struct LoadError {
    pub(super) path: PathBuf,
    pub(super) problem: ReadError,
}

/// What is wrong with a file, as the rest of a sentence that begins with its path.
#[derive(Debug, thiserror::Error)]
pub(super) enum ReadError {
    #[error("does not exist")]
    Missing,
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("is not a regular file")]
    NotAFile,
    #[error("is larger than the limit of {0} MiB")]
    TooLarge(usize),
    #[error("was written by a newer version of Groanhold (format {0}); update the game to open it")]
    Newer(u64),
    #[error("is a {found} file, not a {wanted} file")]
    OtherKind { found: &'static str, wanted: &'static str },
    #[error("is damaged or is not a Groanhold file ({0})")]
    Damaged(String),
}

impl ReadError {
    /// A parser's complaint can quote the file, so it is cut short and made printable.
    pub(super) fn damaged(reason: impl ToString) -> Self {
        const LONGEST: usize = 160;
        let reason: String = reason.to_string().chars().take(LONGEST).collect();
        Self::Damaged(Escaped(reason).to_string())
    }

    /// Whether the contents are at fault, so that neither waiting nor an update would help.
    pub(super) fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::OtherKind { .. } | Self::TooLarge(_))
    }

    pub(super) fn of(self, path: &Path) -> LoadError {
        LoadError { path: path.to_owned(), problem: self }
    }
}

impl From<ValidationError> for ReadError {
    fn from(error: ValidationError) -> Self {
        Self::damaged(error)
    }
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        Self::damaged(error)
    }
}

/// A change that did not reach the disk.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WriteError {
    #[error("cannot write {}: {}", shown(.0), Escaped(.1))]
    Disk(PathBuf, io::Error),
    /// The file in the way cannot be read, so it is not overwritten.
    #[error(transparent)]
    InTheWay(#[from] LoadError),
    #[error("cannot encode the data: {0}")]
    Encoding(#[from] serde_json::Error),
}

impl WriteError {
    /// For `map_err`.
    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Disk(path.to_owned(), error)
    }
}
