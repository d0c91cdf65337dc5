//! Names that players type, checked once so that they are safe to show anywhere.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::invisible::{is_blank, without_invisible};

/// The name of a hero, weapon or monster: trimmed, not empty and free of control characters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "StoredName")]
pub struct Name(Arc<str>);

/// A name as read from a file.
#[derive(Deserialize)]
#[serde(transparent)]
struct StoredName(String);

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
        let name = Self::stored(text, limit)?;
        if name.0.chars().all(is_blank) { Err(NameError::Empty) } else { Ok(name) }
    }

    /// A name that a file already holds. It may be invisible, because earlier releases let such
    /// names pass, and refusing one now would lose a player's heroes or game.
    pub(super) fn stored(text: &str, limit: usize) -> Result<Self, NameError> {
        let text = text.trim();
        if text.len() > limit * Self::BYTES_PER_CHARACTER || text.graphemes(true).count() > limit {
            Err(NameError::TooLong(limit))
        } else if text.chars().any(is_control) {
            Err(NameError::Control)
        } else if text.is_empty() {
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

    /// Whether `other` is this name, whatever its letter case, the way its accents are encoded or
    /// the invisible characters in it.
    pub(crate) fn is(&self, other: &str) -> bool {
        self.key() == key(other)
    }

    /// Like [`Self::is`], but invisible characters count. Stored heroes may differ in nothing else.
    pub(crate) fn is_spelled(&self, other: &str) -> bool {
        fold(&self.0) == fold(other)
    }

    /// Whether any of some `words` in lower case is part of it.
    pub(crate) fn mentions(&self, words: &[String]) -> bool {
        let name = self.0.to_lowercase();
        words.iter().any(|word| name.contains(word))
    }

    /// Equal for any two spellings that are the same name.
    pub(super) fn key(&self) -> UniCase<String> {
        key(&self.0)
    }
}

fn key(text: &str) -> UniCase<String> {
    let visible = without_invisible(text);
    // A stored name with nothing to see is told from others, and from no name, by its spelling.
    fold(if visible.trim().is_empty() { text } else { &visible })
}

fn fold(text: &str) -> UniCase<String> {
    UniCase::new(text.trim().nfd().collect())
}

/// Line separators and direction overrides rearrange a log just as control codes do.
pub(super) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl TryFrom<StoredName> for Name {
    type Error = NameError;

    fn try_from(StoredName(text): StoredName) -> Result<Self, NameError> {
        Self::stored(&text, Self::LIMIT)
    }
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

    #[test]
    fn a_name_with_nothing_to_see_is_refused_but_a_stored_one_is_read() {
        for text in [
            "\u{3164}",
            "\u{2800}",
            "\u{fe0f}",
            "\u{115f}\u{1160}",
            "\u{ffa0} \u{34f}\u{180e}",
            "\u{e0041}\u{e0100}",
            "\u{fff9}\u{200d}\u{2800}",
        ] {
            assert_eq!(Name::of_hero(text), Err(NameError::Empty), "{text:?}");
            assert_eq!(Name::try_from(text.to_owned()), Err(NameError::Empty), "{text:?}");
            let stored: Name = serde_json::from_value(text.into()).unwrap();
            assert_eq!(stored.as_str(), text);
            assert!(stored.is(text) && !stored.is("") && !stored.is("\u{2063}"), "{text:?}");
        }
    }

    #[test]
    fn invisible_characters_make_no_new_name() {
        for (name, other) in [
            ("Sigrun", "Sigrun\u{200b}"),
            ("Sigrun", "\u{3164} sig\u{ad}run \u{2800}"),
            ("Sigrun", "Sig\u{200d}r\u{200c}un\u{fe0f}\u{e0067}"),
            ("Old Bo", "Old\u{2800}Bo"),
            ("Old Bo", "Old\u{a0}Bo"),
            ("Zoë", "Zoe\u{34f}\u{308}"),
            ("🐉", "🐉\u{200d}"),
            ("علی", "علی\u{200c}"),
        ] {
            let name = Name::new(name).unwrap();
            assert!(name.is(other) && !name.is_spelled(other), "{other:?}");
        }
    }

    #[test]
    fn joiners_and_tags_that_change_the_picture_are_kept_and_count() {
        let flag = |region: &str| {
            let tag = |letter| char::from_u32(0xe0000 + u32::from(letter)).unwrap();
            format!("🏴{}\u{e007f}", region.chars().map(tag).collect::<String>())
        };
        for (name, other) in [
            ("👩🏽\u{200d}🚀", "👩🏽🚀"),
            ("🏳\u{fe0f}\u{200d}🌈", "🏳\u{fe0f}🌈"),
            ("علی\u{200c}رضا", "علیرضا"),
            ("ශ්\u{200d}රී", "ශ්රී"),
            (&flag("gbsct"), &flag("gbwls")),
        ] {
            let hero = Name::of_hero(name).unwrap();
            assert_eq!(hero.as_str(), name);
            assert!(hero.is(&format!("{name}\u{200b}")) && !hero.is(other), "{name:?}");
        }
    }
}
