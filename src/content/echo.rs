//! Unchecked text, made safe to repeat in a message.

use std::fmt::{self, Write};

use super::name::is_control;

/// The most characters of a wrong value that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// Shows its content with every control character spelled out, so it cannot steer a terminal.
pub(crate) struct Escaped<T>(pub(crate) T);

impl<T: fmt::Display> fmt::Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_string().chars().try_for_each(|character| {
            if is_control(character) {
                write!(f, "{}", character.escape_default())
            } else {
                f.write_char(character)
            }
        })
    }
}

/// What someone typed, escaped, cut short if it is long, and in quotes.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("\"{}…\"", Escaped(&text[..end])),
        None => format!("\"{}\"", Escaped(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_is_short_and_holds_no_control_character() {
        assert_eq!(quoted("\u{1b}[2J\u{202e}é\n"), r#""\u{1b}[2J\u{202e}é\n""#);
        assert_eq!(quoted(&"é".repeat(1000)), format!("\"{}…\"", "é".repeat(40)));
    }
}
