//! Who decides for each hero: a person, a computer player, or the computer standing in.

use std::{collections::HashMap, num::NonZeroU32};

use crate::{
    opponent::{
        Computer, Player,
        delve::{Delver, Policy},
    },
    rules::{Action, ActorId, Command, DelveEvent, Event, Situation},
    store::NewGame,
    view::View,
};

/// The computer in a person's place. It is never saved, so a continued game is the person's again.
#[derive(Clone, Copy)]
pub(super) struct StandIn {
    /// Its style in a duel.
    pub(super) player: Player,
    /// Without a limit, it plays to the end of the fight.
    pub(super) turns: Option<NonZeroU32>,
}

/// The players of one game.
pub(super) struct Seats {
    players: [Player; 2],
    stand_ins: HashMap<ActorId, StandIn>,
    computer: Computer,
    delver: Delver,
}

impl Seats {
    pub(super) fn new(game: &NewGame) -> Self {
        Self {
            players: game.players,
            stand_ins: HashMap::new(),
            computer: Computer::new(game.seed),
            delver: Delver::new(Policy::Sensible),
        }
    }

    pub(super) fn players(&self) -> [Player; 2] {
        self.players
    }

    pub(super) fn set_players(&mut self, players: [Player; 2]) {
        self.players = players;
        self.stand_ins.clear();
    }

    pub(super) fn hand_over(&mut self, actor: ActorId, stand_in: StandIn) {
        self.stand_ins.insert(actor, stand_in);
    }

    /// Whether someone is only watching. Otherwise a typed line is a command ahead of its turn.
    pub(super) fn can_be_taken_back(&self) -> bool {
        !self.stand_ins.is_empty() || !self.players.contains(&Player::Human)
    }

    /// Dismisses the stand-ins. In a duel between computers, the person takes over `active`.
    pub(super) fn take_back(&mut self, active: ActorId) {
        self.stand_ins.clear();
        if !self.players.contains(&Player::Human) {
            self.players[seat(active)] = Player::Human;
        }
    }

    /// The computer's command, unless the decision is a person's.
    pub(super) fn decide(&mut self, situation: &Situation, view: &View) -> Option<Command> {
        let Situation::Fight(field) = situation else {
            // Between fights it only watches, to learn what elixirs heal and what gold is due.
            self.delver.decide(situation, view);
            return None;
        };
        let actor = situation.decider()?;
        let stand_in = self.stand_ins.get(&actor).map(|stand_in| stand_in.player);
        if !view.is_delve() {
            return self.computer.decide(stand_in.unwrap_or(self.players[seat(actor)]), field);
        }
        // Only a person may give up a run.
        stand_in
            .and_then(|_| self.delver.decide(situation, view))
            .filter(|command| command.action != Action::Resign)
    }

    /// Counts off a stand-in's turns by the `events` that a command of `actor` caused.
    pub(super) fn observe(&mut self, actor: ActorId, events: &[Event]) {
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

fn seat(actor: ActorId) -> usize {
    usize::from(actor != ActorId::FIRST)
}
