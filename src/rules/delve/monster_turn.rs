//! How monsters play their turns. They roll no dice to decide, so their intent can be shown.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    content::{
        Id, Range,
        effects::{AimChoice, Behaviour, Trigger},
    },
    rules::{
        combat::{
            disarm,
            pathfinding::{Reach, close_in, head_for},
        },
        effects::abilities,
        engine::{AddRule, Occasion, RuleContext, Tasks},
        plan::{Deed, Plan},
    },
    state::{
        ActorId, Cell, Circumstances, Direction, FightView, Fighter, Monster, Round, StateQuery,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(wake_monster).add_rule(play_monster);
}

/// Archers back off no farther than this, so that chasing one stays short.
const ARCHERS_DISTANCE: Range = Range(4);

/// Task: a monster does what it intends.
struct PlayMonster(ActorId);

fn wake_monster(
    occasion: On<Occasion>,
    mut tasks: ResMut<Tasks>,
    monsters: Query<&ActorId, With<Monster>>,
) {
    if occasion.trigger == Trigger::TurnStart && monsters.iter().any(|&id| id == occasion.owner) {
        tasks.last(PlayMonster(occasion.owner));
    }
}

fn play_monster(In(PlayMonster(actor)): In<PlayMonster>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = query.fight() else { return };
    if let Some(monster) = fight.active().filter(|active| active.id == actor) {
        Plan { ends_turn: true, ..intent(&fight, monster) }.queue(actor, &mut ctx.tasks);
    }
}

/// What `monster` will do on its next turn, if the board stays as it is.
pub(crate) fn intent(fight: &FightView, monster: &Fighter) -> Plan {
    let Some(target) = fight.nearest_foe(monster).filter(|_| monster.is_armed()) else {
        return Plan::default();
    };
    let wants: Vec<Behaviour> = behaviours(fight, monster, target).collect();
    let ability = wants.iter().find_map(|&behaviour| match behaviour {
        Behaviour::Use { ability, at } => {
            Some(Deed::Use(ability, aim(fight, monster, target, ability, at)?))
        }
        _ => None,
    });
    if ability.is_some() {
        return Plan { deed: ability, ..default() };
    }

    let path = nearest_door(fight, target)
        .filter(|_| wants.contains(&Behaviour::HoldDoor) && !monster.at.touches(target.at))
        .map(|door| head_for(fight, monster, door, |cell| cell == door))
        .or_else(|| {
            let cares = monster.arms().is_missile() || wants.contains(&Behaviour::Flank);
            cares.then(|| best_stand(fight, monster, target))?
        })
        .unwrap_or_else(|| close_in(fight, monster, target));
    let walk = Plan { path, ..default() };
    if wants.contains(&Behaviour::Disarm)
        && disarm::check(&walk.arrived(fight, monster), target).is_ok()
    {
        Plan { deed: Some(Deed::Disarm(target.id)), ..walk }
    } else {
        walk.then_attack(fight, monster, target)
    }
}

/// What the tactics of `monster` call for on its next turn.
pub(crate) fn behaviours<'a>(
    fight: &'a FightView,
    monster: &'a Fighter,
    target: &'a Fighter,
) -> impl Iterator<Item = Behaviour> {
    let round = round_of_next_turn(fight, monster);
    let around = Circumstances { round, ..Circumstances::new(fight, monster, Some(target)) };
    let tactics = monster.held().flat_map(|(def, _)| &def.tactics);
    tactics.filter(move |tactic| around.allow(&tactic.when)).map(|tactic| tactic.does)
}

fn round_of_next_turn(fight: &FightView, monster: &Fighter) -> Round {
    let has_acted = fight.active().is_some_and(|active| monster.initiative < active.initiative);
    if has_acted { fight.round.next() } else { fight.round }
}

/// The cell that `monster` would aim an ability at, if it can use it.
fn aim(
    fight: &FightView,
    monster: &Fighter,
    target: &Fighter,
    ability: Id,
    choice: AimChoice,
) -> Option<Cell> {
    let def = abilities::check_ready(fight, monster, ability).ok()?;
    let is_allowed = |cell: &Cell| abilities::check_aim(fight, monster, def, *cell).is_ok();
    match choice {
        AimChoice::Foe => Some(target.at).filter(is_allowed),
        AimChoice::BesideItself => {
            Direction::ALL.map(|way| monster.at.step(way)).into_iter().find(is_allowed)
        }
        AimChoice::FarFromFoe => fight
            .board
            .size()
            .cells()
            .filter(is_allowed)
            .max_by_key(|cell| cell.crow_distance(target.at)),
    }
}

fn nearest_door(fight: &FightView, target: &Fighter) -> Option<Cell> {
    fight.board.doors().map(|(_, cell)| cell).min_by_key(|cell| cell.crow_distance(target.at))
}

/// The walk to a cell that flanks, or that keeps an archer's distance, if it can strike from there.
fn best_stand(fight: &FightView, monster: &Fighter, target: &Fighter) -> Option<Vec<Cell>> {
    let reach = Reach::new(fight, monster, monster.steps());
    let best = reach
        .destinations()
        .filter(|arrival| fight.in_range(monster.arms().range, arrival.cell, target.at))
        .min_by_key(|arrival| {
            let flanks = fight.flanks(&monster.after_walk(arrival.cell, arrival.steps), target);
            let distance = arrival.cell.distance(target.at).min(ARCHERS_DISTANCE);
            (arrival.dangers, !flanks, Reverse(distance), arrival.cost())
        })?;
    Some(reach.path(best))
}
