//! Initiative: each rolls d20 + DEX modifier, and ties are rolled again until broken.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::turn_order::NextTurn;
use crate::{
    content::Stats,
    rules::engine::{AddRule, RuleContext},
    state::{ActorId, Event, Roll, Standing},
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
) {
    let entrants: Vec<_> =
        fighters.iter().sort::<&ActorId>().map(|(&id, &stats)| (id, stats)).collect();
    let order = rank(&entrants, &mut ctx);
    ctx.report(Event::OrderSettled { order });
    ctx.tasks.next(NextTurn { after: None });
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
