//! Putting a game or a replay on the board, and taking it off again.

use bevy::prelude::*;

use super::{
    controller::Controller,
    input::InputQueue,
    playback::Playback,
    previews::{Hover, Previews},
    replay::ReplayPlayer,
};
use crate::{
    rules::Referee,
    store::{NewGame, Recorder, Replay, SavedGame},
    window::{app_state::AppState, player_data::PlayerData},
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
    world.remove_resource::<Controller>();
    world.remove_resource::<ReplayPlayer>();
    world.clear_game();
    world.resource_mut::<InputQueue>().clear();
    world.resource_mut::<Playback>().reset(&[]);
    world.insert_resource(Previews::default());
    world.insert_resource(Hover::default());
    world.resource_mut::<NextState<AppState>>().set(AppState::Title);
}

impl Start {
    /// Replaces whatever is on the board.
    pub(in crate::window) fn apply(self, world: &mut World) {
        leave(world);
        world.resource_mut::<NextState<AppState>>().set(AppState::Board);
        let player_data = world.resource::<PlayerData>();
        match self {
            Self::New(game) => {
                let mut controller = Controller::new(Recorder::begin(
                    &player_data.store,
                    (*game).clone(),
                    &player_data.log,
                ));
                let events = world.begin(&game.setup, game.seed);
                controller.publish(world, events);
                world.insert_resource(controller);
            }
            Self::Saved(saved) => {
                let controller =
                    Controller::new(Recorder::resume(&player_data.store, &saved, &player_data.log));
                world.resource_mut::<Playback>().reset(&saved.events);
                world.restore(saved.snapshot);
                world.insert_resource(controller);
            }
            Self::Replay(replay) => world.insert_resource(ReplayPlayer::new(*replay)),
        }
    }
}
