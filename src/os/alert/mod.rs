//! A message box, for a player who has no terminal. It needs no graphics driver.

#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

const TITLE: &str = "Groanhold";
/// Makes the program show this variable's text, and do nothing else.
#[cfg(unix)]
const VARIABLE: &str = "GROANHOLD_ALERT";

/// Shows `text` from a process of its own, so that this one's exit waits for no click.
#[cfg(unix)]
pub(crate) fn alert(text: &str) {
    use std::process::{Command, Stdio};

    let Ok(program) = std::env::current_exe() else { return };
    let mut command = Command::new(program);
    command.env(VARIABLE, text).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // There is no other way left to tell of a failure.
    _ = command.spawn();
}

/// Shows the message if this process was started by [`alert`], and tells whether it was.
pub(crate) fn serve_alert() -> bool {
    #[cfg(unix)]
    if let Ok(text) = std::env::var(VARIABLE) {
        show(&text);
        return true;
    }
    false
}

/// Uses the desktop's own box if it has one.
#[cfg(all(unix, not(target_os = "macos")))]
fn show(text: &str) {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        return;
    }
    // Both take a backslash for the start of an escape, and kdialog takes tags for markup.
    let plain = text.replace('\\', "\\\\").replace('<', "‹");
    let _is_seen = ask("zenity", &["--error", "--no-markup", "--title", TITLE, "--text", &plain])
        || ask("kdialog", &["--title", TITLE, "--error", &plain])
        || x11::show(TITLE, text).is_ok()
        || ask("notify-send", &["--urgency", "critical", "--", TITLE, &plain]);
}

#[cfg(target_os = "macos")]
fn show(text: &str) {
    let script = "display alert (item 1 of texts) message (item 2 of texts) as critical";
    ask("osascript", &["-e", "on run texts", "-e", script, "-e", "end run", TITLE, text]);
}

/// Runs a program that shows a message, and tells whether it did.
#[cfg(unix)]
fn ask(program: &str, arguments: &[&str]) -> bool {
    use std::time::{Duration, Instant};

    // Closing a box can give the same exit code as failing to open it, but takes longer.
    const GLANCE: Duration = Duration::from_secs(1);
    let start = Instant::now();
    let status = std::process::Command::new(program).args(arguments).status();
    status.is_ok_and(|status| status.success() || start.elapsed() > GLANCE)
}

/// Shows `text`, and returns once it is dismissed.
#[cfg(windows)]
#[expect(unsafe_code, reason = "one call does not earn a crate")]
pub(crate) fn alert(text: &str) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{
        MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW,
    };

    let [text, title] =
        [text, TITLE].map(|text| text.encode_utf16().chain([0]).collect::<Vec<u16>>());
    // SAFETY: both texts end in a zero, and outlive the call.
    let show = || unsafe {
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), style)
    };
    // A box handles the messages of its thread's windows, which would re-enter a crashed game.
    std::thread::scope(|scope| _ = scope.spawn(show));
}
