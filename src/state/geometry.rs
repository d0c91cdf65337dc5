//! Cells, directions and sizes, for boards and for maps of rooms alike.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::content::Range;

/// A cell of a board or a room of a map, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Cell {
    /// The column.
    pub x: i16,
    /// The row.
    pub y: i16,
}

impl Cell {
    /// The cell at column `x` and row `y`.
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    pub(crate) fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y))
    }

    /// This cell, moved as far as it is `from` one cell `to` another.
    pub(crate) fn shifted(self, from: Self, to: Self) -> Self {
        let along = |own: i16, from: i16, to: i16| own.saturating_add(to.saturating_sub(from));
        Self::new(along(self.x, from.x, to.x), along(self.y, from.y, to.y))
    }

    /// The cells in one direction, without this one and without end.
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.step(direction)), move |cell| Some(cell.step(direction)))
    }

    /// The direction of `other`, if that lies straight or diagonally from here.
    pub(crate) fn line_to(self, other: Self) -> Option<Direction> {
        let (dx, dy) = self.offset_to(other);
        self.towards(other).filter(|_| dx == 0 || dy == 0 || dx.abs() == dy.abs())
    }

    /// How many steps apart two cells are on open ground.
    pub(crate) fn distance(self, other: Self) -> Range {
        let steps = self.x.abs_diff(other.x).max(self.y.abs_diff(other.y));
        Range(u8::try_from(steps).unwrap_or(u8::MAX))
    }

    pub(crate) fn touches(self, other: Self) -> bool {
        self.distance(other) == Range(1)
    }

    /// The square of the distance as the crow flies, which breaks ties the way the eye expects.
    pub(crate) fn crow_distance(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)).pow(2) + u64::from(self.y.abs_diff(other.y)).pow(2)
    }

    /// The dot product of the ways to two cells: above 0 if they lie to the same side.
    pub(crate) fn alignment(self, one: Self, other: Self) -> i64 {
        let ((ax, ay), (bx, by)) = (self.offset_to(one), self.offset_to(other));
        i64::from(ax) * i64::from(bx) + i64::from(ay) * i64::from(by)
    }

    /// The direction that leads towards `other`, unless it is this cell.
    pub(crate) fn towards(self, other: Self) -> Option<Direction> {
        let offset = (other.x.cmp(&self.x) as i16, other.y.cmp(&self.y) as i16);
        Direction::ALL.into_iter().find(|direction| direction.offset() == offset)
    }
}

impl From<[i16; 2]> for Cell {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// One of the eight ways to step. Doors lie in the first four only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub(crate) const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    pub(crate) const fn offset(self) -> (i16, i16) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (1, -1),
            Self::DownLeft => (-1, 1),
            Self::DownRight => (1, 1),
        }
    }

    /// Turned clockwise by so many `eighths` of a circle.
    pub(crate) fn turned(self, eighths: i16) -> Self {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        const COMPASS: [Direction; 8] =
            [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
        let place = COMPASS.iter().position(|&each| each == self).unwrap_or(0);
        COMPASS[(place + eighths.rem_euclid(8) as usize) % 8]
    }

    pub(crate) fn is_diagonal(self) -> bool {
        !Self::STRAIGHT.contains(&self)
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(4)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "north",
            Self::Down => "south",
            Self::Left => "west",
            Self::Right => "east",
            Self::UpLeft => "north-west",
            Self::UpRight => "north-east",
            Self::DownLeft => "south-west",
            Self::DownRight => "south-east",
        })
    }
}

/// A width and a height, each from 1 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u16; 2]")]
pub struct Size([u16; 2]);

/// A width or height outside 1 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size must be from 1 to {most}, not {0}", most = Size::MOST)]
pub struct SizeError(u16);

impl Size {
    pub(crate) fn middle(self) -> Cell {
        Cell::new((self.width() / 2).cast_signed(), (self.height() / 2).cast_signed())
    }

    pub(crate) const MOST: u16 = 1000;

    /// A size of `width` by `height`.
    pub fn new(width: u16, height: u16) -> Result<Self, SizeError> {
        Self::try_from([width, height])
    }

    /// The nearest size that is allowed.
    pub(crate) fn clamped(width: u16, height: u16) -> Self {
        Self([width, height].map(|side| side.clamp(1, Self::MOST)))
    }

    /// The number of columns.
    pub fn width(self) -> u16 {
        self.0[0]
    }

    /// The number of rows.
    pub fn height(self) -> u16 {
        self.0[1]
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width()) * usize::from(self.height())
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// Where a cell lies in a list of all cells, row by row.
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        // A negative coordinate wraps to one far beyond any size.
        let (x, y) = (cell.x.cast_unsigned(), cell.y.cast_unsigned());
        (x < self.width() && y < self.height())
            .then(|| usize::from(y) * usize::from(self.width()) + usize::from(x))
    }

    /// Every cell, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let [width, height] = self.0.map(u16::cast_signed);
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }
}

impl Default for Size {
    /// 10 × 10, the usual dungeon.
    fn default() -> Self {
        Self([10, 10])
    }
}

impl TryFrom<[u16; 2]> for Size {
    type Error = SizeError;

    fn try_from(sides: [u16; 2]) -> Result<Self, SizeError> {
        match sides.into_iter().find(|side| !(1..=Self::MOST).contains(side)) {
            Some(side) => Err(SizeError(side)),
            None => Ok(Self(sides)),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.width(), self.height())
    }
}
