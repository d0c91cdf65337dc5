//! Endings of the duel and the dungeon, and the end of any game.

use bevy::prelude::*;

use super::{
    agenda::Table,
    components::{ActiveTurn, ActorId, Encounter, Health, Purse},
    dungeon::Dungeon,
    event::{Ending, Event},
};

/// Task: see whether the game, or in Delve the fight, is over.
pub(super) struct Judge;

/// Task: this hero gives up.
pub(super) struct Resign(pub(super) ActorId);

/// Task: the game ends so.
pub(super) struct Finish(pub(super) Ending);

/// Exists once the game is over.
#[derive(Resource, Clone, Copy, Debug)]
pub(super) struct Outcome(pub(super) Ending);

pub(super) fn judge_duel(mut table: Table, fighters: Query<(&ActorId, &Health)>) {
    let fallen = || fighters.iter().find(|(_, health)| health.is_down()).map(|(&id, _)| id);
    let (loser, resigned) = if let Some(Resign(loser)) = table.agenda.take() {
        (loser, true)
    } else if let Some(loser) = table.agenda.take().and_then(|Judge| fallen()) {
        (loser, false)
    } else {
        return;
    };
    if let Some((&winner, _)) = fighters.iter().find(|(id, _)| **id != loser) {
        table.agenda.interrupt(Finish(Ending::Won { winner, loser, resigned }));
    }
}

pub(super) fn judge_dungeon(
    mut table: Table,
    dungeon: Res<Dungeon>,
    hero: Single<(&Health, &Purse, Has<Encounter>)>,
) {
    if let Some(Resign(_)) = table.agenda.take() {
        table.agenda.interrupt(Finish(Ending::Abandoned));
    }
    let Some(Judge) = table.agenda.take() else { return };
    let (health, purse, in_encounter) = *hero;
    let ending = if health.is_down() {
        Ending::Slain
    } else if purse.gold >= dungeon.rules.goal {
        Ending::Paid
    } else if dungeon.is_exhausted() && !in_encounter {
        Ending::Exhausted
    } else {
        return;
    };
    table.agenda.interrupt(Finish(ending));
}

pub(super) fn finish(
    mut table: Table,
    mut commands: Commands,
    active: Query<Entity, With<ActiveTurn>>,
) {
    let Some(Finish(ending)) = table.agenda.take() else { return };
    table.agenda.clear();
    for entity in active {
        commands.entity(entity).remove::<ActiveTurn>();
    }
    commands.insert_resource(Outcome(ending));
    table.report(Event::Ended { ending });
}
