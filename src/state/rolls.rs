//! The arithmetic of rolls. The systems, the previews and the exact odds all call these.

use serde::{Deserialize, Serialize};

use crate::content::{ArmorClass, Arms, DamageDice, Hp, Modifier, Stat, Stats};

const D20: std::ops::RangeInclusive<u8> = 1..=20;

/// A d20 and what is added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub(crate) die: u8,
    /// The DEX or STR modifier.
    pub(crate) stat: Modifier,
    /// The weapon's bonus.
    pub(crate) bonus: Modifier,
    /// What position adds.
    pub(crate) edge: Modifier,
}

impl Roll {
    fn plain(die: u8, stats: Stats, stat: Stat) -> Self {
        Self { die, stat: stats.modifier(stat), bonus: Modifier(0), edge: Modifier(0) }
    }

    pub(crate) fn initiative(die: u8, stats: Stats) -> Self {
        Self::plain(die, stats, Stat::Dex)
    }

    /// For a disarm or a push, on either side.
    pub(crate) fn strength(die: u8, stats: Stats) -> Self {
        Self::plain(die, stats, Stat::Str)
    }

    /// The face that the d20 showed.
    pub fn die(self) -> u8 {
        self.die
    }

    /// The face with everything added.
    pub fn total(self) -> i16 {
        (Modifier(self.die.into()) + self.stat + self.bonus + self.edge).0
    }

    /// The chance that this roll beats the `other`, whatever faces the two show now.
    pub(crate) fn chance_to_beat(self, other: Self) -> f64 {
        let beaten = |die| {
            D20.filter(|&face| Self { die, ..self }.beats(Self { die: face, ..other })).count()
        };
        D20.map(beaten).sum::<usize>() as f64 / 400.0
    }

    /// The chance that it reaches `armor`, whatever face it shows now.
    pub(crate) fn chance_to_reach(self, armor: ArmorClass) -> f64 {
        D20.filter(|&die| Self { die, ..self }.total() >= armor.0).count() as f64 / 20.0
    }

    /// Opposed rolls are won only by a strictly higher total.
    pub(crate) fn beats(self, other: Self) -> bool {
        self.total() > other.total()
    }
}

/// How many of the 400 pairs of faces let `first` beat `second`.
fn winning_pairs(roll: fn(u8, Stats) -> Roll, first: Stats, second: Stats) -> f64 {
    let beaten = |die| D20.filter(|&other| roll(die, first).beats(roll(other, second))).count();
    D20.map(beaten).sum::<usize>() as f64
}

/// The chance that a disarm succeeds.
pub(crate) fn disarm_chance(attacker: Stats, target: Stats) -> f64 {
    winning_pairs(Roll::strength, attacker, target) / 400.0
}

/// The chance that `first` goes first, once ties are rolled again.
pub(crate) fn initiative_chance(first: Stats, second: Stats) -> f64 {
    let wins = winning_pairs(Roll::initiative, first, second);
    wins / (wins + winning_pairs(Roll::initiative, second, first))
}

/// Everything that decides one attack, short of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AttackProfile {
    pub(crate) stats: Stats,
    pub(crate) arms: Arms,
    /// The target's.
    pub(crate) armor: ArmorClass,
    /// What position and traits add to the d20.
    pub(crate) edge: Modifier,
    /// What class and traits add to damage.
    pub(crate) extra: Modifier,
    /// So many of the d20's highest faces make a critical hit.
    pub(crate) critical_faces: u8,
}

/// The damage of a hit, and how it came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    pub(crate) dice: DamageDice,
    /// The sum of the faces.
    pub(crate) faces: i32,
    pub(crate) strength: Modifier,
    pub(crate) extra: Modifier,
    /// The dice's highest sum is added to the faces.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) critical: bool,
}

impl Damage {
    /// The plain sum, which can fall below 1.
    pub(crate) fn sum(self) -> i32 {
        let terms = self.dice.plus() + self.strength + self.extra + self.critical_bonus();
        self.faces.saturating_add(terms.0.into())
    }

    pub(crate) fn critical_bonus(self) -> Modifier {
        Hp::clamped(if self.critical { self.dice.faces().1 } else { 0 }).as_modifier()
    }

    /// The least and the most that the same hit could have dealt.
    pub(crate) fn range(self) -> (Hp, Hp) {
        let (least, most) = self.dice.faces();
        (Self { faces: least, ..self }.total(), Self { faces: most, ..self }.total())
    }

    /// What the target loses. A hit deals at least 1.
    pub fn total(self) -> Hp {
        Hp::clamped(self.sum().max(1))
    }
}

impl AttackProfile {
    /// An attack as the classic duel knows it.
    pub(crate) fn plain(stats: Stats, arms: Arms, armor: ArmorClass) -> Self {
        Self { stats, arms, armor, edge: Modifier(0), extra: Modifier(0), critical_faces: 0 }
    }

    pub(crate) fn roll(&self, die: u8) -> Roll {
        Roll { bonus: self.arms.bonus, edge: self.edge, ..Roll::plain(die, self.stats, Stat::Dex) }
    }

    /// In the classic games a natural 1 or 20 is not special.
    pub(crate) fn is_critical(&self, die: u8) -> bool {
        die > D20.end().saturating_sub(self.critical_faces)
    }

    pub(crate) fn hits(&self, die: u8) -> bool {
        self.roll(die).total() >= self.armor.0 || self.is_critical(die)
    }

    pub(crate) fn hit_chance(&self) -> f64 {
        D20.filter(|&die| self.hits(die)).count() as f64 / 20.0
    }

    /// The damage of a hit whose dice add up to `faces`.
    pub(crate) fn damage(&self, faces: i32) -> Damage {
        Damage {
            dice: self.arms.damage,
            faces,
            strength: self.stats.modifier(Stat::Str),
            extra: self.extra,
            critical: false,
        }
    }

    /// The least and the most that a hit deals.
    pub(crate) fn damage_range(&self) -> (Hp, Hp) {
        self.damage(0).range()
    }

    /// The fewest hits that could take `hp` to 0, if any can land.
    pub(crate) fn fewest_blows(&self, hp: Hp) -> Option<u16> {
        (self.hit_chance() > 0.0).then(|| hp.0.div_ceil(self.damage_range().1.0))
    }
}
