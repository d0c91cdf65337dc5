//! The host's side: it keeps the lobby, begins each game, and plays the guest's requests.

use std::collections::VecDeque;

use super::{
    context::PeerContext,
    doorway::{Caller, Doorway, Vacancy},
    feed::Feed,
    intake::{MOST_BYTES, MOST_EVENTS},
    lobby::{Lobby, SharedMode},
    messages::{Rejection, Setback, ToGuest, ToHost},
    status::{self, LinkState, News},
};
use crate::{
    content::Player,
    net::{Bind, Key, Listener, NetError, Parting, Post, Report},
    rules::{Scenario, Seed, Setup},
    session::Session,
    state::{ActorId, Event},
    store::{Hosted, Meeting, MeetingId, NewGame, Share},
};

/// A game that holds the guest's seat, from its start until the guest has its replay.
struct Reservation {
    id: MeetingId,
    setup: Setup,
    is_ending_saved: bool,
    /// How many of its events have been measured, and their size as JSON.
    measured: (usize, usize),
}

impl Reservation {
    fn new(id: MeetingId, setup: Setup) -> Self {
        Self { id, setup, is_ending_saved: false, measured: (0, 0) }
    }

    /// Whether a guest may add to `events`. Half of what a save can hold is left for the host to finish in.
    fn has_room(&mut self, events: &[Event]) -> bool {
        let (count, bytes) = self.measured;
        let more = serde_json::to_vec(events.get(count..).unwrap_or_default()).unwrap_or_default();
        self.measured = (events.len(), bytes + more.len());
        events.len() < MOST_EVENTS / 2 && self.measured.1 < MOST_BYTES / 2
    }
}

pub(super) struct Hosting {
    context: PeerContext,
    key: Key,
    /// For the first game, if the player has chosen one.
    seed: Option<Seed>,
    pub(super) post: Option<Post>,
    pub(super) lobby: Lobby,
    doorway: Doorway,
    guest: Option<Feed>,
    game: Option<Reservation>,
    has_left: bool,
    has_met_other_version: bool,
    failure: Option<NetError>,
    pub(super) news: VecDeque<News>,
}

impl Hosting {
    pub(super) fn new(
        context: PeerContext,
        key: Key,
        mut lobby: Lobby,
        seed: Option<Seed>,
    ) -> Self {
        lobby.change(&context.lists, |_| {});
        Self {
            context,
            key,
            seed,
            post: None,
            lobby,
            doorway: Doorway::default(),
            guest: None,
            game: None,
            has_left: false,
            has_met_other_version: false,
            failure: None,
            news: VecDeque::new(),
        }
    }

    /// With the seat held for the guest of an earlier sitting.
    pub(super) fn resume(
        context: PeerContext,
        id: MeetingId,
        Hosted { key, post, guest }: Hosted,
        setup: Setup,
    ) -> Option<Self> {
        let (mode, (hero, class)) = SharedMode::of(&setup)?;
        let lobby = Lobby::new(mode, context.store.entrant(hero, class));
        let mut hosting = Self::new(context, key, lobby, None);
        (hosting.post, hosting.doorway) = (Some(post), Doorway::held_by(guest));
        hosting.game = Some(Reservation::new(id, setup));
        Some(hosting)
    }

    /// Listens where the invitation leads, if there is one already.
    pub(super) fn listener_again(&self, bind: Bind) -> Option<Listener> {
        Some(Listener::again(self.key.clone(), self.post.clone()?, bind))
    }

    pub(super) fn state(&self) -> LinkState {
        match (&self.failure, self.doorway.knocking()) {
            (Some(error), _) => LinkState::Failed(error.clone().into()),
            _ if self.guest.is_some() => LinkState::Linked,
            _ if self.game.is_some() && self.has_left => LinkState::Left,
            _ if self.game.is_some() => LinkState::Lost,
            (_, Some(entrant)) => LinkState::Knocking(Box::new(entrant.clone())),
            _ if self.post.is_some() => LinkState::Vacant,
            _ => LinkState::Opening,
        }
    }

    /// Whether the guest has yet to see the end of a game.
    pub(super) fn holds_a_seat(&self) -> bool {
        self.game.is_some()
    }

