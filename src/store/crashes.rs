//! Crash reports. A game started from an icon has no terminal, so the next launch tells of them too.

use std::path::PathBuf;

use super::{
    Store, disk,
    error::WriteError,
    folder::{CRASHES, SAVES, UNTOLD, backup_of, crash_mark_of},
    game_id::GameId,
    notices::hold,
    untrusted::shown,
};
use crate::content::Escaped;

/// Room for a sentence with a long path in it.
const LONGEST_REMARK: usize = 1_000;

impl Store {
    /// Keeps `text` in a new file, and returns its path. The next launch repeats `remark`.
    pub(crate) fn write_crash_report(&self, text: &str, remark: &str) -> Option<PathBuf> {
        let (folder, id) = (&self.folder, GameId::fresh());
        folder.disk.write(&folder.crash_report(&id), text.as_bytes()).ok()?;
        // The report is worth naming even without its reminder.
        folder.disk.write(&folder.untold_crash(&id), remark.as_bytes()).ok();
        Some(folder.crash_report(&id))
    }

    /// Counts a crash against the game in play. At its second its save is set aside, or Continue
    /// would lead into the same crash for ever. Returns the sentence that says so.
    pub(crate) fn blame_open_save(&self) -> Option<String> {
        let game = self.in_memory().pop();
        let id = hold(&self.loading).clone().or_else(|| Some(game.as_ref()?.id()))?;
        let path = self.folder.save(&id);
        if !crash_mark_of(&path).exists() {
            path.exists().then(|| self.folder.disk.write(&crash_mark_of(&path), &[]).ok());
            return None;
        }
        game.filter(|game| game.id() == id).inspect(|game| game.discard());
        let set_aside = || -> Result<PathBuf, WriteError> {
            let lock = self.folder.lock()?;
            self.folder.disk.remove(&backup_of(&path))?;
            let aside = self.folder.set_aside(&lock, &path)?;
            self.folder.remove(&lock, &path).map(|()| aside)
        };
        Some(format!(
            "This game has crashed twice, so its save is set aside as {}. To try it again, give \
             that file a name that ends in .json.",
            shown(&set_aside().ok()?)
        ))
    }

    /// Adds a notice for each crash that no launch has told of.
    pub(crate) fn recall_crashes(&self) {
        let folder = &self.folder;
        for id in folder.ids(CRASHES, UNTOLD) {
            let remark = disk::read(&folder.untold_crash(&id)).unwrap_or_default();
            let remark: String =
                String::from_utf8_lossy(&remark).chars().take(LONGEST_REMARK).collect();
            let games = if remark.is_empty() {
                let saves = shown(&folder.dir().join(SAVES));
                format!("Unfinished games are in {saves}, and Continue resumes them.")
            } else {
                Escaped(remark).to_string()
            };
            folder.notices.tell(format!(
                "Groanhold crashed last time, sorry. {games} The crash report is {}",
                shown(&folder.crash_report(&id))
            ));
            // At worst it is told once more.
            folder.disk.remove(&folder.untold_crash(&id)).ok();
        }
    }
}
