//! A host's end: it makes the invitation, and takes whoever calls.

use std::{net::SocketAddr, sync::Arc};

use iroh::{Endpoint, Watcher, endpoint::Incoming};
use tokio::{select, sync::watch, task::JoinSet, time::timeout};

use super::{
    connection::{self, FIRST_WORDS, LAST_WORDS},
    endpoint::{self, ALPN, PATIENCE},
    error::NetError,
    frames::LARGEST_FROM_GUEST,
    invitation::{Invitation, Key, MOST_ADDRESSES, Pass},
    nearby,
    report::{Post, Report},
    route::{Bind, Relay},
    version::Version,
    worker::Reporter,
};

/// The guest, and those who are about to be turned away.
const MOST_CONNECTIONS: usize = 8;

/// Where and as whom to listen.
pub(crate) struct Listener {
    key: Key,
    pass: Option<Pass>,
    sockets: Vec<SocketAddr>,
    relay: Relay,
    earlier: Option<Post>,
}

impl Listener {
    pub(crate) fn new(key: Key, bind: Bind, relay: Relay) -> Self {
        let (pass, sockets) = (Some(Pass::fresh()), Vec::from_iter(bind.0));
        Self { key, pass, sockets, relay, earlier: None }
    }

    /// At the same `post` as before, unless `bind` names another place.
    pub(crate) fn again(key: Key, post: Post, bind: Bind) -> Self {
        let is_as_before = |asked: &SocketAddr| {
            let fits =
                |old: &SocketAddr| old == asked || (old.ip(), 0) == (asked.ip(), asked.port());
            post.sockets.iter().any(fits)
        };
        let moved = bind.0.filter(|asked| !is_as_before(asked));
        let sockets = moved.map_or_else(|| post.sockets.clone(), |socket| vec![socket]);
        let (pass, relay) = (post.invitation.pass, Relay::of(post.invitation.relay.clone()));
        Self { key, pass, sockets, relay, earlier: Some(post) }
    }

    /// `listing` is what the local network is told of the game, while it has a free seat.
    pub(super) async fn run(
        self,
        mut listing: watch::Receiver<Option<String>>,
        reporter: Arc<Reporter<Report>>,
    ) {
        let endpoint = match self.bind(&reporter).await {
            Ok(endpoint) => endpoint,
            Err(error) => return reporter.send(Report::Failed(error)).await,
        };
        endpoint.set_alpns(vec![ALPN.to_vec()]);
        if !endpoint::is_loopback(&self.sockets) {
            nearby::take_part(&endpoint, true);
        }
        let mut connections = JoinSet::new();
        let announcing = async {
            self.announce(&endpoint, &reporter).await;
            while listing.changed().await.is_ok() {
                nearby::list(&endpoint, listing.borrow().as_deref());
            }
        };
        let accepting = async {
            while let Some(incoming) = endpoint.accept().await {
                while connections.try_join_next().is_some() {}
                if connections.len() < MOST_CONNECTIONS {
                    connections.spawn(answer(incoming, reporter.clone()));
                }
            }
        };
        select! {
            () = announcing => {}
            () = accepting => {}
            () = reporter.dismissed() => {}
        }
        let _ = timeout(LAST_WORDS, connections.join_all()).await;
        endpoint::close(&endpoint).await;
    }

    async fn bind(&self, reporter: &Reporter<Report>) -> Result<Endpoint, NetError> {
        match endpoint::bind(&self.key, &self.sockets, &self.relay).await {
            Err(NetError::Socket(_)) if self.earlier.is_some() => {
                let any_port = self.sockets.iter().map(|socket| SocketAddr::new(socket.ip(), 0));
                let endpoint =
                    endpoint::bind(&self.key, &Vec::from_iter(any_port), &self.relay).await?;
                reporter.send(Report::Failed(NetError::PortTaken)).await;
                Ok(endpoint)
            }
            result => result,
        }
    }

    async fn announce(&self, endpoint: &Endpoint, reporter: &Reporter<Report>) {
        let mut sockets = endpoint.bound_sockets();
        sockets.sort();
        // A continued game is reported at once: its guest may be on the same network, and need no relay.
        let earlier = self.earlier.clone().filter(|post| post.sockets.first() == sockets.first());
        if let Some(post) = earlier.clone() {
            reporter.send(Report::Listening(post)).await;
        }
        if self.relay != Relay::None && timeout(PATIENCE, endpoint.online()).await.is_err() {
            let unreachable = NetError::RelayUnreachable(self.relay.clone());
            return reporter.send(Report::Failed(unreachable)).await;
        }
        let invitation = self.invitation(endpoint).await;
        let still_leads_here = |Post { invitation: old, .. }: Post| {
            old.relay.is_some() || old.addresses.iter().any(|it| invitation.addresses.contains(it))
        };
        if !earlier.is_some_and(still_leads_here) {
            reporter.send(Report::Listening(Post { invitation, sockets })).await;
        }
    }

    async fn invitation(&self, endpoint: &Endpoint) -> Invitation {
        let mut own = endpoint.watch_addr();
        let has_an_address =
            async { while own.get().ip_addrs().next().is_none() && own.updated().await.is_ok() {} };
        let _ = timeout(LAST_WORDS, has_an_address).await;
        let own = own.get();
        Invitation {
            host: own.id,
            pass: self.pass,
            addresses: own.ip_addrs().copied().take(MOST_ADDRESSES).collect(),
            relay: own.relay_urls().next().cloned(),
        }
    }
}

async fn answer(incoming: Incoming, reporter: Arc<Reporter<Report>>) {
    let Ok(Ok(connection)) = timeout(FIRST_WORDS, incoming).await else { return };
    match connection::greet(connection, &Version::own()).await {
        Ok(greeted) => greeted.serve(LARGEST_FROM_GUEST, &reporter).await,
        Err(NetError::NobodyThere) => {}
        Err(error) => reporter.send(Report::Failed(error)).await,
    }
}
