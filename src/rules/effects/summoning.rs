//! A monster joins a fight that is under way. It gives no reward, and takes the last place in the order.

use bevy::prelude::*;

use crate::{
    content::{Id, Range},
    rules::engine::{AddRule, RuleContext},
    state::{Cell, Detail, Event, Initiative, Sheet, StateQuery, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(summon);
}

/// Task: one of this kind appears on a cell, or next to it if that is taken.
pub(in crate::rules) struct Summon {
    pub(in crate::rules) kind: Id,
    pub(in crate::rules) near: Cell,
}

fn summon(In(Summon { kind, near }): In<Summon>, mut ctx: RuleContext, query: StateQuery) {
    let state = query.state();
    let Some((fight, rules)) = state.fight_view().zip(state.delve.as_deref()) else { return };
    let is_fit = |&cell: &Cell| {
        fight.is_free(cell) && (cell == near || fight.board.is(cell, Terrain::Floor))
    };
    let cells = fight.board.around(near, Range(1)).filter(is_fit);
    let at = cells.min_by_key(|cell| cell.crow_distance(near)).filter(|_| state.has_room());
    let Some((at, def)) = at.zip(rules.catalog.monster(kind)) else { return };

    let (actor, heroes) = (state.new_id(0), state.heroes().count());
    let name = def.name.marked(state.actors.len() - heroes);
    let mut sheet = Sheet { name, ..Sheet::of_monster(actor, def, heroes, rules) };
    sheet.traits.extend(state.moves().map(|moves| moves.stand_in));
    let last = state.actors.iter().filter_map(|each| each.initiative).max();
    ctx.report(Event::Joined { sheet: Box::new(sheet), at: Some(at) });
    let place = Initiative(last.map_or(0, |last| last.0.saturating_add(1)));
    ctx.report(Detail::Initiative { actor, place });
}
