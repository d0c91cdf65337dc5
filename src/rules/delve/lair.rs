//! A monster room opens as a board, with the hoard on its far side.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{expedition::Expedition, floor::Contents};
use crate::{
    content::{Gold, Name, delve::Breed},
    rules::{
        agenda::Table,
        arena::Arena,
        board::{Board, Terrain},
        components::{ActorId, Position},
        delve_event::{DelveEvent, Hoard},
        dice::Dice,
        event::Event,
        field::FightRules,
        geometry::{Cell, Direction},
        initiative::RollInitiative,
        layout,
        loot::TakeGold,
        movement::Snatch,
        sheet::{NextId, Sheet},
    },
};

/// Monsters and hoard are dealt among this many of the cells farthest from the party.
const FAR_CELLS: usize = 22;

/// Task: the party has come in through the `entry` wall.
pub(super) struct OpenFight {
    pub(super) entry: Direction,
}

pub(super) fn open_fight(
    mut table: Table,
    mut commands: Commands,
    mut ids: ResMut<NextId>,
    expedition: Res<Expedition>,
    party: Query<(Entity, &ActorId)>,
) {
    let Some(OpenFight { entry }) = table.agenda.take() else { return };
    let (rules, Some(room)) = (&expedition.rules, expedition.room()) else { return };
    let (monsters, gold) = match &room.contents {
        Contents::Lair { monsters, hoard } => (monsters.clone(), *hoard),
        _ => (vec![rules.study.professor.clone(), rules.study.assistant.clone()], Gold(0)),
    };

    // The room's own dice, so that it is the same board each time the party comes back.
    let branch = expedition.floor.size.index(room.at).unwrap_or(0) as u64 + 1;
    let dice = &mut Dice::new(expedition.seed.branch(expedition.depth.0.into()).branch(branch));
    let board = layout::generate(dice, expedition.floor.theme, &room.doors);
    let mut far_cells = far_cells(&board, entry, dice);
    let hoard = far_cells.pop().filter(|_| gold > Gold(0)).map(|at| Hoard { at, gold });
    table.report(DelveEvent::FightBegan { board: board.clone(), hoard });
    commands.insert_resource(Arena::new(board, FightRules::delve(rules), hoard));

    for ((entity, &actor), at) in party.iter().sort::<&ActorId>().zip(layout::entry(entry)) {
        commands.entity(entity).insert(Position(at));
        table.report(DelveEvent::Deployed { actor, at });
    }
    for ((place, name), at) in monsters.iter().enumerate().zip(far_cells) {
        let Some(breed) = rules.breed_against(name, party.count()) else { continue };
        let alike = |names: &[Name]| names.iter().filter(|other| *other == name).count();
        let name = if alike(&monsters) > 1 {
            name.marked(alike(&monsters[..=place]))
        } else {
            name.clone()
        };
        spawn_monster(&mut commands, &mut table, monster_sheet(ids.take(), name, &breed), at);
    }
    table.agenda.push(RollInitiative);
}

/// Plain floor across the room from `entry`, shuffled.
fn far_cells(board: &Board, entry: Direction, dice: &mut Dice) -> Vec<Cell> {
    let leader = layout::entry(entry).next().unwrap_or_default();
    let is_inside =
        |cell: &Cell| Direction::STRAIGHT.iter().all(|&way| board.size().contains(cell.step(way)));
    let mut cells: Vec<Cell> = board
        .size()
        .cells()
        .filter(is_inside)
        .filter(|&cell| board.terrain(cell) == Some(Terrain::Floor))
        .collect();
    cells.sort_by_key(|cell| Reverse(cell.crow_distance(leader)));
    cells.truncate(FAR_CELLS);
    dice.shuffle(&mut cells);
    cells
}

pub(super) fn monster_sheet(id: ActorId, name: Name, breed: &Breed) -> Sheet {
    Sheet {
        stats: breed.stats,
        armor: breed.armor,
        speed: breed.steps,
        traits: breed.traits,
        ..Sheet::plain(id, name, breed.hp, breed.weapon.clone())
    }
}

pub(super) fn spawn_monster(
    commands: &mut Commands,
    table: &mut Table,
    sheet: Sheet,
    at: Cell,
) -> Entity {
    table.report(Event::Joined { sheet: Box::new(sheet.clone()), at: Some(at) });
    let entity = &mut commands.spawn(Position(at));
    sheet.insert_into(entity);
    entity.id()
}

pub(super) fn snatch(
    mut table: Table,
    mut arena: ResMut<Arena>,
    mut expedition: ResMut<Expedition>,
    standing: Query<&ActorId, With<Position>>,
) {
    let Some(Snatch(actor)) = table.agenda.take() else { return };
    let Some(hoard) = arena.hoard.take_if(|_| standing.iter().any(|&id| id == actor)) else {
        return;
    };
    if let Some(Contents::Lair { hoard, .. }) = expedition.room_mut().map(|room| &mut room.contents)
    {
        *hoard = Gold(0);
    }
    table.agenda.interrupt(TakeGold { actor, found: hoard.gold });
}
