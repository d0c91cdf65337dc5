//! Where boards and rooms lie among the tiles.
//!
//! A board's cell is one tile. A map's room is five tiles by three, inside walls that it shares.
//! Both are worked out tile by tile, so a map of a million rooms costs what the window shows of it.

use bevy::math::{IRect, IVec2, Quat, Rect, Vec2};

use crate::{
    content::Theme,
    state::{Board, Cell, Direction, GameState, Map, Size, Terrain},
};

/// The side of a tile, in the art's pixels. Whatever stands in a cell is drawn to fit within it.
pub(in crate::window) const TILE: f32 = 28.0;
/// The tiles from one room to the next: a wall and five of floor; a wall's top, its face and three.
pub(super) const PITCH: IVec2 = IVec2::new(6, 5);
/// The tile in the middle of a room's floor. Its doors line up with it.
const MIDDLE: IVec2 = IVec2::new(3, 3);
/// How many rows of benches surround the arena.
const STANDS: i32 = 3;

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Floor,
    Unexplored,
    /// The lit top of a wall.
    Top,
    /// The shaded south side of a wall.
    Face,
    Door {
        open: bool,
    },
    Stands,
    Void,
}

/// The place that the state is showing.
#[derive(Clone, Copy)]
pub(in crate::window) enum TileLayout<'a> {
    Board(&'a Board),
    Map(&'a Map),
}

pub(super) fn vector(cell: Cell) -> IVec2 {
    IVec2::new(cell.x.into(), cell.y.into())
}

pub(super) fn cell(at: IVec2) -> Cell {
    let at = at.clamp(IVec2::splat(i16::MIN.into()), IVec2::splat(i16::MAX.into()));
    Cell::new(at.x as i16, at.y as i16)
}

pub(super) fn extent(size: Size) -> IVec2 {
    IVec2::new(size.width().into(), size.height().into())
}

/// Every point of an area, its edges included, row by row.
pub(super) fn points(IRect { min, max }: IRect) -> impl Iterator<Item = IVec2> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y)))
}

pub(in crate::window) fn heading(direction: Direction) -> Vec2 {
    vector(Cell::default().step(direction)).as_vec2()
}

/// Turns a picture that is drawn pointing up.
pub(super) fn pointing(direction: Direction) -> Quat {
    Quat::from_rotation_z(heading(direction).angle_to(Vec2::NEG_Y))
}

pub(super) fn tile_centre(tile: IVec2) -> Vec2 {
    (tile.as_vec2() + 0.5) * TILE
}

/// The room whose floor, north wall or west wall a tile is, and the tile's place within it.
pub(super) fn room_of(tile: IVec2) -> (Cell, IVec2) {
    (cell(tile.div_euclid(PITCH)), tile.rem_euclid(PITCH))
}

/// The middle of a room's door.
pub(in crate::window) fn door_spot(room: Cell, door: Direction) -> Vec2 {
    let offset = match door {
        Direction::Up => IVec2::new(0, -2),
        Direction::Down => IVec2::new(0, 2),
        Direction::Left => IVec2::new(-3, 0),
        _ => IVec2::new(3, 0),
    };
    tile_centre(vector(room) * PITCH + MIDDLE + offset)
}

