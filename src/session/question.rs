//! A decision of the computer's that takes too long for a frame, packed to be made on another thread.

use std::sync::{Arc, Mutex, PoisonError};

use crate::{
    ai::tourney::Champion,
    content::Player,
    rules::{Command, Seed},
    state::{Event, GameState, GameWorld},
};

/// Tourney's computer player. Its clones share the worlds that it looks ahead in.
#[derive(Clone)]
pub(super) struct Thinker {
    champion: Arc<Mutex<Champion>>,
    seed: Seed,
}

impl Thinker {
    pub(super) fn new(seed: Seed) -> Self {
        Self { champion: Arc::default(), seed }
    }

    pub(super) fn decide(&self, player: Player, state: &GameState) -> Option<Command> {
        let mut champion = self.champion.lock().unwrap_or_else(PoisonError::into_inner);
        champion.decide(player, state, self.seed)
    }
}

/// What `player` does after `events`.
pub(crate) struct Question {
    pub(super) thinker: Thinker,
    pub(super) player: Player,
    pub(super) events: Vec<Event>,
}

/// It holds for as long as the game and its player are those that were asked about.
pub(crate) struct Answer {
    pub(super) player: Player,
    pub(super) events: usize,
    pub(super) command: Option<Command>,
}

impl Question {
    pub(crate) fn think(self) -> Answer {
        let command = self.thinker.decide(self.player, &GameWorld::after(&self.events).state());
        Answer { player: self.player, events: self.events.len(), command }
    }
}
