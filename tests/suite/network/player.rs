//! The game in a terminal, with a script that answers each prompt as it comes.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

/// Only ends a wait that would never end, however slow the machine.
const PATIENCE: Duration = Duration::from_secs(180);

/// Both always fight, and take the first of whatever Tourney offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    /// Picks the doors too.
    Leads,
    /// Says yes.
    Follows,
}

/// A running game, which is killed when this is dropped.
pub struct Player {
    child: Child,
    desk: Arc<Mutex<Desk>>,
    reader: Option<JoinHandle<()>>,
}

struct Desk {
    script: Script,
    input: ChildStdin,
    lines: Vec<String>,
    /// How many more prompts are answered.
    allowance: usize,
    is_prompted: bool,
    doors_taken: usize,
}

impl Desk {
    fn answer(&mut self) {
        if !self.is_prompted || self.allowance == 0 {
            return;
        }
        let last = |start: &str| self.lines.iter().rev().find_map(|line| line.strip_prefix(start));
        let prompt = self.lines.iter().rposition(|line| line.ends_with('>')).unwrap();
        let is_after_a_list = self.lines[prompt - 1].starts_with(|it: char| it.is_ascii_digit());
        let answer = match self.lines[prompt].as_str() {
            "Yes or no>" | "Accept, yes or no>" => "yes",
            "Where to>" if self.script == Script::Follows => return,
            "Where to>" if self.doors_taken > 60 => "resign",
            "Where to>" => {
                let doors: Vec<&str> = last("Doors: ").unwrap().split("; ").collect();
                self.doors_taken += 1;
                &doors[self.doors_taken * self.doors_taken / 3 % doors.len()][..1]
            }
            _ if is_after_a_list => "1",
            _ => "fight",
        };
        // It may have been killed meanwhile.
        let _ = writeln!(self.input, "{answer}");
        (self.is_prompted, self.allowance) = (false, self.allowance - 1);
    }
}

impl Player {
    pub fn start(command: Command, script: Script) -> Self {
        Self::start_for(command, script, usize::MAX)
    }

    /// One that answers only so many prompts, until it is [allowed](Self::allow) more.
    pub fn start_for(mut command: Command, script: Script, allowance: usize) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let desk = Desk {
            script,
            input,
            lines: Vec::new(),
            allowance,
            is_prompted: false,
            doors_taken: 0,
        };
        let desk = Arc::new(Mutex::new(desk));
        let shared = desk.clone();
        let reader = thread::spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                let mut desk = shared.lock().unwrap();
                let is_prompt = line.ends_with('>');
                desk.lines.push(line);
                if is_prompt {
                    desk.is_prompted = true;
                    desk.answer();
                }
            }
        });
        Self { child, desk, reader: Some(reader) }
    }

    pub fn allow(&self, prompts: usize) {
        let mut desk = self.desk.lock().unwrap();
        desk.allowance = prompts;
        desk.answer();
    }

    /// Types a line that the script would not.
    pub fn type_in(&self, line: &str) {
        let mut desk = self.desk.lock().unwrap();
        desk.is_prompted = false;
        writeln!(desk.input, "{line}").unwrap();
    }

    pub fn output(&self) -> String {
        self.desk.lock().unwrap().lines.join("\n")
    }

    #[track_caller]
    fn wait<T>(&mut self, what: &str, mut found: impl FnMut(&mut Self) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let had_ended = self.has_ended();
            match found(self) {
                Some(found) => return found,
                None if had_ended => {
                    panic!("it ended before {what}: {:?}\n{}", self.end(), self.output())
                }
                None => assert!(
                    Instant::now() < deadline,
                    "waited in vain for {what}:\n{}",
                    self.output()
                ),
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Returns what follows `words` on their line.
    #[track_caller]
    pub fn await_words(&mut self, words: &str) -> String {
        self.wait(words, |it| {
            Some(it.output().split_once(words)?.1.lines().next().unwrap_or("").to_owned())
        })
    }

    /// Waits until it is at a prompt that it may not answer.
    #[track_caller]
    pub fn await_pause(&mut self) {
        let is_paused = |desk: &Desk| desk.is_prompted && desk.allowance == 0;
        self.wait("a pause", |it| is_paused(&it.desk.lock().unwrap()).then_some(()));
    }

    pub fn has_ended(&mut self) -> bool {
        self.reader.as_ref().is_none_or(JoinHandle::is_finished)
            && self.child.try_wait().unwrap().is_some()
    }

    /// Its exit code, and what it has complained of.
    #[track_caller]
    pub fn end(&mut self) -> (Option<i32>, String) {
        self.wait("its end", |it| it.has_ended().then_some(()));
        let mut errors = String::new();
        self.child.stderr.as_mut().unwrap().read_to_string(&mut errors).unwrap();
        (self.child.wait().unwrap().code(), errors)
    }

    #[track_caller]
    pub fn finish(&mut self) {
        assert_eq!(self.end(), (Some(0), String::new()), "{}", self.output());
    }

    pub fn kill(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.kill();
    }
}
