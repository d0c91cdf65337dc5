//! A lair's board: a drawn shape, turned and mirrored, and furnished so that something to push a monster
//! into is never far away. It is always connected.

use crate::{
    content::{Furnishing, Ground},
    rules::engine::Dice,
    state::{Board, Cell, Direction, Terrain, doorstep},
};

/// After so many furnishings that cut the room in two, it stays bare.
const MOST_TRIES: usize = 100;

/// Where a party that enters through `wall` stands, the leader first.
pub(in crate::rules) fn entry(board: &Board, wall: Direction) -> [Cell; 2] {
    let door = doorstep(board.size(), wall);
    let [beside, otherwise] = [2, -2].map(|turn| door.step(wall.turned(turn)));
    [door, if board.is(beside, Terrain::Floor) { beside } else { otherwise }]
}

/// A room of this `shape` with these doors.
pub(in crate::rules) fn generate(
    dice: &mut Dice,
    shape: &Board,
    furnishings: &[Furnishing],
    doors: &[Direction],
) -> Board {
    let bare = turned(dice, shape);
    let mut tries = (0..MOST_TRIES).map(|_| furnished(dice, bare.clone(), furnishings));
    let mut board = tries.find(Board::is_connected).unwrap_or(bare);
    for &wall in doors {
        board.set(doorstep(board.size(), wall), Terrain::Door(wall));
    }
    board
}

/// Two mirrorings make a half turn. Only a square takes quarter turns, so that no room is taller than the window.
fn turned(dice: &mut Dice, shape: &Board) -> Board {
    let size = shape.size();
    let [flips_x, flips_y, swaps] = [(); 3].map(|()| dice.chance(1, 2));
    Board::from_fn(size, shape.theme(), |Cell { x, y }| {
        let (x, y) = if swaps && size.width() == size.height() { (y, x) } else { (x, y) };
        let flip = |flips, at: i16, side: u16| if flips { side.cast_signed() - 1 - at } else { at };
        let from = Cell::new(flip(flips_x, x, size.width()), flip(flips_y, y, size.height()));
        shape.terrain(from).unwrap_or(Terrain::Floor)
    })
}

fn furnished(dice: &mut Dice, mut board: Board, furnishings: &[Furnishing]) -> Board {
    for &Furnishing { ground, cells: [least, most] } in furnishings {
        let cells = dice.between(least.into(), most.into());
        let Some(start) = anywhere(dice, &board) else { break };
        match ground {
            Ground::Sluice => dig_sluice(dice, &mut board, cells.into()),
            Ground::Oil => {
                spread(dice, &mut board, start, Terrain::Oil, cells + 1);
                board.set(start, Terrain::Barrel);
            }
            _ => spread(dice, &mut board, start, ground.into(), cells),
        }
    }
    board
}

/// Whether nothing lies on `cell`, no party comes in there, and no sluice washes anyone there.
fn is_vacant(board: &Board, cell: Cell) -> bool {
    let is_needed = |way: Direction| {
        cell == doorstep(board.size(), way).step(way.opposite())
            || entry(board, way).contains(&cell)
            || board.is(cell.step(way.opposite()), Terrain::Sluice(way))
    };
    board.is(cell, Terrain::Floor) && !Direction::STRAIGHT.into_iter().any(is_needed)
}

/// A vacant cell away from the edge, which is something to be pushed into by itself.
fn anywhere(dice: &mut Dice, board: &Board) -> Option<Cell> {
    let size = board.size();
    let is_inside =
        |cell: Cell| Direction::STRAIGHT.iter().all(|&way| size.contains(cell.step(way)));
    let cells: Vec<Cell> =
        size.cells().filter(|&cell| is_inside(cell) && is_vacant(board, cell)).collect();
    dice.pick(&cells).copied()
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

/// It ends on plain floor, so that nobody is washed into harm before the heroes have had a turn.
fn dig_sluice(dice: &mut Dice, board: &mut Board, length: usize) {
    let fits = |&(above, way): &(Cell, Direction)| {
        above.ray(way).take(length).all(|cell| is_vacant(board, cell))
            && above.ray(way).nth(length).is_some_and(|end| board.is(end, Terrain::Floor))
    };
    let runs = board.size().cells().flat_map(|cell| Direction::STRAIGHT.map(|way| (cell, way)));
    let runs: Vec<(Cell, Direction)> = runs.filter(fits).collect();
    if let Some(&(above, way)) = dice.pick(&runs) {
        above.ray(way).take(length).for_each(|cell| board.set(cell, Terrain::Sluice(way)));
    }
}
