//! The disarm timer counts its owner's turns, so it lasts as long whoever has initiative.

use bevy::prelude::*;

use super::{
    agenda::Table,
    components::{ActorId, Disarmed},
    event::Event,
};
use crate::content::Turns;

/// Task: this fighter has ended a turn without a weapon.
pub(super) struct TickDisarm(pub(super) Entity);

pub(super) fn tick_disarm(
    mut table: Table,
    mut commands: Commands,
    mut timers: Query<(&ActorId, &mut Disarmed)>,
) {
    let Some(TickDisarm(entity)) = table.agenda.take() else { return };
    let Ok((&actor, mut timer)) = timers.get_mut(entity) else { return };
    timer.0 -= Turns(1);
    if timer.0 == Turns(0) {
        commands.entity(entity).remove::<Disarmed>();
    }
    table.report(Event::DisarmTicked { actor, turns_left: timer.0 });
}
