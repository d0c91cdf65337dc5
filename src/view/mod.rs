//! What a player knows of a game, folded from its events alone.
//!
//! The board, the panels, the terminal's maps and the log's sentences all read this. So a replay
//! is the same view fed recorded events. Any sequence of events folds without a panic.

mod check;
mod fold;
mod rooms;

pub(crate) use rooms::Find;
use rooms::Rooms;

use crate::{
    content::{Gold, Name, Pace, Steps, Theme, Turns},
    rules::{ActorId, Board, Cell, Depth, Ending, Event, Hoard, Purse, Round, Sheet, Side},
};

/// Which game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Duel(Pace),
    Dungeon { goal: Gold },
    Delve { toll: Gold, fee: Gold, floors: u8 },
}

/// A game as it stands after some of its events.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View {
    /// Known from the first event on.
    pub(crate) mode: Option<Mode>,
    /// In the order that they joined. Monsters are dropped once the hero has moved on.
    pub(crate) actors: Vec<ActorView>,
    pub(crate) fight: Option<FightView>,
    /// The dungeon, or Delve's present floor.
    pub(crate) map: Option<MapView>,
    /// Delve's floors above the present one.
    pub(crate) floors_above: Vec<MapView>,
    pub(crate) purse: Purse,
    /// What last wounded a hero.
    pub(crate) last_harm: Option<Culprit>,
    pub(crate) ending: Option<Ending>,
}

/// One hero or monster.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ActorView {
    pub(crate) sheet: Sheet,
    /// A cell in a fight, or a room in the classic dungeon.
    pub(crate) at: Option<Cell>,
    pub(crate) disarmed: Turns,
    pub(crate) braced: bool,
    pub(crate) fallen: bool,
}

/// A fight on a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FightView {
    pub(crate) board: Board,
    pub(crate) hoard: Option<Hoard>,
    pub(crate) order: Vec<ActorId>,
    pub(crate) round: Round,
    pub(crate) turn: Option<TurnView>,
}

/// The turn in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TurnView {
    pub(crate) actor: ActorId,
    pub(crate) steps_left: Steps,
    pub(crate) action_left: bool,
}

/// The rooms that have been seen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MapView {
    /// Only Delve's floors have names.
    pub(crate) name: Option<Name>,
    pub(crate) depth: Depth,
    pub(crate) theme: Theme,
    pub(crate) rooms: Rooms,
    /// Every room entered, in order, the first included.
    pub(crate) route: Vec<Cell>,
    /// The room that the hero or the party is in.
    pub(crate) here: Cell,
}

/// The cause of a wound.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Culprit {
    Actor(Name),
    Spikes,
}

impl View {
    /// The view after all of `events`.
    pub(crate) fn of<'a>(events: impl IntoIterator<Item = &'a Event>) -> Self {
        let mut view = Self::default();
        events.into_iter().for_each(|event| view.apply(event));
        view
    }

    pub(crate) fn actor(&self, id: ActorId) -> Option<&ActorView> {
        self.actors.iter().find(|actor| actor.sheet.id == id)
    }

    /// An actor's name, for sentences.
    pub(crate) fn name(&self, id: ActorId) -> &str {
        self.actor(id).map_or("Someone", |actor| actor.sheet.name.as_str())
    }

    pub(crate) fn heroes(&self) -> impl Iterator<Item = &ActorView> {
        self.actors.iter().filter(|actor| actor.is_hero())
    }

    /// The monsters that are still standing.
    pub(crate) fn monsters(&self) -> impl Iterator<Item = &ActorView> {
        self.actors.iter().filter(|actor| !actor.is_hero() && !actor.fallen)
    }

    pub(crate) fn turn(&self) -> Option<TurnView> {
        self.fight.as_ref()?.turn
    }
}

impl MapView {
    /// The rooms that have been entered, which leaves out the one that the hero began in.
    pub(crate) fn rooms_entered(&self) -> usize {
        self.rooms.visited_count().saturating_sub(1)
    }
}

impl ActorView {
    pub(crate) fn is_hero(&self) -> bool {
        self.sheet.side != Side::Monsters
    }

    pub(crate) fn is_armed(&self) -> bool {
        self.disarmed == Turns(0)
    }
}
