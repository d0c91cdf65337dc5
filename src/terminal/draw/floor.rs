//! A floor of Delve: the rooms that have been seen, and what was heard of the next ones.

use crate::{
    present::rooms::label,
    state::{Cell, Direction, Hint, Map},
};

/// Fits the longest label.
const LABEL_WIDTH: usize = 8;
/// A label, a mark and two brackets.
const ROOM_WIDTH: usize = LABEL_WIDTH + 3;

fn hint_label(hint: Hint) -> &'static str {
    hint.name().trim_start_matches("a ")
}

/// Visited rooms in square brackets, the party's with `@`, and hints in round ones.
pub(in crate::terminal) fn floor(map: &Map) -> String {
    let rooms = &map.rooms;
    let is_joined = |cell: Cell, wall: Direction| {
        rooms.has_door(cell, wall) || rooms.has_door(cell.step(wall), wall.opposite())
    };
    let cells: Vec<Cell> = rooms.size().cells().collect();
    let mut lines = Vec::new();
    for row in cells.chunks(rooms.size().width().into()) {
        let (mut line, mut below) = (String::new(), String::new());
        for &cell in row {
            let party = if cell == map.here { '@' } else { ' ' };
            line += &match (rooms.get(cell), rooms.hint(cell)) {
                (Some(room), _) => format!("[{party}{:LABEL_WIDTH$}]", label(&room.contents)),
                (None, Some(_)) if rooms.is_locked(cell) => format!("( {:LABEL_WIDTH$})", "locked"),
                (None, Some(hint)) => format!("( {:LABEL_WIDTH$})", hint_label(hint)),
                (None, None) => " ".repeat(ROOM_WIDTH),
            };
            line += if is_joined(cell, Direction::Right) { "--" } else { "  " };
            let door = if is_joined(cell, Direction::Down) { '|' } else { ' ' };
            below += &format!("{door:^ROOM_WIDTH$}  ");
        }
        lines.extend([line, below]);
    }
    let lines = lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}
