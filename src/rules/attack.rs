//! Attack: d20 + DEX modifier + weapon bonus against AC, then the weapon's dice + STR modifier.

use super::{
    agenda::Table,
    arena::Combatants,
    components::ActorId,
    event::{Blow, Event},
    falls::CheckFalls,
    field::{Field, Fighter},
    follow_through::FollowThrough,
    refusal::Refusal,
};
use crate::content::Trait;

/// Task: one attack. It lapses if either fighter has left the board or the range by then.
pub(super) struct Strike {
    pub(super) attacker: ActorId,
    pub(super) target: ActorId,
    pub(super) blow: Blow,
}

/// Whether a fighter has both a weapon and an action to use it with.
pub(crate) fn check_ready(attacker: &Fighter) -> Result<(), Refusal> {
    if !attacker.is_armed() {
        Err(Refusal::Disarmed(attacker.disarmed))
    } else if attacker.turn.is_some_and(|turn| !turn.action_left) {
        Err(Refusal::ActionUsed)
    } else {
        Ok(())
    }
}

/// Whether `attacker` may attack `target` from where it stands.
pub(crate) fn check(field: &Field, attacker: &Fighter, target: &Fighter) -> Result<(), Refusal> {
    check_ready(attacker)?;
    if attacker.at.distance(target.at) > attacker.arms.range {
        Err(Refusal::OutOfRange(attacker.arms.range))
    } else if !field.board.has_sight(attacker.at, target.at) {
        Err(Refusal::NoSight)
    } else {
        Ok(())
    }
}

pub(super) fn attack(mut table: Table, mut combatants: Combatants) {
    let Some(Strike { attacker, target, blow }) = table.agenda.take() else { return };
    let Some(field) = combatants.field() else { return };
    let Some((attacker, target)) = field.fighter(attacker).zip(field.fighter(target)) else {
        return;
    };
    if check(&field, attacker, target).is_err() {
        return;
    }
    combatants.commit_movement();
    if blow == Blow::Action {
        combatants.change_turn(|turn| turn.action_left = false);
    }

    let profile = field.attack_profile(attacker, target, blow);
    let die = table.dice.d20();
    let damage = profile.hits(die).then(|| profile.damage(table.dice.faces(profile.arms.damage)));
    let mut health = target.health;
    if let Some((damage, mut wounded)) = damage.zip(combatants.get_mut(target.id)) {
        health.wound(damage.total());
        *wounded.health = health;
    }
    let (roll, armor) = (profile.roll(die), profile.armor);
    table.report(Event::Attacked {
        attacker: attacker.id,
        target: target.id,
        blow,
        roll,
        armor,
        damage,
        hp: health.current,
    });

    if health.is_down() {
        table.agenda.interrupt(CheckFalls { by: Some(attacker.id) });
    }
    if blow != Blow::Action {
        return;
    }
    if damage.is_some() && (attacker.has(Trait::Shove) || attacker.has(Trait::Sweep)) {
        table.agenda.interrupt(FollowThrough { attacker: attacker.id, target: target.id });
    }
    let missed_badly = roll.total().saturating_add(field.rules.perks.riposte_margin.0) <= armor.0;
    if damage.is_none()
        && missed_badly
        && target.has(Trait::Riposte)
        && field.threatens(target, attacker.at)
    {
        table.agenda.interrupt(Strike {
            attacker: target.id,
            target: attacker.id,
            blow: Blow::Riposte,
        });
    }
}
