//! The visited rooms of a map. Only they take memory, whatever the map's size.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use crate::rules::{Cell, Direction, Feature, Hint, Size};

/// What a visited room shows of its past.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Find {
    /// Where the hero came in.
    Start,
    Nothing,
    /// Gold, now taken.
    Gold,
    /// An elixir, now taken.
    Elixir,
    /// A monster that was slain.
    Bones,
    /// A monster that the hero ran from, and that is gone.
    Tracks,
    /// Monsters that are still there.
    Lair,
    Rack,
    Merchant,
    Shrine,
    SpentShrine,
    Stairs,
    Study,
}

impl From<Feature> for Find {
    fn from(feature: Feature) -> Self {
        match feature {
            Feature::Nothing => Self::Nothing,
            Feature::Gold => Self::Gold,
            Feature::Elixir => Self::Elixir,
            Feature::Rack => Self::Rack,
            Feature::Merchant => Self::Merchant,
            Feature::Shrine => Self::Shrine,
            Feature::Lair => Self::Lair,
            Feature::Stairs => Self::Stairs,
            Feature::Study => Self::Study,
        }
    }
}

/// One visited room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomView {
    pub(crate) find: Find,
    /// Delve's doors and their hints. In the classic dungeon every neighbour has a door.
    pub(crate) doors: Option<Vec<(Direction, Hint)>>,
}

/// What is known of a map.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rooms {
    size: Size,
    visited: HashMap<Cell, RoomView>,
}

impl Rooms {
    pub(super) fn new(size: Size, start: Cell) -> Self {
        Self {
            size,
            visited: HashMap::from([(start, RoomView { find: Find::Start, doors: None })]),
        }
    }

    pub(super) fn visit(&mut self, cell: Cell) -> &mut RoomView {
        self.visited.entry(cell).or_insert(RoomView { find: Find::Nothing, doors: None })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The room at `cell`, if it has been visited.
    pub(crate) fn get(&self, cell: Cell) -> Option<&RoomView> {
        self.visited.get(&cell)
    }

    pub(crate) fn visited_count(&self) -> usize {
        self.visited.len()
    }

    /// Whether `cell` has been visited, and has a door in this wall.
    pub(crate) fn has_door(&self, cell: Cell, wall: Direction) -> bool {
        self.get(cell).is_some_and(|room| match &room.doors {
            Some(doors) => doors.iter().any(|&(door, _)| door == wall),
            None => self.size.contains(cell.step(wall)),
        })
    }

    /// What has been heard of the room at `cell` from next door.
    pub(crate) fn hint(&self, cell: Cell) -> Option<Hint> {
        Direction::STRAIGHT.into_iter().find_map(|wall| {
            let doors = self.get(cell.step(wall))?.doors.as_ref()?;
            doors.iter().find(|&&(door, _)| door == wall.opposite()).map(|&(_, hint)| hint)
        })
    }

    /// The doors of a shortest way to a room that `is_goal`, through visited rooms free of monsters.
    pub(crate) fn route(
        &self,
        from: Cell,
        is_goal: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Direction>> {
        let is_safe = |cell| self.get(cell).is_none_or(|room| room.find != Find::Lair);
        self.search(from, is_goal, is_safe)
    }

    /// The same through any visited rooms.
    pub(crate) fn route_past_lairs(
        &self,
        from: Cell,
        is_goal: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Direction>> {
        self.search(from, is_goal, |_| true)
    }

    fn search(
        &self,
        from: Cell,
        is_goal: impl Fn(Cell) -> bool,
        may_cross: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Direction>> {
        let mut entered_by: HashMap<Cell, Option<Direction>> = HashMap::from([(from, None)]);
        let mut frontier = VecDeque::from([from]);
        while let Some(mut cell) = frontier.pop_front() {
            if is_goal(cell) {
                let mut doors = Vec::new();
                while let Some(&Some(door)) = entered_by.get(&cell) {
                    doors.push(door);
                    cell = cell.step(door.opposite());
                }
                doors.reverse();
                return Some(doors);
            }
            if cell != from && !may_cross(cell) {
                continue;
            }
            for door in Direction::STRAIGHT.into_iter().filter(|&door| self.has_door(cell, door)) {
                if let Entry::Vacant(unseen) = entered_by.entry(cell.step(door)) {
                    unseen.insert(Some(door));
                    frontier.push_back(cell.step(door));
                }
            }
        }
        None
    }
}
