//! Taking a door, and meeting what lies behind it.

use bevy::prelude::*;

use super::{expedition::Expedition, floor::Contents, lair::OpenFight};
use crate::rules::{
    agenda::Table,
    components::{ActorId, Purse},
    delve_event::DelveEvent,
    event::Event,
    geometry::Direction,
    loot::TakeGold,
};

/// Task: the party takes this door.
pub(super) struct Travel(pub(super) Direction);

pub(super) fn travel(
    mut table: Table,
    mut expedition: ResMut<Expedition>,
    mut purse: Single<&mut Purse>,
) {
    let Some(Travel(door)) = table.agenda.take() else { return };
    expedition.at = expedition.at.step(door);
    let first = expedition.room().is_some_and(|room| !room.visited);
    table.report(Event::RoomEntered { room: expedition.at, first });
    if first {
        expedition.rooms_entered = expedition.rooms_entered.saturating_add(1);
        survey(&mut expedition, &mut table);
    }

    let Some(room) = expedition.room_mut() else { return };
    match room.contents {
        Contents::Gold(found) => {
            room.contents = Contents::Nothing;
            table.agenda.push(TakeGold { actor: ActorId::FIRST, found });
        }
        Contents::Elixir => {
            room.contents = Contents::Nothing;
            purse.elixirs = purse.elixirs.saturating_add(1);
            table.report(DelveEvent::ElixirFound { carried: purse.elixirs });
        }
        Contents::Lair { .. } => table.agenda.push(OpenFight { entry: door.opposite() }),
        _ => {}
    }
}

/// Marks the party's room visited, and reports what is seen in it and heard at its doors.
pub(super) fn survey(expedition: &mut Expedition, table: &mut Table) {
    if let Some(room) = expedition.room_mut() {
        room.visited = true;
    }
    if let Some(room) = expedition.room() {
        let doors = expedition.floor.hints_from(room);
        table.report(DelveEvent::Surveyed {
            room: room.at,
            feature: room.contents.feature(),
            doors,
        });
    }
}
