//! From a file's bytes to text with one kind of line end.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MOST_BYTES, Problem, TableError};

/// Old DOS programs end a file with this.
const END_OF_FILE: char = '\u{1a}';
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) fn decode(bytes: &[u8]) -> Result<String, TableError> {
    if bytes.len() > MOST_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let (text, _, damaged) = guess_encoding(bytes).decode(bytes);
    if text.contains('\0') {
        return Err(Problem::NotText.into());
    }
    let text = text
        .trim_end_matches(END_OF_FILE)
        .replace(BYTE_ORDER_MARK, "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    match text.lines().position(|line| damaged && line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => Err(Problem::BrokenText.on_line(index + 1)),
        None => Ok(text),
    }
}

/// The encoding of a file that has no byte order mark. One that has is decoded by its mark.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Digits and separators fill much of any table, and in UTF-16 half of their bytes are zero.
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if even.max(odd) > bytes.len() / 8 {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    let has_wide_utf_8 = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    if has_wide_utf_8 { UTF_8 } else { WINDOWS_1252 }
}
