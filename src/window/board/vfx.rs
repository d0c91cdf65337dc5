//! The ways to show something happening to an actor: words, numbers, dice and particles.

use std::mem::discriminant;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Color32;
use rand::{RngExt, rngs::ThreadRng};

use super::{
    effects::{Caption, FloatingText, Lifetime, Particle, ParticleLook},
    framing::CameraControl,
    layout::{TILE, TileLayout},
    pose::Stage,
    sprites::{Sprites, colour},
};
use crate::{
    content::Hp,
    state::{ActorId, Cell, Roll},
    store::Speed,
    window::{
        art::{self, shot_picture},
        play::Playback,
        player_data::PlayerData,
        sound::{Audio, Sound},
        theme::colours::{LEAF, ROSE, WHITE},
    },
};

/// How far above the feet a figure's chest is.
pub(super) const CHEST: Vec2 = Vec2::new(0.0, -10.0);

/// All that a cue can call on.
#[derive(SystemParam)]
pub(super) struct Vfx<'w, 's> {
    commands: Commands<'w, 's>,
    floating_texts: Query<'w, 's, (Entity, &'static FloatingText)>,
    playback: Res<'w, Playback>,
    sprites: Res<'w, Sprites>,
    pub(super) audio: Res<'w, Audio>,
    player_data: Res<'w, PlayerData>,
    camera_control: ResMut<'w, CameraControl>,
}

impl Vfx<'_, '_> {
    fn feet(&self, actor: ActorId) -> Option<Vec2> {
        let stage = Stage::of(&self.playback)?;
        stage.ground(stage.state.actor(actor)?)
    }

    fn lifetime(&self, span: f32, delay: f32) -> Lifetime {
        Lifetime { age: -delay, span, place: self.playback.place }
    }

    pub(super) fn clear(&mut self, stale: impl Fn(&FloatingText) -> bool) {
        for (entity, _) in self.floating_texts.iter().filter(|(_, floating)| stale(floating)) {
            self.commands.entity(entity).try_despawn();
        }
    }

    pub(super) fn float(&mut self, at: Vec2, caption: Caption, span: f32) {
        self.commands.spawn((FloatingText { at, caption }, self.lifetime(span, 0.0)));
    }

    pub(super) fn float_over(&mut self, actor: ActorId, caption: Caption, span: f32) {
        let Some(at) = self.feet(actor) else { return };
        // In quick play the new would be written over the old.
        let kind = discriminant(&caption);
        self.clear(|old| old.at.distance(at) < 8.0 && discriminant(&old.caption) == kind);
        self.float(at, caption, span);
    }

    pub(super) fn say(&mut self, actor: ActorId, word: &str, colour: Color32) {
        self.float_over(actor, Caption::Word(word.to_owned(), colour), 0.85);
    }

    pub(super) fn announce(&mut self, actor: ActorId, sound: Sound, word: &str, colour: Color32) {
        self.audio.play(sound);
        self.say(actor, word, colour);
    }

    /// Shows a d20, and its total followed by a `note`.
    pub(super) fn die(&mut self, actor: ActorId, roll: Roll, note: &str, tint: Color32, span: f32) {
        self.audio.play(Sound::Dice);
        let total = format!("{}{note}", roll.total()).replace('-', "−");
        self.float_over(actor, Caption::Die { face: roll.die(), total, colour: tint }, span);
    }

    fn launch(&mut self, particle: Particle, tint: Color32, turn: f32, span: f32, delay: f32) {
        if self.player_data.speed() == Speed::Instant {
            return;
        }
        let sprite = self.sprites.tinted(art::picture("spark"), colour(tint, 0.0));
        let transform = Transform::from_rotation(Quat::from_rotation_z(-turn));
        self.commands.spawn((particle, sprite, transform, self.lifetime(span, delay)));
    }

    fn flash(&mut self, frames: &'static str, at: Vec2, turn: f32) {
        let look = ParticleLook::Frames(frames, 3);
        self.launch(Particle { look, from: at, to: at, toss: 0.0 }, WHITE, turn, 0.24, 0.0);
    }

