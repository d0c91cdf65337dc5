//! Requests to stop: Ctrl+C, `kill`, and the closing of the terminal.

use std::sync::{Arc, Mutex, Once, PoisonError};

type Handler = Arc<dyn Fn() + Send + Sync>;

static HANDLER: Mutex<Option<Handler>> = Mutex::new(None);

/// From now on each request calls `handler`, on another thread, instead of ending the process. It
/// replaces any earlier handler, and must see to it that the process ends.
pub(crate) fn on_stop_request(handler: impl Fn() + Send + Sync + 'static) {
    static LISTENING: Once = Once::new();
    *HANDLER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(handler));
    // If this fails a request still ends the game, whose autosave is at most moments old.
    LISTENING.call_once(|| _ = listen());
}

fn call_handler() {
    let handler = HANDLER.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if let Some(handler) = handler {
        handler();
    }
}

#[cfg(unix)]
fn listen() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // `nohup` starts a program with this signal ignored, and a handler would undo that.
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    let thread = std::thread::Builder::new().name("signals".to_owned());
    thread.spawn(move || signals.forever().for_each(|_| call_handler())).map(drop)
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no crate reads a signal's action without changing it")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "`ctrlc` returns from its handler before ours has saved")]
fn listen() -> std::io::Result<()> {
    use windows_sys::{
        Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler},
        core::BOOL,
    };

    extern "system" fn on_event(event: u32) -> BOOL {
        call_handler();
        if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
            return true.into();
        }
        // When the console closes, Windows ends the process as soon as this returns. Otherwise it
        // allows five seconds, in which the game saves and exits by itself.
        loop {
            std::thread::park();
        }
    }

    // SAFETY: the function has the signature that Windows calls, and lives for ever.
    let failed = unsafe { SetConsoleCtrlHandler(Some(on_event), true.into()) } == 0;
    if failed { Err(std::io::Error::last_os_error()) } else { Ok(()) }
}
