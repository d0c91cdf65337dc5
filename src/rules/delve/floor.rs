//! Floors: connected rooms, with a guardian before the stairs, and the hints that their doors give.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::stock::{self, Stock};
use crate::{
    content::{Catalog, Gold, Id, Name, Theme, delve::DelveRules, effects::Property},
    rules::engine::{Dice, Seed, seed_with_text},
    state::{Cell, DelveEvent, Depth, Direction, Hint, Map, Rank, RoomContents, Size},
};

/// What the party has yet to see. A room's contents pass to the map when it is first entered, so
/// nothing here changes until the next floor.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::rules) struct HiddenFloor {
    /// Floors follow from this alone, so a seed is the same dungeon however it is played.
    #[serde(flatten, with = "seed_with_text")]
    pub(in crate::rules) seed: Seed,
    pub(in crate::rules) floor: Arc<Floor>,
}

impl HiddenFloor {
    pub(in crate::rules) fn generate(rules: &DelveRules, seed: Seed, depth: Depth) -> Self {
        Self { seed, floor: Floor::generate(rules, seed, depth).into() }
    }

    /// The present room's own seed, so that it is the same whatever has happened, and at each return.
    pub(super) fn seed_here(&self, map: &Map) -> Seed {
        let place = map.rooms.size().index(map.here).unwrap_or(0) as u64 + 1;
        self.seed.branch(map.depth.0.into()).branch(place)
    }

    /// The gold that is still to be had here, before a Thief's share.
    pub(super) fn gold_left(&self, map: &Map) -> Gold {
        let open = self.floor.rooms.iter().filter(|room| !map.rooms.is_locked(room.at));
        open.map(|room| room.contents_now(map).gold()).sum()
    }
}

/// One level of the keep. Its first room is where the party arrives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub(crate) name: Name,
    pub(crate) theme: Theme,
    pub(crate) size: Size,
    pub(crate) rooms: Vec<HiddenRoom>,
}

/// One room of a floor, as it was generated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HiddenRoom {
    pub(crate) at: Cell,
    pub(crate) doors: Vec<Direction>,
    /// What the doors into this room give away.
    pub(crate) hint: Hint,
    pub(crate) contents: RoomContents,
    /// That of a lair. One of release 0.1.0 has none yet.
    #[serde(default)]
    pub(crate) shape: Option<Id>,
}

/// The hints that are true of some contents.
fn hints(contents: &RoomContents, catalog: &Catalog) -> &'static [Hint] {
    let is_quiet = |&kind: &Id| catalog.monster_has(kind, Property::Quiet);
    match contents {
        RoomContents::Lair { rank: Rank::Guardian, .. } => &[Hint::Rumble],
        RoomContents::Lair { rank: Rank::Elite(_), .. } => &[Hint::Roar],
        RoomContents::Lair { monsters, .. } if monsters.iter().all(is_quiet) => {
            &[Hint::Glint, Hint::Silence]
        }
        RoomContents::Lair { .. } => &[Hint::Growl],
        RoomContents::Gold(_) | RoomContents::Rack(_) => &[Hint::Glint],
        RoomContents::Merchant(_) => &[Hint::Glint, Hint::Draught, Hint::Voices],
        RoomContents::Incident { .. } => &[Hint::Voices],
        RoomContents::Shrine => &[Hint::Draught, Hint::Silence],
        RoomContents::Stairs | RoomContents::Study => &[Hint::Draught],
        _ => &[Hint::Silence],
    }
}

