//! The ground that a fight takes place on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::geometry::{Cell, Direction, Size};
use crate::content::{Ground, Theme};

/// What one cell of a board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Terrain {
    Floor,
    /// Blocks movement and sight.
    Pillar,
    /// The same, as part of the room's outline.
    Wall,
    /// Takes two steps to enter.
    Rubble,
    /// Wounds whoever enters.
    Spikes,
    /// Cannot be walked over, but can be pushed into.
    Pit,
    /// Blocks movement, and bursts.
    Barrel,
    /// Whoever is pushed onto it slides on. It can be lit.
    Oil,
    /// Sets whoever enters alight.
    Fire,
    /// Wounds and stops the first monster that enters.
    Trap,
    /// Whoever ends a turn in it is washed one cell this way.
    Sluice(Direction),
    /// Something climbs out in time, unless somebody stands on it.
    Grave,
    /// Whoever begins a turn in it has every ability ready.
    Lamplight,
    /// Lies before the door in this wall.
    Door(Direction),
}

impl Terrain {
    /// How files and the terminal write each terrain.
    const SYMBOLS: [(Self, char); 20] = [
        (Self::Floor, '.'),
        (Self::Pillar, '#'),
        (Self::Rubble, ':'),
        (Self::Spikes, '!'),
        (Self::Pit, '@'),
        (Self::Barrel, '%'),
        (Self::Oil, '~'),
        (Self::Fire, '&'),
        (Self::Wall, '='),
        (Self::Trap, ';'),
        (Self::Sluice(Direction::Up), 'n'),
        (Self::Sluice(Direction::Down), 's'),
        (Self::Sluice(Direction::Left), 'w'),
        (Self::Sluice(Direction::Right), 'e'),
        (Self::Grave, 't'),
        (Self::Lamplight, 'i'),
        (Self::Door(Direction::Up), '^'),
        (Self::Door(Direction::Down), 'v'),
        (Self::Door(Direction::Left), '<'),
        (Self::Door(Direction::Right), '>'),
    ];

    pub(crate) fn symbol(self) -> char {
        Self::SYMBOLS
            .iter()
            .find(|(terrain, _)| *terrain == self)
            .map_or('.', |&(_, symbol)| symbol)
    }

    /// Whether it blocks both movement and sight.
    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Pillar | Self::Wall)
    }

    /// Whether a fighter could stand on it.
    pub(crate) fn is_open(self) -> bool {
        !self.is_solid() && !matches!(self, Self::Pit | Self::Barrel)
    }

    fn from_symbol(wanted: char) -> Option<Self> {
        Self::SYMBOLS.iter().find(|(_, symbol)| *symbol == wanted).map(|&(terrain, _)| terrain)
    }
}

impl From<Ground> for Terrain {
    fn from(ground: Ground) -> Self {
        match ground {
            Ground::Rubble => Self::Rubble,
            Ground::Spikes => Self::Spikes,
            Ground::Pit => Self::Pit,
            Ground::Barrel => Self::Barrel,
            Ground::Oil => Self::Oil,
            Ground::Fire => Self::Fire,
            Ground::Trap => Self::Trap,
            Ground::Sluice => Self::Sluice(Direction::Down),
            Ground::Grave => Self::Grave,
            Ground::Lamplight => Self::Lamplight,
        }
    }
}

/// A grid of terrain. It seldom changes, so copies share their cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BoardRows", into = "BoardRows")]
pub struct Board {
    size: Size,
    theme: Theme,
    terrain: Arc<[Terrain]>,
    has_crowd: bool,
}

/// A board as files hold it.
#[derive(Serialize, Deserialize)]
pub(crate) struct BoardRows {
    pub(crate) theme: Theme,
    pub(crate) rows: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_crowd: bool,
}

impl BoardRows {
    pub(crate) fn new(theme: Theme, rows: Vec<String>) -> Self {
        Self { theme, rows, has_crowd: false }
    }
}

/// Rows that do not make a board.
#[derive(Debug, thiserror::Error)]
#[error("a board needs 1 to {0} equal rows of 1 to {0} terrain symbols", Board::ARENA_SIDE)]
pub(crate) struct BoardError;

impl Board {
    /// No board is larger than the duel's.
    const ARENA_SIDE: u16 = 25;

    /// The duel's open 25 × 25 grid.
    pub(crate) fn arena() -> Self {
        Self::from_fn(Size::clamped(Self::ARENA_SIDE, Self::ARENA_SIDE), Theme::Arena, |_| {
            Terrain::Floor
        })
    }

