//! What the network's thread hands to the game.

use std::{
    net::SocketAddr,
    sync::atomic::{AtomicU64, Ordering},
};

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

use super::{
    error::NetError,
    invitation::{Invitation, PeerId},
};

/// The messages that may wait for a peer. The longest game fits in twice.
const MOST_UNSENT: usize = 1024;

/// Something that has happened.
pub(crate) enum Report {
    /// A host can be reached.
    Listening(Post),
    Connected(Channel),
    Received(ChannelId, Vec<u8>),
    Closed(ChannelId, Parting),
    /// The link goes on trying, where that makes sense.
    Failed(NetError),
}

/// Where a host listens. To listen there again keeps its invitation good.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Post {
    pub(crate) invitation: Invitation,
    pub(crate) sockets: Vec<SocketAddr>,
}

/// Why a connection is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    /// One end has closed it.
    Left,
    Silent,
    TooLarge,
    TooFast,
    NotReading,
    /// What the peer sent made no sense.
    Garbled,
}

impl Parting {
    /// What the peer has done wrong, if anything, as the rest of a sentence.
    pub(crate) fn offence(self) -> Option<&'static str> {
        match self {
            Self::Left | Self::Silent => None,
            Self::TooLarge => Some("sent a message that is too large"),
            Self::TooFast => Some("sent too many messages"),
            Self::NotReading => Some("stopped reading"),
            Self::Garbled => Some("sent something that makes no sense"),
        }
    }
}

/// Tells a connection from all others of this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChannelId(u64);

/// The sending end of a connection. Dropping it closes that, once all has been sent.
pub(crate) struct Channel {
    pub(crate) id: ChannelId,
    pub(crate) peer: PeerId,
    outbox: Option<mpsc::Sender<Vec<u8>>>,
}

impl Channel {
    /// With the end at which its messages come out.
    pub(crate) fn open(peer: PeerId) -> (Self, mpsc::Receiver<Vec<u8>>) {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let (outbox, unsent) = mpsc::channel(MOST_UNSENT);
        let id = ChannelId(OPENED.fetch_add(1, Ordering::Relaxed));
        (Self { id, peer, outbox: Some(outbox) }, unsent)
    }

    /// Never waits. If the peer is too far behind, this closes the connection rather than skip a message.
    pub(crate) fn send(&mut self, message: &impl Serialize) {
        let bytes = serde_json::to_vec(message).ok();
        self.outbox.take_if(|outbox| bytes.is_none_or(|bytes| outbox.try_send(bytes).is_err()));
    }
}
