//! What can go wrong, in words that say how to put it right.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::COMMAND;

/// Why the diagrams could not be drawn, or failed their check.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or folder could not be read or written.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// A source file is not Rust.
    #[error("{} does not parse: {}", .0.display(), .1)]
    Syntax(PathBuf, syn::Error),
    /// The overview lists a type that does not exist.
    #[error("docs/diagrams/overview.txt lists `{0}`, but src has no such type")]
    Unknown(String),
    /// The overview lists a name that several types share.
    #[error("docs/diagrams/overview.txt lists `{}`; write one of {}", .0, .1.join(", "))]
    Ambiguous(String, Vec<String>),
    /// Graphviz could not be started.
    #[error("cannot run `dot` ({0}); install Graphviz")]
    NoGraphviz(io::Error),
    /// Graphviz rejected a diagram.
    #[error("`dot` failed on {}: {}", .0.display(), .1)]
    Graphviz(PathBuf, String),
    /// The check found these faults.
    #[error("the class diagrams do not match the code:\n  {}\nRun `{COMMAND}`.", .0.join("\n  "))]
    Outdated(Vec<String>),
}

impl Error {
    /// Names `path` in an error from the file system.
    pub fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::File(path.to_owned(), error)
    }
}

/// A file's text, with the same line endings whichever way Git checked it out.
pub fn read(path: &Path) -> Result<String, Error> {
    let text = fs::read_to_string(path).map_err(Error::at(path))?;
    Ok(text.replace("\r\n", "\n"))
}
