//! One game in play, for the window and the terminal alike: who may act, the rules, and the record.
//!
//! A front end sends commands and is handed events. It reads a replica, and never the host.

mod actions_as_json;
mod company;
mod peer;
mod question;
mod seats;
mod shifted_offers;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(crate) use company::without_guest;
pub(crate) use peer::{LinkState, Lobby, News, Peer, PeerContext, PeerError, Resumed, SharedMode};
pub(crate) use question::{Answer, Question};
pub(crate) use seats::{Seat, StandIn};
pub(crate) use shifted_offers::OFFERS_SHIFTED;

use self::{
    company::{Ask, Company},
    seats::Seats,
};
use crate::{
    content::{Player, Terms},
    present::Narrator,
    rules::{Command, Host, Refusal, Seed, Situation},
    state::{ActorId, Cell, Event, GameState},
    store::{GuestRecorder, LogTarget, NewGame, Recorder, Replay, SavedGame, Store},
};

/// Why the computer will not stand in.
pub(crate) const IN_PERSON: &str = "A rung of the ladder has to be won in person.";

/// A game that is being played, saved and logged.
pub(crate) struct Session {
    source: Source,
    /// The replica, which is up to date after every command.
    narrator: Narrator,
    events: Vec<Event>,
    seats: Seats,
    company: Option<Company>,
}

/// Where a session's events come from, and what keeps them.
enum Source {
    Rules(Box<Host>, Box<Recorder>),
    /// Another computer runs the rules.
    Guest(Box<GuestRecorder>),
    /// The game was over already, and has its replay at this path.
    Replay(Box<NewGame>, PathBuf),
}

/// What came of an accepted command, or of a game's opening. A proposal comes to nothing yet, and so
/// does a guest's command.
#[derive(Default)]
pub(crate) struct Played {
    pub(crate) events: Vec<Event>,
    pub(crate) sentences: Vec<String>,
}

impl Session {
    pub(crate) fn begin(store: &Store, game: NewGame, log: &LogTarget) -> (Self, Played) {
        let (mut host, game) = (Box::<Host>::default(), store.admit(game));
        let (opening, seats) =
            (host.begin(&game.setup, game.seed), Seats::new(game.players, game.seed));
        let source = Source::Rules(host, Box::new(Recorder::begin(store, game, log)));
        let mut session = Self::new(source, seats, Vec::new());
        let played = session.record(opening);
        (session, played)
    }

    pub(crate) fn resume(store: &Store, saved: SavedGame, log: &LogTarget) -> Self {
        let (mut host, recorder) = (Box::<Host>::default(), Recorder::resume(store, &saved, log));
        host.resume(saved.secrets, &saved.events);
        let seats = Seats::new(saved.game.players, saved.game.seed);
        Self::new(Source::Rules(host, Box::new(recorder)), seats, saved.events)
    }

    /// A guest's, after the host's `events`, of which the first `told` are no news.
    fn visit(recorder: GuestRecorder, mut events: Vec<Event>, told: usize) -> (Self, Played) {
        // The seed only varies the computer's lapses, when it stands in.
        let (news, seats) = (events.split_off(told), Seats::new([Player::Human; 2], Seed(0)));
        let mut session = Self::new(Source::Guest(Box::new(recorder)), seats, events);
        session.take_company(ActorId::SECOND);
        let played = session.record(news);
        (session, played)
    }

    fn recall(Replay { game, events, .. }: Replay, path: PathBuf) -> Self {
        let seats = Seats::new(game.players, game.seed);
        Self::new(Source::Replay(Box::new(game), path), seats, events)
    }

    fn new(source: Source, mut seats: Seats, events: Vec<Event>) -> Self {
        let narrator = Narrator::after(&events);
        if !events.is_empty() {
            seats.watch(&narrator.state());
        }
        Self { source, narrator, events, seats, company: None }
    }

    /// From now on only the `own` hero is played here.
    fn take_company(&mut self, own: ActorId) {
        (self.company, self.seats.remote) = (Some(Company::new(own)), Some(own.opponent()));
    }

