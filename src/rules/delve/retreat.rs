//! Leaving a fight by a door, under the parting blows.

use bevy::prelude::*;

use crate::rules::{
    agenda::Table,
    arena::{Arena, Combatants},
    attack::Strike,
    components::{ActorId, Position},
    delve_event::DelveEvent,
    ending::Judge,
    event::Blow,
    geometry::Direction,
    orders::Flee,
    turn_order::EndTurn,
};

/// Task: a fleeing hero has taken the parting blows, and is gone if still standing.
pub(super) struct Leave(ActorId, Direction);

pub(super) fn flee(mut table: Table, combatants: Combatants) {
    let Some(Flee(actor, door)) = table.agenda.take() else { return };
    let Some(field) = combatants.field() else { return };
    let Some(hero) = field.fighter(actor) else { return };
    table.agenda.interrupt(Leave(actor, door));
    for foe in field.provoked(hero, hero.at, None) {
        table.agenda.interrupt(Strike { attacker: foe.id, target: actor, blow: Blow::Free });
    }
}

pub(super) fn leave(
    mut table: Table,
    mut commands: Commands,
    mut arena: ResMut<Arena>,
    standing: Query<(Entity, &ActorId), With<Position>>,
) {
    let Some(Leave(actor, door)) = table.agenda.take() else { return };
    let Some((entity, _)) = standing.iter().find(|(_, id)| **id == actor) else { return };
    commands.entity(entity).remove::<Position>();
    arena.exit = Some(door);
    table.report(DelveEvent::Fled { actor, door });
    table.agenda.push(Judge);
    table.agenda.push(EndTurn(actor));
}
