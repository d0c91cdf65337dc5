//! Loot: gold, which a Thief finds more of, and elixirs, which never heal past the maximum.

use bevy::prelude::*;

use super::{
    agenda::Table,
    components::{ActorId, Health, Purse},
    event::Event,
};
use crate::content::{Gold, Hp, Training};

/// Task: a hero picks up a pile.
pub(super) struct TakeGold {
    pub(super) actor: ActorId,
    pub(super) found: Gold,
}

/// Task: a hero drinks.
pub(super) struct DrinkElixir {
    pub(super) actor: ActorId,
    pub(super) strength: Hp,
}

/// Everything picked up so far, spent or not.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(super) struct Takings(pub(super) Gold);

pub(super) fn take_gold(
    mut table: Table,
    mut takings: ResMut<Takings>,
    mut purse: Single<&mut Purse>,
    party: Query<&Training>,
) {
    let Some(TakeGold { actor, found }) = table.agenda.take() else { return };
    let taken = party.iter().map(|training| training.gold_from(found)).max().unwrap_or(found);
    purse.gold += taken;
    takings.0 += taken;
    table.report(Event::GoldFound { actor, found, taken, total: purse.gold });
}

pub(super) fn drink_elixir(mut table: Table, mut actors: Query<(&ActorId, &mut Health)>) {
    let Some(DrinkElixir { actor, strength }) = table.agenda.take() else { return };
    let Some((_, mut health)) = actors.iter_mut().find(|(id, _)| **id == actor) else { return };
    let healed = health.heal(strength);
    table.report(Event::ElixirDrunk { actor, strength, healed, hp: health.current });
}
