//! Characters that leave no mark, by their Unicode properties.

use std::borrow::Cow;

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{
        BinaryProperty, CanonicalCombiningClass, DefaultIgnorableCodePoint, EmojiComponent,
        EmojiModifier, EnumeratedProperty, ExtendedPictographic, GeneralCategory, JoiningType,
    },
};

/// The braille cell with no dots. It stands alone because to Unicode it is a symbol like the other
/// 255 cells: it has every property that they have, and only its picture is empty.
const BRAILLE_BLANK: char = '\u{2800}';
const JOINER: char = '\u{200d}';
const NON_JOINER: char = '\u{200c}';
/// The tags after this spell the region of a flag, such as Scotland's.
const FLAG_BASE: char = '🏴';

/// Whether a character alone shows nothing, or only a gap.
pub(super) fn is_blank(character: char) -> bool {
    is_gap(character) || is_invisible(character)
}

/// `text` as a reader sees it: every gap is a space, and an invisible character stays only if it
/// shapes its neighbours.
pub(super) fn without_invisible(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut seen = String::with_capacity(text.len());
    for (index, character) in text.char_indices() {
        if is_gap(character) {
            seen.push(' ');
        } else if !is_invisible(character) || shapes(&seen, character, &text[index..]) {
            seen.push(character);
        }
    }
    seen.into()
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || character == BRAILLE_BLANK
}

fn is_invisible(character: char) -> bool {
    has::<DefaultIgnorableCodePoint>(character) || is_format(character)
}

/// Whether an invisible character changes the text around it: within an emoji sequence (UTS #51),
/// or where a script needs a joiner (UAX #31, section 2.3).
fn shapes(before: &str, character: char, after: &str) -> bool {
    let Some(last) = before.chars().next_back() else { return false };
    let follows_virama = value::<CanonicalCombiningClass>(last) == CanonicalCombiningClass::Virama;
    match character {
        JOINER => follows_virama || joins_pictures(before, after),
        NON_JOINER => follows_virama || parts_letters(before, after),
        _ => is_tag(character) && (last == FLAG_BASE || is_tag(last)),
    }
}

fn joins_pictures(before: &str, after: &str) -> bool {
    let first = before.chars().rfind(|&each| !has::<EmojiModifier>(each));
    let second = after.chars().find(|&each| !is_invisible(each));
    [first, second].into_iter().all(|each| each.is_some_and(has::<ExtendedPictographic>))
}

/// Whether the letters on either side would otherwise be written joined, as in Persian.
fn parts_letters(before: &str, after: &str) -> bool {
    let is_letter = |joining: &JoiningType| *joining != JoiningType::Transparent;
    let first = before.chars().map(value).rfind(is_letter);
    let second = after.chars().filter(|&each| !is_invisible(each)).map(value).find(is_letter);
    matches!(first, Some(JoiningType::DualJoining | JoiningType::LeftJoining))
        && matches!(second, Some(JoiningType::DualJoining | JoiningType::RightJoining))
}

fn is_tag(character: char) -> bool {
    character != JOINER && has::<EmojiComponent>(character) && is_format(character)
}

fn is_format(character: char) -> bool {
    value::<GeneralCategory>(character) == GeneralCategory::Format
}

fn has<P: BinaryProperty>(character: char) -> bool {
    CodePointSetData::new::<P>().contains(character)
}

fn value<P: EnumeratedProperty>(character: char) -> P {
    CodePointMapData::<P>::new().get(character)
}
