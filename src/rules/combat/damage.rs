//! Damage. Every wound in every mode passes through [`deal`].

use crate::{
    content::{Hp, effects::Trigger},
    rules::engine::{Occasion, RuleContext},
    state::{Actor, ActorId, Cause, DelveEvent, Event},
};

/// Wounds `target`, reports that with the `event` made from the HP that is left, and returns that HP.
///
/// Nobody falls until the caller has falls checked, so that one blow can wound several.
pub(in crate::rules) fn deal(
    ctx: &mut RuleContext,
    target: &Actor,
    damage: Hp,
    source: Option<ActorId>,
    event: impl FnOnce(Hp) -> Event,
) -> Hp {
    let endures = ctx.dice.lets_endure(target.side);
    let hp = (target.hp() - damage).max(Hp(endures.into()));
    ctx.report(event(hp));
    if hp > Hp(0) && damage > Hp(0) {
        ctx.announce(Occasion::new(Trigger::Wounded, target.id, source));
    }
    hp
}

/// A wound that no attack roll decided. The target's guard or exposure counts, but leaves at least 1.
pub(in crate::rules) fn hurt(
    ctx: &mut RuleContext,
    target: &Actor,
    damage: Hp,
    by: Cause,
    source: Option<ActorId>,
) {
    if !target.health.is_down() {
        let softened = Hp::clamped(i32::from(damage.0) + i32::from(target.extra_harm().0));
        wound(ctx, target, softened.max(damage.min(Hp(1))), by, source);
    }
}

/// A wound between fights, which no trait softens.
pub(in crate::rules) fn wound_short_of_death(
    ctx: &mut RuleContext,
    hero: &Actor,
    damage: Hp,
    by: Cause,
) {
    wound(ctx, hero, damage.min(hero.hp() - Hp(1)), by, None);
}

/// Takes all the HP that are left.
pub(in crate::rules) fn slay(
    ctx: &mut RuleContext,
    target: &Actor,
    by: Cause,
    source: Option<ActorId>,
) {
    wound(ctx, target, target.hp(), by, source);
}

fn wound(ctx: &mut RuleContext, target: &Actor, damage: Hp, by: Cause, source: Option<ActorId>) {
    deal(ctx, target, damage, source, |hp| {
        DelveEvent::Hurt { actor: target.id, by, source, damage, hp }.into()
    });
}

/// Heals up to the maximum, and says nothing if that is nothing.
pub(in crate::rules) fn heal(ctx: &mut RuleContext, target: &Actor, amount: Hp, by: Cause) {
    let (healed, hp) = target.health.healing(amount);
    if healed > Hp(0) {
        ctx.report(DelveEvent::Healed { actor: target.id, by, healed, hp });
    }
}
