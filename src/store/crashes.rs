//! Crash reports. A game started from an icon has no terminal, so the next launch tells of them too.

use std::path::PathBuf;

use super::{
    Store,
    folder::{CRASHES, SAVES, UNTOLD},
    game_id::GameId,
    untrusted::shown,
};

impl Store {
    /// Keeps `text` in a new file, and returns its path.
    pub(crate) fn write_crash_report(&self, text: &str) -> Option<PathBuf> {
        let (folder, id) = (&self.folder, GameId::fresh());
        folder.disk.write(&folder.crash_report(&id), text.as_bytes()).ok()?;
        // The report is worth naming even without its reminder.
        folder.disk.write(&folder.untold_crash(&id), &[]).ok();
        Some(folder.crash_report(&id))
    }

    /// Adds a notice for each crash that no launch has told of.
    pub(crate) fn recall_crashes(&self) {
        let folder = &self.folder;
        for id in folder.ids(CRASHES, UNTOLD) {
            folder.notices.tell(format!(
                "Groanhold crashed last time, sorry. Unfinished games are in {}, and Continue \
                 resumes them. The crash report is {}",
                shown(&folder.dir.join(SAVES)),
                shown(&folder.crash_report(&id))
            ));
            // At worst it is told once more.
            folder.disk.remove(&folder.untold_crash(&id)).ok();
        }
    }
}
