//! Effects that change the terrain.

use bevy::prelude::*;

use crate::{
    rules::{
        combat::{barrels::Ignite, hazard::Land},
        engine::{AddRule, RuleContext},
    },
    state::{ActorId, Cell, DelveEvent, FightView, StateQuery, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(lay);
}

/// Task: the plain floor among these cells becomes this terrain, and whoever stands there meets it.
pub(super) struct Lay {
    pub(super) cells: Vec<Cell>,
    pub(super) terrain: Terrain,
    pub(super) by: ActorId,
}

fn lay(In(Lay { mut cells, terrain, by }): In<Lay>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    if terrain == Terrain::Fire {
        ctx.tasks.next(Ignite { cells: cells.clone(), by: Some(by) });
    }
    cells.retain(|&cell| fight.board.is(cell, Terrain::Floor));
    if cells.is_empty() || !has_room(fight, &cells, terrain) {
        return;
    }
    for caught in cells.iter().filter_map(|&cell| fight.occupant(cell)) {
        ctx.tasks.next(Land { actor: caught.id, by: Some(by) });
    }
    ctx.report(DelveEvent::Laid { cells, terrain });
}

/// Whether `terrain` can be laid on `cell`.
pub(super) fn takes(fight: &FightView, cell: Cell, terrain: Terrain) -> bool {
    fight.board.is(cell, Terrain::Floor) && has_room(fight, &[cell], terrain)
}

/// Terrain that blocks needs `cells` to be clear, and the room to hold together without them.
fn has_room(fight: &FightView, cells: &[Cell], terrain: Terrain) -> bool {
    if terrain.is_open() {
        return true;
    }
    let taken = fight.fighters.iter().flat_map(|fighter| [Some(fighter.at), fighter.dropped]);
    let mut taken = taken.chain([fight.hoard.map(|hoard| hoard.at)]).flatten();
    !taken.any(|cell| cells.contains(&cell))
        && fight.board.connects(|cell| fight.board.is_open(cell) && !cells.contains(&cell))
}