/// A steady number for a tile or a room, which picks its variant.
pub(super) fn noise(at: IVec2, salt: u32) -> u32 {
    let mut hash = at.x.cast_unsigned().wrapping_mul(0x9e37_79b1)
        ^ at.y.cast_unsigned().wrapping_mul(0x85eb_ca6b)
        ^ salt.wrapping_mul(0x27d4_eb2f);
    for _ in 0..2 {
        hash = (hash ^ hash >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    hash >> 8
}

impl<'a> TileLayout<'a> {
    pub(in crate::window) fn of(state: &GameState<'a>) -> Option<Self> {
        state.fight.map(|fight| Self::Board(&fight.board)).or(state.map.map(Self::Map))
    }

    pub(super) fn theme(self) -> Theme {
        match self {
            Self::Board(board) => board.theme(),
            Self::Map(map) => map.theme,
        }
    }

    /// The middle of a cell, or of a room's floor.
    pub(in crate::window) fn centre(self, cell: Cell) -> Vec2 {
        match self {
            Self::Board(_) => tile_centre(vector(cell)),
            Self::Map(_) => tile_centre(vector(cell) * PITCH + MIDDLE),
        }
    }

    /// The cell or room at a point. A door belongs to the room that it leads to.
    pub(in crate::window) fn cell_at(self, point: Vec2) -> Cell {
        let tile = (point / TILE).floor().as_ivec2();
        let Self::Map(map) = self else { return cell(tile) };
        match room_of(tile) {
            (room, IVec2 { x: 0, y: 2.. }) if room == map.here => room.step(Direction::Left),
            (room, IVec2 { x: 1.., y: 0 | 1 }) if room == map.here => room.step(Direction::Up),
            (room, _) => room,
        }
    }

    /// The walls and all within them. Of a board's north wall the face is enough.
    pub(super) fn bounds(self) -> Rect {
        let (min, max) = match self {
            Self::Board(board) => (walls(board).min + IVec2::Y, walls(board).max + 1),
            Self::Map(map) => (IVec2::ZERO, extent(map.rooms.size()) * PITCH + IVec2::new(1, 2)),
        };
        Rect::from_corners(min.as_vec2() * TILE, max.as_vec2() * TILE)
    }

    pub(super) fn tile(self, at: IVec2) -> Tile {
        match self.doorway(at) {
            Some(tile) => tile,
            None if self.is_wall(at) => Tile::Top,
            // A wall within a board has no room for a face below it, so its last cell is one.
            None if let Self::Board(board) = self
                && board.size().contains(cell(at)) =>
            {
                if board.is(cell(at), Terrain::Wall) {
                    Tile::Face
                } else {
                    Tile::Floor
                }
            }
            None if self.is_top(at - IVec2::Y) => Tile::Face,
            None => self.ground(at),
        }
    }

    pub(super) fn is_top(self, at: IVec2) -> bool {
        self.is_wall(at) && self.doorway(at).is_none()
    }

    fn is_wall(self, at: IVec2) -> bool {
        match self {
            Self::Board(board) => {
                let is_built = |at: IVec2| {
                    board.terrain(cell(at)).is_none_or(|terrain| terrain == Terrain::Wall)
                };
                let is_outline = !walls(board).inflate(-1).contains(at);
                walls(board).contains(at) && (is_outline || is_built(at) && is_built(at + IVec2::Y))
            }
            Self::Map(map) => {
                at.rem_euclid(PITCH).cmpeq(IVec2::ZERO).any()
                    && rooms_at(at).any(|room| is_known(map, room))
            }
        }
    }

    /// What a door makes of the wall around it.
    fn doorway(self, at: IVec2) -> Option<Tile> {
        match self {
            Self::Board(board) => board.doors().find_map(|(door, step)| {
                match (door, (at - vector(step)).to_array()) {
                    (Direction::Up, [0, -1]) | (Direction::Down, [0, 2]) => {
                        Some(Tile::Door { open: true })
                    }
                    (Direction::Down, [0, 1])
                    | (Direction::Left, [-1, 0])
                    | (Direction::Right, [1, 0]) => Some(Tile::Floor),
                    (Direction::Left, [-1, -1]) | (Direction::Right, [1, -1]) => Some(Tile::Face),
                    _ => None,
                }
            }),
            Self::Map(map) => {
                let (room, local) = room_of(at);
                let door = |wall| door_state(map, room, wall);
                match local.to_array() {
                    [3, 0] => door(Direction::Up).map(|_| Tile::Floor),
                    [3, 1] => door(Direction::Up).map(|open| Tile::Door { open }),
                    [0, 2] => door(Direction::Left).map(|_| Tile::Face),
                    [0, 3] => door(Direction::Left).map(|_| Tile::Floor),
                    _ => None,
                }
            }
        }
    }

    fn ground(self, at: IVec2) -> Tile {
        match self {
            Self::Board(board) if board.is_watched() && stands(board).contains(at) => Tile::Stands,
            Self::Board(_) => Tile::Void,
            Self::Map(map) => match room_of(at).0 {
                room if map.rooms.get(room).is_some() => Tile::Floor,
                room if is_known(map, room) => Tile::Unexplored,
                _ => Tile::Void,
            },
        }
    }
}

/// The face of the wall that closes a column of a board to the north.
pub(super) fn north_face(board: &Board, x: i32) -> IVec2 {
    let is_wall = |&y: &i32| board.is(cell(IVec2::new(x, y)), Terrain::Wall);
    IVec2::new(x, (0..).take_while(is_wall).last().unwrap_or(-1))
}

/// From one corner of a board's walls to the other.
fn walls(board: &Board) -> IRect {
    IRect::from_corners(IVec2::new(-1, -2), extent(board.size()))
}

/// The arena with its benches, which begin below the face of the south wall.
pub(super) fn stands(board: &Board) -> IRect {
    IRect::from_corners(walls(board).min, walls(board).max + IVec2::Y).inflate(STANDS)
}

/// The rooms that a tile belongs to: several if it is part of a wall.
pub(super) fn rooms_at(tile: IVec2) -> impl Iterator<Item = Cell> {
    let (room, local) = room_of(tile);
    let west = (local.x == 0).then_some(room.step(Direction::Left));
    let north = (local.y == 0).then_some(room.step(Direction::Up));
    let north_west = west.and(north).map(|_| room.step(Direction::UpLeft));
    [Some(room), west, north, north_west].into_iter().flatten()
}

/// The classic dungeon is known to be full of rooms. Delve's are discovered a door at a time.
fn is_known(map: &Map, room: Cell) -> bool {
    map.rooms.size().contains(room)
        && (map.name.is_none() || map.rooms.get(room).is_some() || map.rooms.hint(room).is_some())
}

/// Whether the door in one wall of a room stands open, if such a door has been seen.
pub(super) fn door_state(map: &Map, room: Cell, wall: Direction) -> Option<bool> {
    let sides =
        [map.rooms.has_door(room, wall), map.rooms.has_door(room.step(wall), wall.opposite())];
    sides.contains(&true).then_some(sides == [true; 2])
}
