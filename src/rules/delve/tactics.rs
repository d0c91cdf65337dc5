//! How monsters play their turns. They roll no dice to decide, so their intent can be shown.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    content::{Range, Trait},
    rules::{
        agenda::Agenda,
        arena::Combatants,
        board::Terrain,
        components::{ActiveTurn, Monster, Side},
        disarm,
        event::Round,
        field::{Field, Fighter},
        geometry::{Cell, Direction},
        orders::{Deed, Orders},
        reach::{Reach, close_in, head_for},
    },
};

/// The most monsters on one board.
const CROWD: usize = 4;
/// Archers back off no farther than this, so that chasing one stays short.
const ARCHERS_DISTANCE: Range = Range(4);

/// Once nothing else is due on a monster's turn, it does what it intends.
pub(super) fn play_monster(
    mut agenda: ResMut<Agenda>,
    mut fighters: ParamSet<(Query<(), (With<Monster>, With<ActiveTurn>)>, Combatants)>,
) {
    if !agenda.is_empty() || fighters.p0().is_empty() {
        return;
    }
    if let Some(field) = fighters.p1().field()
        && let Some(monster) = field.active()
    {
        Orders { ends_turn: true, ..intent(&field, monster) }.into_tasks(monster.id, &mut agenda);
    }
}

/// What `monster` will do on its next turn, if the board stays as it is.
pub(crate) fn intent(field: &Field, monster: &Fighter) -> Orders {
    let Some(target) = field.nearest_foe(monster).filter(|_| monster.is_armed()) else {
        return Orders::default();
    };
    let round = round_of_next_turn(field, monster);
    if let Some(trick) = trick(field, monster, target, round) {
        return Orders { deed: Some(trick), ..default() };
    }

    let path = post(field, monster, target)
        .map(|door| head_for(field, monster, door, |cell| cell == door))
        .or_else(|| best_stand(field, monster, target))
        .unwrap_or_else(|| close_in(field, monster, target));
    let walk = Orders { path, ..default() };
    let disarms = monster.has(Trait::Disarmer)
        && round.0.is_multiple_of(3)
        && disarm::check(&walk.arrived(field, monster), target).is_ok();
    if disarms {
        Orders { deed: Some(Deed::Disarm(target.id)), ..walk }
    } else {
        walk.then_attack(field, monster, target)
    }
}

fn round_of_next_turn(field: &Field, monster: &Fighter) -> Round {
    let has_acted = field.active().is_some_and(|active| monster.initiative < active.initiative);
    if has_acted { field.round.next() } else { field.round }
}

fn trick(field: &Field, monster: &Fighter, target: &Fighter, round: Round) -> Option<Deed> {
    if !monster.has(Trait::Tenured) {
        return None;
    }
    let is_clear =
        |cell: &Cell| field.is_free(*cell) && field.board.terrain(*cell) == Some(Terrain::Floor);
    let monsters = field.fighters.iter().filter(|fighter| fighter.side == Side::Monsters).count();
    match round.0 % 4 {
        2 if monsters < CROWD => Direction::ALL
            .map(|way| monster.at.step(way))
            .into_iter()
            .find(is_clear)
            .map(Deed::Summon),
        0 if monster.at.touches(target.at) => field
            .board
            .size()
            .cells()
            .filter(is_clear)
            .max_by_key(|cell| cell.crow_distance(target.at))
            .map(Deed::Blink),
        _ => None,
    }
}

/// The door that a doorkeeper makes for. It stays put in melee, and gives up its post when hurt.
fn post(field: &Field, monster: &Fighter, target: &Fighter) -> Option<Cell> {
    if !monster.has(Trait::Doorkeeper)
        || monster.health.is_half_or_less()
        || monster.at.touches(target.at)
    {
        return None;
    }
    field.board.doors().map(|(_, cell)| cell).min_by_key(|cell| cell.crow_distance(target.at))
}

/// The walk to the cell that suits this monster best, if it cares and can strike this turn.
fn best_stand(field: &Field, monster: &Fighter, target: &Fighter) -> Option<Vec<Cell>> {
    let shoots = monster.arms.is_missile();
    if !shoots && !monster.has(Trait::Pack) {
        return None;
    }
    let reach = Reach::new(field, monster, monster.steps());
    let best = reach
        .destinations()
        .filter(|arrival| field.in_range(monster.arms.range, arrival.cell, target.at))
        .min_by_key(|arrival| {
            let flanks = field.flanks(&monster.after_walk(arrival.cell, arrival.steps), target);
            let distance = arrival.cell.distance(target.at).min(ARCHERS_DISTANCE);
            (arrival.dangers, !flanks, Reverse(distance), arrival.cost())
        })?;
    Some(reach.path(best))
}
