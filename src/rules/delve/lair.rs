//! A monster room opens as a board, with the hoard on its far side.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::floor::HiddenFloor;
use crate::{
    content::{Gold, Id},
    rules::{
        combat::{initiative::RollInitiative, movement::Snatch},
        engine::{AddRule, Dice, RuleContext},
        generation,
        loot::TakeGold,
    },
    state::{
        ActorId, Board, Cell, DelveEvent, Detail, Direction, Event, Fight, FightRules, Hoard,
        RoomContents, Sheet, Standing, StateQuery, Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(open_fight).add_rule(snatch);
}

/// Monsters and hoard are dealt among this many of the cells farthest from the party.
const FAR_CELLS: usize = 22;

/// Task: the party has come in through the `entry` wall.
pub(super) struct OpenFight {
    pub(super) entry: Direction,
}

fn open_fight(
    In(OpenFight { entry }): In<OpenFight>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    query: StateQuery,
) {
    let state = query.state();
    let Some((rules, map)) = state.delve.as_ref().zip(state.map) else { return };
    let Some(room) = hidden.floor.room(map.here) else { return };
    let (pack, gold) = match map.contents(map.here) {
        Some(RoomContents::Lair { monsters, hoard }) => (monsters, *hoard),
        _ => (&rules.study.monsters, Gold(0)),
    };

    // The room's own dice, so that it is the same board each time the party comes back.
    let branch = map.rooms.size().index(room.at).unwrap_or(0) as u64 + 1;
    let dice = &mut Dice::new(hidden.seed.branch(map.depth.0.into()).branch(branch));
    let board = generation::generate(dice, map.theme, &room.doors);
    let mut far_cells = far_cells(&board, entry, dice);
    let hoard = far_cells.pop().filter(|_| gold > Gold(0)).map(|at| Hoard { at, gold });
    ctx.report(DelveEvent::FightBegan { board, hoard });
    ctx.report(Detail::FightRules(FightRules::delve(rules)));

    for (hero, at) in state.heroes().zip(generation::entry(entry)) {
        ctx.report(DelveEvent::Deployed { actor: hero.id, at });
    }
    for ((place, &kind), at) in pack.iter().enumerate().zip(far_cells) {
        let Some(def) = rules.catalog.monster(kind) else { continue };
        let mut sheet =
            Sheet::of_monster(state.new_id(place as u32), def, state.heroes().count(), rules);
        let alike = |kinds: &[Id]| kinds.iter().filter(|&&other| other == kind).count();
        if alike(pack) > 1 {
            sheet.name = def.name.marked(alike(&pack[..=place]));
        }
        ctx.report(Event::Joined { sheet: Box::new(sheet), at: Some(at) });
    }
    ctx.tasks.next(RollInitiative);
}

/// Plain floor across the room from `entry`, shuffled.
fn far_cells(board: &Board, entry: Direction, dice: &mut Dice) -> Vec<Cell> {
    let leader = generation::entry(entry).next().unwrap_or_default();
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

fn snatch(
    In(Snatch(actor)): In<Snatch>,
    mut ctx: RuleContext,
    fight: Single<&Fight>,
    standing: Query<&ActorId, Standing>,
) {
    if let Some(hoard) = fight.hoard.filter(|_| standing.iter().any(|&id| id == actor)) {
        ctx.tasks.next(Detail::HoardTaken);
        ctx.tasks.next(TakeGold { actor, found: hoard.gold });
    }
}
