//! All of a game's state as plain data. Restoring it re-runs nothing.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    arena::Arena,
    components::{ActiveTurn, Braced, Disarmed, Encounter, Initiative, Position, Purse},
    delve::Expedition,
    dice::Dice,
    dungeon::{Dungeon, DungeonRecord},
    ending::Outcome,
    event::Ending,
    loot::Takings,
    sheet::{NextId, Sheet, SheetQuery},
};
use crate::content::Gold;

/// The rules' entities and resources between two commands, with the dice and the content in use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(super) dice: Dice,
    pub(super) next_id: NextId,
    pub(super) takings: Gold,
    pub(super) actors: Vec<ActorRecord>,
    pub(super) arena: Option<Arena>,
    pub(super) dungeon: Option<DungeonRecord>,
    pub(super) expedition: Option<Expedition>,
    pub(super) ending: Option<Ending>,
}

/// One entity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ActorRecord {
    pub(super) sheet: Sheet,
    pub(super) position: Option<Position>,
    pub(super) initiative: Option<Initiative>,
    pub(super) turn: Option<ActiveTurn>,
    pub(super) disarmed: Option<Disarmed>,
    pub(super) braced: bool,
    pub(super) encounter: Option<Encounter>,
    pub(super) purse: Option<Purse>,
}

/// Reads an [`ActorRecord`].
#[derive(QueryData)]
pub(super) struct RecordQuery {
    sheet: SheetQuery,
    position: Option<&'static Position>,
    initiative: Option<&'static Initiative>,
    turn: Option<&'static ActiveTurn>,
    disarmed: Option<&'static Disarmed>,
    braced: Has<Braced>,
    encounter: Option<&'static Encounter>,
    purse: Option<&'static Purse>,
}

pub(super) fn take_snapshot(world: &World, actors: Query<RecordQuery>) -> Snapshot {
    let mut actors: Vec<ActorRecord> = actors
        .iter()
        .map(|actor| ActorRecord {
            sheet: actor.sheet.sheet(),
            position: actor.position.copied(),
            initiative: actor.initiative.copied(),
            turn: actor.turn.copied(),
            disarmed: actor.disarmed.copied(),
            braced: actor.braced,
            encounter: actor.encounter.copied(),
            purse: actor.purse.copied(),
        })
        .collect();
    actors.sort_by_key(|actor| actor.sheet.id);
    Snapshot {
        dice: world.resource::<Dice>().clone(),
        next_id: *world.resource(),
        takings: world.resource::<Takings>().0,
        actors,
        arena: world.get_resource().cloned(),
        dungeon: world.get_resource().map(Dungeon::record),
        expedition: world.get_resource().cloned(),
        ending: world.get_resource::<Outcome>().map(|outcome| outcome.0),
    }
}

pub(super) fn restore_snapshot(In(snapshot): In<Snapshot>, mut commands: Commands) {
    fn insert(entity: &mut EntityCommands, component: Option<impl Component>) {
        if let Some(component) = component {
            entity.insert(component);
        }
    }
    fn insert_resource(commands: &mut Commands, resource: Option<impl Resource>) {
        if let Some(resource) = resource {
            commands.insert_resource(resource);
        }
    }

    for actor in snapshot.actors {
        let entity = &mut commands.spawn_empty();
        actor.sheet.insert_into(entity);
        insert(entity, actor.position);
        insert(entity, actor.initiative);
        insert(entity, actor.turn);
        insert(entity, actor.disarmed);
        insert(entity, actor.braced.then_some(Braced));
        insert(entity, actor.encounter);
        insert(entity, actor.purse);
    }
    commands.insert_resource(snapshot.dice);
    commands.insert_resource(snapshot.next_id);
    commands.insert_resource(Takings(snapshot.takings));
    insert_resource(&mut commands, snapshot.arena);
    insert_resource(&mut commands, snapshot.dungeon.map(Dungeon::from));
    insert_resource(&mut commands, snapshot.expedition);
    insert_resource(&mut commands, snapshot.ending.map(Outcome));
}
