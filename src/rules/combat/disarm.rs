//! Disarm: both roll d20 + STR modifier, and the attacker must be strictly higher.

use bevy::prelude::*;

use super::{attack, spending::spend_action};
use crate::{
    content::{
        Range,
        effects::{Property, Trigger},
    },
    rules::engine::{AddRule, Occasion, Refusal, RuleContext},
    state::{ActorId, Event, Fighter, Roll, StateQuery},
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

    let attack = Roll::disarm(ctx.dice.d20(), attacker.stats);
    let defence = Roll::disarm(ctx.dice.d20(), target.stats);
    let turns = attack.beats(defence).then_some(if attacker.is_hero() {
        fight.rules.disarm_turns
    } else {
        fight.rules.tactics.monster_disarm_turns
    });
    let (attacker, target) = (attacker.id, target.id);
    ctx.report(Event::DisarmTried { attacker, target, attack, defence, turns });
    spend_action(&mut ctx, fight);
    if turns.is_some() {
        ctx.announce(Occasion::new(Trigger::Disarm, attacker, Some(target)));
    }
}
