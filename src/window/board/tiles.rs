//! Floors and walls: one mesh that covers the window, and is built anew as the camera moves.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{
    camera::BoardCamera,
    layout::{self, TILE, TileLayout},
    light,
    sprites::Layer,
    tile_mesh::{self, Quad, TileMaterial},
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
    app.add_plugins(tile_mesh::plugin).init_resource::<Coverage>().add_systems(
        Update,
        (cover_the_window, update_tiles.run_if(resource_changed::<Coverage>))
            .chain()
            .in_set(UpdateSet::Draw),
    );
}

/// The mesh grows in steps of this many tiles, and so reaches some way past the window.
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
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<TileMaterial>>,
    mut themes: Local<HashMap<Theme, Handle<TileMaterial>>>,
    old: Query<Entity, With<MeshMaterial2d<TileMaterial>>>,
    coverage: Res<Coverage>,
    playback: Res<Playback>,
) {
    let Some(layout) = TileLayout::of(&playback.state()) else { return };
    let (area, theme) = (coverage.tiles, layout.theme());
    let material = themes.entry(theme).or_insert_with(|| {
        materials.add(TileMaterial { tileset: images.add(tileset::build(theme)) })
    });
    let quad = |at: IVec2| {
        let piece = Piece::at(layout, at)?;
        Some(Quad { at: at - area.min, piece, tint: light::tile_tint(layout, at) })
    };
    let quads: Vec<Quad> = layout::points(area).filter_map(quad).collect();
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if !quads.is_empty() {
        commands.spawn((
            Name::new("Tiles"),
            Mesh2d(meshes.add(tile_mesh::mesh(&quads))),
            MeshMaterial2d(material.clone()),
            Layer::Tiles.at(area.min.as_vec2() * TILE),
            DespawnOnExit(AppState::Board),
        ));
    }
}
