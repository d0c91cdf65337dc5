//! Warm light against cool shadow, as a tint for each tile.

use bevy::prelude::*;

use super::layout::{self, TILE, Tile, TileLayout};
use crate::{
    content::Theme,
    state::{Board, Map},
};

const SHADOW: Vec3 = Vec3::new(0.36, 0.38, 0.58);
const TORCHLIGHT: Vec3 = Vec3::new(1.0, 0.9, 0.72);
const WALL_TOP: f32 = 0.66;
/// The walls of rooms that nobody has seen.
const UNSEEN: Vec3 = Vec3::new(0.5, 0.5, 0.66);

/// How much brighter than its art a theme is in full torchlight.
///
/// A tint can only darken a tile, so tilesets are built this much too bright.
pub(super) fn headroom(theme: Theme) -> f32 {
    match theme {
        Theme::Arena => 1.15,
        Theme::Library => 1.35,
        Theme::Cellar => 1.4,
        Theme::Keep | Theme::Crypt => 1.55,
    }
}

/// The tiles of a board's north wall that carry a torch.
pub(super) fn board_torches(board: &Board) -> impl Iterator<Item = IVec2> {
    let width = layout::extent(board.size()).x;
    (0..width).filter(move |x| (x - width / 2).abs() % 4 == 2).map(|x| layout::north_face(board, x))
}

/// Where braziers stand on the side walls of a board.
pub(super) fn board_braziers(board: &Board) -> impl Iterator<Item = IVec2> {
    let size = layout::extent(board.size());
    let rows = (0..size.y).filter(move |y| (y - size.y / 2).abs() % 6 == 3);
    rows.flat_map(move |y| [IVec2::new(-1, y), IVec2::new(size.x, y)])
}

/// The tiles of a room, from its corner, that carry a torch.
pub(super) const ROOM_TORCHES: [IVec2; 2] = [IVec2::new(2, 1), IVec2::new(4, 1)];

/// From 1 at a light to 0 at `radius` tiles from it.
fn falloff(distance: f32, radius: f32) -> f32 {
    let near = (1.0 - distance / radius).max(0.0);
    near * near * (3.0 - 2.0 * near)
}

/// What the light at a tile multiplies the art by.
fn brightness(layout: TileLayout, at: IVec2) -> Vec3 {
    let lit = |light: f32| SHADOW.lerp(TORCHLIGHT * headroom(layout.theme()), light.min(1.0));
    match layout {
        TileLayout::Board(board) => lit(on_board(board, at)),
        TileLayout::Map(map) => on_map(map, at).map_or(UNSEEN, lit),
    }
}

/// The tint of a tile in a tileset with [`headroom`].
pub(super) fn tile_tint(layout: TileLayout, at: IVec2) -> Color {
    let rgb = match layout.tile(at) {
        // It is drawn dark already.
        Tile::Unexplored => Vec3::splat(0.9),
        // Or a wall within a room would pass for floor.
        Tile::Top if layout.theme() != Theme::Arena => brightness(layout, at) * WALL_TOP,
        _ => brightness(layout, at),
    };
    Srgba::from_vec3(rgb / headroom(layout.theme())).into()
}

/// The tint of a prop that stands on a tile.
pub(super) fn prop_tint(layout: TileLayout, at: IVec2) -> Color {
    Srgba::from_vec3((brightness(layout, at) + 0.1).min(Vec3::ONE)).into()
}

fn on_board(board: &Board, at: IVec2) -> f32 {
    let size = layout::extent(board.size()).as_vec2();
    let from_centre = (layout::tile_centre(at) / TILE - size / 2.0) * Vec2::new(0.85, 1.15);
    let flames = board_torches(board).chain(board_braziers(board));
    let nearest_flame =
        flames.map(|flame| flame.as_vec2().distance(at.as_vec2())).fold(f32::MAX, f32::min);
    let overhead = falloff(from_centre.length(), (size.x * 0.5).max(10.0));
    0.3 + 0.75 * overhead + 0.55 * falloff(nearest_flame, 4.5)
}

fn on_map(map: &Map, at: IVec2) -> Option<f32> {
    let lit_by = |room| {
        map.rooms.get(room)?;
        let from_torches =
            at.as_vec2() - (layout::vector(room) * layout::PITCH).as_vec2() - Vec2::new(3.0, 2.0);
        let strength = if room == map.here { 1.1 } else { 0.42 };
        Some(strength * (0.15 + 0.85 * falloff(from_torches.length(), 5.2)))
    };
    let above_door = matches!(TileLayout::Map(map).tile(at), Tile::Door { .. })
        .then(|| layout::room_of(at - IVec2::new(0, 2)).0);
    layout::rooms_at(at).chain(above_door).filter_map(lit_by).reduce(f32::max)
}
