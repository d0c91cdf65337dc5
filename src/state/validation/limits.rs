//! What the checks of saves and replays share.
//!
//! Their limits lie far beyond anything that play produces, so they do not depend on today's
//! numbers. They exist so that no file can make the game hang, panic or run out of memory.

use std::{collections::HashSet, hash::Hash};

use crate::{
    content::{Catalog, Hp, Steps, Turns},
    state::{FightRules, Sheet, Size},
};

pub(super) const MISPLACED: &str = "an event is out of place";

/// The most actors at once, counting those who lie fallen.
pub(super) const MOST_ACTORS: usize = 1_000;
/// The most actors who stand on one board.
pub(super) const MOST_FIGHTERS: usize = 32;
pub(super) const MOST_STEPS: Steps = Steps::MOST;
pub(super) const LONGEST_DISARM: Turns = Turns(10);
const MOST_TRAITS: usize = 100;
const WIDEST_FLOOR: u16 = 16;
const MOST_ARMOR: u16 = 1_000;

/// Something in a file that no game could have produced.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ValidationError(String);

impl ValidationError {
    pub(crate) fn new(problem: impl ToString) -> Self {
        Self(problem.to_string())
    }
}

pub(super) type Check = Result<(), ValidationError>;

/// Fails with the words of `otherwise` unless something `holds`.
pub(crate) fn require(holds: bool, otherwise: &str) -> Check {
    if holds { Ok(()) } else { Err(ValidationError::new(otherwise)) }
}

pub(crate) fn are_distinct<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

pub(crate) fn check_floor_size(size: Size) -> Check {
    require(size.width().max(size.height()) <= WIDEST_FLOOR, "a floor is too large")
}

pub(super) fn check_sheet(sheet: &Sheet, catalog: &Catalog) -> Check {
    let health = sheet.health;
    require(health.max > Hp(0) && health.current <= health.max, "HP is out of range")?;
    require(sheet.armor.0.unsigned_abs() <= MOST_ARMOR, "an armour class is out of range")?;
    require(sheet.speed <= MOST_STEPS, "movement is out of range")?;
    require(sheet.traits.len() <= MOST_TRAITS, "an actor has too many traits")?;
    require(sheet.abilities.len() <= MOST_TRAITS, "an actor has too many abilities")?;
    catalog
        .check_held(&sheet.traits)
        .and(catalog.check_abilities(&sheet.abilities))
        .map_err(ValidationError::new)
}

pub(super) fn check_fight_rules(rules: FightRules) -> Check {
    let timers = [rules.disarm_turns, rules.tactics.monster_disarm_turns];
    let are_in_range = timers.iter().all(|turns| (Turns(1)..=LONGEST_DISARM).contains(turns));
    require(are_in_range, "a disarm timer is out of range")
}