    /// Three `frames` on each of some cells, turned away from an `origin` and the nearest to it first.
    pub(super) fn cover(
        &mut self,
        cells: &[Cell],
        origin: Cell,
        frames: &'static str,
        tint: Color32,
    ) {
        let Some(layout) = TileLayout::of(&self.playback.state()) else { return };
        let places: Vec<_> =
            cells.iter().map(|&cell| (layout.centre(cell), origin.distance(cell).0)).collect();
        let from = layout.centre(origin);
        for (at, distance) in places {
            let particle =
                Particle { look: ParticleLook::Frames(frames, 3), from: at, to: at, toss: 0.0 };
            // Round ones would only lose their pixels by turning.
            let turn = if art::frame(frames, 0, 3).size == UVec2::splat(TILE as u32) {
                0.0
            } else {
                (at - from).to_angle()
            };
            self.launch(particle, tint, turn, 0.3, 0.025 * f32::from(distance));
        }
    }

    pub(super) fn shake(&mut self) {
        self.camera_control.shake = 3.0;
    }

    pub(super) fn puff(&mut self, actor: ActorId, offset: Vec2) {
        if let Some(feet) = self.feet(actor) {
            self.flash("puff", feet + offset, 0.0);
        }
    }

    pub(super) fn shoot(&mut self, attacker: ActorId, target: ActorId) {
        let Some(weapon) = self.playback.state().actor(attacker).map(|actor| actor.weapon) else {
            return;
        };
        let Some((from, to)) = self.feet(attacker).zip(self.feet(target)) else { return };
        if !weapon.arms().is_missile() {
            return;
        }
        self.audio.play(Sound::Shoot);
        let look = ParticleLook::Still(shot_picture(weapon));
        let shot = Particle { look, from: from + CHEST, to: to + CHEST, toss: 3.0 };
        self.launch(shot, WHITE, (to - from).to_angle(), 0.14, 0.1);
    }

    pub(super) fn hit(&mut self, attacker: Option<ActorId>, target: ActorId, damage: Hp) {
        self.audio.play(Sound::Hit);
        self.float_over(target, Caption::Number(format!("−{damage}"), ROSE), 0.95);
        self.camera_control.shake = (1.0 + f32::from(damage.0) / 6.0).min(3.0);
        let calm = self.player_data.settings.reduced_motion;
        let Some(feet) = self.feet(target).filter(|_| !calm) else { return };
        self.flash("impact", feet + CHEST, 0.0);
        let offset = attacker.and_then(|attacker| self.feet(attacker)).map(|from| feet - from);
        if let Some(offset) = offset.filter(|offset| offset.length() < 2.5 * TILE) {
            self.flash("slash", feet + CHEST - offset.normalize_or_zero() * 5.0, offset.to_angle());
        }
    }

    pub(super) fn heal(&mut self, actor: ActorId, healed: Hp) {
        let caption = if healed == Hp(0) {
            Caption::Word("already whole".to_owned(), LEAF)
        } else {
            Caption::Number(format!("+{healed} HP"), LEAF)
        };
        self.float_over(actor, caption, 1.3);
        self.sparkle(actor, LEAF);
    }

    /// A find leaps from beside the hero into their hands.
    pub(super) fn pick_up(&mut self, actor: ActorId, picture: &str) {
        let Some(feet) = self.feet(actor) else { return };
        let look = ParticleLook::Still(art::picture(picture));
        let from = feet + Vec2::new(18.0, -6.0);
        self.launch(Particle { look, from, to: feet + CHEST, toss: 14.0 }, WHITE, 0.0, 0.5, 0.0);
    }

    pub(super) fn sparkle(&mut self, actor: ActorId, tint: Color32) {
        self.shower(actor, ParticleLook::Still(art::picture("spark")), tint);
    }

    pub(super) fn coins(&mut self, actor: ActorId) {
        self.shower(actor, ParticleLook::Frames("coin", 4), WHITE);
    }

    fn shower(&mut self, actor: ActorId, look: ParticleLook, tint: Color32) {
        let Some(feet) = self.feet(actor) else { return };
        let mut rng = ThreadRng::default();
        for index in 0..9 {
            let scatter = Vec2::new(rng.random_range(-18.0..18.0), rng.random_range(-8.0..4.0));
            let toss = rng.random_range(10.0..24.0);
            let particle = Particle { look, from: feet + scatter, to: feet + CHEST, toss };
            self.launch(particle, tint, 0.0, 0.45, index as f32 * 0.035);
        }
    }
}
