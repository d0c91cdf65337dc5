//! An iroh endpoint that contacts only what the player has chosen.

use std::{error::Error, iter::successors, net::SocketAddr, time::Duration};

use iroh::{
    Endpoint, RelayMode,
    dns::DnsResolver,
    endpoint::{BindOpts, QuicTransportConfig, VarInt, presets},
};
use tokio::time::timeout;

use super::{connection::LAST_WORDS, error::NetError, invitation::Key, route::Relay};

/// The same for every release, so that one can tell another of its version.
pub(super) const ALPN: &[u8] = b"groanhold";
/// For a relay or a host to answer. With the start of the program it stays under 10 s.
pub(super) const PATIENCE: Duration = Duration::from_secs(8);

/// QUIC starts the wait afresh with the first unanswered ping, so silence is noticed after both together.
const PING_EVERY: Duration = Duration::from_secs(1);
const SILENCE_MS: u32 = 3500;
/// The most bytes that a peer can have this end hold unread.
const WINDOW: u32 = 256 << 10;

/// Binds `sockets`, of which only the first must work, or without any all of the computer's addresses.
pub(super) async fn bind(
    key: &Key,
    sockets: &[SocketAddr],
    relay: &Relay,
) -> Result<Endpoint, NetError> {
    if is_loopback(sockets) && relay.is_remote() {
        return Err(NetError::BeyondLoopback);
    }
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(PING_EVERY)
        .max_idle_timeout(Some(VarInt::from_u32(SILENCE_MS).into()))
        .max_concurrent_bidi_streams(1u8.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(WINDOW.into());
    // The other presets publish the endpoint's address, and the default resolver asks public servers.
    let mut builder = Endpoint::builder(presets::Minimal)
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .secret_key(key.secret())
        .transport_config(transport.build())
        .relay_mode(match relay {
            Relay::None => RelayMode::Disabled,
            Relay::Public => RelayMode::Default,
            Relay::Own(url) => RelayMode::custom([url.clone()]),
        });
    if !sockets.is_empty() {
        builder = builder.clear_ip_transports();
    }
    for (place, &socket) in sockets.iter().enumerate() {
        let options = BindOpts::default().set_is_required(place == 0);
        builder = builder.bind_addr_with_opts(socket, options).map_err(|error| unusable(&error))?;
    }
    builder.bind().await.map_err(|error| unusable(&error))
}

pub(super) fn is_loopback(sockets: &[SocketAddr]) -> bool {
    sockets.first().is_some_and(|socket| socket.ip().is_loopback())
}

/// With the system's own words, which lie at the bottom.
pub(super) fn unusable(error: &dyn Error) -> NetError {
    let cause = successors(Some(error), |&error| error.source()).last().unwrap_or(error);
    NetError::Socket(cause.to_string())
}

/// Tells the peers, if that is quick.
pub(super) async fn close(endpoint: &Endpoint) {
    let _ = timeout(LAST_WORDS, endpoint.close()).await;
}
