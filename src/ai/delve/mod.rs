//! A computer player for Delve. It knows what a person would: the situation, and what it has seen.

mod appraisal;
mod camp;
mod escape;
mod estimates;
mod prizes;
mod route;
mod search;
#[cfg(test)]
mod tests;

use self::{appraisal::Goal, escape::Escape, route::RunMemory};
use crate::{
    content::{Hp, keywords},
    rules::{Action, Command, Deed, DelveAction, Lookahead, Plan, Situation},
    state::{ActorId, Cell, FightView, Fighter, GameState, Map, Round},
};

/// Only custom weapons can make a fight last this long, by leaving nobody able to hit.
const HOPELESS: Round = Round(200);

/// How a delver fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    /// Looks ahead, snatches the hoard and flees from a fight that looks lost, and saves for the fee.
    Sensible,
    /// The same, but it never flees, and fights the Professor.
    Fight,
    /// Snatches and flees, and fights only when there is no other way on.
    Run,
    /// Sensible between fights. In them it only closes in, attacks, and drinks when low.
    Mash,
}

keywords! {
    Policy { Sensible: "sensible", Fight: "fight", Run: "run", Mash: "mash" }
    error: "expected sensible, fight, run or mash"
}

/// Plays one run, for one hero or two. It rolls no dice of its own.
pub(crate) struct Delver {
    policy: Policy,
    memory: RunMemory,
    /// Built at the first fight that it plays.
    lookahead: Option<Lookahead>,
    /// What the hero has just walked somewhere to do.
    follow_up: Option<(Whereabouts, Action)>,
}

/// Enough to tell that a walk has gone as it was meant to.
type Whereabouts = (ActorId, Round, Cell, Hp);

impl Delver {
    pub(crate) fn new(policy: Policy) -> Self {
        Self { policy, memory: RunMemory::default(), lookahead: None, follow_up: None }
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
            Situation::Crawl(_) | Situation::Interval(_) | Situation::Over => None,
        }
    }

    fn in_fight(&mut self, fight: &FightView, hero: &Fighter, map: &Map) -> Action {
        let is_legal = |action| Plan::of(fight, Command::new(hero.id, action)).is_ok();
        let whereabouts = |at| (hero.id, fight.round, at, hero.hp());
        if fight.round >= HOPELESS {
            return Action::Resign;
        }
        if let Some((expected, action)) = self.follow_up.take()
            && expected == whereabouts(hero.at)
            && is_legal(action)
        {
            return action;
        }
        let flees = match self.policy {
            Policy::Mash => return mash(fight, hero, is_legal(DelveAction::Drink.into())),
            Policy::Sensible => escape::looks_lost(fight, hero, self.memory.elixir_heals),
            Policy::Fight => false,
            Policy::Run => true,
        };
        let escape = (flees || fight.exit.is_some())
            .then(|| Escape::find(fight, hero, map, &self.memory))
            .flatten();
        if let Some(dash) =
            escape.and_then(|escape| escape.dash(fight, hero)).filter(|&dash| is_legal(dash))
        {
            return dash;
        }
        if hero.has_acted() && hero.steps().0 == 0 && !is_legal(DelveAction::Drink.into()) {
            return Action::EndTurn;
        }

        let goal = escape.map_or(Goal::Victory, |escape| Goal::Reach(escape.goal()));
        let plan = search::best_plan(self.lookahead.get_or_insert_default(), fight, hero, goal);
        let action = plan.deed.map_or(Action::EndTurn, Deed::action);
        let Some(&stand) = plan.path.last() else { return action };
        self.follow_up = Some((whereabouts(stand), action));
        Action::MoveTo(stand)
    }
}

/// What the computer would spend the active hero's action on.
pub(crate) fn best_deed(lookahead: &mut Lookahead, fight: &FightView) -> Option<Deed> {
    search::best_plan(lookahead, fight, fight.active()?, Goal::Victory).deed
}

/// Fight on the nearest foe, unless the hero is down to a third of its HP and `may_drink`.
fn mash(fight: &FightView, hero: &Fighter, may_drink: bool) -> Action {
    match fight.likeliest_target(hero) {
        _ if may_drink && hero.hp().0 <= hero.health.max.0 / 3 => DelveAction::Drink.into(),
        Some(foe) => Action::Fight(foe.id),
        None => Action::EndTurn,
    }
}
