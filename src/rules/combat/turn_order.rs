//! Turn order: a turn ends only when it is ended, and passes to the next fighter still standing.

use bevy::prelude::*;

use super::disarm_timer::TickDisarm;
use crate::{
    content::effects::{Property, Trigger},
    rules::engine::{AddRule, Occasion, RuleContext},
    state::{
        ActiveTurn, ActorId, Detail, Disarmed, Event, Fight, Initiative, Standing, StateQuery,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(end_turn).add_rule(end_spent_turn).add_rule(next_turn);
}

/// Task: end this fighter's turn, if it still is its turn.
pub(in crate::rules) struct EndTurn(pub(in crate::rules) ActorId);

/// Task: the same, unless an action that was to be spent is there again.
pub(in crate::rules) struct EndSpentTurn(pub(in crate::rules) ActorId);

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

fn end_spent_turn(
    In(EndSpentTurn(actor)): In<EndSpentTurn>,
    mut ctx: RuleContext,
    turns: Query<&ActiveTurn>,
) {
    if !turns.iter().any(|turn| turn.action_left) {
        ctx.tasks.next(EndTurn(actor));
    }
}

fn next_turn(
    In(NextTurn { after }): In<NextTurn>,
    mut ctx: RuleContext,
    fight: Single<&Fight>,
    standing: Query<(&Initiative, &ActorId), Standing>,
    query: StateQuery,
) {
    let first_after = |place: Option<Initiative>| {
        standing
            .iter()
            .filter(|(other, ..)| Some(**other) > place)
            .min_by_key(|(other, ..)| **other)
    };
    let later_this_round = after.and_then(|place| first_after(Some(place)));
    let round = if later_this_round.is_some() { fight.round } else { fight.round.next() };
    let Some((_, &actor)) = later_this_round.or_else(|| first_after(None)) else { return };
    let Some(fighter) = query.actor(actor) else { return };
    ctx.report(Event::TurnBegan { actor, round, steps: fighter.movement() });
    if fighter.has(Property::LosesTurn) {
        ctx.report(Detail::ActionSpent);
    }
    ctx.announce(Occasion::new(Trigger::TurnStart, actor, None));
}
