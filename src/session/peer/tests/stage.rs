//! Two players' ends, and the wire between them.

use std::{fs, path::Path};

use tempfile::TempDir;
use tokio::sync::mpsc::{Receiver, Sender};

use crate::{
    ai::delve::{Delver, Policy},
    content::{Difficulty, Hero, HeroClass, Lists, Pace, Stats, Weapon, tourney::BestOf},
    net::{
        Bind, Channel, ChannelId, Invitation, Key, Link, Parting, Pass, PeerId, Post, Report, Waker,
    },
    rules::{Action, Command, Seed, Situation, Venue},
    session::{
        Seat, Session,
        peer::{
            Lobby, News, Peer, PeerContext, Resumed, SharedMode, Side, hosting::Hosting,
            visiting::Visiting,
        },
    },
    state::{ActorId, Event},
    store::{Entrant, Joined, LogTarget, Store},
};

pub(super) const SEED: Seed = Seed(8_675_309_123_456);
pub(super) const DUEL: SharedMode = SharedMode::Duel { pace: Pace::Quick, venue: Venue::Arena };
pub(super) const TOURNEY: SharedMode = SharedMode::Tourney { best_of: BestOf::ALL[1], board: None };
pub(super) const DELVE: SharedMode = SharedMode::Delve { difficulty: Difficulty::STANDARD };

pub(super) fn entrant(name: &str) -> Entrant {
    let hero =
        Hero::new(name, Stats::new(5, 3, 2).unwrap(), Weapon::standard()[1].clone()).unwrap();
    Entrant { hero, class: HeroClass::Warrior, is_locked: false }
}

fn context(folder: &TempDir) -> PeerContext {
    let (store, log) = (Store::open(Some(folder.path().to_owned())), LogTarget::default());
    PeerContext {
        store,
        lists: Lists::default(),
        log,
        bind: Bind::loopback(),
        waker: Waker::default(),
    }
}

/// One computer, with a front end that keeps what it is told.
pub(super) struct End {
    pub(super) peer: Peer,
    pub(super) session: Option<Session>,
    pub(super) store: Store,
    /// The sentences of the log, and the notices.
    pub(super) told: Vec<String>,
    reports: Sender<Report>,
    key: PeerId,
    delver: Delver,
    pub(super) folder: TempDir,
}

impl End {
    fn new(folder: TempDir, key: &Key, side: impl FnOnce(PeerContext) -> Side) -> Self {
        let (context, (link, reports)) = (context(&folder), Link::staged());
        let store = context.store.clone();
        let peer = Peer { side: side(context), link: Some(link), waker: Waker::default() };
        let delver = Delver::new(Policy::Sensible);
        Self {
            peer,
            session: None,
            store,
            told: Vec::new(),
            reports,
            key: key.id(),
            delver,
            folder,
        }
    }

    pub(super) fn host(mode: SharedMode) -> Self {
        let (key, lobby) = (Key::fresh(), Lobby::new(mode, entrant("Ada")));
        let side =
            |context| Side::Host(Box::new(Hosting::new(context, key.clone(), lobby, Some(SEED))));
        let mut host = Self::new(TempDir::new().unwrap(), &key, side);
        let post = Post { invitation: Invitation::of(&key, Pass::fresh()), sockets: Vec::new() };
        host.report(Report::Listening(post));
        host
    }

    pub(super) fn guest(invitation: Invitation, entrant: Entrant) -> Self {
        let key = Key::fresh();
        let joined = Joined::new(key.clone(), invitation, Bind::loopback(), entrant);
        let side = |context| Side::Guest(Box::new(Visiting::new(context, None, joined)));
        Self::new(TempDir::new().unwrap(), &key, side)
    }

    /// Starts again from `disk`, and chooses Join.
    pub(super) fn join_from(disk: TempDir, invitation: Invitation, entrant: Entrant) -> Self {
        let visiting = Visiting::invited(context(&disk), invitation, entrant);
        let key = visiting.joined.key.clone();
        Self::new(disk, &key, |_| Side::Guest(Box::new(visiting)))
    }

