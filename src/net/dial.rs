//! A guest's end: it calls the host, and calls again whenever the connection is lost.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use futures_lite::future::poll_once;
use iroh::Endpoint;
use tokio::{
    select,
    time::{sleep, timeout},
};

use super::{
    connection::{self, Greeted},
    endpoint::{self, ALPN, PATIENCE},
    error::NetError,
    frames::LARGEST_FROM_HOST,
    invitation::{Invitation, Key},
    nearby,
    report::Report,
    route::{Bind, Relay},
    version::Version,
    worker::Reporter,
};

/// Between two calls.
const PAUSE: Duration = Duration::from_millis(250);

pub(super) async fn run(
    key: Key,
    mut invitation: Invitation,
    bind: Bind,
    reporter: Arc<Reporter<Report>>,
) {
    let endpoint = match open(&key, &mut invitation, bind).await {
        Ok(endpoint) => endpoint,
        Err(error) => return reporter.send(Report::Failed(error)).await,
    };
    loop {
        let called = select! {
            called = call(&endpoint, &invitation, Version::own()) => called,
            () = reporter.dismissed() => break,
        };
        match called {
            Ok(greeted) => greeted.serve(LARGEST_FROM_HOST, &reporter).await,
            Err(error) => reporter.send(Report::Failed(error)).await,
        }
        if timeout(PAUSE, reporter.dismissed()).await.is_ok() {
            break;
        }
    }
    endpoint::close(&endpoint).await;
}

/// Takes out of `invitation` whatever `bind` rules out.
pub(super) async fn open(
    key: &Key,
    invitation: &mut Invitation,
    bind: Bind,
) -> Result<Endpoint, NetError> {
    let is_here = |address: &SocketAddr| address.ip().is_loopback();
    // A host that keeps to this computer is no reason to leave it.
    let here = invitation.addresses.first().filter(|_| invitation.addresses.iter().all(is_here));
    let here = here.map(|address| SocketAddr::new(address.ip(), 0));
    let (sockets, relay) = (Vec::from_iter(bind.0.or(here)), Relay::of(invitation.relay.clone()));
    let is_loopback = endpoint::is_loopback(&sockets);
    if is_loopback {
        invitation.addresses.retain(is_here);
        if invitation.address().is_empty() {
            return Err(NetError::BeyondLoopback);
        }
    }
    let endpoint = endpoint::bind(key, &sockets, &relay).await?;
    if !is_loopback {
        // A host on the same network is found even at a new address.
        nearby::take_part(&endpoint, false);
    }
    Ok(endpoint)
}

pub(super) async fn call(
    endpoint: &Endpoint,
    invitation: &Invitation,
    own: Version,
) -> Result<Greeted, NetError> {
    let persist = async {
        loop {
            if let Ok(connection) = endpoint.connect(invitation.address(), ALPN).await {
                match connection::greet(connection, &own).await {
                    Err(NetError::NobodyThere) => {}
                    result => return result,
                }
            }
            sleep(PAUSE).await;
        }
    };
    if let Ok(result) = timeout(PATIENCE, persist).await {
        return result;
    }
    let is_online = poll_once(endpoint.online()).await.is_some();
    Err(match &invitation.relay {
        Some(url) if !is_online => NetError::RelayUnreachable(Relay::Own(url.clone())),
        _ => NetError::NobodyThere,
    })
}
