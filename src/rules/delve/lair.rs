//! A monster room opens as a board, with the hoard on its far side.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{floor::HiddenFloor, furnishing};
use crate::{
    content::{Gold, Id, Range},
    rules::{
        combat::{hazard::Snatch, initiative::RollInitiative},
        engine::{AddRule, Dice, RuleContext},
        loot::TakeGold,
    },
    state::{
        ActorId, Board, Cell, DelveEvent, Detail, Direction, Event, Fight, FightRules, Hoard,
        RoomContents, Sheet, Standing, StateQuery, Terrain,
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
    let (pack, gold, stand_ins) = match map.contents(map.here) {
        Some(RoomContents::Lair { monsters, hoard, stand_ins }) => (monsters, *hoard, *stand_ins),
        _ => (&rules.study.monsters, Gold(0), 0),
    };

    // The room's own dice, so that it is the same board each time the party comes back.
    let branch = map.rooms.size().index(room.at).unwrap_or(0) as u64 + 1;
    let dice = &mut Dice::new(hidden.seed.branch(map.depth.0.into()).branch(branch));
    let board = furnishing::generate(dice, map.theme, &room.doors);
    let reach = state.heroes().map(|hero| Range(hero.speed.0) + Range(1)).max().unwrap_or_default();
    let mut far_cells = far_cells(&board, entry, reach, pack.len() + 1);
    dice.shuffle(&mut far_cells);
    let hoard = far_cells.pop().filter(|_| gold > Gold(0)).map(|at| Hoard { at, gold });
    ctx.report(DelveEvent::FightBegan { board, hoard });
    ctx.report(Detail::FightRules(FightRules::delve(rules)));

    for (hero, at) in state.heroes().zip(furnishing::entry(entry)) {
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
        ctx.report(Event::Joined { sheet: Box::new(sheet), at: Some(at) });
    }
    ctx.tasks.next(RollInitiative);
}

/// The plain floor beyond the party's `reach`, and nearer floor if there are fewer cells than `wanted`.
fn far_cells(board: &Board, entry: Direction, reach: Range, wanted: usize) -> Vec<Cell> {
    let distance =
        |cell: Cell| furnishing::entry(entry).map(|hero| hero.distance(cell)).into_iter().min();
    let mut cells: Vec<Cell> =
        board.size().cells().filter(|&cell| board.is(cell, Terrain::Floor)).collect();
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
