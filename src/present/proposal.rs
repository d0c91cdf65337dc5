//! What one player of a shared delve asks the other to agree to.

use super::{
    offers::Offer,
    rooms::{label, unvisited_hint},
    words::count,
};
use crate::{
    rules::{Action, Situation},
    state::{ActorId, Cell, GameState},
};

/// The rooms that `actions` lead through, the last included.
pub(crate) fn proposed_rooms(actions: &[Action], state: &GameState) -> Vec<Cell> {
    let Some(map) = state.map.filter(|_| state.fight.is_none()) else { return Vec::new() };
    let walk = actions.iter().scan(map.here, |room, action| {
        let &Action::Go(door) = action else { return None };
        *room = room.step(door);
        Some(*room)
    });
    walk.collect()
}

/// Such as `Bo proposes: Go north (a growl).`, for whoever plays the `viewer`.
pub(crate) fn proposal_line(
    by: ActorId,
    actions: &[Action],
    viewer: ActorId,
    state: &GameState,
) -> String {
    let words = match (actions, Situation::of(state)) {
        ([Action::Go(door), rest @ ..], Situation::Camp(camp)) => {
            let goal = proposed_rooms(actions, state).pop().unwrap_or(camp.map.here);
            let hint = unvisited_hint(camp.map, goal).map(|hint| hint.name());
            let what = hint.or(camp.map.contents(goal).map(label)).unwrap_or("unknown");
            match rest.len() {
                0 => format!("Go {door} ({what})"),
                more => format!("Walk {}, {door} first ({what})", count(more + 1, "room")),
            }
        }
        (&[Action::Delve(action)], Situation::Camp(camp)) => {
            let offers = camp.hero(by).into_iter().flat_map(|hero| Offer::all(&camp, hero));
            let words = |offer: Offer| match offer.is_personal {
                true => format!("(for {}) {}", state.name(by), offer.line),
                false => offer.line,
            };
            offers.filter(|offer| offer.action == action).map(words).collect()
        }
        _ => "Give up the run".to_owned(),
    };
    let who = if by == viewer {
        "You propose".to_owned()
    } else {
        format!("{} proposes", state.name(by))
    };
    format!("{who}: {}.", words.trim_end_matches('.'))
}
