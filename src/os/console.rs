//! Whether anybody sees what the program prints.

use std::io::{self, IsTerminal};

/// Who started the program, and so where a failure must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// A person at a terminal, or a script.
    Terminal,
    /// A person who clicked on an icon, and who sees only windows.
    Desktop,
}

impl Audience {
    /// That of a program that is about to open a window.
    pub(crate) fn of_a_window() -> Self {
        let has_terminal =
            io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
        if has_terminal || is_fed() { Self::Terminal } else { Self::Desktop }
    }
}

/// Whether standard input is a pipe or a file, which no launcher gives.
#[cfg(unix)]
fn is_fed() -> bool {
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};

    let input = io::stdin().as_fd().try_clone_to_owned().map(std::fs::File::from);
    input.and_then(|input| input.metadata()).is_ok_and(|input| !input.file_type().is_char_device())
}

/// Whether it has been given any standard stream, which a double click does not.
#[cfg(windows)]
fn is_fed() -> bool {
    use std::os::windows::io::AsRawHandle;

    !io::stdin().as_raw_handle().is_null() || !io::stderr().as_raw_handle().is_null()
}

/// Closes the console that Windows opens for a double click. One that a shell shares is kept.
///
/// The binary stays a console program, because shells do not wait for any other kind: it could not
/// play in the terminal, nor give a script its exit code.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot give up a console")]
pub(crate) fn leave_own_console() {
    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };

    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    let mut sharers = [0; 2];
    // SAFETY: the list has the length that is given, and the standard library looks each stream's
    // handle up anew for every use.
    unsafe {
        if GetConsoleProcessList(sharers.as_mut_ptr(), 2) == 1 && FreeConsole() != 0 {
            // Their numbers are free now, and the next file to be opened would get what is printed.
            for (stream, _) in streams.into_iter().filter(|&(_, was_console)| was_console) {
                SetStdHandle(stream, std::ptr::null_mut());
            }
        }
    }
}

/// Only Windows opens one unasked.
#[cfg(not(windows))]
pub(crate) fn leave_own_console() {}
