//! Keeping the seated guest up with the host's game.

use serde_json::value::{RawValue, to_raw_value};

use super::{
    lobby::Lobby,
    messages::{Known, Setback, Standing, ToGuest},
};
use crate::{net::Channel, rules::Setup, session::Session, state::Event, store::MeetingId};

/// A message is sent once its events come to this many bytes.
const BATCH: usize = 64 << 10;

/// One connection to the guest, and what has gone over it.
pub(super) struct Feed {
    pub(super) channel: Channel,
    /// What the guest had when it connected.
    known: Option<Known>,
    lobby: Option<Lobby>,
    sent: Option<(MeetingId, Standing)>,
    pub(super) replied: u64,
    pub(super) setback: Option<Setback>,
}

impl Feed {
    pub(super) fn new(channel: Channel, known: Option<Known>) -> Self {
        Self { channel, known, lobby: None, sent: None, replied: 0, setback: None }
    }

    pub(super) fn send_lobby(&mut self, lobby: &Lobby) {
        if self.lobby.as_ref() != Some(lobby) {
            self.channel.send(&ToGuest::Lobby(Box::new(self.lobby.insert(lobby.clone()).clone())));
        }
    }

    /// Sends whatever is new in the game `id`.
    pub(super) fn send_game(&mut self, id: MeetingId, setup: &Setup, session: &Session) {
        let events = session.events();
        let now = Standing {
            events: events.len(),
            replied: self.replied,
            setback: None,
            proposal: session.proposal().cloned(),
            seed: session.finished_game().map(|game| game.seed),
        };
        let from = match &self.sent {
            Some((game, sent)) if *game == id && *sent == now && self.setback.is_none() => return,
            Some((game, sent)) if *game == id => sent.events,
            _ => self.open(id, setup, events),
        };
        self.send_events(&events[from..]);
        self.channel
            .send(&ToGuest::Settled(Standing { setback: self.setback.take(), ..now.clone() }));
        self.sent = Some((id, now));
    }

    /// Returns how many of `events` the guest has. A host that was killed may have saved fewer than it sent.
    fn open(&mut self, id: MeetingId, setup: &Setup, events: &[Event]) -> usize {
        let is_true = |known: &Known| {
            events.get(..known.events).is_some_and(|it| Known::of(id, it) == *known)
        };
        let from = self.known.take().filter(is_true).map_or(0, |known| known.events);
        self.channel.send(&ToGuest::Game { id, setup: Box::new(setup.clone()), from });
        from
    }

    fn send_events(&mut self, events: &[Event]) {
        /// [`ToGuest::Events`], of events that are JSON already.
        #[derive(serde::Serialize)]
        struct Batch {
            events: Vec<Box<RawValue>>,
        }
        let mut parts = events.iter().filter_map(|event| to_raw_value(event).ok()).peekable();
        while parts.peek().is_some() {
            let (mut events, mut size) = (Vec::new(), 0);
            while let Some(part) = parts.next_if(|_| size < BATCH) {
                size += part.get().len();
                events.push(part);
            }
            self.channel.send(&Batch { events });
        }
    }
}
