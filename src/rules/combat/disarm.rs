//! Disarm: both roll d20 + STR modifier, and the attacker must be strictly higher. In Delve the
//! weapon flies across the room, and a wind-up is broken.

use bevy::prelude::*;

use super::{
    attack,
    pathfinding::{Arrival, Reach},
    spending::spend_action,
};
use crate::{
    content::{
        Range, Steps,
        effects::{Property, Trigger},
    },
    rules::engine::{AddRule, Occasion, Refusal, RuleContext},
    state::{ActorId, Cell, DelveEvent, Detail, Event, FightView, Fighter, StateQuery, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(disarm);
}

/// Task: spend the action on a disarm.
pub(in crate::rules) struct Disarm {
    pub(in crate::rules) attacker: ActorId,
    pub(in crate::rules) target: ActorId,
}

/// Whether `attacker` may try to disarm `target`. It always needs range 1.
pub(crate) fn check(attacker: &Fighter, target: &Fighter) -> Result<(), Refusal> {
    attack::check_ready(attacker)?;
    check_target(target)?;
    if attacker.at.touches(target.at) { Ok(()) } else { Err(Refusal::OutOfRange(Range(1))) }
}

/// Whether `target` has a weapon to lose.
pub(crate) fn check_target(target: &Fighter) -> Result<(), Refusal> {
    if target.has(Property::NaturalWeapon) {
        Err(Refusal::Unarmed)
    } else if !target.is_armed() {
        Err(Refusal::AlreadyDisarmed)
    } else if target.has(Property::Steady) {
        Err(Refusal::Steady)
    } else {
        Ok(())
    }
}

fn disarm(In(Disarm { attacker, target }): In<Disarm>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let Some((attacker, target)) = fight.fighter(attacker).zip(fight.fighter(target)) else {
        return;
    };
    if check(attacker, target).is_err() {
        return;
    }

    let [attack, defence] = fight.disarm_rolls(attacker, target, ctx.dice.contest(attacker.side));
    let turns = attack.beats(defence).then_some(if attacker.is_hero() {
        fight.rules.disarm_turns
    } else {
        fight.rules.tactics.monster_disarm_turns
    });
    let actor = target.id;
    ctx.report(Event::DisarmTried { attacker: attacker.id, target: actor, attack, defence, turns });
    spend_action(&mut ctx, fight);
    if turns.is_none() {
        return;
    }
    if let Some(moves) = fight.game.moves() {
        ctx.report(Detail::WeaponDropped {
            actor,
            at: landing(fight, attacker, target, moves.weapon_flies),
        });
    }
    if target.wind_up.is_some() {
        ctx.report(DelveEvent::Interrupted { actor });
    }
    ctx.announce(Occasion::new(Trigger::Disarm, attacker.id, Some(actor)));
}

/// The plain floor, as far from the attacker as may be, that the owner can walk to without a hazard.
fn landing(fight: &FightView, attacker: &Fighter, owner: &Fighter, Range(cells): Range) -> Cell {
    let reach = Reach::new(fight, owner, Steps(cells));
    let is_fit = |arrival: &&Arrival| {
        let is_taken = fight.fighters.iter().any(|other| other.dropped == Some(arrival.cell));
        fight.board.is(arrival.cell, Terrain::Floor)
            && !is_taken
            && reach.path(arrival).iter().all(|&cell| !fight.is_eventful(owner, cell))
    };
    let cells = reach.destinations().filter(is_fit).map(|arrival| arrival.cell);
    cells
        .max_by_key(|&cell| (cell != owner.at, cell.crow_distance(attacker.at)))
        .unwrap_or(owner.at)
}
