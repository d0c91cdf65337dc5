//! Spikes wound whoever enters their cell.

use bevy::prelude::*;

use super::{damage, falls::CheckFalls};
use crate::{
    content::effects::Amount,
    rules::engine::{AddRule, RuleContext},
    state::{ActorId, Cause, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(hazard_damage);
}

/// Task: a fighter has stepped, or been pushed `by` another, onto spikes.
pub(in crate::rules) struct HazardDamage {
    pub(in crate::rules) actor: ActorId,
    pub(in crate::rules) by: Option<ActorId>,
}

fn hazard_damage(
    In(HazardDamage { actor, by }): In<HazardDamage>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let Some(fight) = query.fight() else { return };
    let Some(victim) = fight.fighter(actor) else { return };
    let spikes = Amount::Dice(fight.rules.tactics.spikes);
    let amount = spikes.total(victim.health.max, |dice| ctx.dice.faces(dice));
    damage::hurt(&mut ctx, victim, amount, Cause::Spikes, by);
    ctx.tasks.next_once(CheckFalls::default());
}
