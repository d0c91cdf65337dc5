//! The friend on another computer: meeting, playing, losing touch and meeting again.
//!
//! A [`Peer`] lasts from Host or Join through any number of games. A front end plays its
//! [`Session`] as ever, and calls [`Peer::news`] after each command and whenever it is woken. That
//! sends what is new and takes what has come. None of this touches a socket or a clock, so tests
//! can stage any order of messages.

mod context;
mod doorway;
mod feed;
mod hosting;
mod intake;
mod lobby;
mod messages;
mod status;
#[cfg(test)]
mod tests;
mod visiting;

pub(crate) use context::PeerContext;
pub(crate) use lobby::{Lobby, SharedMode};
pub(crate) use status::{LinkState, News, PeerError};

use self::{
    hosting::Hosting,
    messages::{ToGuest, ToHost},
    visiting::Visiting,
};
use super::Session;
use crate::{
    net::{Invitation, Key, Link, Listener, Relay, Waker},
    rules::Seed,
    state::{ActorId, Cell},
    store::{Entrant, Joined, Unfinished},
};

/// Dropping it says goodbye, and ends all use of the network.
pub(crate) struct Peer {
    /// Before the link, which waits for its channels to close.
    side: Side,
    link: Option<Link>,
    waker: Waker,
}

enum Side {
    Host(Box<Hosting>),
    Guest(Box<Visiting>),
}

/// What Continue leads to: a game, a friend, or both.
pub(crate) enum Resumed<P = Peer> {
    Alone(Session),
    Hosting(P, Session),
    /// The game comes as news.
    Visiting(P),
}

impl Side {
    fn resume(context: PeerContext, unfinished: Unfinished) -> Resumed<Self> {
        let PeerContext { store, log, .. } = &context;
        let (id, hosted, setup, mut session) = match unfinished {
            Unfinished::Alone(saved) => return Resumed::Alone(Session::resume(store, saved, log)),
            Unfinished::Joined(id, joined) => {
                return Resumed::Visiting(Self::Guest(Box::new(Visiting::new(
                    context,
                    Some(id),
                    joined,
                ))));
            }
            Unfinished::Hosted(id, hosted, saved) => {
                (id, hosted, saved.game.setup.clone(), Session::resume(store, saved, log))
            }
            Unfinished::Undelivered(id, hosted, replay, path) => {
                (id, hosted, replay.game.setup.clone(), Session::recall(replay, path))
            }
        };
        let Some(hosting) = Hosting::resume(context, id, hosted, setup) else {
            return Resumed::Alone(session);
        };
        session.take_company(ActorId::FIRST);
        Resumed::Hosting(Self::Host(Box::new(hosting)), session)
    }
}

impl Peer {
    /// `seed` is for the first game.
    pub(crate) fn host(
        context: PeerContext,
        mode: SharedMode,
        entrant: Entrant,
        relay: Relay,
        seed: Option<Seed>,
    ) -> Self {
        let (key, waker) = (Key::fresh(), context.waker.clone());
        let link = Link::listen(Listener::new(key.clone(), context.bind, relay), waker.clone());
        let hosting = Hosting::new(context, key, Lobby::new(mode, entrant), seed);
        Self { side: Side::Host(Box::new(hosting)), link: Some(link), waker }
    }

    pub(crate) fn join(context: PeerContext, invitation: Invitation, entrant: Entrant) -> Self {
        let visiting = Visiting::invited(context.clone(), invitation, entrant);
        Self::connect(Side::Guest(Box::new(visiting)), context)
    }

    pub(crate) fn resume(context: PeerContext, unfinished: Unfinished) -> Resumed {
        match Side::resume(context.clone(), unfinished) {
            Resumed::Alone(session) => Resumed::Alone(session),
            Resumed::Hosting(side, session) => {
                Resumed::Hosting(Self::connect(side, context), session)
            }
            Resumed::Visiting(side) => Resumed::Visiting(Self::connect(side, context)),
        }
    }

    fn connect(side: Side, PeerContext { bind, waker, .. }: PeerContext) -> Self {
        let link = match &side {
            Side::Host(hosting) => {
                hosting.listener_again(bind).map(|it| Link::listen(it, waker.clone()))
            }
            Side::Guest(visiting) => {
                let Joined { key, invitation, bind, .. } = visiting.joined.clone();
                Some(Link::dial(key, invitation, bind, waker.clone()))
            }
        };
        Self { side, link, waker }
    }

    /// The next piece of news, if there is any. `session` is that of the last game to have begun.
    pub(crate) fn news(&mut self, mut session: Option<&mut Session>) -> Option<News> {
        let mut is_caught_up = false;
        loop {
            let news = match &mut self.side {
                Side::Host(hosting) => hosting.news.pop_front(),
                Side::Guest(visiting) => visiting.news.pop_front(),
            };
            if news.is_some() {
                return news;
            }
            let session = session.as_deref_mut();
            is_caught_up = !is_caught_up;
            match &mut self.side {
                Side::Host(hosting) if is_caught_up => {
                    hosting.catch_up(session);
                    self.link.as_ref()?.list(hosting.listing());
                }
                Side::Guest(visiting) if is_caught_up => visiting.catch_up(session),
                Side::Host(hosting) => hosting.take(self.link.as_mut()?.next_report()?, session),
                Side::Guest(visiting) => visiting.take(self.link.as_mut()?.next_report()?, session),
            }
            if matches!(self.state(), LinkState::Failed(_)) {
                self.link = None;
            }
        }
    }

