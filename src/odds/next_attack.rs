//! The attack that a fighter is about to make, which is what both front ends give the odds of.

use crate::rules::{AttackProfile, Blow, Field, Fighter, Orders, Side, delve::tactics};

/// As made from where `attacker` will stand: a hero after closing in, a monster where it intends.
pub(crate) fn next_attack(field: &Field, attacker: &Fighter, target: &Fighter) -> AttackProfile {
    let orders = match attacker.side {
        Side::Monsters => tactics::intent(field, attacker),
        Side::First | Side::Second => Orders::engage(field, attacker, target),
    };
    field.attack_profile(&orders.arrived(field, attacker), target, Blow::Action)
}
