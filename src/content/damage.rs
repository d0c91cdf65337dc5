//! Damage dice such as `1d12`, `d6` and `2d4+1`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Modifier;

/// Some dice of one size, and a number added to their sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DamageDice {
    count: u16,
    sides: u16,
    plus: Modifier,
}

/// Why some text is not damage dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DamageError {
    /// It is not written as dice.
    #[error("expected dice such as 1d12, d6, 2d6 or 1d4+1")]
    NotDice,
    /// A number in it is past its limit.
    #[error(
        "expected 1 to {} dice of 1 to {} sides, with at most {} added or taken away",
        DamageDice::MOST_DICE,
        DamageDice::MOST_SIDES,
        DamageDice::MOST_PLUS
    )]
    OutOfRange,
}

impl DamageDice {
    pub(crate) const MOST_DICE: u16 = 100;
    pub(crate) const MOST_SIDES: u16 = 1000;
    pub(crate) const MOST_PLUS: u16 = 1000;

    /// A single die, of the nearest size that is allowed.
    pub(crate) fn one_die(sides: u16) -> Self {
        Self { count: 1, sides: sides.clamp(1, Self::MOST_SIDES), plus: Modifier(0) }
    }

    /// Always the same damage, as a one-sided die and the rest added: 3 is `1d1+2`.
    pub(super) fn flat(points: u16) -> Result<Self, DamageError> {
        let plus = points.checked_sub(1).filter(|&plus| plus <= Self::MOST_PLUS);
        let plus = Modifier(plus.ok_or(DamageError::OutOfRange)?.cast_signed());
        Ok(Self { count: 1, sides: 1, plus })
    }

    pub(crate) fn count(self) -> u16 {
        self.count
    }

    pub(crate) fn sides(self) -> u16 {
        self.sides
    }

    pub(crate) fn plus(self) -> Modifier {
        self.plus
    }

    /// These dice with more added.
    pub(crate) fn improved(self, by: Modifier) -> Self {
        let most = Self::MOST_PLUS.cast_signed();
        Self { plus: Modifier((self.plus + by).0.clamp(-most, most)), ..self }
    }

    /// The least and the most that the dice alone can show.
    pub(crate) fn faces(self) -> (i32, i32) {
        (i32::from(self.count), i32::from(self.count) * i32::from(self.sides))
    }
}

impl FromStr for DamageDice {
    type Err = DamageError;

    fn from_str(text: &str) -> Result<Self, DamageError> {
        let (count, rest) = text.split_once(['d', 'D']).ok_or(DamageError::NotDice)?;
        let (sides, plus) = match rest.split_once(['+', '-', '−', '–']) {
            Some((sides, plus)) => {
                let plus = number(plus, 0, Self::MOST_PLUS)?.cast_signed();
                (sides, if rest.contains('+') { plus } else { -plus })
            }
            None => (rest, 0),
        };
        let count = if count.trim().is_empty() { 1 } else { number(count, 1, Self::MOST_DICE)? };
        Ok(Self { count, sides: number(sides, 1, Self::MOST_SIDES)?, plus: Modifier(plus) })
    }
}

fn number(text: &str, least: u16, most: u16) -> Result<u16, DamageError> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(DamageError::NotDice);
    }
    let value = digits.parse().ok();
    value.filter(|value| (least..=most).contains(value)).ok_or(DamageError::OutOfRange)
}

impl fmt::Display for DamageDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}d{}", self.count, self.sides)?;
        match self.plus.0 {
            0 => Ok(()),
            plus => write!(f, "{plus:+}"),
        }
    }
}

impl TryFrom<String> for DamageDice {
    type Error = DamageError;

    fn try_from(text: String) -> Result<Self, DamageError> {
        text.parse()
    }
}

impl From<DamageDice> for String {
    fn from(dice: DamageDice) -> Self {
        dice.to_string()
    }
}
