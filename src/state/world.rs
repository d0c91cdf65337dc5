//! A Bevy world that holds one game.

use bevy::prelude::*;

use super::{
    actor::ActorData,
    apply::apply,
    copy::{copy_fight, restore_fight},
    event::Event,
    fight::FightView,
    game::{GameEntity, Progress},
    query::{GameData, GameState},
};

/// On its own it is a *replica*: all that it knows comes from the events that it is given. The
/// host's also holds the rules and their secrets.
pub(crate) struct GameWorld {
    world: World,
    game: Entity,
    game_query: QueryState<GameData>,
    actor_query: QueryState<ActorData>,
}

impl GameWorld {
    /// A game that has not begun, in `world`.
    pub(crate) fn new(mut world: World) -> Self {
        let game = spawn_game(&mut world);
        Self { game, game_query: world.query(), actor_query: world.query(), world }
    }

    /// A replica after all of `events`.
    pub(crate) fn after(events: &[Event]) -> Self {
        let mut replica = Self::default();
        replica.apply(events);
        replica
    }

    /// Any sequence of events is applied without a panic.
    pub(crate) fn apply(&mut self, events: &[Event]) {
        self.edit(|world| events.iter().for_each(|event| apply(world, event)));
    }

    pub(crate) fn state(&self) -> GameState<'_> {
        let game = self.game_query.get_manual(&self.world, self.game);
        GameState::read(
            game.expect("no event despawns the game"),
            self.actor_query.query_manual(&self.world),
        )
    }

    /// Becomes a copy of `fight`, to look ahead in.
    pub(crate) fn copy(&mut self, fight: &FightView) {
        self.edit(|world| copy_fight(world, fight));
    }

    /// Becomes the `fight` that it has copied again.
    pub(crate) fn restore(&mut self, fight: &FightView) {
        self.edit(|world| restore_fight(world, fight));
    }

    /// Despawns the game and its actors, ready for another.
    pub(crate) fn clear(&mut self) {
        self.world.despawn(self.game);
        // Without frames, nothing else drops Bevy's record of removed components.
        self.world.clear_trackers();
        self.game = spawn_game(&mut self.world);
    }

    /// For the host, whose secrets are resources.
    pub(crate) fn resource<R: Resource>(&self) -> Option<&R> {
        self.world.get_resource()
    }

    /// For the host, which runs its systems here.
    pub(crate) fn edit<T>(&mut self, edit: impl FnOnce(&mut World) -> T) -> T {
        let result = edit(&mut self.world);
        self.game_query.update_archetypes(&self.world);
        self.actor_query.update_archetypes(&self.world);
        result
    }
}

impl Default for GameWorld {
    fn default() -> Self {
        Self::new(World::new())
    }
}

fn spawn_game(world: &mut World) -> Entity {
    let game = world.spawn(Progress::default()).id();
    world.insert_resource(GameEntity(game));
    game
}
