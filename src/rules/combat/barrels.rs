//! Barrels that roll and burst, and oil that burns. Each sets off the next.

use bevy::prelude::*;

use super::{damage, falls::CheckFalls, statuses::GiveStatus};
use crate::{
    content::{
        Range,
        effects::{Property, Trigger},
    },
    rules::engine::{AddRule, Occasion, RuleContext},
    state::{ActorId, Board, Cause, Cell, DelveEvent, Direction, StateQuery, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(roll_barrel).add_rule(ignite);
}

/// How far a burst reaches.
pub(crate) const BLAST_RADIUS: Range = Range(1);

/// Task: a barrel is pushed. It rolls until something is in its way, and bursts.
pub(in crate::rules) struct RollBarrel {
    pub(in crate::rules) from: Cell,
    pub(in crate::rules) way: Direction,
    pub(in crate::rules) by: ActorId,
}

/// Task: a spark falls on these cells. It queues itself again until nothing more there can catch.
pub(in crate::rules) struct Ignite {
    pub(in crate::rules) cells: Vec<Cell>,
    pub(in crate::rules) by: Option<ActorId>,
}

fn roll_barrel(
    In(RollBarrel { from, way, by }): In<RollBarrel>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = &query.fight() else { return };
    let Some(moves) = fight.game.moves() else { return };
    let is_smooth = |&cell: &Cell| {
        matches!(fight.board.terrain(cell), Some(Terrain::Floor | Terrain::Oil))
            && !fight.is_occupied(cell)
    };
    let end = from.ray(way).take(moves.barrel_rolls.0.into()).take_while(is_smooth).last();
    end.into_iter().for_each(|to| ctx.report(DelveEvent::BarrelRolled { from, to }));
    ctx.tasks.next(Ignite { cells: vec![end.unwrap_or(from)], by: Some(by) });
}

fn ignite(In(Ignite { mut cells, by }): In<Ignite>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let (board, Some(moves)) = (&fight.board, fight.game.moves()) else { return };
    let find = |terrain| cells.iter().copied().find(|&cell| board.is(cell, terrain));
    ctx.tasks.next_once(CheckFalls::default());
    if let Some(at) = find(Terrain::Barrel) {
        ctx.report(DelveEvent::Burst { at, leaves: Terrain::Floor });
        cells.extend(board.around(at, BLAST_RADIUS));
        ctx.tasks.next(Ignite { cells, by });
        let near = fight.fighters.iter().filter(|each| each.at.distance(at) <= BLAST_RADIUS);
        for caught in near.filter(|each| !each.has(Property::Fireproof)) {
            damage::hurt(&mut ctx, caught, moves.blast, Cause::Blast, by);
            ctx.tasks.next(Occasion::new(Trigger::Blasted, caught.id, by));
        }
    } else if let Some(first) = find(Terrain::Oil) {
        let slick = slick(board, first);
        let beside = slick.iter().flat_map(|&cell| board.around(cell, Range(1)));
        cells.extend(beside.filter(|&cell| board.is(cell, Terrain::Barrel)));
        ctx.tasks.next(Ignite { cells, by });
        for caught in slick.iter().filter_map(|&cell| fight.occupant(cell)) {
            ctx.tasks.next(GiveStatus {
                actor: caught.id,
                status: moves.burning,
                turns: moves.burning_turns,
            });
        }
        ctx.report(DelveEvent::Ignited { cells: slick });
    }
}

/// All the oil that touches the `first`, or touches oil that does.
fn slick(board: &Board, first: Cell) -> Vec<Cell> {
    let (mut cells, mut done) = (vec![first], 0);
    while let Some(&cell) = cells.get(done) {
        for next in board.around(cell, Range(1)).filter(|&next| board.is(next, Terrain::Oil)) {
            if !cells.contains(&next) {
                cells.push(next);
            }
        }
        done += 1;
    }
    cells
}
