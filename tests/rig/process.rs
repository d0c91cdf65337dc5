//! The programs that the rig starts. It never signals any other.

use std::{
    fs,
    process::{Child, Command, ExitStatus},
    thread,
    time::{Duration, Instant},
};

/// Only ends a wait that would never end, however slow the machine.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(4);
/// Linux reports processor time in hundredths of a second on every architecture.
const TICKS_A_SECOND: f64 = 100.0;

/// A running program, which ends when this is dropped.
pub struct Process(pub(super) Child);

impl Process {
    /// Starts `command`, or says which program is missing.
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| missing(command, &error)))
    }

    /// The system's number for it.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().unwrap()
    }

    /// Sends a signal such as `INT`, unless the program has ended.
    pub fn signal(&mut self, name: &str) {
        if self.status().is_none() {
            output(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]));
        }
    }

    /// Resident memory, in millions of bytes.
    pub fn megabytes(&self) -> f64 {
        let status = self.report("status");
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
        line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// The share of one core that all its threads use over the coming `span`.
    pub fn load(&self, span: Duration) -> f64 {
        let (before, start) = (self.processor_seconds(), Instant::now());
        thread::sleep(span);
        (self.processor_seconds() - before) / start.elapsed().as_secs_f64()
    }

    fn processor_seconds(&self) -> f64 {
        let stat = self.report("stat");
        let (_, after_name) = stat.rsplit_once(") ").unwrap();
        let user_and_system = after_name.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
    }

    fn report(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.0.id())).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that Xvfb removes its socket.
        self.signal("TERM");
        if poll(Duration::from_secs(2), || self.status()).is_none() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

/// Runs `command`, which must succeed, and returns what it printed.
pub fn output(command: &mut Command) -> String {
    attempt(command).unwrap_or_else(|complaint| panic!("{command:?} failed: {complaint}"))
}

/// Runs `command`, and returns what it printed, or its complaint.
pub(super) fn attempt(command: &mut Command) -> Result<String, String> {
    let done = command.output().unwrap_or_else(|error| missing(command, &error));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if done.status.success() { Ok(text(&done.stdout)) } else { Err(text(&done.stderr)) }
}

fn missing(command: &Command, error: &std::io::Error) -> ! {
    panic!("cannot run {:?}: {error}. .ci/run names the packages needed.", command.get_program())
}

/// Asks again and again, until there is an answer or `limit` has passed.
pub(super) fn poll<T>(limit: Duration, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + limit;
    loop {
        match ask() {
            None if Instant::now() < deadline => thread::sleep(POLL),
            answer => return answer,
        }
    }
}
