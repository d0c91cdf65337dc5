//! The disarm timer counts its owner's turns, so it lasts as long whoever has initiative.

use bevy::prelude::*;

use crate::{
    content::Turns,
    rules::engine::{AddRule, RuleContext},
    state::{ActorId, Detail, Disarmed, Event, Standing},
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
) {
    let Ok((&actor, timer)) = timers.get(entity) else { return };
    ctx.report(Event::DisarmTicked { actor, turns_left: timer.0 - Turns(1) });
    // The turn is over, so a weapon that returns now cannot be used in it.
    ctx.report(Detail::ActionSpent);
}
