//! What can go wrong, in words that say how to put it right.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::COMMAND;
use crate::geometry::Size;
use crate::screen::LARGEST;

/// Why the diagrams could not be drawn, or failed their check.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or folder could not be read or written.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// A source file is not Rust.
    #[error("{} does not parse: {}", .0.display(), .1)]
    Syntax(PathBuf, syn::Error),
    /// A line of the overview's list is malformed, or does not match the code.
    #[error("docs/diagrams/overview.txt:{0}: {1}")]
    List(usize, String),
    /// Parts of the overview would be drawn over each other.
    #[error("{0} would overprint {1}; move a box in docs/diagrams/overview.txt")]
    Overprint(String, String),
    /// A diagram's text would be too small on one screen.
    #[error("the diagram `{0}` is {1}, but only {LARGEST} is legible on one screen")]
    TooLarge(String, Size),
    /// Graphviz could not be started.
    #[error("cannot run `dot` ({0}); install Graphviz")]
    NoGraphviz(io::Error),
    /// Graphviz rejected a diagram.
    #[error("`dot` failed: {0}")]
    Graphviz(String),
    /// The check found these faults.
    #[error("the diagrams do not match the code:\n  {}\nRun `{COMMAND}`.", .0.join("\n  "))]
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
