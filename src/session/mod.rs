//! One game in play, for the window and the terminal alike: who may act, the rules, and the record.
//!
//! A front end sends commands and is handed events. It reads a replica, and never the host.

mod question;
mod seats;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(crate) use question::{Answer, Question};
pub(crate) use seats::{Seat, StandIn};

use self::seats::Seats;
use crate::{
    content::Player,
    present::Narrator,
    rules::{Command, Host, Refusal, Situation},
    state::{ActorId, Event, GameState},
    store::{LogTarget, NewGame, Recorder, SavedGame, Store},
};

/// Why the computer will not stand in.
pub(crate) const IN_PERSON: &str = "A rung of the ladder has to be won in person.";

/// A game that is being played, saved and logged.
pub(crate) struct Session {
    host: Host,
    /// The replica, which is up to date after every command.
    narrator: Narrator,
    events: Vec<Event>,
    seats: Seats,
    recorder: Recorder,
}

/// What came of an accepted command, or of a game's opening.
pub(crate) struct Played {
    pub(crate) events: Vec<Event>,
    pub(crate) sentences: Vec<String>,
}

impl Session {
    pub(crate) fn begin(store: &Store, game: NewGame, log: &LogTarget) -> (Self, Played) {
        let (mut host, game) = (Host::default(), store.admit(game));
        let opening = host.begin(&game.setup, game.seed);
        let mut session = Self::new(host, Recorder::begin(store, game, log), Vec::new());
        let played = session.record(opening);
        (session, played)
    }

    pub(crate) fn resume(store: &Store, saved: SavedGame, log: &LogTarget) -> Self {
        let (mut host, recorder) = (Host::default(), Recorder::resume(store, &saved, log));
        host.resume(saved.secrets, &saved.events);
        let mut session = Self::new(host, recorder, saved.events);
        session.seats.watch(&session.narrator.state());
        session
    }

    fn new(host: Host, recorder: Recorder, events: Vec<Event>) -> Self {
        let seats = Seats::new(recorder.game().players, recorder.game().seed);
        Self { host, narrator: Narrator::after(&events), events, seats, recorder }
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
        self.situation().decider().map(|actor| (actor, self.seats.holder(actor)))
    }

    /// Plays a command, if it comes `from` the seat that holds its hero.
    pub(crate) fn submit(&mut self, from: Seat, command: Command) -> Result<Played, Refusal> {
        if self.state().ending.is_none() && self.seats.holder(command.actor) != from {
            return Err(Refusal::NotYourTurn);
        }
        let events = self.host.submit(command)?;
        self.seats.count_turns(command.actor, &events);
        Ok(self.record(events))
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
        let sentences = self.narrator.tell_all(&events);
        let state = self.narrator.state();
        self.recorder.record(&events, &sentences, &state, self.host.secrets());
        self.seats.watch(&state);
        self.events.extend_from_slice(&events);
        Played { events, sentences }
    }

    pub(crate) fn seats(&self) -> &Seats {
        &self.seats
    }

    /// Whether the players may change.
    pub(crate) fn allows_stand_ins(&self) -> bool {
        self.recorder.game().rival().is_none()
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
        self.recorder.set_players(players);
    }

    /// The game's set-up and seed, which would tell the dice to come and so wait for its end.
    pub(crate) fn finished_game(&self) -> Option<&NewGame> {
        self.state().ending.map(|_| self.recorder.game())
    }

    /// Where its replay is, once it has ended and the store has been flushed.
    pub(crate) fn replay_path(&self) -> PathBuf {
        self.recorder.replay_path()
    }
}
