//! Initiative: each rolls d20 + DEX modifier, and ties are rolled again until broken.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{statuses::GiveStatus, turn_order::NextTurn};
use crate::{
    content::{Stats, Turns},
    rules::engine::{AddRule, RuleContext},
    state::{ActorId, Event, Monster, Progress, Roll, Standing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(roll_initiative);
}

/// Task: settle the order of turns, once for each fight.
pub(in crate::rules) struct RollInitiative;

fn roll_initiative(
    _: In<RollInitiative>,
    mut ctx: RuleContext,
    fighters: Query<(&ActorId, &Stats), Standing>,
    monsters: Query<&ActorId, With<Monster>>,
    game: Single<&Progress>,
) {
    let entrants: Vec<_> =
        fighters.iter().sort::<&ActorId>().map(|(&id, &stats)| (id, stats)).collect();
    let mut order = rank(&entrants, &mut ctx);
    ctx.tasks.next(NextTurn { after: None });
    if let Some(moves) = game.moves() {
        // Even the slowest take up their places first, so that a hero's first turn has threats to answer.
        let is_monster = |&&actor: &&ActorId| monsters.iter().any(|&id| id == actor);
        let outpaced = order.iter().rev().take_while(is_monster).count();
        order.rotate_right(outpaced);
        let catch = |&actor| GiveStatus { actor, status: moves.outpaced, turns: Turns(2) };
        ctx.tasks.next_all(order[..outpaced].iter().map(catch).collect());
    }
    ctx.report(Event::OrderSettled { order });
}

fn rank(entrants: &[(ActorId, Stats)], ctx: &mut RuleContext) -> Vec<ActorId> {
    let mut totals = Vec::with_capacity(entrants.len());
    for &entrant @ (actor, stats) in entrants {
        let roll = Roll::initiative(ctx.dice.d20(), stats);
        ctx.report(Event::InitiativeRolled { actor, roll });
        totals.push((roll.total(), entrant));
    }
    totals.sort_by_key(|&(total, _)| Reverse(total));

    let mut order = Vec::with_capacity(entrants.len());
    for equals in totals.chunk_by(|a, b| a.0 == b.0) {
        if let [(_, (actor, _))] = *equals {
            order.push(actor);
        } else {
            let tied: Vec<_> = equals.iter().map(|&(_, entrant)| entrant).collect();
            ctx.report(Event::InitiativeTied { actors: tied.iter().map(|&(id, _)| id).collect() });
            order.extend(rank(&tied, ctx));
        }
    }
    order
}
