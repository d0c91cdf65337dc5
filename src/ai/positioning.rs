//! Where a duellist should stand.

use std::cmp::Reverse;

use crate::{
    content::Range,
    rules::{
        Action, Plan,
        combat::{
            disarm,
            pathfinding::{Reach, head_for},
        },
    },
    state::{Cell, FightView, Fighter},
};

/// The next step towards disarming `foe` this turn: the walk, or else the attempt. None if that
/// cannot be done.
pub(super) fn go_for_disarm(fight: &FightView, own: &Fighter, foe: &Fighter) -> Option<Action> {
    let arrived = beside(fight, own, foe);
    disarm::check(&arrived, foe).ok()?;
    Some(if arrived.at == own.at { Action::Disarm(foe.id) } else { Action::MoveTo(arrived.at) })
}

/// `own` after this turn's part of the walk to a cell next to `foe`.
pub(super) fn beside<'a>(fight: &FightView, own: &Fighter<'a>, foe: &Fighter) -> Fighter<'a> {
    let path = head_for(fight, own, foe.at, |cell| cell.touches(foe.at));
    Plan { path, ..Plan::default() }.arrived(fight, own)
}

/// The best cell that `own` can still walk to and `foe` cannot strike on its next turn, if any.
pub(super) fn refuge(fight: &FightView, own: &Fighter, foe: &Fighter) -> Option<Cell> {
    // By the foe's turn, `own` may no longer be in its way.
    let mut cleared = fight.clone();
    cleared.fighters.retain(|fighter| fighter.id != own.id);
    let chase = Reach::new(&cleared, foe, foe.speed);
    let stands: Vec<Cell> = chase.destinations().map(|arrival| arrival.cell).collect();
    let is_safe = |cell| !stands.iter().any(|&from| fight.in_range(foe.arms().range, from, cell));

    // Any further off would only have to be walked back. The middle leaves most room to run again.
    let far_enough = own.arms().range + Range(foe.speed.0);
    let middle = fight.board.size().middle();
    Reach::new(fight, own, own.steps())
        .destinations()
        .filter(|arrival| arrival.dangers == 0 && is_safe(arrival.cell))
        .min_by_key(|arrival| {
            let gap = arrival.cell.distance(foe.at).min(far_enough);
            (Reverse(gap), arrival.cell.crow_distance(middle), arrival.steps)
        })
        .map(|arrival| arrival.cell)
}
