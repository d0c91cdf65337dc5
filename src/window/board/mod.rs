//! The board and the map, drawn by Bevy from the playback's replica of the game.

mod backdrop;
mod camera;
mod cues;
mod effects;
mod figures;
mod finale;
mod framing;
mod layout;
mod light;
mod lines;
mod marks;
mod pose;
mod props;
mod scenery;
mod speech;
mod sprites;
mod tile_mesh;
mod tiles;
mod tileset;
mod vfx;

use bevy::prelude::*;
pub(super) use camera::{BoardCamera, FreeArea};
pub(super) use effects::{Caption, FloatingText, Lifetime};
pub(super) use figures::ActorSprite;
pub(super) use framing::CameraControl;
pub(super) use layout::{TILE, TileLayout, door_spot, heading};
pub(super) use lines::Line;
pub(super) use pose::FOOTING;
pub(super) use speech::Speech;

use super::app_state::{AppState, UpdateSet};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, UpdateSet::Draw.run_if(in_state(AppState::Board)));
    app.add_plugins((
        sprites::plugin,
        camera::plugin,
        framing::plugin,
        backdrop::plugin,
        tiles::plugin,
        scenery::plugin,
        figures::plugin,
        marks::plugin,
        cues::plugin,
        effects::plugin,
        finale::plugin,
        speech::plugin,
    ));
}
