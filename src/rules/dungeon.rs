//! The classic dungeon's rooms.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::geometry::{Cell, Size};
use crate::content::{DungeonRules, MonsterKind};

/// What the rules remember of a room. Its encounter is rolled on entering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Room {
    Unvisited,
    Visited,
}

/// Exists during a classic dungeon.
#[derive(Resource, Debug)]
pub(super) struct Dungeon {
    /// By row, then by column.
    rooms: Vec<Vec<Room>>,
    /// The visited rooms again, so that saving never scans the map.
    visited: Vec<Cell>,
    pub(super) size: Size,
    pub(super) rules: DungeonRules,
    pub(super) monsters: Arc<[MonsterKind]>,
}

/// A [`Dungeon`] as a save holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct DungeonRecord {
    pub(super) size: Size,
    pub(super) rules: DungeonRules,
    pub(super) monsters: Arc<[MonsterKind]>,
    pub(super) visited: Vec<Cell>,
}

impl Dungeon {
    /// The top-left room.
    pub(super) const START: Cell = Cell::new(0, 0);

    /// Marks a room visited, and tells whether that is news.
    pub(super) fn visit(&mut self, cell: Cell) -> bool {
        let row = usize::try_from(cell.y).ok().and_then(|y| self.rooms.get_mut(y));
        let room = row.zip(usize::try_from(cell.x).ok()).and_then(|(row, x)| row.get_mut(x));
        let first =
            room.is_some_and(|room| std::mem::replace(room, Room::Visited) == Room::Unvisited);
        if first {
            self.visited.push(cell);
        }
        first
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.visited.len() == self.size.area()
    }

    pub(super) fn record(&self) -> DungeonRecord {
        DungeonRecord {
            size: self.size,
            rules: self.rules,
            monsters: self.monsters.clone(),
            visited: self.visited.clone(),
        }
    }
}

impl From<DungeonRecord> for Dungeon {
    fn from(DungeonRecord { size, rules, monsters, visited }: DungeonRecord) -> Self {
        let rooms = vec![vec![Room::Unvisited; size.width().into()]; size.height().into()];
        let mut dungeon = Self { rooms, visited: Vec::new(), size, rules, monsters };
        for cell in visited {
            dungeon.visit(cell);
        }
        dungeon
    }
}
