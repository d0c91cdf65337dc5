//! Only so many doors can be opened on a floor. Then the bell rings, and the porters lock every room
//! but those on the way to the stairs, to the merchant, and to any gold that the toll still needs.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::floor::{Floor, HiddenFloor, HiddenRoom};
use crate::{
    content::Gold,
    rules::engine::{AddRule, RuleContext},
    state::{Cell, DelveEvent, Detail, Map, Progress, RoomContents},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(count_door);
}

/// Task: the party has entered a new room.
pub(super) struct CountDoor;

fn count_door(
    _: In<CountDoor>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    game: Single<(&Progress, &Map)>,
) {
    let (game, map) = *game;
    let is_on_the_way = |here: &RoomContents| here.is_guardians() || *here == RoomContents::Stairs;
    let counts = !map.contents(map.here).is_some_and(is_on_the_way);
    let (Some(doors @ 1..), Some(rules)) = (map.doors_left.filter(|_| counts), &game.delve) else {
        return;
    };
    ctx.report(Detail::DoorsLeft(doors - 1));
    if doors == 1 {
        let locked = rooms_to_lock(&hidden.floor, map, rules.toll - game.purse.gold);
        ctx.report(DelveEvent::BellRang { locked });
    }
}

fn rooms_to_lock(floor: &Floor, map: &Map, needed: Gold) -> Vec<Cell> {
    let cells = || floor.rooms.iter().map(|room| room.at);
    let mut open: Vec<Cell> = cells().filter(|&at| map.rooms.get(at).is_some()).collect();
    open.extend(way_to(floor, &open, |room| room.contents == RoomContents::Stairs));
    let gold_in = |open: &[Cell]| -> Gold {
        open.iter().filter_map(|&at| floor.room(at)).map(|room| room.contents_now(map).gold()).sum()
    };
    while gold_in(&open) < needed {
        let way = way_to(floor, &open, |room| room.contents.gold() > Gold(0));
        if way.is_empty() {
            break;
        }
        open.extend(way);
    }
    // So that a full purse can still buy a way past the guardian.
    open.extend(way_to(floor, &open, |room| matches!(room.contents, RoomContents::Merchant(_))));
    cells().filter(|at| !open.contains(at)).collect()
}

/// The fewest rooms beyond those that are `open` that lead to a new one that `is_goal`.
fn way_to(floor: &Floor, open: &[Cell], is_goal: impl Fn(&HiddenRoom) -> bool) -> Vec<Cell> {
    let mut seen = open.to_vec();
    let mut frontier: VecDeque<(Cell, Vec<Cell>)> = open.iter().map(|&at| (at, vec![])).collect();
    while let Some((at, way)) = frontier.pop_front() {
        let Some(room) = floor.room(at) else { continue };
        if !way.is_empty() && is_goal(room) {
            return way;
        }
        for next in room.doors.iter().map(|&door| at.step(door)) {
            if !seen.contains(&next) {
                seen.push(next);
                frontier.push_back((next, [&way[..], &[next]].concat()));
            }
        }
    }
    Vec::new()
}
