//! What a front end is told: news as it happens, and the state of the link whenever it asks.

use super::messages::Rejection;
use crate::{
    net::NetError,
    present::words::capitalised,
    session::{Played, Session},
    state::Cell,
    store::Entrant,
};

/// Something to show once.
pub(crate) enum News {
    /// This game takes the place of any other. What was played is the part that is new to this player.
    Began(Box<Session>, Played),
    Played(Played),
    /// The friend has pointed at a cell of the board, or a room of the map.
    Pinged(Cell),
    Notice(String),
}

/// How the two computers stand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkState {
    /// A host has no invitation yet.
    Opening,
    /// A host's other seat is free.
    Vacant,
    /// Someone on the host's network asks for that seat.
    Knocking(Box<Entrant>),
    /// A guest has had no reply yet, perhaps for this reason.
    Calling(Option<NetError>),
    /// A guest waits for the host to accept.
    Asking,
    Linked,
    /// The friend has a seat, and has closed the game.
    Left,
    /// The friend has a seat, and is not heard from.
    Lost,
    /// Nothing more is tried.
    Failed(PeerError),
}

impl LinkState {
    /// In a sentence, about a `friend` of that name.
    pub(super) fn words(&self, friend: &str) -> String {
        match self {
            Self::Opening => "Making the invitation…".to_owned(),
            Self::Vacant => "Waiting for a friend to join.".to_owned(),
            Self::Knocking(it) => format!("{} asks to join, from your network.", it.hero.name()),
            Self::Calling(None) => "Calling the host…".to_owned(),
            Self::Calling(Some(NetError::NobodyThere)) => {
                "The host is not there. If they have kept your seat, the game goes on once they choose Continue.".to_owned()
            }
            Self::Calling(Some(error)) => format!("Still calling, but {error}."),
            Self::Asking => "Waiting for the host to accept.".to_owned(),
            Self::Linked => format!("Connected to {friend}."),
            Self::Left => format!("Waiting for {friend}, who has left, to choose Continue."),
            Self::Lost => format!("Waiting for {friend} to reconnect."),
            Self::Failed(error) => capitalised(format!("{error}.")),
        }
    }
}

/// Why there is no game with the friend, as part of a sentence.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum PeerError {
    #[error(transparent)]
    Net(#[from] NetError),
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error("no game with a free seat was found on this network")]
    NoneNearby,
    #[error("the host has left")]
    HostLeft,
    #[error("the host {0}")]
    Offence(&'static str),
    #[error("{0}")]
    Obstacle(String),
}

pub(super) fn declined(friend: &str) -> News {
    News::Notice(format!("{friend} says no."))
}
