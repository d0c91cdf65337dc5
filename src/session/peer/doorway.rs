//! Who gets a host's other seat.

use super::messages::{Known, Rejection, ToGuest, ToHost};
use crate::{
    net::{Channel, ChannelId, Pass, PeerId},
    store::Entrant,
};

/// So many refusals are remembered, so that the host is not asked about them again.
const MOST_DECLINED: usize = 64;

/// Someone who has said hello.
pub(super) struct Caller {
    pub(super) channel: Channel,
    pub(super) entrant: Entrant,
    pub(super) known: Option<Known>,
}

/// Who can have the seat, besides its last holder.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Vacancy {
    None,
    ByInvitation,
    /// Also whoever the host accepts.
    Open,
}

/// The connections that have no seat.
#[derive(Default)]
pub(super) struct Doorway {
    /// Whoever had the seat last. They always get it back.
    pub(super) holder: Option<PeerId>,
    silent: Vec<Channel>,
    knocking: Option<Caller>,
    declined: Vec<PeerId>,
}

impl Doorway {
    pub(super) fn held_by(guest: PeerId) -> Self {
        Self { holder: Some(guest), ..Self::default() }
    }

    pub(super) fn connect(&mut self, channel: Channel) {
        self.silent.push(channel);
    }

    pub(super) fn disconnect(&mut self, id: ChannelId) {
        self.silent.retain(|channel| channel.id != id);
        self.knocking.take_if(|caller| caller.channel.id == id);
    }

    pub(super) fn knocking(&self) -> Option<&Entrant> {
        self.knocking.as_ref().map(|caller| &caller.entrant)
    }

    /// Returns whoever is to be seated. Anything but one hello ends the connection.
    pub(super) fn hear(
        &mut self,
        id: ChannelId,
        message: Option<ToHost>,
        own_pass: Option<Pass>,
        vacancy: Vacancy,
    ) -> Option<Caller> {
        let channel = self.silent.extract_if(.., |channel| channel.id == id).next();
        self.disconnect(id);
        let (channel, ToHost::Hello { pass, entrant, known }) = channel.zip(message)? else {
            return None;
        };
        let mut caller = Caller { channel, entrant, known };
        let rejection = match pass {
            _ if self.holder == Some(caller.channel.peer) => return Some(self.seat(caller)),
            Some(_) if pass != own_pass => Rejection::NotInvited,
            Some(_) if vacancy != Vacancy::None => return Some(self.seat(caller)),
            _ if vacancy != Vacancy::Open => Rejection::Full,
            _ if self.declined.contains(&caller.channel.peer) => Rejection::Declined,
            _ if self.knocking.is_some() => Rejection::Full,
            _ => {
                caller.channel.send(&ToGuest::Wait);
                self.knocking = Some(caller);
                return None;
            }
        };
        caller.channel.send(&ToGuest::Rejected(rejection));
        None
    }

    /// The host's answer to whoever knocks.
    pub(super) fn answer(&mut self, accepts: bool) -> Option<Caller> {
        let mut caller = self.knocking.take()?;
        if accepts {
            return Some(self.seat(caller));
        }
        caller.channel.send(&ToGuest::Rejected(Rejection::Declined));
        self.declined.insert(0, caller.channel.peer);
        self.declined.truncate(MOST_DECLINED);
        None
    }

    fn seat(&mut self, caller: Caller) -> Caller {
        if let Some(mut other) = self.knocking.take() {
            other.channel.send(&ToGuest::Rejected(Rejection::Full));
        }
        self.holder = Some(caller.channel.peer);
        caller
    }
}
