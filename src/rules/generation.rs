//! Generating the boards of duels that are not fought in the arena: pillars, rubble and spikes, always connected.

use super::engine::Dice;
use crate::{
    content::Theme,
    state::{Board, Cell, Direction, Size, Terrain, doorstep},
};

const WIDTH: u16 = 13;
const HEIGHT: u16 = 9;
/// How far into the room the fighters start.
const ENTRY_DEPTH: usize = 2;

fn size() -> Size {
    Size::clamped(WIDTH, HEIGHT)
}

/// The cells from a door inwards.
fn hallway(wall: Direction) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(doorstep(size(), wall)), move |cell| {
        Some(cell.step(wall.opposite()))
    })
    .take(ENTRY_DEPTH + 1)
}

/// Where the fighter on the side of `wall` starts. Always plain floor.
pub(super) fn entry(wall: Direction) -> Cell {
    hallway(wall).last().unwrap_or_default()
}

pub(super) fn generate(dice: &mut Dice, theme: Theme) -> Board {
    loop {
        let board = scatter(dice, theme);
        if board.is_connected() {
            return board;
        }
    }
}

fn scatter(dice: &mut Dice, theme: Theme) -> Board {
    let kept_clear: Vec<Cell> = Direction::STRAIGHT.into_iter().flat_map(hallway).collect();
    let mut features: Vec<(Cell, Terrain)> = Vec::new();
    let anywhere = |dice: &mut Dice| {
        Cell::new(
            dice.between(1, WIDTH - 2).cast_signed(),
            dice.between(1, HEIGHT - 2).cast_signed(),
        )
    };

    // Mirrored pillars read as architecture, where scattered ones read as noise.
    for _ in 0..dice.between(2, 4) {
        let Cell { x, y } = anywhere(dice);
        let (far_x, far_y) = (WIDTH.cast_signed() - 1 - x, HEIGHT.cast_signed() - 1 - y);
        let twin = if dice.chance(1, 2) { Cell::new(far_x, far_y) } else { Cell::new(x, far_y) };
        features.extend([(Cell::new(x, y), Terrain::Pillar), (twin, Terrain::Pillar)]);
    }
    for (terrain, patches) in
        [(Terrain::Rubble, dice.between(1, 3)), (Terrain::Spikes, dice.between(1, 2))]
    {
        for _ in 0..patches {
            let mut cell = anywhere(dice);
            for _ in 0..dice.between(2, 4) {
                features.push((cell, terrain));
                cell =
                    dice.pick(&Direction::STRAIGHT).map_or(cell, |&direction| cell.step(direction));
            }
        }
    }

    Board::from_fn(size(), theme, |cell| {
        let feature = features.iter().find(|&&(at, _)| at == cell && !kept_clear.contains(&cell));
        feature.map_or(Terrain::Floor, |&(_, terrain)| terrain)
    })
}
