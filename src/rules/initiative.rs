//! Initiative: each rolls d20 + DEX modifier, and ties are rolled again until broken.

use bevy::prelude::*;

use super::{
    agenda::Table,
    components::{ActorId, Initiative, Position},
    event::Event,
    formulas::Roll,
    turn_order::NextTurn,
};
use crate::content::Stats;

/// Task: settle the order of turns, once for each fight.
pub(super) struct RollInitiative;

type Entrant = (ActorId, Entity, Stats);

pub(super) fn roll_initiative(
    mut table: Table,
    mut commands: Commands,
    fighters: Query<(&ActorId, Entity, &Stats), With<Position>>,
) {
    let Some(RollInitiative) = table.agenda.take() else { return };
    let mut entrants: Vec<Entrant> =
        fighters.iter().map(|(id, entity, stats)| (*id, entity, *stats)).collect();
    entrants.sort_by_key(|&(id, ..)| id);

    let order = rank(&entrants, &mut table);
    for (place, &(_, entity, _)) in (0..).zip(&order) {
        commands.entity(entity).insert(Initiative(place));
    }
    table.report(Event::OrderSettled { order: order.iter().map(|&(id, ..)| id).collect() });
    table.agenda.interrupt(NextTurn { after: None });
}

fn rank(entrants: &[Entrant], table: &mut Table) -> Vec<Entrant> {
    let mut totals = Vec::with_capacity(entrants.len());
    for &entrant @ (actor, _, stats) in entrants {
        let roll = Roll::initiative(table.dice.d20(), stats);
        table.report(Event::InitiativeRolled { actor, roll });
        totals.push((roll.total(), entrant));
    }
    totals.sort_by_key(|&(total, _)| std::cmp::Reverse(total));

    let mut order = Vec::with_capacity(entrants.len());
    for equals in totals.chunk_by(|a, b| a.0 == b.0) {
        let mut equals: Vec<Entrant> = equals.iter().map(|&(_, entrant)| entrant).collect();
        if equals.len() > 1 {
            table.report(Event::InitiativeTied {
                actors: equals.iter().map(|&(id, ..)| id).collect(),
            });
            equals = rank(&equals, table);
        }
        order.append(&mut equals);
    }
    order
}
