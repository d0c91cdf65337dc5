//! A fighter at 0 HP falls, unless one of its traits gets it up again.

use bevy::prelude::*;

use super::turn_order::EndTurn;
use crate::{
    content::effects::Trigger,
    rules::engine::{AddRule, CheckEnding, Occasion, RuleContext},
    state::{ActiveTurn, ActorId, Event, Health, Initiative, LastAttacker, Side, Standing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(check_falls);
}

/// Task: someone may be at 0 HP. It queues itself again until nobody is.
///
/// Only one may wait at a time, so that nobody falls in the middle of a list of effects.
#[derive(Default)]
pub(in crate::rules) struct CheckFalls {
    /// Has had its chance to get up.
    doomed: Option<ActorId>,
    /// For each fall so far, the foe who caused it.
    killers: Vec<Option<ActorId>>,
}

fn check_falls(
    In(CheckFalls { doomed, mut killers }): In<CheckFalls>,
    mut ctx: RuleContext,
    fighters: Query<
        (&ActorId, &Side, &Health, &Initiative, &LastAttacker, Has<ActiveTurn>),
        Standing,
    >,
) {
    let down = fighters.iter().filter(|(_, _, health, ..)| health.is_down());
    let next = down.min_by_key(|&(&id, _, _, &place, ..)| (Some(id) != doomed, place));
    let Some((&actor, side, _, _, &LastAttacker(attacker), has_turn)) = next else {
        return reward(&mut ctx, killers);
    };
    if doomed != Some(actor) {
        ctx.tasks.next(CheckFalls { doomed: Some(actor), killers });
        return ctx.announce(Occasion::new(Trigger::Down, actor, attacker));
    }

    ctx.report(Event::Fell { actor });
    if has_turn {
        ctx.tasks.last(EndTurn(actor));
    }
    let is_foe =
        |id: &ActorId| fighters.iter().any(|(other, its_side, ..)| other == id && its_side != side);
    killers.push(attacker.filter(is_foe));
    ctx.tasks.next(CheckFalls { doomed: None, killers });
}

fn reward(ctx: &mut RuleContext, mut killers: Vec<Option<ActorId>>) {
    if killers.is_empty() {
        return;
    }
    ctx.tasks.next(CheckEnding);
    killers.sort_unstable();
    for kills in killers.chunk_by(|a, b| a == b) {
        if let Some(killer) = kills[0] {
            let times = kills.len() as u8;
            ctx.announce(Occasion { times, ..Occasion::new(Trigger::Kill, killer, None) });
        }
    }
}
