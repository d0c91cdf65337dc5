//! The running game, and waiting for what it shows.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Command, Stdio},
    time::SystemTime,
};

use tempfile::NamedTempFile;

use super::{
    desktop::Desktop,
    process::{PATIENCE, Process, poll},
    trace::Frame,
};

/// Within this many frames a page has laid itself out and taken the focus.
pub(super) const GLANCE: usize = 6;

/// The game's window on a [`Desktop`].
pub struct Game<'a> {
    /// For signals and measurements.
    pub process: Process,
    /// Where the window is.
    pub desktop: &'a Desktop,
    /// When it was started, on the trace's clock.
    pub launched: f64,
    /// The last key that was tapped.
    pub(super) last_key: String,
    /// Every frame read so far. Only the last keeps its widgets.
    frames: Vec<Frame>,
    trace: BufReader<NamedTempFile>,
    unfinished_line: Vec<u8>,
    errors: NamedTempFile,
    working_folder: PathBuf,
}

impl<'a> Game<'a> {
    pub(super) fn start(
        desktop: &'a Desktop,
        command: &mut Command,
        adjust: impl FnOnce(&mut Command),
    ) -> Self {
        let [trace, errors] = [(); 2].map(|()| NamedTempFile::new().unwrap());
        command.env("GROANHOLD_TRACE", trace.path()).stdout(Stdio::null());
        // With a file to read it is run by a script, and so tells of a failure in no message box.
        command.stdin(tempfile::tempfile().unwrap()).stderr(File::create(&errors).unwrap());
        adjust(command);
        let mut game = Self {
            launched: SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64(),
            process: Process::start(command),
            desktop,
            last_key: String::new(),
            frames: Vec::new(),
            trace: BufReader::new(trace),
            unfinished_line: Vec::new(),
            errors,
            working_folder: command.get_current_dir().unwrap().to_owned(),
        };
        game.wait("the window to open", |frame| frame.focused && frame.presenting);
        game.glance();
        game
    }

    /// Every frame up to now.
    pub fn frames(&mut self) -> &[Frame] {
        while self.trace.read_until(b'\n', &mut self.unfinished_line).unwrap() > 0 {
            if self.unfinished_line.ends_with(b"\n") {
                if let Some(previous) = self.frames.last_mut() {
                    previous.widgets = Vec::new();
                }
                self.frames.push(serde_json::from_slice(&self.unfinished_line).unwrap());
                self.unfinished_line.clear();
            }
        }
        &self.frames
    }

    /// The latest frame.
    pub fn now(&mut self) -> Frame {
        self.frames().last().unwrap().clone()
    }

    /// Waits until the frames so far are `enough`, and returns the last, or nothing if the game
    /// has exited in good order instead.
    #[track_caller]
    pub fn watch(&mut self, what: &str, enough: impl Fn(&[Frame]) -> bool) -> Option<Frame> {
        let outcome = poll(PATIENCE, || {
            let has_exited = self.has_exited();
            let frames = self.frames();
            let last = frames.last().filter(|_| enough(frames));
            (last.is_some() || has_exited).then(|| last.cloned())
        });
        let Some(outcome) = outcome else {
            panic!("waited in vain for {what}; last seen: {:?}", self.frames.last())
        };
        outcome
    }

    /// Waits until the latest frame is `wanted`.
    #[track_caller]
    pub fn wait(&mut self, what: &str, wanted: impl Fn(&Frame) -> bool) -> Frame {
        let frame = self.watch(what, |frames| frames.last().is_some_and(&wanted));
        frame.unwrap_or_else(|| panic!("the game exited before {what}"))
    }

    /// Waits until nothing moves.
    #[track_caller]
    pub fn settle(&mut self) -> Frame {
        self.wait("everything to stand still", |frame| !frame.moving)
    }

    /// Waits until every event has been shown, though numbers and sparks may still be in the air.
    #[track_caller]
    pub fn await_idle(&mut self) -> Frame {
        self.wait("the events to be played", |frame| frame.idle)
    }

    /// Waits for menus to catch up, though not for a long animation to end.
    #[track_caller]
    pub fn glance(&mut self) -> Frame {
        let enough = self.now().number + GLANCE;
        self.wait("a few frames", |frame| !frame.moving || frame.number >= enough)
    }

    /// Whether the game has ended. It must have done so with code 0 and no complaint.
    #[track_caller]
    pub fn has_exited(&mut self) -> bool {
        let Some(status) = self.process.status() else { return false };
        let errors = fs::read_to_string(&self.errors).unwrap();
        let report = errors.split_once("The crash report is ");
        let report = report.and_then(|(_, path)| {
            fs::read_to_string(self.working_folder.join(path.lines().next()?)).ok()
        });
        assert!(
            status.success() && !errors.contains("Groanhold") && !errors.contains("panicked"),
            "the game ended badly ({status}):\n{errors}{}",
            report.unwrap_or_default()
        );
        true
    }

    /// Waits for the game to fail, and returns its exit code and what it said.
    pub fn await_failure(&mut self) -> (Option<i32>, String) {
        let status = poll(PATIENCE, || self.process.status()).expect("the game is still running");
        (status.code(), fs::read_to_string(&self.errors).unwrap())
    }

    /// Waits for the game to exit in good order.
    #[track_caller]
    pub fn await_exit(&mut self) {
        self.watch("the game to exit", |_| false);
    }
}