    pub(crate) fn is_host(&self) -> bool {
        matches!(self.side, Side::Host(_))
    }

    /// This player's place in the lobby's pairs.
    pub(crate) fn seat(&self) -> usize {
        usize::from(!self.is_host())
    }

    pub(crate) fn state(&self) -> LinkState {
        match &self.side {
            Side::Host(hosting) => hosting.state(),
            Side::Guest(visiting) => visiting.state.clone(),
        }
    }

    /// The same in a sentence. In a game, the friend goes by the name of their hero in it.
    pub(crate) fn state_line(&self, session: Option<&Session>) -> String {
        let playing = session.filter(|it| it.state().ending.is_none() || !self.is_between_games());
        let playing =
            playing.and_then(|it| Some(it.state().name(it.own_hero()?.opponent()).to_owned()));
        let waiting = || Some(self.lobby()?.cast()[1 - self.seat()].as_ref()?.0.name().to_string());
        let words =
            self.state().words(playing.or_else(waiting).as_deref().unwrap_or("your friend"));
        let is_held_up =
            self.state() != LinkState::Linked && session.is_some_and(Session::awaits_host);
        if is_held_up { words + " Your move is played then." } else { words }
    }

    /// A host's, once it has one.
    pub(crate) fn invitation(&self) -> Option<&Invitation> {
        let Side::Host(hosting) = &self.side else { return None };
        hosting.post.as_ref().map(|post| &post.invitation)
    }

    /// The same as the command line prints it.
    pub(crate) fn invite_line(&self) -> Option<String> {
        self.invitation().map(|invitation| format!("Invite: {invitation}"))
    }

    pub(crate) fn lobby(&self) -> Option<&Lobby> {
        match &self.side {
            Side::Host(hosting) => Some(&hosting.lobby),
            Side::Guest(visiting) => visiting.lobby.as_ref(),
        }
    }

    /// Whether both have all of the last game, if there was one.
    pub(crate) fn is_between_games(&self) -> bool {
        match &self.side {
            Side::Host(hosting) => !hosting.holds_a_seat(),
            Side::Guest(visiting) => visiting.joined.game.is_none(),
        }
    }

    /// What this player brings to the next game.
    pub(crate) fn entrant(&self) -> Option<&Entrant> {
        match &self.side {
            Side::Host(hosting) => hosting.lobby.entrants[0].as_ref(),
            Side::Guest(visiting) => Some(&visiting.joined.entrant),
        }
    }

    pub(crate) fn bring(&mut self, entrant: Entrant) {
        match &mut self.side {
            Side::Host(hosting) => hosting.change_lobby(|lobby| lobby.entrants[0] = Some(entrant)),
            Side::Guest(visiting) => visiting.bring(entrant),
        }
        self.waker.wake();
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool) {
        match &mut self.side {
            Side::Host(hosting) => hosting.lobby.ready[0] = is_ready,
            Side::Guest(visiting) => visiting.set_ready(is_ready),
        }
        self.waker.wake();
    }

    /// Only a host's choice counts.
    pub(crate) fn set_mode(&mut self, mode: SharedMode) {
        if let Side::Host(hosting) = &mut self.side {
            hosting.change_lobby(|lobby| lobby.mode = mode);
        }
        self.waker.wake();
    }

    pub(crate) fn answer_knock(&mut self, accepts: bool) {
        if let Side::Host(hosting) = &mut self.side {
            hosting.answer_knock(accepts);
        }
        self.waker.wake();
    }

    pub(crate) fn ping(&mut self, cell: Cell) {
        match &mut self.side {
            Side::Host(hosting) => hosting.send(&ToGuest::Ping(cell)),
            Side::Guest(visiting) => visiting.send(&ToHost::Ping(cell)),
        }
    }

    /// Deletes a guest's seat in an unfinished game.
    pub(crate) fn discard(mut self) {
        if let Side::Guest(visiting) = &mut self.side {
            visiting.discard();
        }
    }

    /// Whether a host's guest is away from an unfinished game.
    pub(crate) fn may_go_on_alone(&self, session: &Session) -> bool {
        self.is_host() && self.state() != LinkState::Linked && session.state().ending.is_none()
    }

    /// Gives the guest's seat up for good, and leaves `session` to this computer.
    pub(crate) fn go_on_alone(&mut self, session: &mut Session) {
        if let Side::Host(hosting) = &mut self.side {
            hosting.release();
            session.part_company();
        }
    }
}
