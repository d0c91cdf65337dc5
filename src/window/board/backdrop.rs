//! The keep by night, behind the menus.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    scenery::Flicker,
    sprites::{Layer, Sprites, colour},
};
use crate::window::{app_state::AppState, art, theme::colours::EMBER};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AppState::Title), spawn_backdrop);
}

fn spawn_backdrop(mut commands: Commands, sprites: Res<Sprites>) {
    let scene = art::picture("title-scene");
    commands.spawn((
        Name::new("Backdrop"),
        sprites.of(scene),
        Layer::Tiles.at(Vec2::ZERO),
        Anchor::TOP_LEFT,
        DespawnOnExit(AppState::Title),
    ));
    for (phase, anchor) in (0..).zip(["torch-a", "torch-b", "torch-c", "torch-d"]) {
        let Some(torch) = scene.anchor(anchor) else { continue };
        let glow = sprites.glow(colour(EMBER, 0.12));
        commands.spawn((glow, Layer::Glow.at(torch.floor()), DespawnOnExit(AppState::Title)));
        commands.spawn((
            Name::new("Flame"),
            sprites.of(art::frame("flame", phase, 4)),
            Flicker { frames: "flame".to_owned(), phase },
            Layer::Effect.at(torch + Vec2::Y * 0.5),
            Anchor::BOTTOM_CENTER,
            DespawnOnExit(AppState::Title),
        ));
    }
}
