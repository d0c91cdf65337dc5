//! Movement: validating a step or a walk, walking it, and taking it back.

use bevy::prelude::*;

use super::{
    agenda::Table,
    arena::Combatants,
    attack::Strike,
    board::Terrain,
    components::{ActiveTurn, ActorId, Position, Side, Undo},
    event::{Blow, Event},
    field::{Field, Fighter},
    geometry::{Cell, Direction},
    hazard::Impale,
    reach::Reach,
    refusal::Refusal,
};
use crate::content::{Steps, Trait};

/// Task: walk a path that has been validated.
pub(super) struct Walk {
    actor: ActorId,
    path: Vec<Cell>,
    /// The free blows for the first step have been struck already.
    resumed: bool,
}

impl Walk {
    pub(super) fn new(actor: ActorId, path: Vec<Cell>) -> Self {
        Self { actor, path, resumed: false }
    }
}

/// Task: return to where dice were last rolled.
pub(super) struct TakeBack;

/// Task: this hero has stepped onto the hoard.
pub(super) struct Snatch(pub(super) ActorId);

fn check_destination(field: &Field, mover: &Fighter, to: Cell) -> Result<(), Refusal> {
    match field.board.terrain(to) {
        None => Err(Refusal::OffGrid),
        Some(Terrain::Pillar) => Err(Refusal::Blocked),
        Some(_) if to == mover.at => Err(Refusal::AlreadyThere),
        Some(_) if field.is_occupied(to) => Err(Refusal::Occupied),
        Some(_) if mover.steps() == Steps(0) => Err(Refusal::NoMovement),
        Some(_) => Ok(()),
    }
}

/// The path of a single step, if `mover` may take it.
pub(super) fn check_step(
    field: &Field,
    mover: &Fighter,
    direction: Direction,
) -> Result<Vec<Cell>, Refusal> {
    let to = mover.at.step(direction);
    check_destination(field, mover, to)?;
    if field.step_cost(mover, to) > mover.steps() {
        return Err(Refusal::TooFar(mover.steps()));
    }
    Ok(vec![to])
}

/// The best path to a cell, if `mover` can get there this turn.
pub(super) fn check_walk(field: &Field, mover: &Fighter, to: Cell) -> Result<Vec<Cell>, Refusal> {
    check_destination(field, mover, to)?;
    let reach = Reach::new(field, mover, mover.steps());
    reach.arrival(to).map(|arrival| reach.path(arrival)).ok_or(Refusal::TooFar(mover.steps()))
}

/// Walks until something happens on the way, and leaves the rest of the path for after it.
pub(super) fn walk(mut table: Table, mut combatants: Combatants) {
    let Some(Walk { actor, mut path, resumed }) = table.agenda.take() else { return };
    let Some(field) = combatants.field() else { return };
    let Some(start) = field.fighter(actor) else { return };

    let mut mover = *start;
    let mut walked = 0;
    let mut stop = None;
    while let Some(&to) = path.get(walked).filter(|_| stop.is_none()) {
        let blows: Vec<ActorId> =
            field.provoked(&mover, mover.at, Some(to)).map(|foe| foe.id).collect();
        if !blows.is_empty() && (walked > 0 || !resumed) {
            stop = Some(Stop { blows, before_step: true, ..default() });
        } else {
            stop = on_entering(&field, &mover, to);
            mover = mover.after_walk(to, field.step_cost(&mover, to));
            walked += 1;
        }
    }

    let rest = path.split_off(walked);
    if walked > 0
        && let Some(mut combatant) = combatants.get_mut(actor)
        && let Some(mut turn) = combatant.turn
    {
        combatant.position.0 = mover.at;
        turn.undo.get_or_insert(Undo { at: start.at, steps_left: start.steps() });
        turn.steps_left = mover.steps();
        table.report(Event::Moved { actor, path, steps_left: turn.steps_left });
    }

    let Some(stop) = stop else { return };
    combatants.commit_movement();
    table.agenda.interrupt(Walk { actor, path: rest, resumed: stop.before_step });
    if stop.hoard {
        table.agenda.interrupt(Snatch(actor));
    }
    for &attacker in stop.blows.iter().rev() {
        table.agenda.interrupt(Strike { attacker, target: actor, blow: Blow::Free });
    }
    if stop.spikes {
        table.agenda.interrupt(Impale { actor, by: None });
    }
}

/// What interrupts a walk.
#[derive(Default)]
struct Stop {
    /// The foes who strike.
    blows: Vec<ActorId>,
    before_step: bool,
    spikes: bool,
    hoard: bool,
}

fn on_entering(field: &Field, mover: &Fighter, to: Cell) -> Option<Stop> {
    let sentinels = field.foes(mover).filter(|foe| {
        foe.has(Trait::Sentinel) && field.threatens(foe, to) && !field.threatens(foe, mover.at)
    });
    let stop = Stop {
        blows: sentinels.map(|foe| foe.id).collect(),
        before_step: false,
        spikes: field.is_spiked(mover, to),
        hoard: mover.side != Side::Monsters && field.hoard.is_some_and(|hoard| hoard.at == to),
    };
    (stop.spikes || stop.hoard || !stop.blows.is_empty()).then_some(stop)
}

pub(super) fn take_back(
    mut table: Table,
    mut active: Query<(&ActorId, &mut Position, &mut ActiveTurn)>,
) {
    let Some(TakeBack) = table.agenda.take() else { return };
    for (&actor, mut position, mut turn) in &mut active {
        let Some(Undo { at, steps_left }) = turn.undo.take() else { continue };
        position.0 = at;
        turn.steps_left = steps_left;
        table.report(Event::TookBack { actor, to: at, steps_left });
    }
}