    /// What the local network is told, while the seat is free.
    pub(super) fn listing(&self) -> Option<String> {
        let host = self.lobby.entrants[0].as_ref().filter(|_| self.vacancy() == Vacancy::Open)?;
        Some(format!("{} with {}", self.lobby.mode.name(), host.hero.name()))
    }

    fn vacancy(&self) -> Vacancy {
        match &self.game {
            _ if self.guest.is_some() => Vacancy::None,
            // Its guest may have the replay and no key any more, if its last word was lost.
            Some(game) if game.is_ending_saved => Vacancy::ByInvitation,
            Some(_) => Vacancy::None,
            None => Vacancy::Open,
        }
    }

    pub(super) fn change_lobby(&mut self, change: impl FnOnce(&mut Lobby)) {
        self.lobby.change(&self.context.lists, change);
    }

    pub(super) fn answer_knock(&mut self, accepts: bool) {
        self.doorway.answer(accepts).into_iter().for_each(|caller| self.seat(caller));
    }

    pub(super) fn send(&mut self, message: &ToGuest) {
        self.guest.iter_mut().for_each(|guest| guest.channel.send(message));
    }

    /// Gives up the guest's seat for good.
    pub(super) fn release(&mut self) {
        self.game.take().into_iter().for_each(|game| self.context.store.forget_meeting(game.id));
    }

    pub(super) fn take(&mut self, report: Report, session: Option<&mut Session>) {
        let seated = self.guest.as_ref().map(|guest| guest.channel.id);
        match report {
            Report::Listening(post) => {
                self.post = Some(post);
                self.keep_meeting();
            }
            Report::Connected(channel) => self.doorway.connect(channel),
            Report::Received(id, bytes) if Some(id) == seated => {
                let message = serde_json::from_slice(&bytes).map_err(|_| Parting::Garbled);
                if let Err(parting) = message.and_then(|message| self.hear(message, session)) {
                    self.unseat(parting);
                }
            }
            Report::Received(id, bytes) => {
                let (pass, before) =
                    (self.post.as_ref().and_then(|it| it.invitation.pass), self.doorway.holder);
                let message = serde_json::from_slice(&bytes).ok();
                let Some(caller) = self.doorway.hear(id, message, pass, self.vacancy()) else {
                    return;
                };
                if self.doorway.holder != before {
                    self.release();
                }
                self.seat(caller);
            }
            Report::Closed(id, parting) if Some(id) == seated => self.unseat(parting),
            Report::Closed(id, _) => self.doorway.disconnect(id),
            Report::Failed(error) => match error {
                NetError::Socket(_) | NetError::BeyondLoopback => self.failure = Some(error),
                NetError::RelayUnreachable(_) if self.post.is_none() => self.failure = Some(error),
                // Anyone on the network can call with another version, as often as they like.
                NetError::OtherVersion(_)
                    if std::mem::replace(&mut self.has_met_other_version, true) => {}
                _ => self.news.push_back(News::Notice(format!("Note: {error}."))),
            },
        }
    }

    fn seat(&mut self, Caller { channel, entrant, known }: Caller) {
        // Most likely it is dead, and has yet to be noticed.
        self.send(&ToGuest::Rejected(Rejection::Replaced));
        self.guest = Some(Feed::new(channel, known));
        self.change_lobby(|lobby| lobby.entrants[1] = Some(entrant));
    }

    fn unseat(&mut self, parting: Parting) {
        (self.guest, self.has_left) = (None, parting == Parting::Left);
        let dropped = |offence| News::Notice(format!("The guest {offence}, and was disconnected."));
        self.news.extend(parting.offence().map(dropped));
        self.change_lobby(|lobby| lobby.entrants[1] = None);
    }

