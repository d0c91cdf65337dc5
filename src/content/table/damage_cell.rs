//! Damage as tabletop lists write it: `2d6`, `2W6`, `1d8 slashing`, `5 (1d6 + 2)`, `1` or `—`.

use super::{
    cell::{has_digit, is_nothing, is_one_of, letter_runs, whole_number},
    notes::RowNote,
};
use crate::content::{DamageDice, DamageError};

/// Only these may follow a bare number, since `1 sp` or `2 lb.` is a cell in the wrong column.
const DAMAGE_TYPES: &[&str] = &[
    "bludgeoning",
    "piercing",
    "slashing",
    "b",
    "p",
    "s",
    "acid",
    "cold",
    "electricity",
    "fire",
    "force",
    "lightning",
    "necrotic",
    "poison",
    "psychic",
    "radiant",
    "sonic",
    "thunder",
    "damage",
    "wucht",
    "stich",
    "hieb",
];

/// What a cell says of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Amount {
    Nothing,
    Dice(DamageDice),
    /// Flat damage or the sides of a die; only the rest of the table can tell.
    Number(u16),
}

/// An amount, and what was passed over to find it.
pub(super) struct DamageCell {
    pub(super) amount: Amount,
    pub(super) notes: Vec<RowNote>,
}

/// Whether a cell is damage with dice in it, within their limits or not.
pub(super) fn holds_dice(cell: &str) -> bool {
    split_dice(in_brackets_after_a_figure(cell).map_or(cell, |(dice, _)| dice)).is_some()
}

/// Whether a cell is a die with no count, such as `d6`.
pub(super) fn is_lone_die(cell: &str) -> bool {
    holds_dice(cell) && after_digits(cell).is_none()
}

impl DamageCell {
    pub(super) fn parse(cell: &str) -> Result<Self, DamageError> {
        let plain = |amount| Ok(Self { amount, notes: Vec::new() });
        if is_nothing(cell) || is_one_of(cell, &["special", "no damage"]) {
            return plain(Amount::Nothing);
        }
        if let Some(number) = whole_number(cell) {
            return plain(Amount::of(number));
        }
        if let Some((dice, after)) = in_brackets_after_a_figure(cell) {
            let mut damage = Self::of_dice(&format!("{dice}{after}"))?;
            damage.notes.push(RowNote::DiceOverAverage);
            return Ok(damage);
        }
        let typed = cell.split_once(char::is_whitespace).and_then(|(number, words)| {
            let is_a_type = letter_runs(words).any(|word| is_one_of(word, DAMAGE_TYPES));
            whole_number(number).filter(|_| is_a_type && !has_digit(words))
        });
        match typed {
            Some(number) => {
                Ok(Self { amount: Amount::of(number), notes: vec![RowNote::DamageType] })
            }
            None => Self::of_dice(cell),
        }
    }

    fn of_dice(cell: &str) -> Result<Self, DamageError> {
        let (dice, after) = split_dice(cell).ok_or(DamageError::NotDice)?;
        let mut notes = Vec::from_iter(note_on(after)?);
        notes.extend(dice.contains(['w', 'W']).then_some(RowNote::GermanDice));
        Ok(Self { amount: Amount::Dice(dice.replace(['w', 'W'], "d").parse()?), notes })
    }
}

impl Amount {
    fn of(number: u16) -> Self {
        if number == 0 { Self::Nothing } else { Self::Number(number) }
    }
}

/// The dice that a cell begins with, and whatever follows them.
fn split_dice(cell: &str) -> Option<(&str, &str)> {
    let after_count = after_digits(cell).unwrap_or(cell).trim_start();
    let after_sides = after_digits(after_count.strip_prefix(['d', 'D', 'w', 'W'])?)?;
    let after_plus = after_sides.trim_start().strip_prefix(['+', '-', '−', '–']);
    let after = after_plus.and_then(after_digits).unwrap_or(after_sides);
    Some(cell.split_at(cell.len() - after.len()))
}

/// What follows the digits that `text` begins with, if it begins with any.
fn after_digits(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let after = text.trim_start_matches(|each: char| each.is_ascii_digit());
    (after.len() < text.len()).then_some(after)
}

/// In a stat block's `5 (1d6 + 2) slashing`, the dice and what follows their brackets.
fn in_brackets_after_a_figure(cell: &str) -> Option<(&str, &str)> {
    after_digits(cell)?.trim_start().strip_prefix('(')?.split_once(')')
}

/// What to say of the text after the dice. More damage, as in `1d8 + 1d6 fire`, is never dropped.
fn note_on(after: &str) -> Result<Option<RowNote>, DamageError> {
    let is_set_apart =
        after.starts_with(|each: char| each.is_whitespace() || "(,/*".contains(each));
    let other_dice = after.split_once(['/', '(']).or_else(|| after.split_once(" or "));
    // In `1d8+5/1d10+5` the second plus belongs to the other dice.
    let rest = other_dice.and_then(|(before, other)| Some([before, split_dice(other)?.1]));
    let adds = rest.unwrap_or([after, ""]).iter().any(|part| part.contains('+'))
        || letter_runs(after).any(|word| is_one_of(word, &["plus"]));
    let has_other_dice = other_dice.is_some_and(|(before, other)| {
        !has_digit(before) && other.split_whitespace().any(holds_dice)
    });
    match after {
        "" => Ok(None),
        _ if !is_set_apart || adds || after.trim_start().starts_with(['-', '−', '–']) => {
            Err(DamageError::NotDice)
        }
        _ if has_other_dice => Ok(Some(RowNote::FirstDice)),
        _ if has_digit(after) => Err(DamageError::NotDice),
        _ => Ok(Some(RowNote::DamageType)),
    }
}
