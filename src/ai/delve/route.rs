//! Which door to take, going by the hints and by the rooms seen so far.

use std::mem::take;

use crate::{
    content::{Gold, Hp, delve::DelveRules},
    state::{Cell, Depth, Direction, Hint, Map, RoomContents},
};

/// From the safest to the most dangerous, each with roughly its chance of monsters.
const HINTS: [(Hint, f64); 4] =
    [(Hint::Draught, 0.0), (Hint::Glint, 0.2), (Hint::Silence, 0.4), (Hint::Growl, 1.0)];

/// What a player keeps in mind that the map does not show.
#[derive(Clone, Debug, Default)]
pub(super) struct RunMemory {
    /// Lairs whose hoard is gone.
    looted: Vec<(Depth, Cell)>,
    /// The gold that the party means to have before it takes this floor's stairs.
    pub(super) wanted: Gold,
    pub(super) elixir_heals: Hp,
}

impl RunMemory {
    pub(super) fn note_looted(&mut self, map: &Map) {
        if !self.looted.contains(&(map.depth, map.here)) {
            self.looted.push((map.depth, map.here));
        }
    }

    /// The gold that this floor and those below are likely to hold still, going by the manual.
    pub(super) fn gold_ahead(&self, map: &Map, rules: &DelveRules) -> Gold {
        let count = |wanted: &dyn Fn(Cell) -> bool| {
            map.rooms.size().cells().filter(|&cell| wanted(cell)).count() as u8
        };
        let mut piles = count(&|cell| holds(map, cell, &RoomContents::EmptyChest));
        let mut hoards = count(&|cell| {
            holds(map, cell, &RoomContents::Bones) || self.looted.contains(&(map.depth, cell))
        });
        let worth =
            |count: u8, [least, most]: [Gold; 2]| Gold(u16::from(count) * least.0.midpoint(most.0));
        // A lair usually brings one bounty or two.
        let bounties = rules.moves.map_or(Gold(0), |moves| moves.bounty + Gold(moves.bounty.0 / 2));
        let floors = rules.floors.iter().skip(usize::from(map.depth.0) - 1);
        floors
            .map(|plan| {
                worth(
                    plan.lairs.saturating_sub(take(&mut hoards)),
                    plan.hoard.map(|gold| gold + bounties),
                ) + worth(plan.gold_rooms.saturating_sub(take(&mut piles)), plan.loose_gold)
            })
            .sum()
    }

    /// The first door of the best way on with this much `gold`. There is none at the stairs when
    /// it is time to take them.
    pub(super) fn door_onward(&self, map: &Map, gold: Gold) -> Option<Direction> {
        let is_new = |cell| map.rooms.get(cell).is_none();
        let is_stairs = |cell| holds(map, cell, &RoomContents::Stairs);
        let has_hoard = |cell| {
            cell != map.here && map.is_lair(cell) && !self.looted.contains(&(map.depth, cell))
        };
        let safely = |is_goal: &dyn Fn(Cell) -> bool| map.rooms.route(map.here, is_goal);
        let anyhow = |is_goal: &dyn Fn(Cell) -> bool| map.rooms.route_past_lairs(map.here, is_goal);
        let explore = |hints: &[(Hint, f64)]| {
            let sounds_like = |hint, cell| is_new(cell) && map.rooms.hint(cell) == Some(hint);
            hints.iter().find_map(|&(hint, _)| safely(&|cell| sounds_like(hint, cell)))
        };

        let route = if gold >= self.wanted {
            explore(&HINTS[..1])
                .or_else(|| safely(&is_stairs))
                .or_else(|| anyhow(&is_stairs))
                .or_else(|| explore(&HINTS))
                .or_else(|| anyhow(&is_new))
        } else {
            explore(&HINTS)
                .or_else(|| safely(&has_hoard))
                .or_else(|| anyhow(&|cell| is_new(cell) || has_hoard(cell)))
                .or_else(|| anyhow(&is_stairs))
        };
        route?.first().copied()
    }
}

/// The chance of monsters behind a door that leads to an unvisited room.
pub(super) fn risk_behind(map: &Map, door: Direction) -> f64 {
    let hint = map.rooms.hint(map.here.step(door));
    HINTS.iter().find(|(each, _)| Some(*each) == hint).map_or(0.0, |&(_, risk)| risk)
}

/// The first door of a safe way to a visited room that holds `contents`.
pub(super) fn door_towards(map: &Map, contents: &RoomContents) -> Option<Direction> {
    map.rooms.route(map.here, |cell| holds(map, cell, contents))?.first().copied()
}

fn holds(map: &Map, cell: Cell, contents: &RoomContents) -> bool {
    map.contents(cell) == Some(contents)
}