    pub(super) fn invitation(&self) -> Invitation {
        self.peer.invitation().unwrap().clone()
    }

    /// The data folder as a kill would leave it now.
    pub(super) fn disk(&self) -> TempDir {
        let copy = TempDir::new().unwrap();
        self.store.flush();
        for file in files_in(self.folder.path()) {
            let to = copy.path().join(file.strip_prefix(self.folder.path()).unwrap());
            fs::create_dir_all(to.parent().unwrap()).unwrap();
            fs::copy(file, to).unwrap();
        }
        copy
    }

    /// Starts again from `disk`, and chooses Continue.
    pub(super) fn continue_from(&mut self, disk: TempDir) {
        let context = context(&disk);
        let [last] = &context.store.unfinished()[..] else { panic!("not one game to continue") };
        let ((link, reports), store) = (Link::staged(), context.store.clone());
        let (side, session) = match Side::resume(context, store.reopen(&last.id).unwrap()) {
            Resumed::Hosting(side, session) => (side, Some(session)),
            Resumed::Visiting(side) => (side, None),
            Resumed::Alone(_) => panic!("the friend is forgotten"),
        };
        self.peer = Peer { side, link: Some(link), waker: Waker::default() };
        (self.session, self.store, self.reports) = (session, store, reports);
        self.folder = disk;
    }

    pub(super) fn report(&mut self, report: Report) {
        // A guest that has given up hears nothing more.
        let _ = self.reports.try_send(report);
        self.hear();
    }

    pub(super) fn hear(&mut self) {
        while let Some(news) = self.peer.news(self.session.as_mut()) {
            match news {
                News::Began(session, played) => {
                    self.session = Some(*session);
                    self.told.extend(played.sentences);
                }
                News::Played(played) => self.told.extend(played.sentences),
                News::Pinged(cell) => self.told.push(format!("ping {cell}")),
                News::Notice(words) => self.told.push(words),
            }
        }
    }

    pub(super) fn session(&mut self) -> &mut Session {
        self.session.as_mut().unwrap()
    }

    pub(super) fn events(&self) -> &[Event] {
        self.session.as_ref().map_or(&[], Session::events)
    }

    pub(super) fn has_told(&self, words: &str) -> bool {
        self.told.iter().any(|line| line.contains(words))
    }

    /// Makes the decision that is due here, if any, and returns the command unless it was an answer.
    pub(super) fn decide(&mut self) -> Option<Option<Command>> {
        let session = self.session.as_mut()?;
        let (actor, seat) = (session.own_hero()?, session.awaited()?.1);
        // Between fights either may pick a reward first.
        let is_quiet =
            matches!(session.situation(), Situation::Camp(_)) && session.proposal().is_none();
        (seat == Seat::Person || is_quiet && !session.awaits_host()).then_some(())?;
        if session.is_asked() {
            return session.answer(true).ok().map(|_| None);
        }
        let action = match session.situation() {
            Situation::Fight(fight) => Action::Fight(fight.likeliest_target(fight.active()?)?.id),
            Situation::Interval(interval) => interval.offers()[0].into(),
            _ => self.delver.decide(&session.state()).filter(|it| it.actor == actor)?.action,
        };
        let command = Command::new(actor, action);
        session.submit(Seat::Person, command).ok().map(|_| Some(command))
    }
}

