//! The player's choices of how to be reached: an address of this computer, and a relay.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use iroh::RelayUrl;
use serde::{Deserialize, Serialize};

/// The one address to use, or by default all that the computer has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bind(pub(super) Option<SocketAddr>);

impl Bind {
    #[cfg(test)]
    pub(crate) fn loopback() -> Self {
        Self(Some((std::net::Ipv4Addr::LOCALHOST, 0).into()))
    }

    /// Whether nothing may leave this computer.
    pub(crate) fn is_loopback(self) -> bool {
        self.0.is_some_and(|address| address.ip().is_loopback())
    }

    /// This choice, if one was made.
    pub(crate) fn or(self, earlier: Self) -> Self {
        Self(self.0.or(earlier.0))
    }
}

impl FromStr for Bind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let address = text.parse().or_else(|_| text.parse().map(|ip: IpAddr| (ip, 0).into()));
        let expected = "expected an address of this computer, as in 127.0.0.1 or 0.0.0.0:4000";
        address.map(|address| Self(Some(address))).map_err(|_| expected)
    }
}

/// The server that lets two homes find each other, and that carries their messages if they cannot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Relay {
    #[default]
    None,
    /// Those of iroh's makers.
    Public,
    Own(RelayUrl),
}

impl Relay {
    pub(crate) const LONGEST_URL: usize = 200;
    pub(crate) const PUBLIC_CONTACTS: &str = "This contacts the relays of n0, the makers of iroh. \
        They see both players' internet addresses, but cannot read the game.";

    /// A relay of the player's own.
    pub(crate) fn at(text: &str) -> Option<Self> {
        let url: RelayUrl = text.trim().parse().ok()?;
        let is_usable =
            matches!(url.scheme(), "http" | "https") && url.as_str().len() <= Self::LONGEST_URL;
        is_usable.then_some(Self::Own(url))
    }

    pub(super) fn of(url: Option<RelayUrl>) -> Self {
        url.map_or(Self::None, Self::Own)
    }

    /// Whether it lies beyond this computer.
    pub(super) fn is_remote(&self) -> bool {
        let Self::Own(url) = self else { return *self == Self::Public };
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        host != "localhost" && !host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }
}

impl FromStr for Relay {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "none" => Ok(Self::None),
            "public" => Ok(Self::Public),
            _ => Self::at(text)
                .ok_or("expected none, public, or an address such as https://relay.example.org"),
        }
    }
}
