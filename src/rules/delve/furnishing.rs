//! A lair's board: small, with something to push a monster into never far away, and always connected.

use crate::{
    content::Theme,
    rules::{engine::Dice, generation::is_connected},
    state::{Board, Cell, Direction, Size, Terrain, doorstep},
};

/// Each kind of patch, with the least and the most cells that it has.
const PATCHES: [(Terrain, u16, u16); 7] = [
    (Terrain::Pillar, 1, 1),
    (Terrain::Pillar, 1, 1),
    (Terrain::Pit, 1, 2),
    (Terrain::Spikes, 1, 2),
    (Terrain::Spikes, 1, 2),
    (Terrain::Rubble, 1, 3),
    (Terrain::Barrel, 1, 1),
];
/// The cells of the slick that spreads from a second barrel.
const SLICK: (u16, u16) = (3, 5);

fn size() -> Size {
    Size::clamped(9, 7)
}

/// Where a party that enters through `wall` stands, the leader first.
pub(in crate::rules) fn entry(wall: Direction) -> [Cell; 2] {
    let door = doorstep(size(), wall);
    [door, door.step(wall.turned(2))]
}

/// A room with these doors.
pub(in crate::rules) fn generate(dice: &mut Dice, theme: Theme, doors: &[Direction]) -> Board {
    loop {
        let mut board = Board::from_fn(size(), theme, |_| Terrain::Floor);
        for (terrain, least, most) in PATCHES {
            let (start, cells) = (anywhere(dice, &board), dice.between(least, most));
            spread(dice, &mut board, start, terrain, cells);
        }
        let (barrel, cells) = (anywhere(dice, &board), dice.between(SLICK.0, SLICK.1));
        spread(dice, &mut board, barrel, Terrain::Oil, cells + 1);
        board.set(barrel, Terrain::Barrel);
        for &wall in doors {
            board.set(doorstep(size(), wall), Terrain::Door(wall));
        }
        if is_connected(&board) {
            return board;
        }
    }
}

/// Whether nothing lies on `cell`, and no party comes in there.
fn is_vacant(board: &Board, cell: Cell) -> bool {
    let is_by_door = |wall: Direction| {
        let door = doorstep(size(), wall);
        cell == door.step(wall.opposite()) || entry(wall).contains(&cell)
    };
    board.is(cell, Terrain::Floor) && !Direction::STRAIGHT.into_iter().any(is_by_door)
}

/// A vacant cell away from the walls, which are something to be pushed into by themselves.
fn anywhere(dice: &mut Dice, board: &Board) -> Cell {
    let is_inside =
        |cell: Cell| Direction::STRAIGHT.iter().all(|&way| size().contains(cell.step(way)));
    let cells: Vec<Cell> =
        size().cells().filter(|&cell| is_inside(cell) && is_vacant(board, cell)).collect();
    dice.pick(&cells).copied().unwrap_or_default()
}

fn spread(dice: &mut Dice, board: &mut Board, mut cell: Cell, terrain: Terrain, cells: u16) {
    for _ in 0..cells {
        board.set(cell, terrain);
        let mut next = Direction::STRAIGHT.map(|way| cell.step(way)).to_vec();
        next.retain(|&next| is_vacant(board, next));
        let Some(&next) = dice.pick(&next) else { return };
        cell = next;
    }
}
