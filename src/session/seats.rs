//! Who decides for each hero: a person here or elsewhere, a computer player, or the computer standing in.

use std::{collections::HashMap, num::NonZeroU32};

use super::question::Thinker;
use crate::{
    ai::{
        Computer,
        delve::{Delver, Policy},
    },
    content::Player,
    rules::{Action, Command, Seed},
    state::{ActorId, DelveEvent, Event, GameState, TourneyEvent},
};

/// Who may send a hero's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// Whoever is at this machine.
    Person,
    Computer,
    /// A friend at another.
    Remote,
}

/// The computer in a person's place. It is never saved, so a continued game is the person's again.
#[derive(Clone, Copy)]
pub(crate) struct StandIn {
    /// Its style in a duel.
    pub(crate) player: Player,
    /// Without a limit, it plays to the end of the fight.
    pub(crate) turns: Option<NonZeroU32>,
}

/// The players of one game.
pub(crate) struct Seats {
    players: [Player; 2],
    stand_ins: HashMap<ActorId, StandIn>,
    computer: Computer,
    delver: Delver,
    pub(super) thinker: Thinker,
    /// The hero that is played on another computer.
    pub(super) remote: Option<ActorId>,
}

impl Seats {
    pub(super) fn new(players: [Player; 2], seed: Seed) -> Self {
        Self {
            players,
            stand_ins: HashMap::new(),
            computer: Computer::new(seed),
            delver: Delver::new(Policy::Sensible),
            thinker: Thinker::new(seed),
            remote: None,
        }
    }

    pub(crate) fn players(&self) -> [Player; 2] {
        self.players
    }

    pub(super) fn set_players(&mut self, players: [Player; 2]) {
        self.players = players;
        self.stand_ins.clear();
    }

    pub(super) fn hand_over(&mut self, actor: ActorId, stand_in: StandIn) {
        self.stand_ins.insert(actor, stand_in);
    }

    /// Who decides for `actor` now.
    pub(crate) fn player(&self, actor: ActorId) -> Player {
        self.stand_ins.get(&actor).map_or(self.players[actor.seat()], |stand_in| stand_in.player)
    }

    /// Whether someone is only watching.
    pub(crate) fn is_unattended(&self) -> bool {
        !self.stand_ins.is_empty() || !self.players.contains(&Player::Human)
    }

    pub(crate) fn holder(&self, actor: ActorId) -> Seat {
        match self.player(actor) {
            _ if self.remote == Some(actor) => Seat::Remote,
            Player::Human => Seat::Person,
            _ => Seat::Computer,
        }
    }

    /// The computer's command for `actor`.
    pub(super) fn decide(&mut self, actor: ActorId, state: &GameState) -> Option<Command> {
        if state.is_delve() {
            // Only a person may give up a run.
            self.delver.decide(state).filter(|command| command.action != Action::Resign)
        } else if state.tourney.is_some() {
            self.thinker.decide(self.player(actor), state)
        } else {
            self.computer.decide(self.player(actor), state)
        }
    }

    /// Between Delve's fights the computer only watches, to learn what gold is due.
    pub(super) fn watch(&mut self, state: &GameState) {
        if state.fight.is_none() {
            self.delver.decide(state);
        }
    }

    /// Counts off a stand-in's turns by the `events` that a command of `actor` caused.
    pub(super) fn count_turns(&mut self, actor: ActorId, events: &[Event]) {
        if events.iter().any(|event| {
            matches!(
                event,
                Event::Delve(DelveEvent::FightEnded { .. })
                    | Event::Tourney(TourneyEvent::BoutWon { .. })
            )
        }) {
            self.stand_ins.clear();
        }
        if events.iter().any(|event| matches!(event, Event::TurnBegan { .. }))
            && let Some(StandIn { turns: Some(turns), .. }) = self.stand_ins.get_mut(&actor)
        {
            match NonZeroU32::new(turns.get() - 1) {
                Some(fewer) => *turns = fewer,
                None => self.stand_ins.retain(|&each, _| each != actor),
            }
        }
    }
}
