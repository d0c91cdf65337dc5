//! A fighter at 0 HP falls, unless one of its traits gets it up again.

use bevy::prelude::*;

use super::turn_order::EndTurn;
use crate::{
    content::effects::{Property, Trigger},
    rules::engine::{AddRule, CheckEnding, Occasion, RuleContext},
    state::{ActorId, Event, Health, Initiative, LastAttacker, Standing, StateQuery, Terrain},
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

impl CheckFalls {
    /// For one who falls without the chance to get up, or to do any harm in falling.
    pub(in crate::rules) fn of_doomed(actor: ActorId) -> Self {
        Self { doomed: Some(actor), killers: Vec::new() }
    }
}

fn check_falls(
    In(CheckFalls { doomed, mut killers }): In<CheckFalls>,
    mut ctx: RuleContext,
    fighters: Query<(&ActorId, &Health, &Initiative, &LastAttacker), Standing>,
    query: StateQuery,
) {
    let down = fighters.iter().filter(|(_, health, ..)| health.is_down());
    let next = down.min_by_key(|&(&id, _, &place, _)| (Some(id) != doomed, place));
    let Some((&actor, _, _, &LastAttacker(attacker))) = next else {
        return reward(&mut ctx, killers);
    };
    let Some(fight) = query.fight() else { return };
    let Some(fighter) = fight.fighter(actor) else { return };
    // Nothing gets up again from a pit, or does any harm down there.
    if doomed != Some(actor) && !fight.board.is(fighter.at, Terrain::Pit) {
        ctx.tasks.next(CheckFalls { doomed: Some(actor), killers });
        return ctx.announce(Occasion::new(Trigger::Down, actor, attacker));
    }

    ctx.report(Event::Fell { actor });
    if fighter.turn.is_some() {
        ctx.tasks.last(EndTurn(actor));
    }
    let is_foe = |&id: &ActorId| fight.foes(fighter).any(|foe| foe.id == id);
    killers.push(attacker.filter(is_foe).filter(|_| !fighter.has(Property::NoReward)));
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
