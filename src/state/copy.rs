//! Copying a fight into a world of its own, for looking ahead. Nothing else writes components but `apply`.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    actor::Fighter,
    components::{ActorId, Disarmed, DroppedWeapon, Fallen, LastAttacker, Position, Traits},
    fight::FightView,
    game::{ActorOf, Actors, Fight, GameEntity, Progress},
};

/// Makes the game in `world` a copy of `fight` alone, without the map or the fallen.
pub(super) fn copy_fight(world: &mut World, fight: &FightView) {
    let GameEntity(game) = *world.resource();
    world.entity_mut(game).despawn_related::<Actors>();
    for fighter in &fight.fighters {
        fighter.sheet().insert_into(&mut world.spawn(ActorOf(game)), fighter.traits.clone());
    }
    // Without frames, nothing else drops Bevy's record of removed components.
    world.clear_trackers();
    restore_fight(world, fight);
}

/// Undoes whatever has been played on a copy of this same `fight`. It is done for every position that
/// is looked at, so it rewrites only what a fight can change.
pub(super) fn restore_fight(world: &mut World, fight: &FightView) {
    let GameEntity(game) = *world.resource();
    let Progress { mode, ref delve, ref tourney, purse, ids_used, .. } = *fight.game;
    let (delve, tourney) = (delve.clone(), tourney.clone());
    let progress = Progress { mode, delve, tourney, purse, ids_used, ..default() };
    world.entity_mut(game).insert((progress, Fight::clone(fight)));
    let actors = world.get::<Actors>(game).map(|actors| actors.collection().clone());
    for entity in actors.into_iter().flatten() {
        let mut entity = world.entity_mut(entity);
        match entity.get::<ActorId>().and_then(|&id| fight.fighter(id)) {
            Some(fighter) => restore_fighter(&mut entity, fighter),
            None => entity.despawn(),
        }
    }
}

fn restore_fighter(entity: &mut EntityWorldMut, fighter: &Fighter) {
    put(entity, Some(&fighter.health));
    put(entity, Some(&Position(fighter.at)));
    put(entity, Some(&LastAttacker(None)));
    put(entity, Some(fighter.statuses));
    put(entity, Some(fighter.cooldowns));
    put(entity, fighter.initiative.as_ref());
    put(entity, fighter.turn.as_ref());
    put(entity, fighter.wind_up);
    put(entity, fighter.dropped.map(DroppedWeapon).as_ref());
    put(entity, (!fighter.is_armed()).then_some(&Disarmed(fighter.disarmed)));
    put(entity, None::<&Fallen>);
    let is_unchanged =
        |held: &Traits| held.iter().map(Arc::as_ptr).eq(fighter.traits.iter().map(Arc::as_ptr));
    if !entity.get().is_some_and(is_unchanged) {
        entity.insert(fighter.traits.clone());
    }
}

fn put<C: Component<Mutability = Mutable> + Clone>(
    entity: &mut EntityWorldMut,
    wanted: Option<&C>,
) {
    match (entity.get_mut::<C>(), wanted) {
        (Some(mut held), Some(wanted)) => C::clone_from(&mut held, wanted),
        (None, Some(wanted)) => _ = entity.insert(wanted.clone()),
        (Some(_), None) => _ = entity.remove::<C>(),
        (None, None) => {}
    }
}
