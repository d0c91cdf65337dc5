//! Names that players type, checked once so that they are safe to show anywhere.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The name of a hero, weapon or monster: trimmed, not empty and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(Arc<str>);

/// Why some text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing visible is left after trimming.
    #[error("a name needs at least one character")]
    Empty,
    /// It has more characters than this limit.
    #[error("a name can have at most {0} characters")]
    TooLong(usize),
    /// It holds a control character.
    #[error("a name cannot contain control characters")]
    Control,
}

impl Name {
    /// The most user-perceived characters in a hero's name.
    pub(crate) const HERO_LIMIT: usize = 24;
    /// The most user-perceived characters in any other name.
    pub(crate) const LIMIT: usize = 60;
    /// One character can stack accents without end; the longest emoji takes 35 bytes.
    const BYTES_PER_CHARACTER: usize = 64;

    /// The name of a weapon or monster.
    pub(crate) fn new(text: &str) -> Result<Self, NameError> {
        Self::within(text, Self::LIMIT)
    }

    /// The name of a hero.
    pub(crate) fn of_hero(text: &str) -> Result<Self, NameError> {
        Self::within(text, Self::HERO_LIMIT)
    }

    fn within(text: &str, limit: usize) -> Result<Self, NameError> {
        let text = text.trim();
        if text.len() > limit * Self::BYTES_PER_CHARACTER || text.graphemes(true).count() > limit {
            Err(NameError::TooLong(limit))
        } else if text.chars().any(is_control) {
            Err(NameError::Control)
        } else if text.chars().all(is_invisible) {
            Err(NameError::Empty)
        } else {
            Ok(Self(text.into()))
        }
    }

    /// This name with a mark after it, as in `Goblin 2` or `Spear +1`, or unchanged if too long.
    pub(crate) fn marked(&self, mark: impl fmt::Display) -> Self {
        Self::new(&format!("{self} {mark}")).unwrap_or_else(|_| self.clone())
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether `other` is this name, whatever its letter case or the way its accents are encoded.
    pub(crate) fn is(&self, other: &str) -> bool {
        self.key() == fold(other)
    }

    /// Equal for any two spellings that are the same name.
    pub(super) fn key(&self) -> UniCase<String> {
        fold(&self.0)
    }
}

fn fold(text: &str) -> UniCase<String> {
    UniCase::new(text.trim().nfd().collect())
}

/// Line separators and direction overrides rearrange a log just as control codes do.
pub(super) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_counts_what_a_reader_sees() {
        let family = "👨‍👩‍👧‍👦";
        assert!(Name::of_hero(&family.repeat(24)).is_ok());
        assert_eq!(Name::of_hero(&family.repeat(25)), Err(NameError::TooLong(24)));
        let padded = format!("  {}  ", "é".repeat(24));
        assert_eq!(Name::of_hero(&padded).unwrap().as_str(), "é".repeat(24));
    }

    #[test]
    fn blank_and_control_text_is_refused() {
        assert_eq!(Name::of_hero(" \t "), Err(NameError::Empty));
        assert_eq!(Name::of_hero("\u{200b}"), Err(NameError::Empty));
        for text in ["a\nb", "\u{1b}[31mred", "a\u{202e}b", "a\u{9b}b"] {
            assert_eq!(Name::of_hero(text), Err(NameError::Control), "{text:?}");
        }
    }

    #[test]
    fn names_match_across_case_and_accent_encoding() {
        for (name, other) in [("Ada", "aDA"), ("Straße", "STRASSE"), ("Zoë", "ZOE\u{308}")] {
            assert!(Name::new(name).unwrap().is(other), "{name} and {other}");
        }
        assert!(!Name::new("Zoë").unwrap().is("Zoe"));
    }
}
