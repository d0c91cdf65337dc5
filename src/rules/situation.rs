//! Whatever a player must decide on now. It follows from the state alone, so a replica knows it too.

use super::{
    delve::Camp,
    dungeon::Crawl,
    engine::{Command, Refusal, Tasks},
    plan::Plan,
    tourney::Interval,
};
use crate::state::{ActorId, FightView, GameState};

/// What commands are checked against. Front ends use the same, so a preview never disagrees.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Situation<'a> {
    /// A duel, a bout, or a fight in Delve.
    Fight(FightView<'a>),
    /// The classic dungeon.
    Crawl(Crawl),
    /// Delve between fights.
    Camp(Camp<'a>),
    /// Tourney between bouts.
    Interval(Interval<'a>),
    Over,
}

impl<'a> Situation<'a> {
    pub(crate) fn of(state: &GameState<'a>) -> Self {
        let situation = if state.ending.is_some() {
            None
        } else if let Some(interval) = Interval::of(state) {
            Some(Self::Interval(interval))
        } else if state.fight.is_some() {
            state.fight_view().map(Self::Fight)
        } else if state.is_delve() {
            Camp::of(state).map(Self::Camp)
        } else {
            Crawl::of(state).map(Self::Crawl)
        };
        situation.unwrap_or(Self::Over)
    }

    /// Whose decision it is.
    pub(crate) fn decider(&self) -> Option<ActorId> {
        match self {
            Self::Fight(fight) => fight.active().map(|fighter| fighter.id),
            Self::Crawl(crawl) => Some(crawl.hero),
            Self::Camp(camp) => Some(camp.decider()),
            Self::Interval(interval) => Some(interval.chooser),
            Self::Over => None,
        }
    }

    /// Whether `command` would be accepted.
    pub(crate) fn check(&self, command: Command) -> Result<(), Refusal> {
        self.plan(command, &mut Tasks::default())
    }

    /// Queues the tasks of `command`, unless it is refused.
    pub(super) fn plan(&self, command: Command, tasks: &mut Tasks) -> Result<(), Refusal> {
        match self {
            Self::Fight(fight) => {
                Plan::of(fight, command).map(|plan| plan.queue(command.actor, tasks))
            }
            Self::Crawl(crawl) => crawl.plan(command, tasks),
            Self::Camp(camp) => camp.plan(command, tasks),
            Self::Interval(interval) => interval.plan(command, tasks),
            Self::Over => Err(Refusal::GameOver),
        }
    }
}
