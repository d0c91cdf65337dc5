//! Movement: validating a step or a walk, walking it, and taking it back.

use bevy::prelude::*;

use super::{attack::Attack, hazard::Land, pathfinding::Reach};
use crate::{
    content::{Steps, effects::Trigger},
    rules::engine::{AddRule, Occasion, Refusal, RuleContext},
    state::{
        ActiveTurn, ActorId, Blow, Cell, Detail, Direction, Event, FightView, Fighter, StateQuery,
        Terrain, Undo,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(walk).add_rule(take_back);
}

/// Task: walk a path that has been validated.
pub(in crate::rules) struct Walk {
    actor: ActorId,
    path: Vec<Cell>,
    /// The free blows for the first step have been struck already.
    resumed: bool,
}

impl Walk {
    pub(in crate::rules) fn new(actor: ActorId, path: Vec<Cell>) -> Self {
        Self { actor, path, resumed: false }
    }
}

/// Task: undo the walking that no dice have had a part in.
pub(in crate::rules) struct TakeBack;

fn check_destination(fight: &FightView, mover: &Fighter, to: Cell) -> Result<(), Refusal> {
    match fight.board.terrain(to) {
        None => Err(Refusal::OffGrid),
        Some(Terrain::Wall) => Err(Refusal::Wall),
        Some(Terrain::Pillar) => Err(Refusal::Blocked),
        Some(Terrain::Pit | Terrain::Barrel) => Err(Refusal::NoFooting),
        Some(_) if to == mover.at => Err(Refusal::AlreadyThere),
        Some(_) if fight.is_occupied(to) => Err(Refusal::Occupied),
        Some(_) if mover.steps() == Steps(0) => Err(Refusal::NoMovement),
        Some(_) => Ok(()),
    }
}

/// The path of a single step, if `mover` may take it.
pub(in crate::rules) fn check_step(
    fight: &FightView,
    mover: &Fighter,
    direction: Direction,
) -> Result<Vec<Cell>, Refusal> {
    let to = mover.at.step(direction);
    check_destination(fight, mover, to)?;
    if fight.step_cost(mover, to) > mover.steps() {
        return Err(Refusal::TooFar(mover.steps()));
    }
    Ok(vec![to])
}

/// The best path to a cell, if `mover` can get there this turn.
pub(in crate::rules) fn check_walk(
    fight: &FightView,
    mover: &Fighter,
    to: Cell,
) -> Result<Vec<Cell>, Refusal> {
    check_destination(fight, mover, to)?;
    let reach = Reach::new(fight, mover, mover.steps());
    reach.arrival(to).map(|arrival| reach.path(arrival)).ok_or(Refusal::TooFar(mover.steps()))
}

/// Walks until something happens on the way, and leaves the rest of the path for after it.
fn walk(In(Walk { actor, mut path, resumed }): In<Walk>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let Some(start) = fight.fighter(actor) else { return };
    let (mut mover, mut walked, mut stop) = (*start, 0, Stop::default());
    // What happened on the way may have pushed the walker aside, or someone into its path.
    while let Some(&to) = path
        .get(walked)
        .filter(|&&to| mover.at.touches(to) && fight.is_free(to) && mover.steps() > Steps(0))
    {
        if walked > 0 || !resumed {
            stop.free_blows.extend(fight.provoked(&mover, mover.at, Some(to)).map(|foe| foe.id));
        }
        if stop.free_blows.is_empty() {
            stop = Stop::on_entering(fight, &mover, to);
            mover = mover.after_walk(to, fight.step_cost(&mover, to));
            walked += 1;
        }
        if stop.is_needed() {
            break;
        }
    }

    let rest = path.split_off(walked);
    if walked > 0 {
        ctx.report(Event::Moved { actor, path, steps_left: mover.steps() });
    }
    let known = start.turn.and_then(|turn| turn.undo);
    // Taking back a step that has drawn its free blow would only draw another.
    let first =
        (walked > 0 && !resumed).then_some(Undo { at: start.at, steps_left: start.steps() });
    let undo = known.or(first).filter(|_| !stop.is_needed());
    if undo != known {
        ctx.report(Detail::Undo(undo));
    }
    if stop.is_needed() {
        ctx.tasks.next(Walk { actor, path: rest, resumed: !stop.free_blows.is_empty() });
        stop.queue(actor, &mut ctx);
    }
}

/// What interrupts a walk.
#[derive(Default)]
struct Stop {
    /// These come before the step, and all else after it.
    free_blows: Vec<ActorId>,
    is_eventful: bool,
    alerted: Vec<ActorId>,
}

impl Stop {
    fn on_entering(fight: &FightView, mover: &Fighter, to: Cell) -> Self {
        let mut alerted: Vec<ActorId> =
            fight.alerted(mover, mover.at, to).map(|(foe, ..)| foe.id).collect();
        alerted.dedup();
        Self { free_blows: Vec::new(), is_eventful: fight.is_eventful(mover, to), alerted }
    }

    fn is_needed(&self) -> bool {
        self.is_eventful || !self.free_blows.is_empty() || !self.alerted.is_empty()
    }

    fn queue(self, actor: ActorId, ctx: &mut RuleContext) {
        for foe in self.alerted.into_iter().rev() {
            ctx.tasks.next(Occasion::new(Trigger::FoeEntersReach, foe, Some(actor)));
        }
        if self.is_eventful {
            ctx.tasks.next(Land { actor, by: None });
        }
        for attacker in self.free_blows.into_iter().rev() {
            ctx.tasks.next(Attack::new(attacker, actor, Blow::Free));
        }
    }
}

fn take_back(_: In<TakeBack>, mut ctx: RuleContext, active: Single<(&ActorId, &ActiveTurn)>) {
    let (&actor, turn) = *active;
    if let Some(Undo { at, steps_left }) = turn.undo {
        ctx.report(Event::TookBack { actor, to: at, steps_left });
        ctx.report(Detail::Undo(None));
    }
}
