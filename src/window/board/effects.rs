//! Short-lived things: particles, and words and dice that float over the board.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::sprites::{Layer, area};
use crate::{
    store::Speed,
    window::{
        app_state::{AppState, UpdateSet},
        art::{self, Picture},
        play::{Playback, Revision},
        player_data::PlayerData,
        redraw::Redraw,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (age, fly).chain().in_set(Ageing).in_set(UpdateSet::Draw));
}

/// Effects are spawned before this, so that none is drawn unplaced.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Ageing;

/// Despawns its entity after a while, or once the board shows another place.
#[derive(Component, Clone, Copy, Debug)]
#[require(DespawnOnExit::<AppState>(AppState::Board))]
pub(in crate::window) struct Lifetime {
    /// In seconds, and negative until it shows.
    pub(in crate::window) age: f32,
    pub(super) span: f32,
    pub(super) place: Revision,
}

impl Lifetime {
    /// From 0 to 1.
    pub(in crate::window) fn progress(self) -> f32 {
        (self.age / self.span).clamp(0.0, 1.0)
    }
}

/// A sprite in flight.
#[derive(Component, Clone, Copy)]
pub(super) struct Particle {
    pub(super) look: ParticleLook,
    pub(super) from: Vec2,
    pub(super) to: Vec2,
    /// The height of its arc.
    pub(super) toss: f32,
}

/// What a particle shows over its life.
#[derive(Clone, Copy)]
pub(super) enum ParticleLook {
    Still(&'static Picture),
    /// So many frames of this name, shown once each.
    Frames(&'static str, u32),
}

/// Something that the interface paints over a point of the board, where text stays sharp.
#[derive(Component, Clone, Debug)]
pub(in crate::window) struct FloatingText {
    /// The feet of whoever it is about.
    pub(in crate::window) at: Vec2,
    pub(in crate::window) caption: Caption,
}

/// What floats.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) enum Caption {
    Number(String, Color32),
    Word(String, Color32),
    /// A d20, and under it what the roll came to.
    Die {
        face: u8,
        total: String,
        colour: Color32,
    },
    /// Across the top of the board, wherever its point is.
    Banner(String, Color32),
}

fn age(
    mut commands: Commands,
    mut redraw: ResMut<Redraw>,
    living: Query<(Entity, &mut Lifetime)>,
    playback: Res<Playback>,
    player_data: Res<PlayerData>,
    time: Res<Time>,
) {
    let rate = match player_data.speed() {
        Speed::Slow => 0.6,
        Speed::Normal => 1.0,
        // Words must stay long enough to be read.
        Speed::Fast | Speed::Instant => 1.5,
    };
    for (entity, mut lifetime) in living {
        redraw.request();
        lifetime.age += time.delta_secs() * rate;
        if lifetime.age >= lifetime.span || lifetime.place != playback.place {
            commands.entity(entity).despawn();
        }
    }
}

fn fly(particles: Query<(&Particle, &Lifetime, &mut Sprite, &mut Transform)>) {
    for (particle, lifetime, mut sprite, mut transform) in particles {
        let t = lifetime.progress();
        let at = particle.from.lerp(particle.to, t) - Vec2::Y * particle.toss * 4.0 * t * (1.0 - t);
        transform.translation = Layer::Effect.at(at).translation;
        sprite.color.set_alpha(if lifetime.age < 0.0 { 0.0 } else { 1.0 });
        sprite.rect = Some(area(match particle.look {
            ParticleLook::Still(picture) => picture,
            ParticleLook::Frames(name, count) => {
                art::frame(name, ((t * count as f32) as u32).min(count - 1), count)
            }
        }));
    }
}