    pub(crate) fn state(&self) -> GameState<'_> {
        self.narrator.state()
    }

    pub(crate) fn situation(&self) -> Situation<'_> {
        Situation::of(&self.state())
    }

    /// Everything that has happened, oldest first.
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    /// The hero whose decision it is and who is to make it, until the game is over.
    pub(crate) fn awaited(&self) -> Option<(ActorId, Seat)> {
        let decider = self.situation().decider()?;
        self.awaited_in_company(decider).or(Some((decider, self.seats.holder(decider))))
    }

    /// Plays a command, if it comes `from` the seat that holds its hero.
    pub(crate) fn submit(&mut self, from: Seat, command: Command) -> Result<Played, Refusal> {
        if self.state().ending.is_none() && self.seats.holder(command.actor) != from {
            return Err(Refusal::NotYourTurn);
        }
        match self.company {
            Some(_) => self.ask(command.actor, Ask::Play(vec![command.action])),
            None => self.run(command),
        }
    }

    fn run(&mut self, command: Command) -> Result<Played, Refusal> {
        let Source::Rules(host, _) = &mut self.source else { return Err(Refusal::GameOver) };
        let events = host.submit(command)?;
        self.seats.count_turns(command.actor, &events);
        let played = self.record(events);
        if self.proposal().is_some_and(|proposal| !self.stands(proposal)) {
            self.company.iter_mut().for_each(|company| company.proposal = None);
        }
        Ok(played)
    }

    /// Takes the next `events` of a host on another computer.
    fn follow(&mut self, events: Vec<Event>) -> Played {
        if events.is_empty() {
            return Played::default();
        }
        let decider = self.situation().decider();
        decider.into_iter().for_each(|actor| self.seats.count_turns(actor, &events));
        self.record(events)
    }

    /// Puts a guest's finished game away, and tells whether that has worked.
    fn keep(&mut self, seed: Seed) -> bool {
        let Source::Guest(recorder) = &mut self.source else { return false };
        if recorder.finished_game().is_none() {
            recorder.finish(seed, &self.events);
        }
        recorder.is_kept()
    }

    /// Whether `cell` is on the board, or between fights on the map.
    pub(crate) fn can_ping(&self, cell: Cell) -> bool {
        let state = self.state();
        let size = state.fight.map(|it| it.board.size()).or(state.map.map(|it| it.rooms.size()));
        self.company.is_some() && size.is_some_and(|size| size.contains(cell))
    }

    /// Plays one command, if the decision is the computer's. If it finds none, a person takes over.
    pub(crate) fn play_computer(&mut self) -> Option<Played> {
        let (actor, Seat::Computer) = self.awaited()? else { return None };
        let command = self.seats.decide(actor, &self.narrator.state());
        self.play_for(actor, command)
    }

    /// The awaited decision, if it is the computer's and takes some thought.
    pub(crate) fn question(&self) -> Option<Question> {
        self.state().tourney.as_ref()?;
        let (actor, Seat::Computer) = self.awaited()? else { return None };
        let (thinker, player) = (self.seats.thinker.clone(), self.seats.player(actor));
        Some(Question { thinker, player, events: self.events.clone() })
    }

    /// Plays the answer to a [`question`](Self::question), unless things have changed since.
    pub(crate) fn play_answer(&mut self, answer: Answer) -> Option<Played> {
        let (actor, _) = self.awaited()?;
        let holds = (answer.player, answer.events) == (self.seats.player(actor), self.events.len());
        holds.then(|| self.play_for(actor, answer.command))?
    }

    fn play_for(&mut self, actor: ActorId, command: Option<Command>) -> Option<Played> {
        let played = command.and_then(|command| self.submit(Seat::Computer, command).ok());
        if played.is_none() {
            self.give_to_person(actor);
        }
        played
    }

    fn record(&mut self, events: Vec<Event>) -> Played {
        let offers = self.offers_before(&events);
        let sentences = self.narrator.tell_all(&events);
        let state = self.narrator.state();
        match &mut self.source {
            Source::Rules(host, recorder) => {
                recorder.record(&events, &sentences, &state, host.secrets())
            }
            Source::Guest(recorder) => recorder.record(&events, &sentences, &state),
            Source::Replay(..) => {}
        }
        self.seats.watch(&state);
        offers.iter().for_each(|before| self.note_shift(before));
        self.events.extend_from_slice(&events);
        Played { events, sentences }
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.seats
    }

    /// Whether the players may change.
    pub(crate) fn allows_stand_ins(&self) -> bool {
        self.state().tourney.as_ref().is_none_or(|game| game.terms.rival.is_none())
    }

    /// Lets the computer play `actor` for a while.
    pub(crate) fn hand_over(&mut self, actor: ActorId, stand_in: StandIn) {
        self.seats.hand_over(actor, stand_in);
    }

    /// Dismisses the stand-ins. In a duel between computers, the person takes the active fighter.
    pub(crate) fn take_back(&mut self) {
        match self.awaited() {
            Some((actor, _)) if !self.seats.players().contains(&Player::Human) => {
                self.give_to_person(actor)
            }
            _ => self.set_players(self.seats.players()),
        }
    }

    fn give_to_person(&mut self, actor: ActorId) {
        let mut players = self.seats.players();
        players[actor.seat()] = Player::Human;
        self.set_players(players);
    }

    /// Changes who decides for each duellist, also in the save.
    pub(crate) fn set_players(&mut self, players: [Player; 2]) {
        self.seats.set_players(players);
        if let Source::Rules(_, recorder) = &mut self.source {
            recorder.set_players(players);
        }
    }

    /// The game's set-up and seed, which would tell the dice to come and so wait for its end.
    pub(crate) fn finished_game(&self) -> Option<&NewGame> {
        match &self.source {
            Source::Rules(_, recorder) => self.state().ending.map(|_| recorder.game()),
            Source::Guest(recorder) => recorder.finished_game(),
            Source::Replay(game, _) => Some(game),
        }
    }

    /// How far the player at this computer had come before a delve.
    pub(crate) fn own_terms(&self) -> Option<&Terms> {
        match &self.source {
            Source::Rules(_, recorder) => recorder.game().own_terms(),
            Source::Guest(recorder) => recorder.own_terms(),
            Source::Replay(game, _) => game.own_terms(),
        }
    }

    pub(crate) fn title(&self) -> String {
        match &self.source {
            Source::Rules(_, recorder) => recorder.game().title(),
            Source::Guest(recorder) => recorder.title(),
            Source::Replay(game, _) => game.title(),
        }
    }

    /// Where its replay is, once it has ended and the store has been flushed.
    pub(crate) fn replay_path(&self) -> PathBuf {
        match &self.source {
            Source::Rules(_, recorder) => recorder.replay_path(),
            Source::Guest(recorder) => recorder.replay_path(),
            Source::Replay(_, path) => path.clone(),
        }
    }
}
