//! Putting a game or a replay on the board, and taking it off again.

use bevy::prelude::*;

use super::{
    aiming::Aiming, controller::Controller, input::InputQueue, playback::Playback, pointing::Hover,
    previews::Previews, replay::ReplayPlayer,
};
use crate::{
    session::{Peer, Played, Session},
    store::{NewGame, Replay},
    window::{app_state::AppState, player_data::PlayerData},
};

/// Something to show on the board.
pub(in crate::window) enum Start {
    New(Box<NewGame>),
    /// A continued game, with the link on which its guest is awaited if it has one.
    Resumed(Box<Session>, Option<Box<Peer>>),
    Replay(Box<Replay>),
}

/// Puts away whatever is on the board, parts from any friend, and shows the title.
pub(in crate::window) fn leave(world: &mut World) {
    clear(world);
    world.resource_mut::<PlayerData>().peer = None;
    world.resource_mut::<NextState<AppState>>().set(AppState::Title);
}

/// Shows `session` in the place of whatever is there, and plays its `last` events.
pub(in crate::window) fn put_on_board(world: &mut World, session: Session, last: Played) {
    clear(world);
    world.resource_mut::<NextState<AppState>>().set(AppState::Board);
    let mut playback = world.resource_mut::<Playback>();
    playback.reset(&session.events()[..session.events().len() - last.events.len()]);
    playback.enqueue(last.events);
    world.insert_resource(Controller::new(session));
}

/// Leaves a hosted game to this computer, unless its guest has come back meanwhile.
pub(in crate::window) fn go_on_alone(world: &mut World) {
    world.try_resource_scope(|world, mut controller: Mut<Controller>| {
        let (peer, session) =
            (&mut world.resource_mut::<PlayerData>().into_inner().peer, controller.session_mut());
        if let Some(mut peer) = peer.take_if(|peer| peer.may_go_on_alone(session)) {
            peer.go_on_alone(session);
        }
    });
}

fn clear(world: &mut World) {
    world.remove_resource::<Controller>();
    world.remove_resource::<ReplayPlayer>();

    world.resource_mut::<InputQueue>().clear();
    world.resource_mut::<Playback>().reset(&[]);
    world.insert_resource(Previews::default());
    world.insert_resource(Aiming::default());
    world.insert_resource(Hover::default());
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
                put_on_board(world, session, opening);
            }
            Self::Resumed(session, peer) => {
                put_on_board(world, *session, Played::default());
                world.resource_mut::<PlayerData>().peer = peer.map(|peer| *peer);
            }
            Self::Replay(replay) => world.insert_resource(ReplayPlayer::new(*replay)),
        }
    }
}
