//! The disarm timer counts its owner's turns, so it lasts as long whoever has initiative.

use bevy::prelude::*;

use super::statuses::steady;
use crate::{
    content::Turns,
    rules::engine::{AddRule, RuleContext},
    state::{ActorId, Detail, Disarmed, Event, Progress, Standing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(tick_disarm);
}

/// Task: this fighter has ended a turn without a weapon.
pub(super) struct TickDisarm(pub(super) Entity);

fn tick_disarm(
    In(TickDisarm(entity)): In<TickDisarm>,
    mut ctx: RuleContext,
    timers: Query<(&ActorId, &Disarmed), Standing>,
    game: Single<&Progress>,
) {
    let Ok((&actor, timer)) = timers.get(entity) else { return };
    match timer.0 - Turns(1) {
        Turns(0) => rearm(&mut ctx, actor, &game),
        turns_left => ctx.report(Event::DisarmTicked { actor, turns_left }),
    }
    // The turn is over, so a weapon that returns now cannot be used in it.
    ctx.report(Detail::ActionSpent);
}

pub(super) fn rearm(ctx: &mut RuleContext, actor: ActorId, game: &Progress) {
    ctx.report(Event::DisarmTicked { actor, turns_left: Turns(0) });
    steady(ctx, actor, game);
}
