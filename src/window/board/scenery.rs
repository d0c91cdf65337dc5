//! Props as sprites: flames flicker, barrels roll, and the crowd cheers a hit.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    layout::{TILE, noise, pointing, vector},
    light,
    pose::{Stage, arc},
    props::{self, Kind, Prop},
    sprites::{Layer, Sprites, area, colour},
    tiles::{Coverage, cover_the_window},
};
use crate::{
    state::{Cell, DelveEvent, Event},
    window::{
        app_state::{AppState, UpdateSet},
        art,
        play::{Beat, Playback},
        redraw::Redraw,
        theme::colours::EMBER,
    },
};

pub(super) fn plugin(app: &mut App) {
    let respawn = spawn_props.after(cover_the_window).run_if(resource_changed::<Coverage>);
    app.add_systems(Update, (respawn, roll_barrels, cheer).chain().in_set(UpdateSet::Draw));
    // Outside the set, because the title has flames too.
    app.add_systems(Update, flicker.after(spawn_props));
}

/// Marks a prop's sprites.
#[derive(Component)]
#[require(DespawnOnExit::<AppState>(AppState::Board))]
struct Scenery;

/// Cycles through the four frames of a flame.
#[derive(Component)]
pub(super) struct Flicker {
    pub(super) frames: String,
    pub(super) phase: u32,
}

/// Has a second picture, with its arms up.
#[derive(Component)]
struct Spectator {
    picture: String,
    phase: u32,
}

/// Where a barrel stands until it is shoved.
#[derive(Component)]
struct Barrel {
    cell: Cell,
    foot: Vec2,
}

fn spawn_props(
    mut commands: Commands,
    old: Query<Entity, With<Scenery>>,
    sprites: Res<Sprites>,
    coverage: Res<Coverage>,
    playback: Res<Playback>,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(stage) = Stage::of(&playback) else { return };
    for Prop { picture, foot, kind } in props::within(&stage, coverage.tiles) {
        let tile = ((foot - Vec2::Y * 5.0) / TILE).floor().as_ivec2();
        let (tint, phase) = (light::prop_tint(stage.layout, tile), noise(tile, 4));
        let lit = || sprites.tinted(art::picture(&picture), tint);
        let upright = (Layer::Standing(foot.y).at(foot), Anchor::BOTTOM_CENTER);
        let mut prop = commands.spawn((Name::new(picture.clone()), Scenery));
        match kind {
            Kind::Flat => prop.insert((lit(), Layer::Decal.at(foot), Anchor::BOTTOM_CENTER)),
            Kind::Pointing(direction) => {
                let middle = Layer::Decal.at(foot - Vec2::Y * TILE / 2.0);
                prop.insert((lit(), middle.with_rotation(pointing(direction))))
            }
            Kind::Upright => prop.insert((lit(), upright)),
            Kind::Barrel(cell) => prop.insert((lit(), upright, Barrel { cell, foot })),
            Kind::Spectator => prop.insert((lit(), upright, Spectator { picture, phase })),
            Kind::Blaze => {
                let flat = (Layer::Decal.at(foot), Anchor::BOTTOM_CENTER);
                prop.insert((
                    sprites.of(art::frame(&picture, phase, 4)),
                    flat,
                    Flicker { frames: picture, phase },
                ))
            }
            Kind::Flame => {
                let frame = art::frame(&picture, phase, 4);
                let glow = Layer::Glow.at(foot - Vec2::Y * frame.size.y as f32 * 0.6);
                prop.commands().spawn((Scenery, sprites.glow(colour(EMBER, 0.2)), glow));
                prop.insert((sprites.of(frame), upright, Flicker { frames: picture, phase }))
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

fn roll_barrels(barrels: Query<(&Barrel, &mut Transform)>, playback: Res<Playback>) {
    let Some(beat) = playback.beat() else { return };
    let Event::Delve(DelveEvent::BarrelRolled { from, to }) = beat.event else { return };
    for (barrel, mut transform) in barrels.into_iter().filter(|(barrel, _)| barrel.cell == from) {
        let way = (vector(to) - vector(from)).as_vec2() * TILE;
        let foot = barrel.foot + way * beat.progress() - Vec2::Y * 5.0 * arc(beat.progress());
        *transform = Layer::Standing(foot.y).at(foot);
    }
}

fn cheer(
    spectators: Query<(&Spectator, &mut Sprite)>,
    playback: Res<Playback>,
    redraw: Res<Redraw>,
) {
    let landed = playback.beat().filter(|beat| beat.progress() >= Beat::BLOW);
    let thrills = matches!(
        landed.map(|beat| &beat.event),
        Some(
            Event::Attacked { damage: Some(_), .. }
                | Event::Fell { .. }
                | Event::OrderSettled { .. }
                | Event::Tourney(_)
                | Event::Delve(DelveEvent::Hurt { .. } | DelveEvent::Burst { .. })
        )
    );
    let one_in = if thrills || playback.state().ending.is_some() { 2 } else { 13 };
    for (Spectator { picture, phase }, mut sprite) in spectators {
        let cheers = phase.wrapping_add(redraw.tick / 2).is_multiple_of(one_in);
        let name = if cheers { &format!("{picture}-cheer") } else { picture };
        sprite.rect = Some(area(art::picture(name)));
    }
}
