//! A hero who ends a turn with the action unspent is on guard until the next.

use bevy::prelude::*;

use super::statuses::GiveStatus;
use crate::{
    content::{Turns, effects::Trigger},
    rules::engine::{Occasion, Tasks},
    state::{ActiveTurn, ActorId, Monster, Progress},
};

pub(in crate::rules) fn plugin(app: &mut App) {
    app.add_observer(raise_guard);
}

fn raise_guard(
    occasion: On<Occasion>,
    mut tasks: ResMut<Tasks>,
    hero: Single<(&ActorId, &ActiveTurn), Without<Monster>>,
    game: Single<&Progress>,
) {
    let (&actor, turn) = *hero;
    let is_unspent = turn.action_left || turn.is_salute;
    if let Some(moves) = game.moves().filter(|_| occasion.trigger == Trigger::TurnEnd && is_unspent)
    {
        tasks.next(GiveStatus { actor, status: moves.guarded, turns: Turns(1) });
    }
}
