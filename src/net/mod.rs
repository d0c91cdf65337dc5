//! Messages between two computers, over iroh. It knows nothing of what they mean.
//!
//! A [`Link`] is a thread that listens or dials, and hands over a [`Report`] of whatever happens. It
//! exists only once the player has chosen to host or to join. `docs/network.md` states the limits.

mod connection;
mod dial;
mod endpoint;
mod error;
mod frames;
mod invitation;
mod link;
mod listen;
mod nearby;
mod rate;
mod report;
mod route;
#[cfg(test)]
mod tests;
mod version;
mod worker;

pub(crate) use error::NetError;
pub(crate) use invitation::{Invitation, InvitationError, Key, Pass, PeerId};
pub(crate) use link::Link;
pub(crate) use listen::Listener;
pub(crate) use nearby::Nearby;
pub(crate) use report::{Channel, ChannelId, Parting, Post, Report};
pub(crate) use route::{Bind, Relay};
pub(crate) use worker::Waker;
