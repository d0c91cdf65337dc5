//! All that the two computers say to each other. A change here needs a new protocol number in `net`.

use serde::{Deserialize, Serialize};

use super::lobby::Lobby;
use crate::{
    net::Pass,
    rules::{Seed, Setup},
    session::company::{Ask, Proposal},
    state::{Cell, Event},
    store::{Entrant, MeetingId},
};

/// From the guest.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToHost {
    /// Opens every connection.
    Hello {
        pass: Option<Pass>,
        entrant: Entrant,
        known: Option<Known>,
    },
    /// Another hero or class.
    Bring(Entrant),
    /// For this revision of the lobby.
    Ready {
        revision: u32,
        is_ready: bool,
    },
    /// `number` rises within a connection. It is played only if `game` still has `at` events, and so at
    /// most once, however often it is sent.
    Request {
        number: u64,
        game: MeetingId,
        at: usize,
        ask: Ask,
    },
    Ping(Cell),
    /// The guest has the replay of this game, so the host need not keep its seat.
    Kept(MeetingId),
}

/// From the host.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToGuest {
    /// The host is being asked whether to let the guest in.
    Wait,
    Rejected(Rejection),
    Lobby(Box<Lobby>),
    /// The events that follow are those of this game, after its first `from`.
    Game {
        id: MeetingId,
        setup: Box<Setup>,
        from: usize,
    },
    Events(Vec<Event>),
    /// The events so far are whole commands, and may be shown.
    Settled(Standing),
    Ping(Cell),
}

/// Where a game stands.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Standing {
    pub(super) events: usize,
    /// The number of the guest's last request.
    pub(super) replied: u64,
    pub(super) setback: Option<Setback>,
    pub(super) proposal: Option<Proposal>,
    /// Only once the game is over.
    pub(super) seed: Option<Seed>,
}

/// Why nothing has come of what the guest asked.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Setback {
    /// The host's own command came first.
    Overtaken,
    Declined,
}

/// Why a caller gets no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rejection {
    #[error("the host has declined")]
    Declined,
    #[error("that game is full")]
    Full,
    #[error("the host does not know that invitation: ask for it again")]
    NotInvited,
    #[error("another copy of Groanhold has continued this game in your place")]
    Replaced,
}

/// What a guest that comes back has already, so that only the rest is sent.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Known {
    game: MeetingId,
    pub(super) events: usize,
    checksum: u32,
}

impl Known {
    pub(super) fn of(game: MeetingId, events: &[Event]) -> Self {
        let checksum = crc32fast::hash(&serde_json::to_vec(events).unwrap_or_default());
        Self { game, events: events.len(), checksum }
    }
}
