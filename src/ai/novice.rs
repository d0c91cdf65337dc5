//! The novice mostly attacks, but disarms on a whim and sometimes loses its nerve.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::positioning::go_for_disarm;
use crate::{
    rules::{Action, Command, Plan, Seed},
    state::{FightView, Fighter},
};

/// The branch of a game's seed that whims are drawn from.
const WHIMS: u64 = u64::from_be_bytes(*b"a novice");
/// How often it tries a disarm, whatever the odds.
const DISARMS: f64 = 0.2;
/// How often it steps back instead of acting.
const FLINCHES: f64 = 0.05;
/// The same, at half its HP or less.
const FLINCHES_WHEN_HURT: f64 = 0.2;

pub(super) fn decide(fight: &FightView, own: &Fighter, foe: &Fighter, seed: Seed) -> Action {
    // One whim lasts a whole turn, however many commands that takes.
    let turn = u64::from(fight.round.0) << 32 | u64::from(own.id.0);
    let whim: f64 = Xoshiro256PlusPlus::seed_from_u64(seed.branch(WHIMS ^ turn).0).random();
    let flinches = if own.health.is_half_or_less() { FLINCHES_WHEN_HURT } else { FLINCHES };

    let action = if whim < flinches && foe.is_armed() {
        flinch(fight, own, foe)
    } else if whim > 1.0 - DISARMS {
        go_for_disarm(fight, own, foe)
    } else {
        None
    };
    action.unwrap_or(Action::Fight(foe.id))
}

/// One step away from a foe at its side, which gains nothing, and no action.
fn flinch(fight: &FightView, own: &Fighter, foe: &Fighter) -> Option<Action> {
    if own.steps() < own.speed {
        return Some(Action::EndTurn);
    }
    let away = foe.at.towards(own.at).filter(|_| own.at.touches(foe.at))?;
    let step = Action::Step(away);
    let is_clear = Plan::of(fight, Command::new(own.id, step)).is_ok()
        && !fight.is_hazard(own, own.at.step(away));
    is_clear.then_some(step)
}
