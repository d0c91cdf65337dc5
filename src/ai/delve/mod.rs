//! A computer player for Delve. It knows what a person would: the situation, and what it has seen.

mod camp;
mod escape;
mod estimates;
mod melee;
mod route;
#[cfg(test)]
mod tests;

use self::route::RunMemory;
use crate::{
    content::keywords,
    rules::{Action, Command, Situation},
    state::{FightView, Fighter, GameState, Map, Round},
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

keywords! {
    Policy { Sensible: "sensible", Fight: "fight", Run: "run" }
    error: "expected sensible, fight or run"
}

/// Plays one run, for one hero or two. It rolls no dice of its own.
#[derive(Clone, Debug)]
pub(crate) struct Delver {
    policy: Policy,
    memory: RunMemory,
}

impl Delver {
    pub(crate) fn new(policy: Policy) -> Self {
        Self { policy, memory: RunMemory::default() }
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
                Some(Command::new(hero.id, self.in_fight(fight, hero, map)))
            }
            Situation::Camp(camp) => Some(camp::decide(self.policy, camp, &mut self.memory)),
            Situation::Crawl(_) | Situation::Over => None,
        }
    }

    fn in_fight(&self, fight: &FightView, hero: &Fighter, map: &Map) -> Action {
        if fight.round >= HOPELESS {
            return Action::Resign;
        }
        let escape = self.way_out(fight, hero, map);
        melee::drink(fight, hero, self.memory.elixir_heals, escape.is_some())
            .or_else(|| self.flee(escape?, fight, hero))
            .unwrap_or_else(|| melee::next_action(fight, hero))
    }
}