    pub(crate) fn from_fn(size: Size, theme: Theme, terrain: impl FnMut(Cell) -> Terrain) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        cells.extend(size.cells().map(terrain));
        Self { size, theme, terrain: cells.into(), has_crowd: false }
    }

    pub(super) fn with_crowd(self) -> Self {
        Self { has_crowd: true, ..self }
    }

    /// Whether there are stands around it.
    pub(crate) fn is_watched(&self) -> bool {
        self.has_crowd || self.theme == Theme::Arena
    }

    /// Its width and height in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn theme(&self) -> Theme {
        self.theme
    }

    /// What lies at `cell`, or nothing if that is off the board.
    pub(crate) fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.size.index(cell).map(|index| self.terrain[index])
    }

    /// Whether a fighter could stand at `cell`.
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.terrain(cell).is_some_and(Terrain::is_open)
    }

    /// Whether `cell` is on the board, and neither a pillar nor a wall.
    pub(crate) fn is_in_view(&self, cell: Cell) -> bool {
        self.terrain(cell).is_some_and(|terrain| !terrain.is_solid())
    }

    pub(crate) fn is(&self, cell: Cell, terrain: Terrain) -> bool {
        self.terrain(cell) == Some(terrain)
    }

    pub(crate) fn set(&mut self, cell: Cell, terrain: Terrain) {
        if let Some(index) = self.size.index(cell) {
            Arc::make_mut(&mut self.terrain)[index] = terrain;
        }
    }

    /// Each door, and the cell before it.
    pub(crate) fn doors(&self) -> impl Iterator<Item = (Direction, Cell)> + '_ {
        Direction::STRAIGHT.into_iter().filter_map(|wall| {
            let cell = doorstep(self.size, wall);
            (self.terrain(cell) == Some(Terrain::Door(wall))).then_some((wall, cell))
        })
    }

    /// Whether all the cells that `count` lead to one another, without a diagonal squeeze.
    pub(crate) fn connects(&self, counts: impl Fn(Cell) -> bool) -> bool {
        let mut seen = vec![false; self.size.area()];
        let mut frontier = Vec::from_iter(self.size.cells().find(|&cell| counts(cell)));
        while let Some(cell) = frontier.pop() {
            if let Some(index) = self.size.index(cell).filter(|&at| !seen[at] && counts(cell)) {
                seen[index] = true;
                frontier.extend(Direction::STRAIGHT.map(|direction| cell.step(direction)));
            }
        }
        self.size.cells().zip(seen).all(|(cell, seen)| seen || !counts(cell))
    }

    /// Whether every safe cell leads to every other without a step on spikes.
    pub(crate) fn is_connected(&self) -> bool {
        self.connects(|cell| self.is_open(cell) && !self.is(cell, Terrain::Spikes))
    }

    /// Whether nothing solid stands between two cells. Whoever sees is also seen.
    pub(crate) fn has_sight(&self, from: Cell, to: Cell) -> bool {
        self.line_is_clear(from, to) || self.line_is_clear(to, from)
    }

    fn line_is_clear(&self, from: Cell, to: Cell) -> bool {
        let (dx, dy) = from.offset_to(to);
        let steps = dx.abs().max(dy.abs());
        (1..steps).all(|step| {
            let along =
                |delta: i32| ((2 * delta * step + steps * delta.signum()) / (2 * steps)) as i16;
            self.is_in_view(Cell::new(from.x + along(dx), from.y + along(dy)))
        })
    }
}

/// The middle cell along one wall, where a door in that wall is.
pub(crate) fn doorstep(size: Size, wall: Direction) -> Cell {
    let (dx, dy) = wall.offset();
    let across = |side: u16, offset: i16| (side.cast_signed() - 1) * (offset + 1) / 2;
    Cell::new(across(size.width(), dx), across(size.height(), dy))
}

impl TryFrom<BoardRows> for Board {
    type Error = BoardError;

    fn try_from(BoardRows { theme, rows, has_crowd }: BoardRows) -> Result<Self, BoardError> {
        let side =
            |length: usize| u16::try_from(length).ok().filter(|&side| side <= Self::ARENA_SIDE);
        let width = rows.first().map_or(0, String::len);
        let sides =
            side(width).zip(side(rows.len())).filter(|_| rows.iter().all(|row| row.len() == width));
        let size =
            sides.and_then(|(width, height)| Size::new(width, height).ok()).ok_or(BoardError)?;
        let terrain: Option<_> =
            rows.iter().flat_map(|row| row.chars()).map(Terrain::from_symbol).collect();
        Ok(Self { size, theme, terrain: terrain.ok_or(BoardError)?, has_crowd })
    }
}

impl From<Board> for BoardRows {
    fn from(board: Board) -> Self {
        let rows = board.terrain.chunks(usize::from(board.size.width()));
        let rows = rows.map(|row| row.iter().map(|terrain| terrain.symbol()).collect()).collect();
        Self { theme: board.theme, rows, has_crowd: board.has_crowd }
    }
}
