//! The guest's side: it sends its player's requests, and keeps a replica of the host's game.

use std::collections::VecDeque;

use super::{
    context::PeerContext,
    intake::Intake,
    lobby::{Lobby, SharedMode},
    messages::{Known, Setback, Standing, ToGuest, ToHost},
    status::{self, LinkState, News, PeerError},
};
use crate::{
    net::{Channel, Invitation, Key, NetError, Parting, Report},
    rules::Setup,
    session::{Session, shifted_offers::OFFERS_SHIFTED},
    state::{ActorId, Event},
    store::{Entrant, GuestRecorder, Joined, Meeting, MeetingId},
};

const REWOUND: &str =
    "The host's computer stopped before it had saved the last move, which is taken back.";

/// What lasts as long as one connection.
struct Call {
    channel: Channel,
    intake: Option<Intake>,
    /// Whether the host has said where the game stands.
    is_settled: bool,
    /// The number of the last request, and whether it is still to be replied to.
    asked: u64,
    is_asking: bool,
}

pub(super) struct Visiting {
    context: PeerContext,
    id: MeetingId,
    pub(super) joined: Joined,
    /// Whether the host may be holding a seat, so that its file is worth keeping.
    is_expected: bool,
    was_seated: bool,
    /// Whether a connection has ended before the reply to a request.
    has_lost_request: bool,
    /// The game that the front end's session is a replica of.
    shown: Option<MeetingId>,
    call: Option<Call>,
    pub(super) lobby: Option<Lobby>,
    pub(super) state: LinkState,
    pub(super) news: VecDeque<News>,
}

impl Visiting {
    /// `kept` names the file that `joined` has come from, if any.
    pub(super) fn new(context: PeerContext, kept: Option<MeetingId>, mut joined: Joined) -> Self {
        joined.bind = context.bind.or(joined.bind);
        Self {
            context,
            id: kept.unwrap_or_else(MeetingId::fresh),
            joined,
            is_expected: kept.is_some(),
            was_seated: kept.is_some(),
            has_lost_request: false,
            shown: None,
            call: None,
            lobby: None,
            state: LinkState::Calling(None),
            news: VecDeque::new(),
        }
    }

    /// The invitation to a game that this player has a seat in leads back to that seat.
    pub(super) fn invited(context: PeerContext, invitation: Invitation, entrant: Entrant) -> Self {
        let with_that_host = |(id, meeting)| match meeting {
            Meeting::Joined(it) if it.invitation.host == invitation.host => Some((id, *it)),
            _ => None,
        };
        let Some((id, mut joined)) = context.store.meetings().into_iter().find_map(with_that_host)
        else {
            let joined = Joined::new(Key::fresh(), invitation, context.bind, entrant);
            return Self::new(context, None, joined);
        };
        joined.invitation = invitation;
        // A game that is under way keeps its hero for the rematch.
        if joined.game.is_none() {
            joined.entrant = entrant;
        }
        Self::new(context, Some(id), joined)
    }

    pub(super) fn send(&mut self, message: &ToHost) {
        let seated = self.call.as_mut().filter(|_| self.state == LinkState::Linked);
        seated.into_iter().for_each(|call| call.channel.send(message));
    }

    pub(super) fn bring(&mut self, entrant: Entrant) {
        self.joined.entrant = entrant.clone();
        self.send(&ToHost::Bring(entrant));
    }

    pub(super) fn set_ready(&mut self, is_ready: bool) {
        let Some(lobby) = self.lobby.as_mut().filter(|_| self.joined.game.is_none()) else {
            return;
        };
        let revision = lobby.revision;
        lobby.ready[1] = is_ready;
        if is_ready {
            // From now on the host may begin, and only this key gets the seat back.
            self.is_expected = true;
            self.context
                .store
                .keep_meeting(self.id, Meeting::Joined(Box::new(self.joined.clone())));
            self.context.store.flush();
        }
        self.send(&ToHost::Ready { revision, is_ready });
    }

    /// Gives the seat up for good.
    pub(super) fn discard(&mut self) {
        self.context.store.forget_meeting(self.id);
    }

