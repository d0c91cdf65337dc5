//! Which door to take, going by the hints, by the rooms seen so far, and by how many may yet be opened.

use crate::{
    content::{Gold, Hp, delve::DelveRules},
    state::{Cell, Depth, Direction, Hint, Map, RoomContents},
};

/// The hints of the doors that a party would open, the most wanted first.
pub(super) type Appetite = &'static [Hint];

/// Only fights give relics, so a party that can afford them takes them.
pub(super) const FOR_GLORY: Appetite =
    &[Hint::Roar, Hint::Growl, Hint::Voices, Hint::Glint, Hint::Silence, Hint::Draught];
pub(super) const FOR_A_FIGHT: Appetite =
    &[Hint::Growl, Hint::Voices, Hint::Glint, Hint::Silence, Hint::Draught];
pub(super) const FOR_A_REST: Appetite = &[Hint::Draught, Hint::Silence, Hint::Voices, Hint::Glint];
/// When it must go on, whatever it would like.
pub(super) const SAFEST_FIRST: Appetite = &[
    Hint::Draught,
    Hint::Voices,
    Hint::Glint,
    Hint::Silence,
    Hint::Growl,
    Hint::Roar,
    Hint::Rumble,
];

/// What a player keeps in mind that the map does not show.
#[derive(Clone, Debug, Default)]
pub(super) struct RunMemory {
    /// Lairs whose hoard is gone.
    looted: Vec<(Depth, Cell)>,
    pub(super) appetite: Appetite,
    /// That of a player who always opens doors in the same order.
    pub(super) habit: Option<Appetite>,
    pub(super) toll: Gold,
    pub(super) elixir_heals: Hp,
}

impl RunMemory {
    pub(super) fn note_looted(&mut self, map: &Map) {
        if !self.looted.contains(&(map.depth, map.here)) {
            self.looted.push((map.depth, map.here));
        }
    }

    /// Whether only the stairs are left to go to.
    pub(super) fn is_done(&self, map: &Map) -> bool {
        let is_stairs = |cell| map.contents(cell) == Some(&RoomContents::Stairs);
        map.rooms.route(map.here, is_stairs).is_some() && explore(map, self.appetite).is_none()
    }

    /// The first door of the best way on with this much `gold`. There is none at the stairs when
    /// it is time to take them.
    pub(super) fn door_onward(&self, map: &Map, gold: Gold) -> Option<Direction> {
        let is_new = |cell| map.rooms.get(cell).is_none();
        let is_stairs = |cell| map.contents(cell) == Some(&RoomContents::Stairs);
        let is_guardians =
            |cell| cell != map.here && map.contents(cell).is_some_and(RoomContents::is_guardians);
        let has_hoard = |cell| {
            cell != map.here && map.is_lair(cell) && !self.looted.contains(&(map.depth, cell))
        };
        let safely = |is_goal: &dyn Fn(Cell) -> bool| map.rooms.route(map.here, is_goal);
        let anyhow = |is_goal: &dyn Fn(Cell) -> bool| map.rooms.route_past_lairs(map.here, is_goal);
        let explore = |hints| explore(map, hints);
        let to_stairs = || safely(&is_stairs).or_else(|| anyhow(&is_stairs));

        let route = explore(self.appetite)
            .or_else(|| to_stairs().filter(|_| gold >= self.toll))
            .or_else(|| explore(&[Hint::Rumble]))
            .or_else(|| safely(&is_guardians))
            .or_else(|| explore(SAFEST_FIRST))
            .or_else(|| safely(&has_hoard))
            .or_else(|| anyhow(&|cell| is_new(cell) || has_hoard(cell) || is_guardians(cell)))
            .or_else(to_stairs);
        route?.first().copied()
    }
}

/// A safe way to a new room that gives the first of these `hints` that any does.
fn explore(map: &Map, hints: &[Hint]) -> Option<Vec<Direction>> {
    let sounds_like = |hint, at| map.rooms.get(at).is_none() && map.rooms.hint(at) == Some(hint);
    hints.iter().find_map(|&hint| map.rooms.route(map.here, |at| sounds_like(hint, at)))
}

/// The gold that this floor and those below are likely to bring still, going by the manual.
pub(super) fn gold_ahead(map: &Map, rules: &DelveRules) -> Gold {
    // A lair usually brings one bounty or two.
    let bounties = rules.moves.map_or(0, |moves| moves.bounty.0 * 3 / 2);
    let is_guarded =
        map.rooms.route(map.here, |at| map.contents(at) == Some(&RoomContents::Stairs)).is_none();
    let floors = (0..).zip(rules.floors.iter().skip(usize::from(map.depth.0) - 1));
    floors
        .map(|(below, plan)| {
            let lair = plan.hoard[0].0.midpoint(plan.hoard[1].0).saturating_add(bounties);
            let doors = if below == 0 { map.doors_left.unwrap_or(0) } else { plan.doors };
            let guardian = (below > 0 || is_guarded).then(|| Gold(lair) + plan.guardian_bonus);
            Gold(lair.saturating_mul(doors.into()) / 3 * 2) + guardian.unwrap_or_default()
        })
        .sum()
}

/// Roughly the chance of monsters behind a door that leads to an unvisited room.
pub(super) fn risk_behind(map: &Map, door: Direction) -> f64 {
    match map.rooms.hint(map.here.step(door)) {
        Some(Hint::Growl | Hint::Roar | Hint::Rumble) => 1.0,
        Some(Hint::Glint | Hint::Silence) => 0.2,
        Some(Hint::Draught | Hint::Voices) | None => 0.0,
    }
}

/// The first door of a safe way to a visited room that holds `contents`.
pub(super) fn door_towards(map: &Map, contents: &RoomContents) -> Option<Direction> {
    map.rooms.route(map.here, |cell| map.contents(cell) == Some(contents))?.first().copied()
}
