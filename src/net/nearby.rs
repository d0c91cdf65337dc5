//! Games on the same network, which find each other by multicast DNS.

use futures_lite::StreamExt;
use iroh::{Endpoint, address_lookup::AddrFilter, endpoint_info::EndpointInfo};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup, MdnsAddressLookupBuilder};
use tokio::select;

use super::{
    invitation::{Invitation, Key, MOST_ADDRESSES},
    route::Bind,
    worker::{Waker, Worker},
};
use crate::content::Escaped;

/// Before a title. Without it, a game is only there for its own guest to find again.
const OPEN: &str = "open:";
/// In bytes, which a record of DNS has room for.
const LONGEST_TITLE: usize = 200;
const MOST_LISTED: usize = 12;

fn service(is_host: bool) -> MdnsAddressLookupBuilder {
    let service = MdnsAddressLookup::builder().service_name("groanhold");
    service.advertise(is_host).addr_filter(AddrFilter::ip_only())
}

/// Where multicast is not to be had, an invitation still works.
pub(super) fn take_part(endpoint: &Endpoint, is_host: bool) {
    if let (Ok(lookups), Ok(mdns)) =
        (endpoint.address_lookup(), service(is_host).build(endpoint.id()))
    {
        lookups.add(mdns);
    }
}

/// Offers a host's game under this `title`, or withdraws it.
pub(super) fn list(endpoint: &Endpoint, title: Option<&str>) {
    let fitted = title.map(|title| &title[..title.floor_char_boundary(LONGEST_TITLE)]);
    let text = fitted.map_or("taken".to_owned(), |title| format!("{OPEN}{title}"));
    endpoint.set_user_data_for_address_lookup(text.parse().ok());
}

/// A game with a free seat.
pub(crate) struct NearbyGame {
    /// As its host words it.
    pub(crate) title: String,
    pub(crate) invitation: Invitation,
}

impl NearbyGame {
    fn of(info: &EndpointInfo) -> Option<Self> {
        let title = info.data.user_data()?.as_ref().strip_prefix(OPEN)?;
        let addresses = info.data.ip_addrs().copied().take(MOST_ADDRESSES).collect();
        let invitation = Invitation { host: info.endpoint_id, pass: None, addresses, relay: None };
        Some(Self { title: Escaped(title).to_string(), invitation })
    }
}

/// A search, which goes on until it is dropped.
pub(crate) struct Nearby {
    worker: Worker<DiscoveryEvent>,
    games: Vec<NearbyGame>,
}

impl Nearby {
    /// There is none with a loopback `bind`.
    pub(crate) fn search(bind: Bind, waker: Waker) -> Option<Self> {
        if bind.is_loopback() {
            return None;
        }
        let worker = Worker::start(waker, async |reporter| {
            let Ok(mdns) = service(false).build(Key::fresh().id()) else { return };
            let mut events = mdns.subscribe().await;
            let listening = async {
                while let Some(event) = events.next().await {
                    reporter.send(event).await;
                }
            };
            select! {
                () = listening => {}
                () = reporter.dismissed() => {}
            }
        });
        Some(Self { worker: worker.ok()?, games: Vec::new() })
    }

    /// In the order in which they were found.
    pub(crate) fn games(&mut self) -> &[NearbyGame] {
        while let Ok(event) = self.worker.reports.try_recv() {
            let (host, game) = match event {
                DiscoveryEvent::Discovered { endpoint_info: info, .. } => {
                    (info.endpoint_id, NearbyGame::of(&info))
                }
                DiscoveryEvent::Expired { endpoint_id } => (endpoint_id, None),
                _ => continue,
            };
            match (self.games.iter().position(|known| known.invitation.host == host), game) {
                (Some(place), Some(game)) => self.games[place] = game,
                (Some(place), None) => _ = self.games.remove(place),
                (None, game) => self.games.extend(game),
            }
            self.games.truncate(MOST_LISTED);
        }
        &self.games
    }
}
