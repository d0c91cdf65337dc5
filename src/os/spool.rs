//! Output that never waits for its reader.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

/// A reader that has not caught up in this time is taken to have stopped.
const PATIENCE: Duration = Duration::from_secs(1);

/// Writes to a pipe or a terminal from a thread of its own, and holds what is not yet wanted.
#[derive(Clone, Debug)]
pub(crate) struct Spool(Sender<Order>);

enum Order {
    Write(String),
    /// Is dropped once all before it has been written.
    Confirm(Sender<()>),
}

impl Spool {
    /// `open` runs on that thread too, since opening a named pipe waits for a reader.
    pub(crate) fn new<W: Write>(open: impl FnOnce() -> io::Result<W> + Send + 'static) -> Self {
        let (sender, orders) = mpsc::channel();
        let work = move || {
            let mut output = open()?;
            orders.into_iter().try_for_each(|order| match order {
                Order::Write(text) => output.write_all(text.as_bytes()),
                Order::Confirm(_receipt) => output.flush(),
            })
        };
        // Without a thread, or once the reader has left, what is sent goes nowhere.
        _ = thread::Builder::new().name("spool".to_owned()).spawn(work);
        Self(sender)
    }

    pub(crate) fn write(&self, text: String) {
        _ = self.0.send(Order::Write(text));
    }

    /// Gives the reader a moment to take the rest.
    pub(crate) fn drain(&self) {
        let (receipt, confirmation) = mpsc::channel();
        _ = self.0.send(Order::Confirm(receipt));
        _ = confirmation.recv_timeout(PATIENCE);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_reader_that_comes_late_holds_nobody_up_and_gets_everything() {
        let (mut reader, writer) = io::pipe().unwrap();
        let spool = Spool::new(|| Ok(writer));
        // Far more than a pipe holds.
        let lines: Vec<String> = (0..50_000).map(|number| format!("line {number}\n")).collect();
        lines.iter().for_each(|line| spool.write(line.clone()));
        spool.drain();
        drop(spool);

        let mut read = String::new();
        reader.read_to_string(&mut read).unwrap();
        assert_eq!(read, lines.concat());
    }
}