impl Floor {
    /// The floor at `depth`, or below the last one the Professor's study.
    pub(crate) fn generate(rules: &DelveRules, seed: Seed, depth: Depth) -> Self {
        let Some(plan) = rules.floor(depth.0) else {
            let study =
                HiddenRoom { contents: RoomContents::Study, ..HiddenRoom::empty(Cell::default()) };
            return Self {
                name: rules.study.name.clone(),
                theme: rules.study.theme,
                size: Size::clamped(1, 1),
                rooms: vec![study],
            };
        };
        let dice = &mut Dice::new(seed.branch(depth.0.into()));
        let size = Size::clamped(plan.size[0].into(), plan.size[1].into());
        let Stock { mut contents, guardian, mut shapes } =
            stock::deal(rules, seed, depth, plan, dice);
        let mut rooms = dig(size, contents.len() + 2, dice);
        if let Some(before_stairs) = dig_stairs(size, &mut rooms) {
            rooms[before_stairs].contents = guardian;
        }
        for room in &mut rooms[1..] {
            if room.contents == RoomContents::Start {
                room.contents = contents.pop().unwrap_or(RoomContents::Nothing);
            }
            room.shape = room.contents.is_lair().then(|| shapes.pop()).flatten();
            room.hint =
                dice.pick(hints(&room.contents, &rules.catalog)).copied().unwrap_or(Hint::Silence);
        }
        Self { name: plan.name.clone(), theme: plan.theme, size, rooms }
    }

    pub(crate) fn room(&self, at: Cell) -> Option<&HiddenRoom> {
        self.rooms.iter().find(|room| room.at == at)
    }

    /// The party sees these `contents` in `room`, and listens at its doors.
    pub(super) fn survey(&self, room: &HiddenRoom, contents: RoomContents) -> DelveEvent {
        let hint = |&door| Some((door, self.room(room.at.step(door))?.hint));
        let doors = room.doors.iter().filter_map(hint).collect();
        DelveEvent::Surveyed { room: room.at, contents, doors }
    }
}

impl HiddenRoom {
    fn empty(at: Cell) -> Self {
        let (hint, contents) = (Hint::Silence, RoomContents::Start);
        Self { at, doors: Vec::new(), hint, contents, shape: None }
    }

    pub(super) fn contents_now<'a>(&'a self, map: &'a Map) -> &'a RoomContents {
        map.contents(self.at).unwrap_or(&self.contents)
    }
}

/// Grows a tree of rooms from one on the western edge, then adds doors so that routes can differ.
fn dig(size: Size, count: usize, dice: &mut Dice) -> Vec<HiddenRoom> {
    let mut rooms =
        vec![HiddenRoom::empty(Cell::new(0, dice.between(0, size.height() - 1).cast_signed()))];
    while rooms.len() < count {
        let is_rock = |cell| size.contains(cell) && rooms.iter().all(|room| room.at != cell);
        let ways: Vec<(usize, Direction)> = (0..rooms.len())
            .flat_map(|from| Direction::STRAIGHT.map(|door| (from, door)))
            .filter(|&(from, door)| is_rock(rooms[from].at.step(door)))
            .collect();
        let Some(&(from, door)) = dice.pick(&ways) else { break };
        rooms.push(HiddenRoom::empty(rooms[from].at.step(door)));
        let dug = rooms.len() - 1;
        join(&mut rooms, from, dug, door);
    }
    for from in 0..rooms.len() {
        for door in [Direction::Right, Direction::Down] {
            let beyond = rooms.iter().position(|room| room.at == rooms[from].at.step(door));
            // Every door of the first room is open, so that a floor begins with a choice.
            if let Some(to) = beyond.filter(|_| !rooms[from].doors.contains(&door))
                && (from == 0 || to == 0 || dice.chance(3, 4))
            {
                join(&mut rooms, from, to, door);
            }
        }
    }
    rooms
}

/// Adds the stairs as a dead end, as far from the first room as may be. Returns the room before them.
fn dig_stairs(size: Size, rooms: &mut Vec<HiddenRoom>) -> Option<usize> {
    let is_rock = |cell| size.contains(cell) && rooms.iter().all(|room| room.at != cell);
    let (from, door) = (1..rooms.len())
        .flat_map(|from| Direction::STRAIGHT.map(|door| (from, door)))
        .filter(|&(from, door)| is_rock(rooms[from].at.step(door)))
        .max_by_key(|&(from, _)| rooms[from].at.crow_distance(rooms[0].at))?;
    let (at, stairs) = (rooms[from].at.step(door), rooms.len());
    rooms.push(HiddenRoom { contents: RoomContents::Stairs, ..HiddenRoom::empty(at) });
    join(rooms, from, stairs, door);
    Some(from)
}

fn join(rooms: &mut [HiddenRoom], from: usize, to: usize, door: Direction) {
    rooms[from].doors.push(door);
    rooms[to].doors.push(door.opposite());
}