    /// Fails if no honest guest would have sent `message`.
    fn hear(&mut self, message: ToHost, session: Option<&mut Session>) -> Result<(), Parting> {
        let reserved = self.game.as_ref().map(|game| game.id);
        match message {
            ToHost::Hello { .. } => return Err(Parting::Garbled),
            ToHost::Bring(entrant) => self.change_lobby(|lobby| lobby.entrants[1] = Some(entrant)),
            ToHost::Ready { revision, is_ready } => {
                let is_current = revision == self.lobby.revision && reserved.is_none();
                self.lobby.ready[1] = is_ready && is_current;
            }
            ToHost::Request { number, game, at, ask } => {
                let (guest, session) = self.guest.as_mut().zip(session).ok_or(Parting::Garbled)?;
                if self.game.as_mut().is_some_and(|game| !game.has_room(session.events())) {
                    return Err(Parting::TooFast);
                }
                if number > guest.replied {
                    let is_timely = Some(game) == reserved && at == session.events().len();
                    let played =
                        is_timely.then(|| session.ask(ActorId::SECOND, ask).ok()).flatten();
                    (guest.replied, guest.setback) =
                        (number, played.is_none().then_some(Setback::Overtaken));
                    self.news.extend(played.map(News::Played));
                }
            }
            ToHost::Ping(cell) => {
                self.news
                    .extend(session.filter(|it| it.can_ping(cell)).map(|_| News::Pinged(cell)));
            }
            ToHost::Kept(game) if Some(game) == reserved => {
                session.and_then(|it| it.finished_game()).ok_or(Parting::Garbled)?;
                self.release();
            }
            ToHost::Kept(_) => {}
        }
        Ok(())
    }

    /// Begins a game if both are ready, and sends the guest whatever is new.
    pub(super) fn catch_up(&mut self, session: Option<&mut Session>) {
        if self.game.is_none() && self.lobby.ready == [true; 2] && self.lobby.is_playable() {
            return self.begin(session.as_deref());
        }
        if let Some((game, session)) = self.game.as_mut().zip(session) {
            // Or a crash could leave the guest with an ending that the host never had.
            if session.finished_game().is_some()
                && !std::mem::replace(&mut game.is_ending_saved, true)
            {
                self.context.store.flush();
            }
            match (session.company.as_mut().and_then(|it| it.declined.take()), &mut self.guest) {
                (Some(ActorId::FIRST), _) => {
                    self.news.push_back(status::declined(session.state().name(ActorId::SECOND)));
                }
                (Some(_), Some(guest)) => guest.setback = Some(Setback::Declined),
                _ => {}
            }
            self.guest.iter_mut().for_each(|guest| guest.send_game(game.id, &game.setup, session));
        }
        self.guest.iter_mut().for_each(|guest| guest.send_lobby(&self.lobby));
    }

    fn begin(&mut self, last: Option<&Session>) {
        let Some(setup) =
            self.lobby.setup(last.and_then(|it| self.series_after(it)).unwrap_or_default())
        else {
            return;
        };
        // Any shorter seed could be found by trying them all against the first few rolls.
        let (id, seed) =
            (MeetingId::fresh(), self.seed.take().unwrap_or_else(|| Seed(rand::random())));
        let shared = Some(Share { meeting: id, own: ActorId::FIRST });
        let game = NewGame { setup, seed, players: [Player::Human; 2], daily: None, shared };
        let PeerContext { store, log, .. } = self.context.clone();
        // Settled here, since the guest is told the set-up as it is played.
        let game = store.admit(game);
        self.game = Some(Reservation::new(id, game.setup.clone()));
        self.keep_meeting();
        let (mut session, opening) = Session::begin(&store, game, &log);
        session.take_company(ActorId::FIRST);
        // The guest hears of no game that a crash could still undo.
        store.flush();
        self.change_lobby(|_| {});
        self.news.push_back(News::Began(Box::new(session), opening));
    }

    /// The running score, if the `last` game was a match between the same two.
    fn series_after(&self, last: &Session) -> Option<[u16; 2]> {
        let game = last.finished_game()?;
        let again = game.rematch(game.seed, last.state().ending?);
        let Scenario::Tourney { fighters, terms } = again.setup.scenario() else { return None };
        let names = self.lobby.cast().map(|it| it.map(|(hero, _)| hero.name().clone()));
        (fighters.clone().map(|(hero, _)| Some(hero.name().clone())) == names)
            .then_some(terms.series)
    }

    fn keep_meeting(&self) {
        if let (Some(game), Some(post), Some(guest)) = (&self.game, &self.post, self.doorway.holder)
        {
            let hosted = Hosted { key: self.key.clone(), post: post.clone(), guest };
            self.context.store.keep_meeting(game.id, Meeting::Hosted(Box::new(hosted)));
        }
    }
}
