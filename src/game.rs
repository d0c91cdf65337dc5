//! A game without a window, for other programs.

use crate::{
    content::{Gold, Hp},
    rules::{Command, Host, Refusal, Seed, Setup, Situation},
    state::{ActorId, Cell, Ending, Event},
};

/// One game, played by the same rule systems as in the window.
pub struct Game {
    host: Host,
    /// Without the details that only a replica needs.
    events: Vec<Event>,
}

impl Game {
    /// Begins a game. The same set-up, seed and commands always give the same events.
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let mut host = Host::default();
        let mut events = host.begin(setup, seed);
        events.retain(|event| !event.is_detail());
        Self { host, events }
    }

    /// Plays a command, and returns the events that it caused.
    ///
    /// # Errors
    ///
    /// A refused command changes nothing and rolls no die.
    pub fn send(&mut self, command: Command) -> Result<&[Event], Refusal> {
        let earlier = self.events.len();
        self.events
            .extend(self.host.submit(command)?.into_iter().filter(|event| !event.is_detail()));
        Ok(&self.events[earlier..])
    }

    /// Everything that has happened, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whose decision it is, until the game is over.
    pub fn active(&self) -> Option<ActorId> {
        Situation::of(&self.host.state()).decider()
    }

    /// The standing opponents of `actor`: the other duellist, or the monster in the room.
    pub fn foes(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        let state = self.host.state();
        let side = state.actor(actor).map(|actor| actor.side);
        let standing = state.actors.into_iter().filter(|other| !other.fallen);
        standing.filter(move |other| Some(other.side) != side).map(|other| other.id)
    }

    /// An actor's hit points, while it is in the game.
    pub fn hp(&self, actor: ActorId) -> Option<Hp> {
        self.host.state().actor(actor).map(|actor| actor.hp())
    }

    /// An actor's cell in a duel, or its room in a dungeon.
    pub fn position(&self, actor: ActorId) -> Option<Cell> {
        self.host.state().actor(actor)?.position
    }

    /// Whether anyone stands at `cell`.
    pub fn is_occupied(&self, cell: Cell) -> bool {
        self.host.state().actors.iter().any(|actor| !actor.fallen && actor.position == Some(cell))
    }

    /// The gold collected in a dungeon.
    pub fn gold(&self) -> Gold {
        self.host.state().purse.gold
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.host.state().ending
    }
}
