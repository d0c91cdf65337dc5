//! What either side needs of its own player.

use crate::{
    content::Lists,
    net::{Bind, Waker},
    store::{LogTarget, Store},
};

/// A front end's part in a [`Peer`](super::Peer).
#[derive(Clone)]
pub(crate) struct PeerContext {
    pub(crate) store: Store,
    pub(crate) lists: Lists,
    pub(crate) log: LogTarget,
    pub(crate) bind: Bind,
    /// Called when there may be news.
    pub(crate) waker: Waker,
}
