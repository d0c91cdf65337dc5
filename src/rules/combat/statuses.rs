//! Gaining a status.

use bevy::prelude::*;

use crate::{
    content::{Id, Stat, Steps, Turns, effects::Property},
    rules::engine::{AddRule, RuleContext},
    state::{ActorId, DelveEvent, Detail, Progress, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(give_status);
}

/// So many points of CON take a turn from an ailment, which still lasts one.
const CON_PER_TURN: u8 = 3;

/// Task: a fighter gains a stack of a status, and its time is renewed.
pub(in crate::rules) struct GiveStatus {
    pub(in crate::rules) actor: ActorId,
    pub(in crate::rules) status: Id,
    pub(in crate::rules) turns: Turns,
}

/// A stun, a pin or a disarm has just ended, and no other may follow before the fighter's next turn.
pub(in crate::rules) fn steady(ctx: &mut RuleContext, actor: ActorId, game: &Progress) {
    if let Some(moves) = game.moves() {
        ctx.tasks.next(GiveStatus { actor, status: moves.steady, turns: Turns(1) });
    }
}

fn give_status(
    In(GiveStatus { actor, status, mut turns }): In<GiveStatus>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(target) =
        query.actor(actor).filter(|it| it.position.is_some() && !it.health.is_down())
    else {
        return;
    };
    let Some(def) = query.progress().catalog().status(status) else { return };
    let burns = query.progress().moves().is_some_and(|moves| moves.burning == status);
    if burns && target.has(Property::Fireproof) {
        return;
    }
    if def.hinders() && target.has(Property::Steady) {
        return ctx.report(DelveEvent::Resisted { actor, status });
    }
    if def.properties.contains(&Property::Ailment) {
        turns = (turns - Turns(target.stats.get(Stat::Con) / CON_PER_TURN)).max(Turns(1));
    }
    let held = target.statuses.iter().find(|held| held.def.id == status);
    let before = held.map_or((0, Turns(0)), |held| (held.stacks, held.turns));
    let stacks = before.0.saturating_add(1).min(def.max_stacks.unwrap_or(1).max(1));
    let turns = turns.max(before.1);
    if (stacks, turns) == before {
        return;
    }
    ctx.report(DelveEvent::StatusGained { actor, status, stacks, turns });
    if def.properties.contains(&Property::LosesTurn) {
        if target.wind_up.is_some() {
            ctx.report(DelveEvent::Interrupted { actor });
        }
        // One who stuns itself loses the rest of this turn, as the status ends with it.
        if target.turn.is_some() {
            ctx.report(Detail::ActionSpent);
            ctx.report(Detail::Steps(Steps(0)));
        }
    }
}
