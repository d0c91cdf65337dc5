//! The Professor's tricks.

use bevy::prelude::*;

use super::{
    expedition::Expedition,
    lair::{monster_sheet, spawn_monster},
};
use crate::{
    content::Training,
    rules::{
        agenda::Table,
        components::{ActorId, Initiative, Monster, Position},
        delve_event::DelveEvent,
        orders::{Blink, Summon},
        sheet::NextId,
    },
};

pub(super) fn summon(
    mut table: Table,
    mut commands: Commands,
    mut ids: ResMut<NextId>,
    expedition: Res<Expedition>,
    order: Query<&Initiative>,
    party: Query<(), With<Training>>,
    monsters: Query<(), With<Monster>>,
) {
    let Some(Summon(by, at)) = table.agenda.take() else { return };
    let rules = &expedition.rules;
    let Some(breed) = rules.breed_against(&rules.study.assistant, party.count()) else { return };
    table.report(DelveEvent::Summoned { by });
    let sheet = monster_sheet(ids.take(), breed.name.marked(monsters.count()), &breed);
    let last = order.iter().max().map_or(0, |place| place.0.saturating_add(1));
    let assistant = spawn_monster(&mut commands, &mut table, sheet, at);
    commands.entity(assistant).insert(Initiative(last));
}

pub(super) fn blink(mut table: Table, mut standing: Query<(&ActorId, &mut Position)>) {
    let Some(Blink(actor, to)) = table.agenda.take() else { return };
    if let Some((_, mut position)) = standing.iter_mut().find(|(id, _)| **id == actor) {
        position.0 = to;
        table.report(DelveEvent::Blinked { actor, to });
    }
}