pub(super) fn files_in(dir: &Path) -> Vec<std::path::PathBuf> {
    let paths = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// One connection. Pairs have the host's first.
pub(super) struct Wire {
    ids: [ChannelId; 2],
    unsent: [Receiver<Vec<u8>>; 2],
}

impl Wire {
    pub(super) fn connect(host: &mut End, guest: &mut End) -> Self {
        let [(hosts, from_host), (guests, from_guest)] = [guest.key, host.key].map(Channel::open);
        let wire = Self { ids: [hosts.id, guests.id], unsent: [from_host, from_guest] };
        host.report(Report::Connected(hosts));
        guest.report(Report::Connected(guests));
        wire
    }

    /// What one side has sent, which is then up to the caller to deliver.
    pub(super) fn take(&mut self, from: usize) -> Vec<Vec<u8>> {
        std::iter::from_fn(|| self.unsent[from].try_recv().ok()).collect()
    }

    pub(super) fn deliver(&self, to: &mut End, message: Vec<u8>) {
        to.report(Report::Received(self.ids[to.peer.seat()], message));
    }

    /// Carries messages until both are quiet, and returns the host's.
    pub(super) fn carry(&mut self, host: &mut End, guest: &mut End) -> Vec<Vec<u8>> {
        let mut heard = Vec::new();
        loop {
            host.hear();
            guest.hear();
            let [down, up] = [0, 1].map(|from| self.take(from));
            if down.is_empty() && up.is_empty() {
                return heard;
            }
            heard.extend(down.clone());
            down.into_iter().for_each(|message| self.deliver(guest, message));
            up.into_iter().for_each(|message| self.deliver(host, message));
        }
    }

    /// Loses whatever is on its way.
    pub(super) fn cut(&self, host: &mut End, guest: &mut End) {
        host.report(Report::Closed(self.ids[0], Parting::Silent));
        guest.report(Report::Closed(self.ids[1], Parting::Silent));
    }
}

/// Ada, who hosts, and Bo.
pub(super) struct Friends {
    pub(super) host: End,
    pub(super) guest: End,
    pub(super) wire: Wire,
    /// All that the host has sent.
    pub(super) heard: Vec<Vec<u8>>,
    /// All that either has asked for.
    pub(super) commands: Vec<Command>,
}

impl Friends {
    pub(super) fn in_the_lobby(mode: SharedMode, brought: Entrant) -> Self {
        let mut host = End::host(mode);
        let mut guest = End::guest(host.invitation(), brought);
        let wire = Wire::connect(&mut host, &mut guest);
        let mut friends = Self { host, guest, wire, heard: Vec::new(), commands: Vec::new() };
        friends.carry();
        friends
    }

    pub(super) fn playing(mode: SharedMode) -> Self {
        let mut friends = Self::in_the_lobby(mode, entrant("Bo"));
        friends.say_ready();
        friends
    }

    pub(super) fn say_ready(&mut self) {
        self.host.peer.set_ready(true);
        self.guest.peer.set_ready(true);
        self.carry();
    }

    pub(super) fn carry(&mut self) {
        self.heard.extend(self.wire.carry(&mut self.host, &mut self.guest));
    }

    pub(super) fn reconnect(&mut self) {
        self.wire.cut(&mut self.host, &mut self.guest);
        self.wire = Wire::connect(&mut self.host, &mut self.guest);
        self.carry();
    }

    /// One decision, which is not carried yet.
    pub(super) fn decide(&mut self) -> bool {
        let decided = self.host.decide().or_else(|| self.guest.decide());
        self.commands.extend(decided.flatten());
        decided.is_some()
    }

    pub(super) fn play_until(&mut self, is_enough: impl Fn(&Session) -> bool) {
        while !is_enough(self.host.session()) {
            assert!(self.decide(), "both are waiting: {:?}", self.host.told.last());
            self.carry();
        }
    }

    pub(super) fn play_to_the_guests_turn(&mut self) {
        self.play_until(|session| session.awaited() == Some((ActorId::SECOND, Seat::Remote)));
    }

    /// Plays to the end, of which each must then have the one same replay, and nothing to continue.
    #[track_caller]
    pub(super) fn finish(&mut self) {
        self.play_until(|session| session.finished_game().is_some());
        for end in [&self.host, &self.guest] {
            let [record] = &end.store.history()[..] else { panic!("not one record") };
            let replay = crate::store::Replay::read(&record.replay).unwrap();
            assert!(replay.events == self.host.events() && replay.game.seed == SEED);
            assert!(end.store.unfinished().is_empty() && end.store.meetings().is_empty());
        }
    }
}
