//! The few file operations that all saving is built from. Tests can make them fail.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use tempfile::TempPath;

use super::error::{ReadError, WriteError};
use crate::os::{self, patiently};

const SIZE_LIMIT_MIB: usize = 32;
/// No larger file is read.
pub(super) const SIZE_LIMIT: usize = SIZE_LIMIT_MIB << 20;
/// Ends the name of a file that is still being written.
pub(super) const STAGED: &str = ".groanhold-tmp";

/// Another copy holds the lock for milliseconds, unless it has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const LOCK_POLL: Duration = Duration::from_millis(2);

/// Changes files.
#[derive(Default)]
pub(super) struct Disk {
    /// How many more changes succeed, and how those after them fail.
    #[cfg(test)]
    fault: std::sync::Mutex<Option<(usize, ErrorKind)>>,
}

/// A complete and synced file under a temporary name. Dropping it deletes it.
pub(super) struct Staged(TempPath);

/// Keeps other copies of the game from changing files. The system releases it after a crash.
pub(super) struct Lock {
    _file: File,
}

/// All of a file. A device or a pipe could block for ever or never end, so it is not opened.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    let problem = |error: io::Error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => ReadError::Missing,
        _ => ReadError::Unreadable(error),
    };
    let metadata = fs::metadata(path).map_err(problem)?;
    if !metadata.is_file() {
        return Err(ReadError::NotAFile);
    }
    let too_large = ReadError::TooLarge(SIZE_LIMIT_MIB);
    if metadata.len() > SIZE_LIMIT as u64 {
        return Err(too_large);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = patiently(|| File::open(path)).map_err(problem)?;
    file.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(problem)?;
    if bytes.len() > SIZE_LIMIT { Err(too_large) } else { Ok(bytes) }
}

/// The names in `dir` that end in `suffix`, without it. A missing folder has none.
pub(super) fn stems(dir: &Path, suffix: &str) -> Vec<String> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(suffix)?.to_owned()))
        .collect()
}

impl Disk {
    /// Replaces the file at `path` whole, or not at all.
    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        self.commit(self.stage(path, bytes)?, path)
    }

    /// The slow half of a write, which needs no lock. It leaves `path` itself alone.
    pub(super) fn stage(&self, path: &Path, bytes: &[u8]) -> Result<Staged, WriteError> {
        self.change(path, || {
            let dir = create_parent(path)?;
            let mut builder = tempfile::Builder::new();
            // The library's own files are private to their owner, but replays are for sharing.
            let mut file = builder.suffix(STAGED).make_in(dir, |path| File::create_new(path))?;
            self.permit()?;
            file.as_file_mut().write_all(bytes)?;
            os::sync(file.as_file())?;
            Ok(Staged(file.into_temp_path()))
        })
    }

    /// The quick half of a write.
    pub(super) fn commit(&self, mut staged: Staged, path: &Path) -> Result<(), WriteError> {
        self.rename(&staged.0, path)?;
        staged.0.disable_cleanup(true);
        // The rename has happened, so this cannot fail it; and not every system can sync a folder.
        if let Some(Ok(dir)) = path.parent().map(File::open) {
            dir.sync_all().ok();
        }
        Ok(())
    }

    /// Gives the file at `from` a second name, so that it outlives being replaced.
    pub(super) fn duplicate(&self, from: &Path, to: &Path) -> Result<(), WriteError> {
        self.remove(to)?;
        // Memory sticks have no hard links.
        self.change(to, || fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop)))
    }

    pub(super) fn create_folder(&self, dir: &Path) -> Result<(), WriteError> {
        self.change(dir, || create_parent(dir).and_then(|_| fs::create_dir(dir)))
    }

    /// Makes sure of a folder that other users of the computer cannot look into.
    pub(super) fn create_private_folder(&self, dir: &Path) -> Result<(), WriteError> {
        self.change(dir, || create_parent(dir).and_then(|_| os::create_private_dir(dir)))
    }

    pub(super) fn rename(&self, from: &Path, to: &Path) -> Result<(), WriteError> {
        self.change(to, || patiently(|| fs::rename(from, to)))
    }

    /// Makes sure that nothing is at `path`.
    pub(super) fn remove(&self, path: &Path) -> Result<(), WriteError> {
        self.change(path, || match patiently(|| fs::remove_file(path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        })
    }

    /// Opens a file to add to it, and creates it and its folder if need be.
    pub(super) fn open_to_append(&self, path: &Path) -> Result<File, WriteError> {
        self.change(path, || {
            create_parent(path)?;
            File::options().create(true).append(true).open(path)
        })
    }

    /// Waits a while for the lock on the file at `path`.
    pub(super) fn lock(&self, path: &Path) -> Result<Lock, WriteError> {
        let file = self.change(path, || {
            create_parent(path)?;
            // Windows refuses to lock a file that is open only for appending.
            File::options().read(true).write(true).create(true).truncate(false).open(path)
        })?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        // On a file system without locks, saving unguarded is better than not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if Instant::now() > deadline {
                let busy = io::Error::other("another copy of the game is holding it");
                return Err(WriteError::at(path)(busy));
            }
            thread::sleep(LOCK_POLL);
        }
        Ok(Lock { _file: file })
    }

    /// Every change to a file goes through here.
    pub(super) fn change<T>(
        &self,
        path: &Path,
        operation: impl FnOnce() -> io::Result<T>,
    ) -> Result<T, WriteError> {
        self.permit().and_then(|()| operation()).map_err(WriteError::at(path))
    }

    fn permit(&self) -> io::Result<()> {
        #[cfg(test)]
        if let Some((left, kind)) = self.fault.lock().unwrap().as_mut() {
            *left = left.checked_sub(1).ok_or(*kind)?;
        }
        Ok(())
    }

    /// Lets some more changes succeed, and fails all that follow.
    #[cfg(test)]
    pub(super) fn fail_after(&self, changes: usize, kind: ErrorKind) {
        *self.fault.lock().unwrap() = Some((changes, kind));
    }

    #[cfg(test)]
    pub(super) fn mend(&self) {
        *self.fault.lock().unwrap() = None;
    }
}

fn create_parent(path: &Path) -> io::Result<&Path> {
    let dir = path.parent().unwrap_or(path);
    fs::create_dir_all(dir).map(|()| dir).map_err(|error| {
        // The system's words for this, "File exists", seem to be about `path`.
        let in_the_way = dir.ancestors().find(|step| step.is_file());
        in_the_way.map_or(error, |file| {
            io::Error::other(format!("{} is a file, where a folder should be", file.display()))
        })
    })
}
