//! Turn order: a turn ends only when it is ended, and passes to the next fighter still standing.

use bevy::prelude::*;

use super::{
    agenda::Table,
    arena::Arena,
    components::{ActiveTurn, ActorId, Braced, Disarmed, Initiative, Position, Speed},
    delve_event::DelveEvent,
    disarm_timer::TickDisarm,
    event::Event,
};
use crate::content::{Trait, Traits};

/// Task: end this fighter's turn, if it still is its turn.
pub(super) struct EndTurn(pub(super) ActorId);

/// Task: begin the turn that follows this place in the order, or the fight's first.
pub(super) struct NextTurn {
    pub(super) after: Option<Initiative>,
}

pub(super) fn end_turn(
    mut table: Table,
    mut commands: Commands,
    active: Query<(Entity, &ActorId, &ActiveTurn, &Initiative, &Speed, &Traits)>,
    standing: Query<Has<Disarmed>, With<Position>>,
) {
    let Some(EndTurn(actor)) = table.agenda.take() else { return };
    let Some((entity, _, turn, place, speed, traits)) =
        active.iter().find(|(_, id, ..)| **id == actor)
    else {
        return;
    };
    commands.entity(entity).remove::<ActiveTurn>();
    table.agenda.interrupt(NextTurn { after: Some(*place) });

    let Ok(disarmed) = standing.get(entity) else { return };
    if disarmed {
        table.agenda.interrupt(TickDisarm(entity));
    }
    if traits.has(Trait::Brace) && turn.steps_left == speed.0 {
        commands.entity(entity).insert(Braced);
        table.report(DelveEvent::Braced { actor });
    }
}

pub(super) fn next_turn(
    mut table: Table,
    mut commands: Commands,
    mut arena: ResMut<Arena>,
    standing: Query<(&Initiative, Entity, &ActorId, &Speed), With<Position>>,
    braced: Query<(), With<Braced>>,
) {
    let Some(NextTurn { after }) = table.agenda.take() else { return };
    let first_after = |place: Option<Initiative>| {
        standing
            .iter()
            .filter(|(other, ..)| Some(**other) > place)
            .min_by_key(|(other, ..)| **other)
    };
    let later_this_round = after.and_then(|place| first_after(Some(place)));
    if later_this_round.is_none() {
        arena.round = arena.round.next();
    }
    let Some((_, entity, &actor, speed)) = later_this_round.or_else(|| first_after(None)) else {
        return;
    };
    commands.entity(entity).insert(ActiveTurn::fresh(speed.0));
    if braced.contains(entity) {
        commands.entity(entity).remove::<Braced>();
    }
    table.report(Event::TurnBegan { actor, round: arena.round, steps: speed.0 });
}
