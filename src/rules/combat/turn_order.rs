//! Turn order: a turn ends only when it is ended, and passes to the next fighter still standing.

use bevy::prelude::*;

use super::disarm_timer::TickDisarm;
use crate::{
    content::effects::Trigger,
    rules::engine::{AddRule, Occasion, RuleContext},
    state::{ActiveTurn, ActorId, Disarmed, Event, Fight, Initiative, Speed, Standing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(end_turn).add_rule(next_turn);
}

/// Task: end this fighter's turn, if it still is its turn.
pub(in crate::rules) struct EndTurn(pub(in crate::rules) ActorId);

/// Task: begin the turn that follows this place in the order, or the fight's first.
pub(super) struct NextTurn {
    pub(super) after: Option<Initiative>,
}

fn end_turn(
    In(EndTurn(actor)): In<EndTurn>,
    mut ctx: RuleContext,
    active: Query<(Entity, &ActorId, &Initiative, Has<Disarmed>), With<ActiveTurn>>,
) {
    let Some((entity, _, &place, disarmed)) = active.iter().find(|(_, id, ..)| **id == actor)
    else {
        return;
    };
    ctx.tasks.next(NextTurn { after: Some(place) });
    if disarmed {
        ctx.tasks.next(TickDisarm(entity));
    }
    ctx.announce(Occasion::new(Trigger::TurnEnd, actor, None));
}

fn next_turn(
    In(NextTurn { after }): In<NextTurn>,
    mut ctx: RuleContext,
    fight: Single<&Fight>,
    standing: Query<(&Initiative, &ActorId, &Speed), Standing>,
) {
    let first_after = |place: Option<Initiative>| {
        standing
            .iter()
            .filter(|(other, ..)| Some(**other) > place)
            .min_by_key(|(other, ..)| **other)
    };
    let later_this_round = after.and_then(|place| first_after(Some(place)));
    let round = if later_this_round.is_some() { fight.round } else { fight.round.next() };
    let Some((_, &actor, speed)) = later_this_round.or_else(|| first_after(None)) else { return };
    ctx.report(Event::TurnBegan { actor, round, steps: speed.0 });
    ctx.announce(Occasion::new(Trigger::TurnStart, actor, None));
}
