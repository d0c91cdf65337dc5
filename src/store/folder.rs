//! Where each file lies, and how a file that changes is kept safe with a backup.

use std::{
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::{
    disk::{self, Disk, Lock, Staged},
    error::{LoadError, ReadError, WriteError},
    game_id::GameId,
    notices::{Notices, hold},
    untrusted::shown,
};

// The folders within the data folder.
pub(super) const SAVES: &str = "saves";
pub(super) const REPLAYS: &str = "replays";
pub(super) const HISTORY: &str = "history";
pub(super) const LOGS: &str = "logs";
pub(super) const MEETINGS: &str = "meetings";
pub(super) const CRASHES: &str = "crashes";

pub(super) const JSON: &str = ".json";
pub(super) const JSON_BACKUP: &str = ".json.bak";
pub(super) const UNTOLD: &str = ".untold";

/// The data folder.
pub(super) struct Folder {
    dir: Mutex<PathBuf>,
    pub(super) disk: Disk,
    pub(super) notices: Notices,
}

/// Turns a file's bytes into its contents.
type Decode<'a, T> = &'a dyn Fn(&[u8]) -> Result<T, ReadError>;

impl Folder {
    pub(super) fn new(dir: PathBuf) -> Self {
        Self { dir: Mutex::new(dir), disk: Disk::default(), notices: Notices::default() }
    }

    pub(super) fn dir(&self) -> PathBuf {
        hold(&self.dir).clone()
    }

    /// No write may be under way.
    pub(super) fn set_dir(&self, dir: PathBuf) {
        *hold(&self.dir) = dir;
    }

    /// The games that have a file in `subfolder` whose name ends in `suffix`.
    pub(super) fn ids(&self, subfolder: &str, suffix: &str) -> Vec<GameId> {
        disk::stems(&self.dir().join(subfolder), suffix).into_iter().map(GameId::found).collect()
    }

    pub(super) fn heroes(&self) -> PathBuf {
        self.dir().join("heroes.json")
    }

    pub(super) fn career(&self) -> PathBuf {
        self.dir().join("progress.json")
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.dir().join("settings.json")
    }

    pub(super) fn save(&self, id: &GameId) -> PathBuf {
        self.dir().join(SAVES).join(format!("{id}{JSON}"))
    }

    pub(super) fn replay(&self, id: &GameId) -> PathBuf {
        self.dir().join(REPLAYS).join(format!("{id}{JSON}"))
    }

    pub(super) fn record(&self, id: &GameId) -> PathBuf {
        self.dir().join(HISTORY).join(format!("{id}{JSON}"))
    }

    pub(super) fn log(&self, id: &GameId) -> PathBuf {
        self.dir().join(LOGS).join(format!("{id}.log"))
    }

    pub(super) fn crash_report(&self, id: &GameId) -> PathBuf {
        self.dir().join(CRASHES).join(format!("{id}.txt"))
    }

    /// A file that stays until the player has been told of that crash.
    pub(super) fn untold_crash(&self, id: &GameId) -> PathBuf {
        self.dir().join(CRASHES).join(format!("{id}{UNTOLD}"))
    }

    /// Held from reading a file to writing it back.
    pub(super) fn lock(&self) -> Result<Lock, WriteError> {
        self.disk.lock(&self.dir().join("lock"))
    }

    /// Reads a file that has a backup, and [repairs](Self::repair) it if need be.
    pub(super) fn read<T>(&self, path: &Path, decode: Decode<T>) -> Result<T, LoadError> {
        let problem = match load(path, decode) {
            Err(problem) if needs_backup(path, &problem) => problem,
            result => return result.map_err(|problem| problem.of(path)),
        };
        if let Ok(repaired) = self.lock().and_then(|lock| self.repair(&lock, path, decode)) {
            return repaired.map_err(|problem| problem.of(path));
        }
        // The folder cannot be changed, so the file stays as it is for now.
        let error = problem.of(path);
        let Ok(value) = load(&backup_of(path), decode) else { return Err(error) };
        self.notices.tell_once(format!("{error}. Its backup is used."));
        Ok(value)
    }

    /// Reads likewise, and [reports](Self::report) a file that cannot be used.
    pub(super) fn read_or_report<T>(&self, path: &Path, decode: Decode<T>) -> Option<T> {
        self.read(path, decode).inspect_err(|error| self.report(error)).ok()
    }

    /// Reads a file that is about to be replaced. One that is lost starts afresh. A newer version's
    /// gives nothing and must stay, so the player is told that `contents` are not saved.
    pub(super) fn read_to_replace<T: Default>(
        &self,
        lock: &Lock,
        path: &Path,
        contents: &str,
        decode: Decode<T>,
    ) -> Result<Option<T>, WriteError> {
        match self.repair(lock, path, decode)? {
            Ok(value) => Ok(Some(value)),
            Err(ReadError::Missing) => Ok(Some(T::default())),
            Err(problem) if problem.is_damage() => Ok(Some(T::default())),
            // No retry would help, and games are still being saved.
            Err(newer @ ReadError::Newer(_)) => {
                let error = newer.of(path);
                self.notices.tell_once(format!("{contents} are not saved, because {error}."));
                Ok(None)
            }
            Err(problem) => Err(problem.of(path).into()),
        }
    }

    /// Sets a damaged file aside, puts its backup in its place, and tells the player.
    fn repair<T>(
        &self,
        lock: &Lock,
        path: &Path,
        decode: Decode<T>,
    ) -> Result<Result<T, ReadError>, WriteError> {
        let problem = match load(path, decode) {
            Err(problem) if needs_backup(path, &problem) => problem,
            result => return Ok(result),
        };
        let mut notice = format!("{} {problem}.", shown(path));
        if problem.is_damage() {
            notice += &format!(" It is set aside as {}.", shown(&self.set_aside(lock, path)?));
        }
        let backup = backup_of(path);
        let result = match disk::read(&backup).and_then(|bytes| Ok((decode(&bytes)?, bytes))) {
            Ok((value, bytes)) => {
                notice += " Its backup is used, which may lack the last change.";
                self.notices.tell_once(notice);
                self.disk.write(path, &bytes)?;
                return Ok(Ok(value));
            }
            Err(ReadError::Missing) => problem,
            Err(damage) if damage.is_damage() => {
                self.set_aside(lock, &backup)?;
                damage
            }
            // A backup that is only out of reach must not be written over either.
            Err(obstacle) => obstacle,
        };
        self.notices.tell_once(notice + " No backup of it can be used.");
        Ok(Err(result))
    }

    /// Moves a damaged file to a name that nothing reads or writes, and returns that.
    pub(super) fn set_aside(&self, _: &Lock, path: &Path) -> Result<PathBuf, WriteError> {
        let aside = path.with_added_extension(format!("damaged-{}", GameId::fresh()));
        self.disk.rename(path, &aside).map(|()| aside)
    }

    /// Puts a staged file at `path`. The caller has found the file there good, and it becomes the backup.
    pub(super) fn replace(&self, _: &Lock, path: &Path, staged: Staged) -> Result<(), WriteError> {
        if path.exists() {
            self.disk.duplicate(path, &backup_of(path))?;
        }
        self.disk.commit(staged, path)
    }

    /// Deletes a file and its backup, which goes first so that it is never restored.
    pub(super) fn remove(&self, _: &Lock, path: &Path) -> Result<(), WriteError> {
        self.disk.remove(&backup_of(path))?;
        self.disk.remove(&crash_mark_of(path))?;
        self.disk.remove(path)
    }

    /// Tells the player about a file that is skipped, unless it was dealt with or never there.
    pub(super) fn report(&self, error: &LoadError) {
        let is_gone = error.problem.is_damage() && !error.path.exists();
        if !is_gone && !matches!(error.problem, ReadError::Missing) {
            self.notices.tell_once(format!("{error}. It is left as it is."));
        }
    }
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_added_extension("bak")
}

/// An empty file beside a save that has been in play during a crash.
pub(super) fn crash_mark_of(path: &Path) -> PathBuf {
    path.with_added_extension("crashed")
}

fn load<T>(path: &Path, decode: Decode<T>) -> Result<T, ReadError> {
    decode(&disk::read(path)?)
}

fn needs_backup(path: &Path, problem: &ReadError) -> bool {
    problem.is_damage() || matches!(problem, ReadError::Missing) && backup_of(path).exists()
}
