//! The master takes the action with the best exact chance to win, and makes use of a longer weapon.
//!
//! It backs away only when it has the longer weapon and can hit, and only once it has acted or
//! while it is disarmed. So one of the two fighters always presses on, and every duel ends.

use super::positioning::{beside, go_for_disarm, refuge};
use crate::{
    odds::{Better, Choice},
    rules::{Action, Plan, combat::attack},
    state::{Blow, FightView, Fighter},
};

/// Without a `choice`, which only an edited save can cause, it never disarms.
pub(super) fn decide(
    fight: &FightView,
    own: &Fighter,
    foe: &Fighter,
    choice: impl FnOnce() -> Option<Choice>,
) -> Action {
    if let Some(action) = keep_away(fight, own, foe) {
        return action;
    }
    let choice = foe.is_armed().then(choice).flatten();
    let strike = Action::Fight(foe.id);
    if choice.map(Choice::better) != Some(Better::Disarm) {
        return strike;
    }
    go_for_disarm(fight, own, foe).or_else(|| press_in(fight, own, foe)).unwrap_or(strike)
}

/// Strikes and then gets out of reach, where it can. An attack that goes unanswered is as good as a
/// disarm that cannot fail.
fn keep_away(fight: &FightView, own: &Fighter, foe: &Fighter) -> Option<Action> {
    let can_hit = |by, target| fight.attack_profile(by, target, Blow::Action).hit_chance() > 0.0;
    if own.arms().range <= foe.arms().range || !can_hit(own, foe) || !can_hit(foe, own) {
        return None;
    }
    if attack::check_ready(own).is_err() {
        let cell = refuge(fight, own, foe)?;
        return Some(if cell == own.at { Action::EndTurn } else { Action::MoveTo(cell) });
    }
    let plan = Plan::engage(fight, own, foe);
    plan.deed.and_then(|_| refuge(fight, &plan.arrived(fight, own), foe))?;
    Some(Action::Engage(foe.id))
}

/// Walks towards a disarm on a later turn, unless that would cost this turn's attack.
fn press_in(fight: &FightView, own: &Fighter, foe: &Fighter) -> Option<Action> {
    let arrived = beside(fight, own, foe);
    let is_worth_it = own.arms().range <= foe.arms().range
        && arrived.at != own.at
        && attack::check(fight, &arrived, foe).is_ok();
    is_worth_it.then_some(Action::MoveTo(arrived.at))
}
