//! Who decides for each hero: a person, a computer player, or the computer standing in.

use std::{collections::HashMap, num::NonZeroU32};

use super::{
    computer::Computer,
    delve::{Delver, Policy},
    player::Player,
};
use crate::{
    rules::{Action, ActorId, Command, DelveEvent, Event, Seed, Situation},
    view::View,
};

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
}

impl Seats {
    pub(crate) fn new(players: [Player; 2], seed: Seed) -> Self {
        Self {
            players,
            stand_ins: HashMap::new(),
            computer: Computer::new(seed),
            delver: Delver::new(Policy::Sensible),
        }
    }

    pub(crate) fn players(&self) -> [Player; 2] {
        self.players
    }

    pub(crate) fn set_players(&mut self, players: [Player; 2]) {
        self.players = players;
        self.stand_ins.clear();
    }

    pub(crate) fn hand_over(&mut self, actor: ActorId, stand_in: StandIn) {
        self.stand_ins.insert(actor, stand_in);
    }

    /// Who decides for `actor` now.
    pub(crate) fn player(&self, actor: ActorId) -> Player {
        self.stand_ins.get(&actor).map_or(self.players[actor.seat()], |stand_in| stand_in.player)
    }

    /// Whether someone is only watching.
    pub(crate) fn can_be_taken_back(&self) -> bool {
        !self.stand_ins.is_empty() || !self.players.contains(&Player::Human)
    }

    /// Dismisses the stand-ins. In a duel between computers, the person takes over `active`.
    pub(crate) fn take_back(&mut self, active: ActorId) {
        self.stand_ins.clear();
        if !self.players.contains(&Player::Human) {
            self.players[active.seat()] = Player::Human;
        }
    }

    /// The computer's command, unless the decision is a person's.
    pub(crate) fn decide(&mut self, situation: &Situation, view: &View) -> Option<Command> {
        let Situation::Fight(field) = situation else {
            // Between fights it only watches, to learn what elixirs heal and what gold is due.
            self.delver.decide(situation, view);
            return None;
        };
        let actor = situation.decider()?;
        if !view.is_delve() {
            return self.computer.decide(self.player(actor), field);
        }
        // Only a person may give up a run.
        self.stand_ins
            .get(&actor)
            .and_then(|_| self.delver.decide(situation, view))
            .filter(|command| command.action != Action::Resign)
    }

    /// Counts off a stand-in's turns by the `events` that a command of `actor` caused.
    pub(crate) fn observe(&mut self, actor: ActorId, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Delve(DelveEvent::FightEnded { .. }))) {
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
