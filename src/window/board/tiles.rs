//! Floors and walls: one tilemap chunk that covers the window, and is refilled as the camera moves.

use std::collections::HashMap;

use bevy::{
    prelude::*,
    sprite_render::{
        AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData, update_tilemap_chunk_indices,
    },
};

use super::{
    camera::BoardCamera,
    layout::{TILE, TileLayout},
    light,
    sprites::Layer,
    tileset::{self, Piece},
};
use crate::{
    content::Theme,
    window::{
        app_state::{AppState, UpdateSet},
        play::{Playback, Revision},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Coverage>().add_systems(
        Update,
        (cover_the_window, update_tiles.run_if(resource_changed::<Coverage>))
            .chain()
            .in_set(UpdateSet::Draw)
            .before(update_tilemap_chunk_indices),
    );
}

/// The chunk grows in steps of this many tiles, and so reaches some way past the window.
const STEP: i32 = 8;

/// The tiles that are drawn, and the revision of the scenery that they show.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Coverage {
    pub(super) tiles: IRect,
    scenery: Revision,
}

pub(super) fn cover_the_window(
    mut coverage: ResMut<Coverage>,
    camera: Res<BoardCamera>,
    playback: Res<Playback>,
) {
    let Rect { min, max } = camera.visible();
    let needed = Rect { min: (min / TILE).floor(), max: (max / TILE).ceil() }.as_irect();
    let size = (needed.size() / STEP + 2) * STEP;
    let covers = coverage.tiles.union(needed) == coverage.tiles
        && coverage.tiles.width() <= size.x + 2 * STEP;
    let corner = needed.center() - size / 2;
    let tiles = if covers { coverage.tiles } else { IRect::from_corners(corner, corner + size) };
    coverage.set_if_neq(Coverage { tiles, scenery: playback.scenery });
}

fn update_tiles(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut tilesets: Local<HashMap<Theme, Handle<Image>>>,
    mut chunks: Query<(Entity, &TilemapChunk, &mut TilemapChunkTileData, &mut Transform)>,
    coverage: Res<Coverage>,
    playback: Res<Playback>,
) {
    let Some(layout) = TileLayout::of(&playback.state()) else { return };
    let (area, theme) = (coverage.tiles, layout.theme());
    let tileset =
        tilesets.entry(theme).or_insert_with(|| images.add(tileset::build(theme))).clone();
    // A chunk's first row is its lowest.
    let tiles = (area.min.y..area.max.y)
        .rev()
        .flat_map(|y| (area.min.x..area.max.x).map(move |x| IVec2::new(x, y)));
    let tiles = tiles.map(|at| {
        // The chunk's shader takes the colour's sRGB bytes as a linear factor.
        let color =
            Srgba::from_f32_array(light::tile_tint(layout, at).to_linear().to_f32_array()).into();
        Some(TileData { tileset_index: Piece::at(layout, at).layer(), color, ..default() })
    });
    let tiles = TilemapChunkTileData(tiles.collect());
    let place = Layer::Tiles.at(area.as_rect().center() * TILE);

    if let Ok((entity, chunk, mut data, mut transform)) = chunks.single_mut() {
        if chunk.chunk_size == area.size().as_uvec2() && chunk.tileset == tileset {
            (*data, *transform) = (tiles, place);
            return;
        }
        commands.entity(entity).despawn();
    }
    let chunk = TilemapChunk {
        chunk_size: area.size().as_uvec2(),
        tile_display_size: UVec2::splat(TILE as u32),
        tileset,
        alpha_mode: AlphaMode2d::Opaque,
    };
    commands.spawn((Name::new("Tiles"), chunk, tiles, place, DespawnOnExit(AppState::Board)));
}
