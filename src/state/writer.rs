//! Finding and changing a game's components, for `apply`.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    components::{ActiveTurn, ActorId, Monster},
    game::{Actors, Fight, Progress},
    map::Map,
    tourney::Match,
};
use crate::content::{Id, TraitDef};

/// Whatever it is asked to change that is not there, it passes over.
pub(super) struct Writer<'w> {
    pub(super) world: &'w mut World,
    pub(super) game: Entity,
}

impl Writer<'_> {
    pub(super) fn actors(&self) -> &[Entity] {
        self.world.get::<Actors>(self.game).map_or(&[], |actors| actors.collection())
    }

    pub(super) fn entity(&self, id: ActorId) -> Option<Entity> {
        self.actors().iter().copied().find(|&entity| self.world.get(entity) == Some(&id))
    }

    pub(super) fn first_with<C: Component>(&self) -> Option<Entity> {
        self.actors().iter().copied().find(|&entity| self.world.get::<C>(entity).is_some())
    }

    pub(super) fn get<C: Component>(&self, id: ActorId) -> Option<&C> {
        self.world.get(self.entity(id)?)
    }

    pub(super) fn trait_def(&self, id: Id) -> Option<Arc<TraitDef>> {
        self.world.get::<Progress>(self.game)?.catalog().trait_def(id).cloned()
    }

    pub(super) fn is_monster(&self, id: ActorId) -> bool {
        self.get::<Monster>(id).is_some()
    }

    pub(super) fn insert(&mut self, id: ActorId, component: impl Component) {
        if let Some(entity) = self.entity(id) {
            self.world.entity_mut(entity).insert(component);
        }
    }

    pub(super) fn remove<C: Bundle>(&mut self, id: ActorId) {
        if let Some(entity) = self.entity(id) {
            self.world.entity_mut(entity).remove::<C>();
        }
    }

    fn edit<C: Component<Mutability = Mutable>>(
        &mut self,
        entity: Option<Entity>,
        edit: impl FnOnce(&mut C),
    ) {
        if let Some(mut component) = entity.and_then(|entity| self.world.get_mut::<C>(entity)) {
            edit(&mut component);
        }
    }

    pub(super) fn change<C: Component<Mutability = Mutable>>(
        &mut self,
        id: ActorId,
        edit: impl FnOnce(&mut C),
    ) {
        self.edit(self.entity(id), edit);
    }

    pub(super) fn turn(&mut self, edit: impl FnOnce(&mut ActiveTurn)) {
        self.edit(self.first_with::<ActiveTurn>(), edit);
    }

    pub(super) fn progress(&mut self, edit: impl FnOnce(&mut Progress)) {
        self.edit(Some(self.game), edit);
    }

    pub(super) fn tourney(&mut self, edit: impl FnOnce(&mut Match)) {
        self.progress(|game| game.tourney.as_mut().map(Arc::make_mut).map_or((), edit));
    }

    pub(super) fn fight(&mut self, edit: impl FnOnce(&mut Fight)) {
        self.edit(Some(self.game), edit);
    }

    pub(super) fn map(&mut self, edit: impl FnOnce(&mut Map)) {
        self.edit(Some(self.game), edit);
    }
}
