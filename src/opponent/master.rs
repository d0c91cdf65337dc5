//! The master takes the action with the best exact chance to win, and makes use of a longer weapon.
//!
//! It backs away only when it has the longer weapon and can hit, and only once it has acted or
//! while it is disarmed. So one of the two fighters always presses on, and every duel ends.

use super::footwork::{beside, go_for_disarm, refuge};
use crate::{
    odds::{Better, Choice, DuelOdds},
    rules::{Action, Blow, Field, Fighter, Orders, attack},
};

/// Without `odds`, which only an edited save can cause, it never disarms.
pub(super) fn decide(
    field: &Field,
    own: &Fighter,
    foe: &Fighter,
    odds: Option<&DuelOdds>,
) -> Action {
    if let Some(action) = keep_away(field, own, foe) {
        return action;
    }
    let choice = odds.filter(|_| foe.is_armed()).and_then(|odds| odds.choice_on(field));
    let fight = Action::Fight(foe.id);
    match choice.map(Choice::better) {
        Some(Better::Disarm) => {
            go_for_disarm(field, own, foe).or_else(|| press_in(field, own, foe)).unwrap_or(fight)
        }
        Some(Better::Attack) | None => fight,
    }
}

/// Strikes and then gets out of reach, where it can. An attack that goes unanswered is as good as a
/// disarm that cannot fail.
fn keep_away(field: &Field, own: &Fighter, foe: &Fighter) -> Option<Action> {
    let can_hit = |by, target| field.attack_profile(by, target, Blow::Action).hit_chance() > 0.0;
    if own.arms.range <= foe.arms.range || !can_hit(own, foe) || !can_hit(foe, own) {
        return None;
    }
    if attack::check_ready(own).is_err() {
        let cell = refuge(field, own, foe)?;
        return Some(if cell == own.at { Action::EndTurn } else { Action::MoveTo(cell) });
    }
    let orders = Orders::engage(field, own, foe);
    orders.deed.and_then(|_| refuge(field, &orders.arrived(field, own), foe))?;
    Some(Action::Engage(foe.id))
}

/// Walks towards a disarm on a later turn, unless that would cost this turn's attack.
fn press_in(field: &Field, own: &Fighter, foe: &Fighter) -> Option<Action> {
    let arrived = beside(field, own, foe);
    let is_worth_it = own.arms.range <= foe.arms.range
        && arrived.at != own.at
        && attack::check(field, &arrived, foe).is_ok();
    is_worth_it.then_some(Action::MoveTo(arrived.at))
}
