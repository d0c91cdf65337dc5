//! Putting a game or a replay on the board, and taking it off again.

use bevy::prelude::*;

use super::{input::Wishes, outlook::Outlook, playback::Playback, reel::Reel, session::Session};
use crate::{
    rules::Referee,
    store::{NewGame, Recorder, Replay, SavedGame},
    window::{profile::Profile, scene::Scene},
};

/// Something to show on the board.
#[derive(Clone)]
pub(in crate::window) enum Start {
    New(Box<NewGame>),
    Saved(Box<SavedGame>),
    Replay(Box<Replay>),
}

/// Puts away whatever is on the board, and shows the title.
pub(in crate::window) fn leave(world: &mut World) {
    world.remove_resource::<Session>();
    world.remove_resource::<Reel>();
    world.clear_game();
    world.resource_mut::<Wishes>().clear();
    world.resource_mut::<Playback>().reset(&[]);
    world.insert_resource(Outlook::default());
    world.resource_mut::<NextState<Scene>>().set(Scene::Title);
}

impl Start {
    /// Replaces whatever is on the board.
    pub(in crate::window) fn apply(self, world: &mut World) {
        leave(world);
        world.resource_mut::<NextState<Scene>>().set(Scene::Board);
        let profile = world.resource::<Profile>();
        match self {
            Self::New(game) => {
                let mut session =
                    Session::new(Recorder::begin(&profile.store, (*game).clone(), &profile.log));
                let events = world.begin(&game.setup, game.seed);
                session.publish(world, events);
                world.insert_resource(session);
            }
            Self::Saved(saved) => {
                let session = Session::new(Recorder::resume(&profile.store, &saved, &profile.log));
                world.resource_mut::<Playback>().reset(&saved.events);
                world.restore(saved.snapshot);
                world.insert_resource(session);
            }
            Self::Replay(replay) => world.insert_resource(Reel::new(*replay)),
        }
    }
}
