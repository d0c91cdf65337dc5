//! Reading a game. Systems, previews, computer players and front ends all ask the same questions.

use std::ops::Deref;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actor::{Actor, ActorData},
    components::ActorId,
    fight::FightView,
    game::{Actors, Fight, Progress},
    map::Map,
};
use crate::content::{Gold, effects::Property};

pub(super) type GameData =
    (&'static Progress, Option<&'static Fight>, Option<&'static Map>, Option<&'static Actors>);

/// A game's components, borrowed. It holds no dice, so whoever reads it cannot see them coming.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameState<'a> {
    pub(crate) progress: &'a Progress,
    pub(crate) fight: Option<&'a Fight>,
    /// The dungeon, or Delve's present floor.
    pub(crate) map: Option<&'a Map>,
    /// In the order that they joined. Monsters are gone once the party has moved on.
    pub(crate) actors: Vec<Actor<'a>>,
}

impl<'a> GameState<'a> {
    pub(super) fn read(
        (progress, fight, map, cast): (
            &'a Progress,
            Option<&'a Fight>,
            Option<&'a Map>,
            Option<&Actors>,
        ),
        actors: Query<'a, '_, ActorData>,
    ) -> Self {
        let entities = cast.map_or(&[][..], |cast| cast.collection());
        let mut found = Vec::with_capacity(entities.len());
        found.extend(actors.iter_many_inner(entities).map(Actor::from));
        Self { progress, fight, map, actors: found }
    }

    pub(crate) fn actor(&self, id: ActorId) -> Option<&Actor<'a>> {
        self.actors.iter().find(|actor| actor.id == id)
    }

    /// An actor's name, for sentences.
    pub(crate) fn name(&self, id: ActorId) -> &'a str {
        self.actor(id).map_or("Someone", |actor| actor.name.as_str())
    }

    pub(crate) fn heroes(&self) -> impl Iterator<Item = &Actor<'a>> {
        self.actors.iter().filter(|actor| actor.is_hero())
    }

    /// The monsters that are still standing.
    pub(crate) fn monsters(&self) -> impl Iterator<Item = &Actor<'a>> {
        self.actors.iter().filter(|actor| !actor.is_hero() && !actor.fallen)
    }

    /// Whether a boss has fallen, or every monster.
    pub(crate) fn is_fight_won(&self) -> bool {
        self.has_boss_fallen() || self.monsters().next().is_none()
    }

    /// What the party makes of a pile. A Thief who has fallen or fled is in no position to find more.
    pub(crate) fn gold_from(&self, found: Gold) -> Gold {
        let is_at_hand =
            |hero: &&Actor| self.fight.is_none() || hero.position.is_some() && !hero.fallen;
        let party = self.heroes().filter(is_at_hand).filter_map(|hero| hero.training);
        party.map(|training| training.gold_from(found)).max().unwrap_or(found)
    }

    /// Whether no more of this fight will be played.
    pub(crate) fn is_fight_decided(&self) -> bool {
        match self.tourney {
            Some(_) => self.actors.iter().any(|actor| actor.fallen),
            None => self.is_fight_won() || !self.has_a_hero_standing(),
        }
    }

    pub(crate) fn boss(&self) -> Option<&Actor<'a>> {
        self.actors.iter().find(|actor| actor.has(Property::Boss))
    }

    fn has_boss_fallen(&self) -> bool {
        self.actors.iter().any(|actor| actor.fallen && actor.has(Property::Boss))
    }

    /// Whether any has neither fallen nor fled.
    pub(crate) fn has_a_hero_standing(&self) -> bool {
        self.heroes().any(|hero| hero.position.is_some() && !hero.fallen)
    }

    /// Whose turn it is, in a fight.
    pub(crate) fn active(&self) -> Option<&Actor<'a>> {
        self.actors.iter().find(|actor| actor.turn.is_some())
    }

    /// The fight with those who stand in it, if there is one.
    pub(crate) fn fight_view(&self) -> Option<FightView<'a>> {
        Some(FightView::new(self.progress, self.fight?, self.actors.iter().copied()))
    }
}

impl Deref for GameState<'_> {
    type Target = Progress;

    fn deref(&self) -> &Progress {
        self.progress
    }
}

/// How a rule system reads the game.
#[derive(SystemParam)]
pub(crate) struct StateQuery<'w, 's> {
    game: Single<'w, 's, GameData>,
    actors: Query<'w, 's, ActorData>,
}

impl StateQuery<'_, '_> {
    pub(crate) fn state(&self) -> GameState<'_> {
        GameState::read(*self.game, self.actors.as_readonly())
    }

    pub(crate) fn progress(&self) -> &Progress {
        self.game.0
    }

    pub(crate) fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        self.actors.iter().find(|actor| *actor.id == id).map(Actor::from)
    }

    pub(crate) fn fight(&self) -> Option<FightView<'_>> {
        let (progress, fight, ..) = *self.game;
        Some(FightView::new(progress, fight?, self.actors.iter().map(Actor::from)))
    }
}
