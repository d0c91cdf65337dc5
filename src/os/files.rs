//! Private folders, files on network shares, and files that other programs hold open.

use std::{
    fs::{DirBuilder, File},
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::{Duration, Instant},
};

/// A virus scanner or an indexer lets go of a small file well within this.
const HOLDER_PATIENCE: Duration = Duration::from_secs(2);
const HOLDER_POLL: Duration = Duration::from_millis(20);

/// Waits until `file` is on the disk. Where a file system cannot promise that, as on some shares,
/// what has been written is taken on trust.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    const CODES: [i32; 2] = [libc::ENOTSUP, libc::ENOTTY];
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(windows)]
    const CODES: [i32; 2] = [1, 50];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| CODES.contains(&code))
}

/// Repeats `operation` for a while if another program has its file open, which only Windows minds.
pub(crate) fn patiently<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
    let is_held = |error: &io::Error| matches!(error.raw_os_error(), Some(5 | 32 | 33));
    let deadline = Instant::now() + HOLDER_PATIENCE;
    loop {
        match operation() {
            Err(error) if cfg!(windows) && is_held(&error) && Instant::now() < deadline => {
                thread::sleep(HOLDER_POLL);
            }
            result => return result,
        }
    }
}

/// Unless it exists. On Windows all of a user's data folder is private already.
pub(crate) fn create_private_dir(dir: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(dir)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_that_cannot_sync_is_no_failure_but_a_full_one_is() {
        let (_reader, writer) = io::pipe().unwrap();
        let file = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(file.sync_all().is_err() && sync(&file).is_ok());

        let codes = [libc::ENOTSUP, libc::ENOTTY, libc::ENOSPC, libc::EIO];
        let excused = codes.map(|code| is_unsupported(&io::Error::from_raw_os_error(code)));
        assert_eq!(excused, [true, true, false, false]);
    }
}
