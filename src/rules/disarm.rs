//! Disarm: both roll d20 + STR modifier, and the attacker must be strictly higher.

use bevy::prelude::*;

use super::{
    agenda::Table,
    arena::Combatants,
    attack,
    components::{ActorId, Disarmed, Side},
    delve_event::DelveEvent,
    event::Event,
    field::{Field, Fighter},
    formulas::Roll,
    refusal::Refusal,
};
use crate::content::{Range, Trait};

/// Task: spend the action on a disarm.
pub(super) struct Disarm {
    pub(super) attacker: ActorId,
    pub(super) target: ActorId,
}

/// Whether `attacker` may try to disarm `target`. It always needs range 1.
pub(crate) fn check(attacker: &Fighter, target: &Fighter) -> Result<(), Refusal> {
    attack::check_ready(attacker)?;
    check_target(target)?;
    if attacker.at.touches(target.at) { Ok(()) } else { Err(Refusal::OutOfRange(Range(1))) }
}

/// Whether `target` has a weapon to lose.
pub(crate) fn check_target(target: &Fighter) -> Result<(), Refusal> {
    if target.has(Trait::Natural) {
        Err(Refusal::Unarmed)
    } else if !target.is_armed() {
        Err(Refusal::AlreadyDisarmed)
    } else {
        Ok(())
    }
}

pub(super) fn disarm(mut table: Table, mut commands: Commands, mut combatants: Combatants) {
    let Some(Disarm { attacker, target }) = table.agenda.take() else { return };
    let Some(field @ Field { rules, .. }) = &combatants.field() else { return };
    let Some((attacker, target)) = field.fighter(attacker).zip(field.fighter(target)) else {
        return;
    };
    if check(attacker, target).is_err() {
        return;
    }

    let attack = Roll::disarm(table.dice.d20(), attacker.stats);
    let defence = Roll::disarm(table.dice.d20(), target.stats);
    let turns = attack.beats(defence).then_some(match attacker.side {
        Side::Monsters => rules.tactics.monster_disarm_turns,
        Side::First | Side::Second => rules.disarm_turns,
    });
    table.report(Event::DisarmTried {
        attacker: attacker.id,
        target: target.id,
        attack,
        defence,
        turns,
    });
    if let Some((turns, target)) = turns.zip(combatants.get_mut(target.id)) {
        commands.entity(target.entity).insert(Disarmed(turns));
    }

    let keeps_action = turns.is_some() && attacker.has(Trait::Wrench);
    if keeps_action {
        table.report(DelveEvent::ActionRegained { actor: attacker.id, by: Trait::Wrench });
    }
    combatants.commit_movement();
    combatants.change_turn(|turn| turn.action_left = keeps_action);
}
