//! What leaving now would lose, and saving it somewhere else.

use std::{fmt, path::PathBuf};

use super::{Store, error::WriteError};

/// What exists only in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// Each is a phrase, such as "the changes to your heroes".
    pub(crate) things: Vec<String>,
    /// Why, as the rest of a sentence.
    pub(crate) cause: String,
}

/// The last word of a process that is ending all the same.
impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Saving failed: {}.\nNot saved, and now lost:", self.cause)?;
        self.things.iter().try_for_each(|thing| write!(f, "\n- {thing}"))
    }
}

impl Store {
    /// Tries once more to write everything, and tells what is left.
    pub(crate) fn save_all(&self) -> Result<(), Loss> {
        self.flush();
        let mut things: Vec<String> =
            self.in_memory().iter().filter_map(|game| game.loss()).collect();
        things.extend(
            self.roster.has_unwritten_change().then(|| "the changes to your heroes".into()),
        );
        things.extend(self.settings.has_unwritten_choice().then(|| "the changed settings".into()));
        // Such a file is the one obstacle that the writer does not count as a failure.
        let newer = || "a file from a newer version of Groanhold is in the way".to_owned();
        let cause = self.writer.failure().unwrap_or_else(newer);
        if things.is_empty() { Ok(()) } else { Err(Loss { things, cause }) }
    }

    /// Makes `dir` the data folder from now on, if it can be written to. It gets the game in play
    /// and all that is still unwritten; the rest stays where it is.
    pub(crate) fn move_to(&self, dir: PathBuf) -> Result<(), WriteError> {
        self.folder.disk.stage(&dir.join("test"), b"test")?;
        self.writer.between_rounds(|| self.folder.set_dir(dir));
        // A newer version's file makes the writer give these up.
        self.writer.schedule(self.roster.clone());
        self.writer.schedule(self.settings.clone());
        Ok(())
    }
}
