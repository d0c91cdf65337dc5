//! A monster that a hero's attack fells gives up its gold. One that falls any other way keeps it.

use bevy::prelude::*;

use crate::{
    content::effects::Trigger,
    rules::{
        engine::{Occasion, Tasks},
        loot::TakeGold,
    },
    state::StateQuery,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pay_bounty);
}

fn pay_bounty(occasion: On<Occasion>, mut tasks: ResMut<Tasks>, query: StateQuery) {
    if occasion.trigger == Trigger::Hit
        && let Some(fight) = query.fight()
        && let Some(target) = occasion.other.and_then(|id| fight.fighter(id))
        && let Some(found) = fight.bounty(target).filter(|_| target.health.is_down())
    {
        tasks.next(TakeGold { actor: occasion.owner, found });
    }
}
