//! Putting a game or a replay on the board, and taking it off again.

use bevy::prelude::*;

use super::{
    aiming::Aiming,
    controller::Controller,
    input::InputQueue,
    playback::Playback,
    previews::{Hover, Previews},
    replay::ReplayPlayer,
};
use crate::{
    session::Session,
    store::{NewGame, Replay, SavedGame},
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

    world.resource_mut::<InputQueue>().clear();
    world.resource_mut::<Playback>().reset(&[]);
    world.insert_resource(Previews::default());
    world.insert_resource(Aiming::default());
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
                let (session, opening) =
                    Session::begin(&player_data.store, *game, &player_data.log);
                world.resource_mut::<Playback>().enqueue(opening.events);
                world.insert_resource(Controller::new(session));
            }
            Self::Saved(saved) => {
                let session = Session::resume(&player_data.store, *saved, &player_data.log);
                world.resource_mut::<Playback>().reset(session.events());
                world.insert_resource(Controller::new(session));
            }
            Self::Replay(replay) => world.insert_resource(ReplayPlayer::new(*replay)),
        }
    }
}