    pub(super) fn take(&mut self, report: Report, session: Option<&mut Session>) {
        let own = self.call.as_ref().map(|call| call.channel.id);
        match report {
            _ if matches!(self.state, LinkState::Failed(_)) => {}
            Report::Connected(mut channel) => {
                let known = self.joined.game.filter(|&game| Some(game) == self.shown).zip(session);
                let known = known.map(|(game, session)| Known::of(game, session.events()));
                let (pass, entrant) = (self.joined.invitation.pass, self.joined.entrant.clone());
                channel.send(&ToHost::Hello { pass, entrant, known });
                self.call = Some(Call {
                    channel,
                    intake: None,
                    is_settled: false,
                    asked: 0,
                    is_asking: false,
                });
            }
            Report::Received(id, bytes) if Some(id) == own => {
                let message = serde_json::from_slice(&bytes).ok();
                if message.and_then(|it| self.hear(it, bytes.len(), session)).is_none() {
                    self.hang_up(Parting::Garbled);
                }
            }
            Report::Closed(id, parting) if Some(id) == own => self.hang_up(parting),
            Report::Failed(error @ (NetError::NobodyThere | NetError::RelayUnreachable(_)))
                if self.is_expected || self.joined.game.is_some() =>
            {
                // Someone who has been seen to go needs no other explanation.
                if error != NetError::NobodyThere || matches!(self.state, LinkState::Calling(_)) {
                    self.state = LinkState::Calling(Some(error));
                }
            }
            Report::Failed(error) => self.fail(error.into()),
            Report::Listening(_) | Report::Received(..) | Report::Closed(..) => {}
        }
    }

    fn hang_up(&mut self, parting: Parting) {
        self.has_lost_request |= self.call.take().is_some_and(|call| call.is_asking);
        self.lobby = None;
        match (parting, parting.offence()) {
            (_, Some(offence)) => self.fail(PeerError::Offence(offence)),
            (Parting::Left, _) if self.joined.game.is_none() => self.fail(PeerError::HostLeft),
            (Parting::Left, _) => self.state = LinkState::Left,
            _ if self.was_seated => self.state = LinkState::Lost,
            _ => self.fail(NetError::NobodyThere.into()),
        }
    }

    fn fail(&mut self, error: PeerError) {
        self.is_expected &= matches!(error, PeerError::Net(_));
        (self.call, self.lobby, self.state) = (None, None, LinkState::Failed(error));
    }

    /// Gives nothing if no honest host would have sent `message`.
    fn hear(
        &mut self,
        message: ToGuest,
        bytes: usize,
        session: Option<&mut Session>,
    ) -> Option<()> {
        match message {
            ToGuest::Wait => self.state = LinkState::Asking,
            ToGuest::Rejected(rejection) => self.fail(rejection.into()),
            ToGuest::Lobby(lobby) => {
                (self.lobby, self.state, self.was_seated) = (Some(*lobby), LinkState::Linked, true);
            }
            ToGuest::Game { id, setup, from } => {
                let own = session.as_deref().filter(|_| self.shown == Some(id));
                let known = own.map(Session::events).filter(|_| from > 0).unwrap_or_default();
                // A host that has missed the guest's last word tells of the finished game once more.
                let is_due =
                    self.joined.game.map_or(self.is_expected || own.is_some(), |game| game == id);
                (is_due && known.len() == from && SharedMode::of(&setup).is_some()).then_some(())?;
                // Each is named once, or checking it again and again could keep this end busy.
                let call = self
                    .call
                    .as_mut()
                    .filter(|it| it.intake.as_ref().is_none_or(|it| it.game != id))?;
                (call.intake, call.is_settled) = (Some(Intake::after(id, *setup, known)?), false);
            }
            ToGuest::Events(events) => self.call.as_mut()?.intake.as_mut()?.add(events, bytes)?,
            ToGuest::Settled(standing) => self.settle(standing, session)?,
            ToGuest::Ping(cell) => {
                self.news
                    .extend(session.filter(|it| it.can_ping(cell)).map(|_| News::Pinged(cell)));
            }
        }
        Some(())
    }

