//! Saying and asking. Every line passes through here, so no text can steer the terminal.

use std::{
    cell::Cell,
    env, fmt,
    io::{self, IsTerminal, Write},
    sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError},
    thread,
    time::Duration,
};

use super::input::{self, Line};
use crate::{content::Escaped, net::Waker, session::PeerError, store::Store};

const BOLD: &str = "\u{1b}[1m";
const YELLOW: &str = "\u{1b}[33m";
const PLAIN: &str = "\u{1b}[0m";

/// Why a conversation stops short.
#[derive(Debug)]
pub(super) enum Leave {
    /// The player typed `menu`.
    ToMenu,
    /// The player typed `quit`.
    Quit,
    EndOfInput,
    /// A sitting with a friend has come to its end.
    Done,
    Disconnected(PeerError),
    Output(io::Error),
}

/// The outcome of talking to the player. `?` carries a [`Leave`] all the way out.
pub(super) type TermResult<T = ()> = Result<T, Leave>;

/// Standard input and output.
pub(super) struct Console {
    lines: Receiver<Line>,
    /// A line that was taken only to see whether there is one.
    peeked: Cell<Option<Line>>,
    /// Whether the cursor waits behind a prompt, where news must not be written.
    is_at_prompt: Cell<bool>,
    store: Store,
    /// Whether a person is typing and watching, rather than a script.
    is_live: bool,
    has_colour: bool,
}

impl Console {
    /// A console that tells the notices of `store` before each prompt.
    pub(super) fn new(store: Store) -> Self {
        let is_shown = io::stdout().is_terminal();
        let is_unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        // A Windows console that sets no TERM may print the codes instead of obeying them.
        let is_able = env::var_os("TERM").is_some_and(|term| term != "dumb");
        Self {
            lines: input::listen(),
            peeked: Cell::default(),
            is_at_prompt: Cell::default(),
            store,
            is_live: is_shown && io::stdin().is_terminal(),
            has_colour: is_shown && is_able && !is_unwanted,
        }
    }

    pub(super) fn is_live(&self) -> bool {
        self.is_live
    }

    pub(super) fn say(&self, text: impl fmt::Display) -> TermResult {
        let text = text.to_string();
        self.write(&text.split('\n').map(|line| format!("{}\n", Escaped(line))).collect::<String>())
    }

