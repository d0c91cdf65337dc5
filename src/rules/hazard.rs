//! Spikes wound whoever enters their cell.

use bevy::prelude::*;

use super::{
    agenda::Table,
    arena::{Arena, Combatants},
    components::ActorId,
    delve_event::{DelveEvent, Harm},
    falls::CheckFalls,
};
use crate::content::Hp;

/// Task: a fighter has stepped, or been pushed `by` another, onto spikes.
pub(super) struct Impale {
    pub(super) actor: ActorId,
    pub(super) by: Option<ActorId>,
}

pub(super) fn impale(mut table: Table, arena: Res<Arena>, mut combatants: Combatants) {
    let Some(Impale { actor, by }) = table.agenda.take() else { return };
    combatants.commit_movement();
    let Some(mut victim) = combatants.get_mut(actor) else { return };
    let spikes = arena.rules.tactics.spikes;
    let damage = Hp::clamped(table.dice.faces(spikes) + i32::from(spikes.plus().0));
    let hp = victim.health.wound(damage);
    table.report(DelveEvent::Hurt { actor, by: Harm::Spikes, damage, hp });
    table.agenda.interrupt(CheckFalls { by });
}
