//! Attack: d20 + DEX modifier + weapon bonus against AC, then the weapon's dice + STR modifier.

use bevy::prelude::*;

use super::{
    damage,
    falls::CheckFalls,
    spending::{commit_movement, spend_action},
};
use crate::{
    content::{
        Hp, Modifier, Range,
        effects::{Property, Trigger},
    },
    rules::engine::{AddRule, Occasion, Refusal, RuleContext},
    state::{ActorId, Blow, Cell, Damage, Event, FightView, Fighter, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(attack);
}

/// Task: one attack. It lapses if either fighter has left the board or the range by then.
pub(in crate::rules) struct Attack {
    pub(in crate::rules) attacker: ActorId,
    pub(in crate::rules) target: ActorId,
    pub(in crate::rules) blow: Blow,
    /// If it is part of an ability, which has its own range and price: what that adds to the damage.
    pub(in crate::rules) technique: Option<Modifier>,
}

impl Attack {
    pub(in crate::rules) fn new(attacker: ActorId, target: ActorId, blow: Blow) -> Self {
        Self { attacker, target, blow, technique: None }
    }
}

/// Whether a fighter has both something to strike with and an action.
pub(crate) fn check_ready(attacker: &Fighter) -> Result<(), Refusal> {
    if !attacker.can_strike() {
        Err(Refusal::Disarmed(attacker.disarmed))
    } else if attacker.is_saluting() {
        Err(Refusal::Saluting)
    } else if attacker.has_acted() || attacker.has(Property::Routed) {
        Err(Refusal::ActionUsed)
    } else {
        Ok(())
    }
}

/// Whether a weapon or an ability of some `range` reaches from one cell to another.
pub(in crate::rules) fn check_range(
    fight: &FightView,
    range: Range,
    from: Cell,
    to: Cell,
) -> Result<(), Refusal> {
    if from.distance(to) > range {
        Err(Refusal::OutOfRange(range))
    } else if !fight.board.has_sight(from, to) {
        Err(Refusal::NoSight)
    } else {
        Ok(())
    }
}

/// Whether `attacker` may spend its action on `target` from where it stands.
pub(crate) fn check(
    fight: &FightView,
    attacker: &Fighter,
    target: &Fighter,
) -> Result<(), Refusal> {
    check_ready(attacker)?;
    check_range(fight, attacker.arms().range, attacker.at, target.at)
}

fn attack(
    In(Attack { attacker, target, blow, technique }): In<Attack>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = &query.fight() else { return };
    let Some((attacker, target)) = fight.fighter(attacker).zip(fight.fighter(target)) else {
        return;
    };
    let can_strike =
        attacker.can_strike() && !attacker.health.is_down() && !target.health.is_down();
    let in_range =
        technique.is_some() || fight.in_range(attacker.arms().range, attacker.at, target.at);
    // A wound on the way here may have routed it.
    if !can_strike || !in_range || attacker.id == target.id || attacker.has(Property::Routed) {
        return;
    }

    let mut profile = fight.attack_profile(attacker, target, blow);
    profile.extra += technique.unwrap_or_default();
    let die = ctx.dice.attempt(attacker.side);
    let damage = profile.hits(die).then(|| Damage {
        critical: profile.is_critical(die) && !ctx.dice.is_assumed(),
        ..profile.damage(ctx.dice.faces(profile.arms.damage))
    });
    let (roll, armor) = (profile.roll(die), profile.armor);
    let event = |hp| Event::Attacked {
        attacker: attacker.id,
        target: target.id,
        blow,
        roll,
        armor,
        damage,
        hp,
    };
    let occasion = if let Some(damage) = damage {
        if damage::deal(&mut ctx, target, damage.total(), Some(attacker.id), event) == Hp(0) {
            ctx.tasks.next_once(CheckFalls::default());
        }
        Occasion::new(Trigger::Hit, attacker.id, Some(target.id))
    } else {
        ctx.report(event(target.hp()));
        let missed_by = Modifier(armor.0) - Modifier(roll.total());
        Occasion { missed_by, ..Occasion::new(Trigger::Missed, target.id, Some(attacker.id)) }
    };
    match blow {
        Blow::Action if technique.is_some() => {}
        Blow::Action => spend_action(&mut ctx, fight),
        Blow::Free | Blow::Riposte => commit_movement(&mut ctx, fight),
    }
    let attacked = Occasion::new(Trigger::Attacked, target.id, Some(attacker.id));
    for occasion in [attacked, occasion].into_iter().filter(|_| fight.game.is_tactical()) {
        ctx.announce(Occasion { blow: Some(blow), ..occasion });
    }
}
