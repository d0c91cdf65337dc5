//! Weapons.

use serde::{Deserialize, Serialize};

use super::{DamageDice, DamageError, Id, Modifier, Name, NameError, Range, Stats};

/// A named weapon: its damage dice, to-hit bonus and range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "WeaponRow", into = "WeaponRow")]
pub struct Weapon {
    name: Name,
    arms: Arms,
    quality: Option<Id>,
}

/// A weapon's numbers without its name, cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Arms {
    pub(crate) damage: DamageDice,
    pub(crate) bonus: Modifier,
    pub(crate) range: Range,
}

/// A weapon as files hold it.
#[derive(Serialize, Deserialize)]
struct WeaponRow {
    name: Name,
    damage: DamageDice,
    bonus: Modifier,
    range: Range,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    quality: Option<Id>,
}

/// Why some values are not a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeaponError {
    /// The name is unusable.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The damage is not dice.
    #[error(transparent)]
    Damage(#[from] DamageError),
    /// The bonus is not a whole number within its limits.
    #[error("expected a to-hit bonus from -{0} to +{0}, such as 2, +2 or -1", Weapon::MOST_BONUS)]
    Bonus,
    /// The range is not a whole number within its limits.
    #[error("expected a range from 1 to {} cells", Weapon::MOST_RANGE)]
    Range,
}

impl Weapon {
    pub(crate) const MOST_BONUS: u16 = 100;
    pub(crate) const MOST_RANGE: u8 = 100;

    /// A weapon from its values.
    pub fn new(
        name: &str,
        damage: DamageDice,
        bonus: Modifier,
        range: Range,
    ) -> Result<Self, WeaponError> {
        WeaponRow { name: Name::new(name)?, damage, bonus, range, quality: None }.try_into()
    }

    /// The one among `weapons` that has this name, whatever its letter case.
    pub(crate) fn named<'a>(weapons: &'a [Self], name: &str) -> Option<&'a Self> {
        weapons.iter().find(|weapon| weapon.name.is(name))
    }

    /// A weapon from values that are within their limits.
    pub(super) fn armed(name: Name, arms: Arms) -> Self {
        Self { name, arms, quality: None }
    }

    /// A monster's own means of harm, which rolls one die and has no bonus.
    pub(crate) fn natural(name: Name, damage: DamageDice) -> Self {
        Self::armed(name, Arms { damage, bonus: Modifier(0), range: Range(1) })
    }

    /// A finer one, such as `Spear +1`, which hits more often and harder by its grade.
    pub(crate) fn graded(&self, grade: Modifier) -> Self {
        let bonus = (self.arms.bonus + grade).min(Modifier(Self::MOST_BONUS.cast_signed()));
        let arms = Arms { damage: self.arms.damage.improved(grade), bonus, ..self.arms };
        Self::armed(self.name.marked(grade.signed()), arms)
    }

    /// The same with a `quality` of this `name`, as in `Keen Spear +1`.
    pub(crate) fn with_quality(self, quality: Id, name: &Name) -> Self {
        Self { name: name.marked(&self.name), quality: Some(quality), ..self }
    }

    /// The trait that it gives whoever wields it in Delve.
    pub(crate) fn quality(&self) -> Option<Id> {
        self.quality
    }

    /// The same weapon, dealing more.
    pub(crate) fn heavier(self, by: Modifier) -> Self {
        Self { arms: Arms { damage: self.arms.damage.improved(by), ..self.arms }, ..self }
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The dice that a hit rolls.
    pub fn damage(&self) -> DamageDice {
        self.arms.damage
    }

    /// What it adds to an attack roll.
    pub fn bonus(&self) -> Modifier {
        self.arms.bonus
    }

    /// How far it strikes.
    pub fn range(&self) -> Range {
        self.arms.range
    }

    /// This weapon with `stats`, as the command line writes a build: `5/5/0:Longsword`.
    pub(crate) fn build(&self, stats: Stats) -> String {
        format!("{stats}:{}", self.name)
    }

    pub(crate) fn arms(&self) -> Arms {
        self.arms
    }
}

impl Arms {
    /// What a disarmed fighter strikes with in Delve.
    pub(crate) fn fists() -> Self {
        Self { damage: DamageDice::one_die(3), bonus: Modifier(2), range: Range(1) }
    }

    /// The longest weapon that is swung or thrust.
    const LONGEST_REACH: Range = Range(2);

    /// Whether it shoots, and so threatens nobody who walks by.
    pub(crate) fn is_missile(self) -> bool {
        self.range > Self::LONGEST_REACH
    }
}

impl TryFrom<WeaponRow> for Weapon {
    type Error = WeaponError;

    fn try_from(row: WeaponRow) -> Result<Self, WeaponError> {
        let WeaponRow { name, damage, bonus, range, quality } = row;
        let (bonus, range) = (checked_bonus(Some(bonus.0))?, checked_range(Some(range.0))?);
        Ok(Self { name, arms: Arms { damage, bonus, range }, quality })
    }
}

impl From<Weapon> for WeaponRow {
    fn from(Weapon { name, arms: Arms { damage, bonus, range }, quality }: Weapon) -> Self {
        Self { name, damage, bonus, range, quality }
    }
}

pub(super) fn checked_bonus(bonus: Option<i16>) -> Result<Modifier, WeaponError> {
    let bonus = bonus.filter(|bonus| bonus.unsigned_abs() <= Weapon::MOST_BONUS);
    bonus.map(Modifier).ok_or(WeaponError::Bonus)
}

pub(super) fn checked_range(range: Option<u8>) -> Result<Range, WeaponError> {
    let range = range.filter(|range| (1..=Weapon::MOST_RANGE).contains(range));
    range.map(Range).ok_or(WeaponError::Range)
}
