//! Rolls written out as sums.

use crate::{
    content::Modifier,
    state::{Damage, Roll},
};

/// The terms that change anything, each with its sign.
fn terms(modifiers: [Modifier; 3]) -> String {
    modifiers.into_iter().filter(|&modifier| modifier != Modifier(0)).map(Modifier::term).collect()
}

/// With a true minus sign.
fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// Such as `14 − 1 + 2 = 15`.
pub(super) fn roll_sum(roll: Roll) -> String {
    let terms = terms([roll.stat, roll.bonus, roll.edge]);
    let terms = if terms.is_empty() { Modifier(0).term() } else { terms };
    format!("{}{terms} = {}", roll.die(), number(roll.total().into()))
}

/// Such as `5 (1d8: 6 − 1)`.
pub(super) fn damage_sum(damage: Damage) -> String {
    let terms = terms([damage.dice.plus(), damage.strength, damage.extra]);
    let floor = if damage.sum() < 1 { ", at least 1" } else { "" };
    format!(
        "{} ({}d{}: {}{terms}{floor})",
        damage.total(),
        damage.dice.count(),
        damage.dice.sides(),
        damage.faces
    )
}
