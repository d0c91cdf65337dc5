//! Lines from standard input, whatever bytes it holds and however long they run.

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver},
    thread,
};

/// Far more bytes than the longest name or path takes.
const LONGEST_LINE: usize = 8 * 1024;

/// One line of input.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// Without the spaces around it.
    Text(String),
    /// Too long, or not UTF-8.
    Unreadable,
}

/// Reads on a thread of its own, so that a line can also interrupt the computer's play.
/// The channel closes when the input ends. That and each line unpark the calling thread.
pub(super) fn listen() -> Receiver<Line> {
    let ((sender, receiver), reader) = (mpsc::sync_channel(1), thread::current());
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Ok(Some(line)) = read_line(&mut input)
            && sender.send(line).is_ok()
        {
            reader.unpark();
        }
        drop(sender);
        reader.unpark();
    });
    receiver
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Line::Unreadable));
    }
    // A script saved on Windows may start with a byte order mark.
    let tidy = |text: &str| Line::Text(text.trim_start_matches('\u{feff}').trim().to_owned());
    Ok(Some(str::from_utf8(&bytes).map_or(Line::Unreadable, tidy)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_never_spills_into_the_next() {
        let bytes =
            [b"x".repeat(3 * LONGEST_LINE).as_slice(), b"\n\xff\xfe\n  Attack \r\nend"].concat();
        let mut input = bytes.as_slice();
        let lines: Vec<Line> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        let text = |text: &str| Line::Text(text.to_owned());
        assert_eq!(lines, [Line::Unreadable, Line::Unreadable, text("Attack"), text("end")]);
    }
}
