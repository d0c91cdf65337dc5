//! Each room has its own order of relics, whatever has happened in the fights, and passes over what is
//! locked or held.

use super::floor::HiddenFloor;
use crate::{
    content::Id,
    rules::engine::Dice,
    state::{GameState, Map},
};

/// The relics and perks that the present room would offer, in order, and the dice that follow.
pub(super) fn relics_here(state: &GameState, hidden: &HiddenFloor, map: &Map) -> (Vec<Id>, Dice) {
    let mut dice = Dice::new(hidden.seed_here(map).branch(1));
    let mut relics: Vec<_> = state.catalog().prizes().collect();
    dice.shuffle(&mut relics);
    let is_held = |id| state.heroes().any(|hero| hero.holds(id));
    relics.retain(|def| {
        !state.terms.locked.contains(&def.id)
            && !is_held(def.id)
            && !def.same_as.is_some_and(is_held)
    });
    (relics.iter().map(|def| def.id).collect(), dice)
}