    fn settle(&mut self, standing: Standing, session: Option<&mut Session>) -> Option<()> {
        let call = self.call.as_mut()?;
        let intake = call.intake.as_mut()?;
        let mut events = intake.settle(standing.events, standing.seed.is_some())?;
        let (game, setup) = (intake.game, intake.setup.clone());
        let is_first = !std::mem::replace(&mut call.is_settled, true);
        let is_replied = call.is_asking && standing.replied == call.asked;
        call.is_asking &= !is_replied;
        (self.state, self.was_seated) = (LinkState::Linked, true);

        let session = session.filter(|_| self.shown == Some(game));
        let had = session.as_deref().map_or(&[][..], Session::events);
        let from = standing.events - events.len();
        let shared =
            had.get(from..)?.iter().zip(&events).take_while(|(old, new)| old == new).count();
        let is_rewound = from + shared < had.len();
        let Some(session) = session.filter(|_| !is_rewound) else {
            // A game that has been put away is never taken back.
            (from == 0 && (!is_rewound || self.joined.game.is_some())).then_some(())?;
            let told = if is_rewound { shared } else { self.joined.logged };
            return self.open(game, setup, (events, told), standing, is_rewound);
        };
        events.drain(..shared);
        // A request that crossed a lost connection is sent again only if it surely did not arrive. A
        // proposal may have been declined since, which leaves no event.
        let may_have_arrived = std::mem::take(&mut self.has_lost_request) && session.is_proposing();
        if is_replied || is_first && (may_have_arrived || !events.is_empty()) {
            session.company.as_mut()?.request = None;
        }
        self.news.push_back(News::Played(session.follow(events)));
        self.conclude(game, standing, session)
    }

    /// Makes a new replica of `events`, of which the player has seen the first `told`.
    fn open(
        &mut self,
        game: MeetingId,
        setup: Setup,
        (events, told): (Vec<Event>, usize),
        standing: Standing,
        is_rewound: bool,
    ) -> Option<()> {
        let is_rewound = is_rewound || told > events.len();
        (self.joined.game, self.joined.logged, self.shown) =
            (Some(game), told.min(events.len()), Some(game));
        let PeerContext { store, log, .. } = &self.context;
        let recorder = GuestRecorder::new(store, self.id, self.joined.clone(), setup, log);
        let (mut session, played) = Session::visit(recorder, events, self.joined.logged);
        let outcome = self.conclude(game, standing, &mut session);
        self.news.push_front(News::Began(Box::new(session), played));
        self.news.extend(is_rewound.then(|| News::Notice(REWOUND.to_owned())));
        outcome
    }

    /// Takes in all that `standing` says besides its events.
    fn conclude(
        &mut self,
        game: MeetingId,
        standing: Standing,
        session: &mut Session,
    ) -> Option<()> {
        standing.proposal.as_ref().is_none_or(|it| session.stands(it)).then_some(())?;
        session.company.as_mut()?.proposal = standing.proposal;
        self.news.extend(standing.setback.map(|setback| match setback {
            Setback::Overtaken => News::Notice(OFFERS_SHIFTED.to_owned()),
            Setback::Declined => status::declined(session.state().name(ActorId::FIRST)),
        }));
        if standing.seed.is_some_and(|seed| session.keep(seed)) {
            self.send(&ToHost::Kept(game));
            if self.joined.game.is_some() {
                let Joined { key, invitation, bind, entrant, .. } = self.joined.clone();
                self.joined = Joined::new(key, invitation, bind, entrant);
                (self.id, self.is_expected) = (MeetingId::fresh(), false);
            }
        }
        Some(())
    }

    /// Sends the player's request, if there is one.
    pub(super) fn catch_up(&mut self, session: Option<&mut Session>) {
        if let (Some(call), Some(game), Some(session)) = (&mut self.call, self.shown, session)
            && let Some(ask) = session.company.as_ref().and_then(|company| company.request.clone())
            && call.is_settled
            && !call.is_asking
        {
            (call.asked, call.is_asking) = (call.asked + 1, true);
            let (number, at) = (call.asked, session.events().len());
            call.channel.send(&ToHost::Request { number, game, at, ask });
        }
    }
}

impl Drop for Visiting {
    /// A meeting that came to no game leaves nothing to continue, unless one may have begun unheard.
    fn drop(&mut self) {
        let are_both_ready = self.lobby.as_ref().is_some_and(|lobby| lobby.ready == [true; 2]);
        let may_have_begun =
            self.is_expected && (self.state != LinkState::Linked || are_both_ready);
        let is_on_file = || self.context.store.meeting(self.id).is_ok_and(|it| it.is_some());
        if self.joined.game.is_none() && !may_have_begun && is_on_file() {
            self.context.store.forget_meeting(self.id);
        }
    }
}
