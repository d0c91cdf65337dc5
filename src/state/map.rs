//! What is known of the dungeon, or of one of Delve's floors.

use std::collections::{HashMap, VecDeque, hash_map::Entry};

use bevy::ecs::component::Component;

use super::{
    geometry::{Cell, Direction, Size},
    room::{Depth, Hint, RoomContents},
};
use crate::content::{Name, Theme};

/// The rooms that have been seen, and the way taken through them.
#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Map {
    /// Only Delve's floors have names.
    pub(crate) name: Option<Name>,
    pub(crate) depth: Depth,
    pub(crate) theme: Theme,
    pub(crate) rooms: Rooms,
    /// Every room entered, in order, the first included.
    pub(crate) route: Vec<Cell>,
    /// The room that the hero or the party is in.
    pub(crate) here: Cell,
    /// How many more can be opened before the bell, on a floor that has one.
    pub(crate) doors_left: Option<u8>,
}

impl Map {
    pub(super) fn new(
        name: Option<Name>,
        depth: Depth,
        theme: Theme,
        size: Size,
        start: Cell,
    ) -> Self {
        let mut rooms = Rooms { size, rows: Vec::new(), visited: 0, locked: Vec::new() };
        if let Some(room) = rooms.visit(start) {
            room.contents = RoomContents::Start;
        }
        Self { name, depth, theme, rooms, route: vec![start], here: start, doors_left: None }
    }

    pub(super) fn enter(&mut self, room: Cell) {
        self.here = room;
        self.route.push(room);
        self.rooms.visit(room);
    }

    /// The rooms that have been entered, which leaves out the one that the hero began in.
    pub(crate) fn rooms_entered(&self) -> usize {
        self.rooms.visited_count().saturating_sub(1)
    }

    /// What the room at `cell` holds, if it has been visited.
    pub(crate) fn contents(&self, cell: Cell) -> Option<&RoomContents> {
        self.rooms.get(cell).map(|room| &room.contents)
    }

    pub(crate) fn is_lair(&self, cell: Cell) -> bool {
        self.contents(cell).is_some_and(RoomContents::is_lair)
    }
}

/// One visited room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Room {
    pub(crate) contents: RoomContents,
    /// Delve's doors and their hints. In the classic dungeon every neighbour has a door.
    pub(crate) doors: Option<Vec<(Direction, Hint)>>,
}

/// A 2D array of rooms, by row and then by column. It grows only as far as rooms are visited, so a
/// map of a million costs no more than the part that is walked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rooms {
    size: Size,
    rows: Vec<Vec<Option<Box<Room>>>>,
    visited: usize,
    /// Those that the bell has closed.
    pub(super) locked: Vec<Cell>,
}

fn grown_to<T: Default>(items: &mut Vec<T>, index: i16) -> &mut T {
    let index = usize::from(index.unsigned_abs());
    items.resize_with(items.len().max(index + 1), T::default);
    &mut items[index]
}

impl Rooms {
    /// The room at `cell`, which counts as visited from now on, unless it is off the map.
    pub(super) fn visit(&mut self, cell: Cell) -> Option<&mut Room> {
        self.size.index(cell)?;
        Some(grown_to(grown_to(&mut self.rows, cell.y), cell.x).get_or_insert_with(|| {
            self.visited += 1;
            Box::new(Room { contents: RoomContents::Nothing, doors: None })
        }))
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The room at `cell`, if it has been visited.
    pub(crate) fn get(&self, cell: Cell) -> Option<&Room> {
        self.rows.get(usize::try_from(cell.y).ok()?)?.get(usize::try_from(cell.x).ok()?)?.as_deref()
    }

    pub(crate) fn visited_count(&self) -> usize {
        self.visited
    }

    /// Whether `cell` has been visited, and has a door in this wall.
    pub(crate) fn has_door(&self, cell: Cell, wall: Direction) -> bool {
        self.get(cell).is_some_and(|room| match &room.doors {
            Some(doors) => doors.iter().any(|&(door, _)| door == wall),
            None => self.size.contains(cell.step(wall)),
        })
    }

    pub(crate) fn is_locked(&self, cell: Cell) -> bool {
        self.locked.contains(&cell)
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
        let is_safe = |cell| self.get(cell).is_none_or(|room| !room.contents.is_lair());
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
            let opens =
                |&door: &Direction| self.has_door(cell, door) && !self.is_locked(cell.step(door));
            for door in Direction::STRAIGHT.into_iter().filter(opens) {
                if let Entry::Vacant(unseen) = entered_by.entry(cell.step(door)) {
                    unseen.insert(Some(door));
                    frontier.push_back(cell.step(door));
                }
            }
        }
        None
    }
}
