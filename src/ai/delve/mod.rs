//! A computer player for Delve. It knows what a person would: the situation, and what it has seen.

mod appraisal;
mod escape;
mod melee;
mod rest;
mod route;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

use self::route::Memory;
use crate::{
    rules::{Action, Command, Host, Seed, Setup, Situation},
    state::{DelveEnding, Ending, FightView, Fighter, GameState, Round},
};

/// Only custom weapons can make a fight last this long, by leaving nobody able to hit.
const HOPELESS: Round = Round(200);

/// How a delver chooses between fight and flight. In all else the three play alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Weighs each fight against snatching its hoard, and the Professor against his fee.
    Sensible,
    /// Never flees, and fights the Professor.
    Fight,
    /// Snatches and flees, and fights only when there is no other way on.
    Run,
}

/// Some text that names no policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected sensible, fight or run")]
pub(crate) struct UnknownPolicy;

impl Policy {
    pub(crate) const ALL: [Self; 3] = [Self::Sensible, Self::Fight, Self::Run];
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sensible => "sensible",
            Self::Fight => "fight",
            Self::Run => "run",
        })
    }
}

impl FromStr for Policy {
    type Err = UnknownPolicy;

    fn from_str(text: &str) -> Result<Self, UnknownPolicy> {
        let is_named = |policy: &Self| policy.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(UnknownPolicy)
    }
}

/// Plays one run, for one hero or two. It rolls no dice of its own.
#[derive(Clone, Debug)]
pub(crate) struct Delver {
    policy: Policy,
    memory: Memory,
}

impl Delver {
    pub(crate) fn new(policy: Policy) -> Self {
        Self { policy, memory: Memory::default() }
    }

    /// The next command, unless the game is over or is not a delve.
    pub(crate) fn decide(&mut self, state: &GameState) -> Option<Command> {
        let map = state.map?;
        match &Situation::of(state) {
            Situation::Fight(fight) => {
                if fight.hoard.is_none() {
                    self.memory.note_looted(map);
                }
                let hero = fight.active()?;
                Some(Command::new(hero.id, self.in_fight(fight, hero, state)))
            }
            Situation::Camp(camp) => Some(rest::decide(self.policy, camp, &mut self.memory)),
            Situation::Crawl(_) | Situation::Over => None,
        }
    }

    fn in_fight(&self, fight: &FightView, hero: &Fighter, state: &GameState) -> Action {
        if fight.round >= HOPELESS {
            return Action::Resign;
        }
        let escape = escape::choose(self.policy, fight, hero, state, &self.memory);
        melee::drink(fight, hero, self.memory.elixir_heals, escape.is_some())
            .or_else(|| escape?.next_action(self.policy, fight, hero))
            .unwrap_or_else(|| melee::next_action(fight, hero))
    }
}

/// Plays a whole delve . `setup` must be that of a delve.
pub(crate) fn play_run(host: &mut Host, setup: &Setup, seed: Seed, policy: Policy) -> DelveEnding {
    host.begin(setup, seed);
    let mut delver = Delver::new(policy);
    while let Some(command) = delver.decide(&host.state()) {
        host.submit(command).expect("a delver sends only what the rules accept");
    }
    match host.state().ending {
        Some(Ending::Delve(ending)) => ending,
        _ => unreachable!("a delver decides until the delve has ended"),
    }
}