    pub(super) fn say_each(&self, lines: impl IntoIterator<Item: fmt::Display>) -> TermResult {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    pub(super) fn heading(&self, text: impl fmt::Display) -> TermResult {
        self.write("\n")?;
        self.say_in(BOLD, text)
    }

    /// Says why something was not done.
    pub(super) fn hint(&self, text: impl fmt::Display) -> TermResult {
        self.say_in(YELLOW, text)
    }

    fn say_in(&self, colour: &str, text: impl fmt::Display) -> TermResult {
        let (on, off) = if self.has_colour { (colour, PLAIN) } else { ("", "") };
        self.write(&format!("{on}{}{off}\n", Escaped(text)))
    }

    fn write(&self, text: &str) -> TermResult {
        write(if self.is_at_prompt.take() { "\n" } else { "" }).and_then(|()| write(text))
    }

    pub(super) fn prompt(&self, prompt: &str) -> TermResult {
        tell_notices(&self.store);
        // A script's answer is not echoed, so nothing else would end the prompt's line.
        self.write(&format!("{}>{}", Escaped(prompt), if self.is_live { ' ' } else { '\n' }))?;
        self.is_at_prompt.set(self.is_live);
        Ok(())
    }

    /// The text of a `line`, unless it is unreadable. No line is the end of the input.
    fn read(&self, line: Option<Line>) -> TermResult<Option<String>> {
        let Some(line) = line else { return self.write("").and(Err(Leave::EndOfInput)) };
        self.is_at_prompt.set(false);
        match line {
            Line::Text(text) => Ok(Some(text)),
            Line::Unreadable => {
                self.hint("That line is too long, or is not UTF-8 text.").map(|()| None)
            }
        }
    }

    /// A line as it was typed, such as a name.
    pub(super) fn ask_text(&self, prompt: &str) -> TermResult<String> {
        loop {
            self.prompt(prompt)?;
            if let Some(text) = self.read(self.peeked.take().or_else(|| self.lines.recv().ok()))? {
                return Ok(text);
            }
        }
    }

    /// A command in lower case.
    pub(super) fn ask(&self, prompt: &str) -> TermResult<String> {
        command(&self.ask_text(prompt)?)
    }

    /// The next command, if it has been typed already.
    pub(super) fn typed(&self) -> TermResult<Option<String>> {
        loop {
            let line = match self.peeked.take().map_or_else(|| self.lines.try_recv(), Ok) {
                Err(TryRecvError::Empty) => return Ok(None),
                line => line.ok(),
            };
            if let Some(text) = self.read(line)? {
                return command(&text).map(Some);
            }
        }
    }

    /// Whether the input has ended, with every line used.
    pub(super) fn has_run_out(&self) -> bool {
        let next = self.peeked.take().map_or_else(|| self.lines.try_recv(), Ok);
        next.map(|line| self.peeked.set(Some(line))) == Err(TryRecvError::Disconnected)
    }

    /// Waits for a line or for the [waker](Self::waker), and perhaps less long.
    pub(super) fn rest(&self, longest: Option<Duration>) {
        longest.map_or_else(thread::park, thread::park_timeout);
    }

    pub(super) fn waker(&self) -> Waker {
        let thread = thread::current();
        Waker::new(move || thread.unpark())
    }

    /// Has the terminal ask for the attention of a person who is in another window.
    pub(super) fn ring(&self) -> TermResult {
        if self.is_live { write("\u{7}") } else { Ok(()) }
    }

    /// Asks until `parse` accepts the answer.
    pub(super) fn ask_for<T>(
        &self,
        prompt: &str,
        hint: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> TermResult<T> {
        loop {
            match parse(&self.ask(prompt)?) {
                Some(value) => return Ok(value),
                None => self.hint(hint)?,
            }
        }
    }

    /// Lists `options` from 1, and returns the value of the one that is chosen.
    pub(super) fn choose<T>(
        &self,
        options: impl IntoIterator<Item = (impl fmt::Display, T)>,
    ) -> TermResult<T> {
        let (labels, mut values): (Vec<_>, Vec<T>) = options.into_iter().unzip();
        self.say(numbered(&labels))?;
        let hint = format!("Type a number from 1 to {}, menu or quit.", labels.len());
        let index = self.ask_for("Choice", &hint, |answer| index_among(labels.len(), answer))?;
        Ok(values.swap_remove(index))
    }

    /// Lists two options, and says whether the first is chosen.
    pub(super) fn either(&self, first: &str, second: &str) -> TermResult<bool> {
        self.choose([(first, true), (second, false)])
    }

    /// Gives a person time to read. Scripts never wait.
    pub(super) fn pause(&self, length: Duration) {
        if self.is_live {
            thread::sleep(length);
        }
    }

    /// Pauses likewise, and says whether Enter cut the pause short.
    pub(super) fn is_interrupted_within(&self, length: Duration) -> TermResult<bool> {
        match self.is_live.then(|| self.lines.recv_timeout(length)) {
            Some(Ok(_)) => Ok(true),
            Some(Err(RecvTimeoutError::Disconnected)) => Err(Leave::EndOfInput),
            Some(Err(RecvTimeoutError::Timeout)) | None => Ok(false),
        }
    }
}

/// `menu` and `quit` work wherever a command is asked for.
fn command(line: &str) -> TermResult<String> {
    let line = line.to_lowercase();
    match line.as_str() {
        "menu" => Err(Leave::ToMenu),
        "quit" | "exit" => Err(Leave::Quit),
        _ => Ok(line),
    }
}

pub(super) fn yes_or_no(command: &str) -> Option<bool> {
    match command {
        "yes" | "y" => Some(true),
        "no" | "n" => Some(false),
        _ => None,
    }
}

/// One label a line, each after its number.
pub(super) fn numbered(labels: impl IntoIterator<Item: fmt::Display>) -> String {
    let lines = (1..).zip(labels).map(|(number, label)| format!("{number}. {label}"));
    lines.collect::<Vec<_>>().join("\n")
}

/// The index that a typed number picks from a numbered list.
pub(super) fn index_among(count: usize, answer: &str) -> Option<usize> {
    answer.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count)
}

fn write(text: &str) -> TermResult {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(Leave::Output)
}

/// Prints one line to standard error.
pub(crate) fn warn(text: impl fmt::Display) {
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{}\n", Escaped(text)).as_bytes());
}

/// Prints what the store has to say, such as that saving has failed.
fn tell_notices(store: &Store) {
    store.take_notices().iter().for_each(warn);
}
