//! Props as sprites: flames flicker, and the crowd cheers a hit.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    layout::{TILE, TileLayout, cell, noise, pointing},
    light,
    props::{self, Kind},
    sprites::{Layer, Sprites, area, colour},
    tiles::{Coverage, cover_the_window},
};
use crate::{
    state::{Cell, Direction, Event, Terrain},
    window::{
        app_state::{AppState, UpdateSet},
        art,
        play::{Beat, Playback},
        redraw::Redraw,
        theme::colours::EMBER,
    },
};

pub(super) fn plugin(app: &mut App) {
    let spawn_props = spawn_props
        .after(cover_the_window)
        .run_if(resource_changed::<Coverage>)
        .run_if(in_state(AppState::Board));
    app.add_systems(
        Update,
        (spawn_props, flicker, cheer, fade_pillars).chain().in_set(UpdateSet::Draw),
    );
}

/// Marks a prop's sprites.
#[derive(Component)]
struct Scenery;

/// Cycles through the four frames of a flame.
#[derive(Component)]
pub(super) struct Flicker {
    pub(super) frames: String,
    pub(super) phase: u32,
}

/// Rises in front of the cell to the north of this one.
#[derive(Component)]
struct Pillar(Cell);

/// Has a second picture, with its arms up.
#[derive(Component)]
struct Spectator {
    picture: String,
    phase: u32,
}

fn spawn_props(
    mut commands: Commands,
    old: Query<Entity, With<Scenery>>,
    sprites: Res<Sprites>,
    coverage: Res<Coverage>,
    playback: Res<Playback>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let state = &playback.state();
    let Some(layout) = TileLayout::of(state) else { return };
    for prop in props::within(state, coverage.tiles) {
        let tile = ((prop.foot - Vec2::Y * 5.0) / TILE).floor().as_ivec2();
        let (tint, phase) = (light::prop_tint(layout, tile), noise(tile, 4));
        let lit = || sprites.tinted(art::picture(&prop.picture), tint);
        let upright = (Layer::Standing(prop.foot.y).at(prop.foot), Anchor::BOTTOM_CENTER);
        let scope = (Name::new(prop.picture.clone()), Scenery, DespawnOnExit(AppState::Board));
        match prop.kind {
            Kind::Flat => {
                commands.spawn((scope, lit(), Layer::Decal.at(prop.foot), Anchor::BOTTOM_CENTER))
            }
            Kind::Pointing(direction) => {
                let turn = pointing(direction);
                commands.spawn((
                    scope,
                    lit(),
                    Layer::Decal.at(prop.foot - Vec2::Y * TILE / 2.0).with_rotation(turn),
                ))
            }
            Kind::Upright => commands.spawn((scope, lit(), upright)),
            Kind::Pillar => commands.spawn((scope, lit(), upright, Pillar(cell(tile)))),
            Kind::Spectator => commands.spawn((
                scope,
                lit(),
                upright,
                Spectator { picture: prop.picture.clone(), phase },
            )),
            Kind::Flame => {
                let picture = art::frame(&prop.picture, phase, 4);
                let flame = prop.foot - Vec2::Y * picture.size.y as f32 * 0.6;
                commands.spawn((
                    Scenery,
                    sprites.glow(colour(EMBER, 0.2)),
                    Layer::Glow.at(flame),
                    DespawnOnExit(AppState::Board),
                ));
                commands.spawn((
                    scope,
                    sprites.of(picture),
                    upright,
                    Flicker { frames: prop.picture.clone(), phase },
                ))
            }
        };
    }
}

fn flicker(flames: Query<(&Flicker, &mut Sprite)>, redraw: Res<Redraw>) {
    for (flicker, mut sprite) in flames {
        sprite.rect =
            Some(area(art::frame(&flicker.frames, flicker.phase.wrapping_add(redraw.tick), 4)));
    }
}

fn cheer(
    spectators: Query<(&Spectator, &mut Sprite)>,
    playback: Res<Playback>,
    redraw: Res<Redraw>,
) {
    let thrilled = playback.state().ending.is_some()
        || playback.beat().filter(|beat| beat.progress() >= Beat::BLOW).is_some_and(|beat| {
            matches!(
                beat.event,
                Event::Attacked { damage: Some(_), .. }
                    | Event::Fell { .. }
                    | Event::OrderSettled { .. }
            )
        });
    for (spectator, mut sprite) in spectators {
        let cheers = spectator.phase.wrapping_add(redraw.tick / 2).is_multiple_of(if thrilled {
            2
        } else {
            13
        });
        let picture = if cheers {
            art::picture(&format!("{}-cheer", spectator.picture))
        } else {
            art::picture(&spectator.picture)
        };
        sprite.rect = Some(area(picture));
    }
}

fn fade_pillars(pillars: Query<(&Pillar, &mut Sprite)>, playback: Res<Playback>) {
    let state = &playback.state();
    let Some(fight) = &state.fight else { return };
    for (Pillar(cell), mut sprite) in pillars {
        let behind = cell.step(Direction::Up);
        let hides_something = state.actors.iter().any(|actor| actor.position == Some(behind))
            || fight.hoard.is_some_and(|hoard| hoard.at == behind)
            || !matches!(fight.board.terrain(behind), Some(Terrain::Floor | Terrain::Pillar));
        sprite.color.set_alpha(if hides_something { 0.45 } else { 1.0 });
    }
}
