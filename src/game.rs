//! A game without a window, for other programs.

use bevy::ecs::world::World;

use crate::{
    content::{Gold, Hp},
    rules::{self, ActorId, Cell, Command, Ending, Event, Referee, Refusal, Seed, Setup},
    view::View,
};

/// One game, played by the same rule systems as in the window.
pub struct Game {
    world: World,
    events: Vec<Event>,
    view: View,
}

impl Game {
    /// Begins a game. The same set-up, seed and commands always give the same events.
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let mut world = rules::headless();
        let events = world.begin(setup, seed);
        Self { world, view: View::of(&events), events }
    }

    /// Plays a command, and returns the events that it caused.
    ///
    /// # Errors
    ///
    /// A refused command changes nothing and rolls no die.
    pub fn send(&mut self, command: Command) -> Result<&[Event], Refusal> {
        let earlier = self.events.len();
        self.events.extend(self.world.submit(command)?);
        let new = &self.events[earlier..];
        new.iter().for_each(|event| self.view.apply(event));
        Ok(new)
    }

    /// Everything that has happened, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whose decision it is, until the game is over.
    pub fn active(&self) -> Option<ActorId> {
        self.world.situation().decider()
    }

    /// The standing opponents of `actor`: the other duellist, or the monster in the room.
    pub fn foes(&self, actor: ActorId) -> impl Iterator<Item = ActorId> {
        let side = self.view.actor(actor).map(|actor| actor.sheet.side);
        let standing = self.view.actors.iter().filter(|other| !other.fallen);
        standing.filter(move |other| Some(other.sheet.side) != side).map(|other| other.sheet.id)
    }

    /// An actor's hit points, while it is in the game.
    pub fn hp(&self, actor: ActorId) -> Option<Hp> {
        self.view.actor(actor).map(|actor| actor.sheet.hp())
    }

    /// An actor's cell in a duel, or its room in a dungeon.
    pub fn position(&self, actor: ActorId) -> Option<Cell> {
        self.view.actor(actor)?.at
    }

    /// Whether anyone stands at `cell`.
    pub fn is_occupied(&self, cell: Cell) -> bool {
        self.view.actors.iter().any(|actor| !actor.fallen && actor.at == Some(cell))
    }

    /// The gold collected in a dungeon.
    pub fn gold(&self) -> Gold {
        self.view.purse.gold
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.view.ending
    }
}
