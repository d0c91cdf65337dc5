//! Exact chances, worked out from the same formulas that the rule systems roll by.

mod amounts;
mod builds;
mod damage;
mod duel;
mod dungeon;
mod pairing;
mod review;
mod solver;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use builds::{
    RankedBuild, TooManyBuilds, balance, build_strength, even_foe, is_quick_to_rate,
};
pub(crate) use damage::{damage_spread, kill_chance};
pub(crate) use duel::{Better, Choice, DuelOdds};
pub use duel::{FighterOdds, odds};
pub(crate) use dungeon::{LIKELY_ENOUGH, Risk, encounter_risks, enough_gold_chance};
pub(crate) use review::{Point, Review};
