//! Clearing the data folder of old logs and abandoned files.

use std::{
    cmp::Reverse,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use super::{
    disk::{self, STAGED},
    error::WriteError,
    folder::{Folder, HISTORY, LOGS, MEETINGS, REPLAYS, SAVES},
    writer::WriteJob,
};

/// How many logs the data folder keeps.
pub(super) const LOGS_KEPT: usize = 100;
/// No write takes this long, so an older temporary file was left by a killed process.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Deletes the oldest logs, and what killed processes left half written. Nothing else is ever pruned.
pub(super) struct Cleanup;

impl WriteJob for Cleanup {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        let modified = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
        let ids = folder.ids(LOGS, ".log");
        let mut logs: Vec<PathBuf> =
            ids.iter().filter(|id| id.is_generated()).map(|id| folder.log(id)).collect();
        logs.sort_by_cached_key(|log| Reverse(modified(log)));

        let subfolders = [SAVES, REPLAYS, HISTORY, MEETINGS].map(|name| folder.dir().join(name));
        let staged = subfolders.into_iter().chain([folder.dir()]).flat_map(|dir| {
            disk::stems(&dir, STAGED).into_iter().map(move |stem| dir.join(stem + STAGED))
        });
        let is_old = |at: SystemTime| at + ABANDONED_AFTER < SystemTime::now();
        let abandoned = staged.filter(|path| modified(path).is_some_and(is_old));

        for path in logs.into_iter().skip(LOGS_KEPT).chain(abandoned) {
            // A file that will not go costs only its space, and is no reason to alarm the player.
            folder.disk.remove(&path).ok();
        }
        Ok(())
    }
}
