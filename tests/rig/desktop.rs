//! A screen that nobody sees: Xvfb, with openbox to hand out the focus.

use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::process::{PATIENCE, Process, attempt, output, poll};

/// Windows have no frame and sit in the corner, so their pixels are the screen's. Openbox keeps
/// two shortcuts and no mouse actions, so that random input reaches nothing but the game.
const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>2</number><popupTime>0</popupTime></desktops>
  <theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="A-F10"><action name="ToggleMaximize"/></keybind>
  </keyboard>
  <mouse/>
  <applications><application class="*">
    <decor>no</decor><focus>yes</focus><position force="yes"><x>0</x><y>0</y></position>
  </application></applications>
</openbox_config>"#;

/// A display with a window manager.
pub struct Desktop {
    display: String,
    _manager: Process,
    _server: Process,
    _folder: TempDir,
}

impl Desktop {
    /// One of 1280 × 720, which the window fills as it opens.
    pub fn start() -> Self {
        Self::of_size([1280, 720])
    }

    /// Starts both on a free display, and returns once they are ready.
    pub fn of_size([width, height]: [i32; 2]) -> Self {
        let mut server = Process::start(
            Command::new("Xvfb")
                .args("-displayfd 1 -nolisten tcp -noreset -screen 0".split(' '))
                .arg(format!("{width}x{height}x24"))
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());

        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("rc.xml"), OPENBOX).unwrap();
        let manager = Process::start(
            Command::new("openbox")
                .args(["--sm-disable", "--config-file", "rc.xml", "--startup", "touch ready"])
                .current_dir(&folder)
                .env("DISPLAY", &display)
                .env("HOME", folder.path())
                .stdout(Stdio::null())
                .stderr(Stdio::null()),
        );
        poll(PATIENCE, || folder.path().join("ready").exists().then_some(()))
            .expect("openbox did not start");
        Self { display, _manager: manager, _server: server, _folder: folder }
    }

    /// The value for `DISPLAY`.
    pub fn display(&self) -> &str {
        &self.display
    }

    /// A command that sees this display and no other.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// Runs xdotool with the words of `script`, and returns what it printed, or its complaint.
    pub fn xdotool(&self, script: &str) -> Result<String, String> {
        attempt(self.command("xdotool").args(script.split_whitespace()))
    }

    /// Waits until a window with this `title` is shown, or until none is.
    #[track_caller]
    pub fn await_window(&self, title: &str, is_wanted: bool) {
        let is_shown = || self.xdotool(&format!("search --onlyvisible --name {title}")).is_ok();
        poll(PATIENCE, || (is_shown() == is_wanted).then_some(()))
            .unwrap_or_else(|| panic!("waited in vain for {title:?} to be shown: {is_wanted}"));
    }

    /// The colours within a left, top, right and bottom, row by row.
    #[cfg(target_os = "linux")]
    pub fn pixels(&self, [left, top, right, bottom]: [i32; 4]) -> Vec<u32> {
        use x11rb::{
            connection::Connection,
            protocol::xproto::{ConnectionExt, ImageFormat},
        };

        let (server, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let root = server.setup().roots[screen].root;
        let (width, height) = ((right - left) as u16, (bottom - top) as u16);
        let request = server.get_image(
            ImageFormat::Z_PIXMAP,
            root,
            left as i16,
            top as i16,
            width,
            height,
            !0,
        );
        let bytes = request.unwrap().reply().unwrap().data;
        bytes.chunks(4).map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0])).collect()
    }

    /// Saves the screen as an image, with ImageMagick.
    pub fn photograph(&self, file: &Path) {
        output(self.command("import").args(["-silent", "-window", "root"]).arg(file));
    }
}
