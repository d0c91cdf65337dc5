//! The components of the one entity that stands for the game itself.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    board::Board,
    components::{ActorId, Purse},
    delve_event::Cause,
    detail::{FightRules, Promotion},
    ending::{Ending, RunTotals},
    event::Round,
    geometry::{Cell, Direction},
    map::Map,
    room::Hoard,
    tourney::{Gift, Match, Ropes},
};
use crate::content::{
    Catalog, Gold, Pace, Terms,
    delve::{DelveRules, MoveRules},
};

/// The game's entity. It also has a [`Fight`] during one, and a [`Map`] if there are rooms.
#[derive(Resource, Clone, Copy)]
pub(super) struct GameEntity(pub(super) Entity);

/// Relates an actor to its game.
#[derive(Component)]
#[relationship(relationship_target = Actors)]
pub(super) struct ActorOf(pub(super) Entity);

/// A game's actors, in the order that they joined. They are despawned with it.
#[derive(Component)]
#[relationship_target(relationship = ActorOf, linked_spawn)]
pub(super) struct Actors(Vec<Entity>);

/// Which game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Duel(Pace),
    Dungeon { goal: Gold },
    Delve,
    Tourney,
}

/// What lasts from a game's first event to its last.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// Known from the first event on.
    pub(crate) mode: Option<Mode>,
    /// The numbers and definitions that a delve is played by.
    pub(crate) delve: Option<Arc<DelveRules>>,
    pub(crate) terms: Terms,
    /// Shared, because looking ahead copies it often.
    pub(crate) tourney: Option<Arc<Match>>,
    pub(crate) purse: Purse,
    pub(crate) totals: RunTotals,
    /// Delve's floors above the present one.
    pub(crate) floors_above: Vec<Map>,
    pub(crate) promotions: Vec<Promotion>,
    /// What last wounded a hero, and whose doing that was.
    pub(crate) last_harm: Option<(Cause, Option<ActorId>)>,
    pub(crate) ending: Option<Ending>,
    /// One more than the highest actor id so far.
    pub(super) ids_used: u32,
}

impl Progress {
    pub(crate) fn is_delve(&self) -> bool {
        self.mode == Some(Mode::Delve)
    }

    /// Whether fights have shoves, techniques, marks and the rest.
    pub(crate) fn is_tactical(&self) -> bool {
        matches!(self.mode, Some(Mode::Delve | Mode::Tourney))
    }

    /// Whether the party is below Delve's last floor.
    pub(crate) fn is_at_the_bottom(&self) -> bool {
        self.delve
            .as_ref()
            .is_some_and(|rules| usize::from(self.totals.depth.0) > rules.floors.len())
    }

    /// The rules of shoves, hazards and the like, in a game that has them.
    pub(crate) fn moves(&self) -> Option<&MoveRules> {
        match &self.tourney {
            Some(game) => Some(&game.rules.moves),
            None => self.delve.as_ref()?.moves.as_ref(),
        }
    }

    pub(crate) fn catalog(&self) -> &Catalog {
        match (&self.delve, &self.tourney) {
            (Some(rules), _) => &rules.catalog,
            (_, Some(game)) => &game.rules.catalog,
            (None, None) => Catalog::empty(),
        }
    }

    /// The id of the next actor to join, or of the one so many `after` it.
    pub(crate) fn new_id(&self, after: u32) -> ActorId {
        ActorId(self.ids_used.saturating_add(after))
    }
}

/// A fight on a board.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Fight {
    pub(crate) board: Board,
    pub(crate) rules: FightRules,
    pub(crate) round: Round,
    pub(crate) hoard: Option<Hoard>,
    /// The door that a hero has fled by, and that the other must follow through.
    pub(crate) exit: Option<Direction>,
    pub(crate) ropes: Ropes,
    pub(crate) gifts: Vec<Gift>,
}

impl Fight {
    pub(super) fn on(board: Board, hoard: Option<Hoard>) -> Self {
        let (rules, ropes, gifts) = default();
        Self { board, rules, round: Round(0), hoard, exit: None, ropes, gifts }
    }

    pub(crate) fn is_within_the_ropes(&self, cell: Cell) -> bool {
        self.ropes.hold(cell, self.board.size())
    }

    pub(crate) fn gift_at(&self, cell: Cell) -> Option<Gift> {
        self.gifts.iter().copied().find(|gift| gift.at == cell)
    }
}
