//! A monster room opens as a board, with the hoard on its far side.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{
    floor::{Floor, HiddenFloor, HiddenRoom},
    furnishing,
};
use crate::{
    content::{Gold, Id, Range, delve::DelveRules},
    rules::{
        combat::{hazard::Snatch, initiative::RollInitiative},
        engine::{AddRule, Dice, RuleContext},
        loot::TakeGold,
    },
    state::{
        ActorId, Board, BoardRows, Cell, DelveEvent, Detail, Direction, Event, Fight, FightRules,
        Hoard, Map, Rank, RoomContents, Sheet, Standing, StateQuery, Terrain,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(open_fight);
}

pub(super) fn hoard_plugin(app: &mut App) {
    app.add_rule(snatch);
}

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
    let (pack, gold, stand_ins, rank) = match map.contents(map.here) {
        Some(&RoomContents::Lair { ref monsters, hoard, stand_ins, rank }) => {
            (monsters, hoard, stand_ins, rank)
        }
        _ => (&rules.study.monsters, Gold(0), 0, Rank::Common),
    };

    let dice = &mut Dice::new(hidden.seed_here(map));
    let Some(board) = board(dice, rules, &hidden.floor, room, map) else { return };
    let entries = furnishing::entry(&board, entry);
    let reach = state.heroes().map(|hero| Range(hero.speed.0) + Range(1)).max().unwrap_or_default();
    let mut far_cells = far_cells(&board, entries, reach, pack.len() + 1);
    dice.shuffle(&mut far_cells);
    let hoard = far_cells.pop().filter(|_| gold > Gold(0)).map(|at| Hoard { at, gold });
    ctx.report(DelveEvent::FightBegan { board, hoard });
    ctx.report(Detail::FightRules(FightRules::delve(rules)));

    for (hero, at) in state.heroes().zip(entries) {
        ctx.report(DelveEvent::Deployed { actor: hero.id, at });
    }
    for ((place, &kind), at) in pack.iter().enumerate().zip(far_cells) {
        let Some(def) = rules.catalog.monster(kind) else { continue };
        let mut sheet =
            Sheet::of_monster(state.new_id(place as u32), def, state.heroes().count(), rules);
        sheet
            .traits
            .extend(rules.moves.filter(|_| place < stand_ins.into()).map(|moves| moves.stand_in));
        let alike = |kinds: &[Id]| kinds.iter().filter(|&&other| other == kind).count();
        if alike(pack) > 1 {
            sheet.name = def.name.marked(alike(&pack[..=place]));
        }
        // Stand-ins come first, and the elite leads the rest.
        if let (Rank::Elite(habit), true) = (rank, place == usize::from(stand_ins)) {
            sheet = sheet.promoted(habit, rules);
        }
        ctx.report(Event::Joined { sheet: Box::new(sheet), at: Some(at) });
    }
    ctx.tasks.next(RollInitiative);
}

/// It has no door to a locked room, nor to the stairs while their guardian stands.
fn board(
    dice: &mut Dice,
    rules: &DelveRules,
    floor: &Floor,
    room: &HiddenRoom,
    map: &Map,
) -> Option<Board> {
    let shapes = &rules.catalog.rooms;
    let (rows, furnishings) = match rules.floor(map.depth.0) {
        Some(plan) => {
            let dealt = shapes.iter().find(|def| Some(def.id) == room.shape);
            (&dealt.or_else(|| dice.pick(shapes))?.rows, &plan.furnishings)
        }
        None => (&rules.study.rows, &rules.study.furnishings),
    };
    let shape = Board::try_from(BoardRows::new(map.theme, rows.clone())).ok()?;
    let is_barred = |beyond: &HiddenRoom| {
        map.rooms.is_locked(beyond.at)
            || room.contents.is_guardians() && beyond.contents == RoomContents::Stairs
    };
    let mut doors = room.doors.clone();
    doors.retain(|&door| !floor.room(room.at.step(door)).is_some_and(is_barred));
    Some(furnishing::generate(dice, &shape, furnishings, &doors))
}

/// The plain floor beyond the party's `reach`, and nearer floor if there are fewer cells than `wanted`.
fn far_cells(board: &Board, entries: [Cell; 2], reach: Range, wanted: usize) -> Vec<Cell> {
    let distance = |cell: Cell| entries.map(|hero| hero.distance(cell)).into_iter().min();
    let mut cells: Vec<Cell> = board
        .size()
        .cells()
        .filter(|cell| board.is(*cell, Terrain::Floor) && !entries.contains(cell))
        .collect();
    cells.sort_by_key(|&cell| Reverse(distance(cell)));
    let beyond = cells.partition_point(|&cell| distance(cell) > Some(reach));
    cells.truncate(beyond.max(wanted));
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
