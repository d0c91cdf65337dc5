//! Quantities that must not be mixed up. Their arithmetic saturates, so no file can overflow one.

use std::{fmt, ops};

use serde::{Deserialize, Serialize};

macro_rules! quantity {
    ($(#[$doc:meta])* $visibility:vis $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        $visibility struct $name(pub $inner);

        impl ops::Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl ops::AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl ops::SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::iter::Sum for $name {
            fn sum<I: Iterator<Item = Self>>(items: I) -> Self {
                items.fold(Self(0), ops::Add::add)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

quantity! {
    /// Hit points: held, dealt or healed.
    pub Hp(u16)
}
quantity! {
    /// Gold pieces.
    pub Gold(u16)
}
quantity! {
    /// The total that an attack must reach.
    pub ArmorClass(i16)
}
quantity! {
    /// Something added to a roll.
    pub Modifier(i16)
}
quantity! {
    /// Cells of movement.
    pub Steps(u8)
}
quantity! {
    /// A distance in cells, where a diagonal counts as one.
    pub Range(u8)
}
quantity! {
    /// A number of one fighter's own turns.
    pub Turns(u8)
}
quantity! {
    /// A share in hundredths.
    pub(crate) Percent(u8)
}

impl Hp {
    /// The nearest amount to `points` that can be held.
    pub(crate) fn clamped(points: i32) -> Self {
        Self(u16::try_from(points.max(0)).unwrap_or(u16::MAX))
    }

    /// This amount as something to add to a damage roll.
    pub(crate) fn as_modifier(self) -> Modifier {
        Modifier(i16::try_from(self.0).unwrap_or(i16::MAX))
    }
}

impl Steps {
    /// The most that any turn has.
    pub(crate) const MOST: Self = Self(50);
}

impl ArmorClass {
    /// This armour class with a modifier added.
    pub(crate) fn plus(self, modifier: Modifier) -> Self {
        self + Self(modifier.0)
    }
}

impl Modifier {
    /// With its sign, as on a character sheet: `+2` or `−1`.
    pub(crate) fn signed(self) -> String {
        let sign = if self.0 < 0 { '−' } else { '+' };
        format!("{sign}{}", self.0.unsigned_abs())
    }

    /// As a term that follows another in a sum: ` + 2` or ` − 1`.
    pub(crate) fn term(self) -> String {
        let sign = if self.0 < 0 { '−' } else { '+' };
        format!(" {sign} {}", self.0.unsigned_abs())
    }
}

impl Percent {
    /// This share of `amount`, rounded to the nearest whole.
    pub(crate) fn of(self, amount: u16) -> u16 {
        u16::try_from((u32::from(amount) * u32::from(self.0) + 50) / 100).unwrap_or(u16::MAX)
    }
}
