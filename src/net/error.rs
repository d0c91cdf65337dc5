//! Why no connection was made, in words for the player.

use super::{route::Relay, version::Version};

/// A failure to listen or to dial.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NetError {
    #[error("this computer's network cannot be used: {0}")]
    Socket(String),
    #[error("a loopback --bind keeps to this computer, but that relay or host is on another")]
    BeyondLoopback,
    #[error("{} cannot be reached: check the address and your connection", name(.0))]
    RelayUnreachable(Relay),
    #[error(
        "another program has taken this game's port, so your friend may need the invitation anew"
    )]
    PortTaken,
    #[error("nobody is there: the host has stopped, or is on a network that you cannot reach")]
    NobodyThere,
    #[error(
        "your friend has Groanhold {0} and you have {own}: both need the same version",
        own = Version::own()
    )]
    OtherVersion(Version),
}

fn name(relay: &Relay) -> String {
    match relay {
        Relay::Own(url) => format!("the relay at {}", url.origin().ascii_serialization()),
        Relay::Public | Relay::None => "the public relays".to_owned(),
    }
}
