//! What leaving now would lose, and saving it somewhere else.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use super::{
    Store, disk,
    envelope::{self, Kind},
    error::WriteError,
    folder::Folder,
};

const RESCUE_FOLDER: &str = "groanhold-rescued";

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
        things.extend(self.career.has_unwritten_feat().then(|| "your latest feats".into()));
        things.extend(
            self.meetings
                .has_unwritten_meeting()
                .then(|| "your seat in a game with a friend".into()),
        );
        things.extend(self.settings.has_unwritten_choice().then(|| "the changed settings".into()));
        // Such a file is the one obstacle that the writer does not count as a failure.
        let newer = || "a file from a newer version of Groanhold is in the way".to_owned();
        let cause = self.writer.failure().unwrap_or_else(newer);
        if things.is_empty() { Ok(()) } else { Err(Loss { things, cause }) }
    }

    /// Makes a new folder within `place` the data folder from now on. It gets the heroes, the progress, the
    /// settings, the game in play and all that is still unwritten; the rest stays where it is.
    pub(crate) fn move_into(&self, place: &Path) -> Result<(), WriteError> {
        // Never one that exists, where files of the same names could be anybody's.
        let mut dir = place.join(RESCUE_FOLDER);
        for number in 2.. {
            if dir.symlink_metadata().is_err() {
                break;
            }
            dir = place.join(format!("{RESCUE_FOLDER}-{number}"));
        }
        let (old, new) = (&self.folder, Folder::new(dir.clone()));
        new.disk.create_folder(&dir)?;
        // Results and changes need the heroes to apply to. A file that is in the way stays behind.
        let files = [
            (Kind::Heroes, Folder::heroes as fn(&Folder) -> PathBuf),
            (Kind::Progress, Folder::career),
        ];
        for (kind, path) in files {
            let bytes = disk::read(&path(old)).ok().filter(|it| envelope::open(kind, it).is_ok());
            bytes.map_or(Ok(()), |bytes| new.disk.write(&path(&new), &bytes))?;
        }
        let meetings = self.meetings();
        self.writer.between_rounds(|| old.set_dir(dir));
        meetings.into_iter().for_each(|(id, meeting)| self.keep_meeting(id, meeting));
        // A newer version's file makes the writer give these up.
        self.writer.schedule(self.roster.clone());
        self.writer.schedule(self.career.clone());
        self.writer.schedule(self.settings.clone());
        Ok(())
    }
}
