//! Heroes and monsters as sprites, known by their actor ids and never by the rules' entities.

use std::f32::consts::{PI, TAU};

use bevy::{prelude::*, sprite::Anchor};

use super::{
    layout::TileLayout,
    pose::{Pose, Stage, is_in_a_pit},
    sprites::{Layer, Sprites, area, colour},
};
use crate::{
    state::{Actor, ActorId, Side},
    window::{
        app_state::{AppState, UpdateSet},
        art::{self, Figure, Picture},
        play::{Playback, Revision},
        player_data::PlayerData,
        redraw::Redraw,
        theme::colours::actor_fill,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_figures, pose_figures).chain().in_set(UpdateSet::Draw));
}

/// One actor on screen. Its sprites are its children.
#[derive(Component)]
#[require(Transform, Visibility, DespawnOnExit::<AppState>(AppState::Board))]
pub(in crate::window) struct ActorSprite {
    pub(in crate::window) actor: ActorId,
    /// Where its feet are, while it stands.
    pub(in crate::window) feet: Option<Vec2>,
    figure: Figure,
    place: Revision,
    pub(in crate::window) faces_left: bool,
}

/// One of an actor's sprites.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Part {
    Shadow,
    /// Around a hero, a line of its side's colour.
    Rim,
    Body,
    Weapon,
}

/// Bright enough to wash every colour out to white.
const FLASH: Color = Color::linear_rgb(40.0, 30.0, 24.0);

fn spawn_figures(
    mut commands: Commands,
    actor_sprites: Query<(Entity, &ActorSprite)>,
    playback: Res<Playback>,
    sprites: Res<Sprites>,
) {
    let mut unshown = playback.state().actors;
    for (entity, sprite) in actor_sprites {
        match unshown.iter().position(|actor| actor.id == sprite.actor) {
            Some(index) if sprite.place == playback.place => _ = unshown.remove(index),
            _ => commands.entity(entity).despawn(),
        }
    }
    for actor in &unshown {
        let actor_sprite = ActorSprite {
            actor: actor.id,
            feet: None,
            figure: Figure::of(actor),
            place: playback.place,
            faces_left: actor.side != Side::First,
        };
        let mut figure = commands.spawn((Name::new(actor.name.to_string()), actor_sprite));
        for part in [Part::Shadow, Part::Rim, Part::Body, Part::Weapon] {
            figure.with_child((part, sprites.of(art::picture("shadow")), Visibility::Hidden));
        }
    }
}

/// How one part is drawn.
struct Placement {
    picture: &'static Picture,
    /// The pixel of the picture that is pinned at the transform.
    pivot: Vec2,
    transform: Transform,
    colour: Color,
}

fn pose_figures(
    actor_sprites: Query<(&mut ActorSprite, &Children)>,
    mut parts: Query<(&Part, &mut Sprite, &mut Anchor, &mut Transform, &mut Visibility)>,
    playback: Res<Playback>,
    redraw: Res<Redraw>,
    player_data: Res<PlayerData>,
) {
    let Some(stage) = Stage::of(&playback) else { return };
    for (mut actor_sprite, children) in actor_sprites {
        let Some(actor) = stage.state.actor(actor_sprite.actor) else { continue };
        let mut pose = stage.pose(actor, redraw.tick);
        if let Some(pose) = &mut pose {
            pose.flashes &= !player_data.settings.reduced_motion;
            if pose.facing.abs() > 0.5 && !actor.fallen {
                actor_sprite.faces_left = pose.facing < 0.0;
            }
        }
        actor_sprite.feet = pose.filter(|_| !actor.fallen).map(|pose| pose.feet);
        let dropped = actor
            .dropped
            .or(playback.journal.dropped_weapon(actor.id))
            .filter(|_| !actor.is_armed());
        let dropped = dropped.map(|cell| stage.layout.centre(cell));

        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut sprite, mut anchor, mut transform, mut visibility)) =
            parts.fetch_next()
        {
            let placed =
                pose.and_then(|pose| actor_sprite.place(part, actor, pose, stage.layout, dropped));
            let Some(Placement { picture, pivot, transform: placed, colour }) = placed else {
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            };
            visibility.set_if_neq(Visibility::Inherited);
            // A weapon on the floor does not turn with its owner.
            let lies = part == Part::Weapon && dropped.is_some();
            let forward = if lies { 1.0 } else { actor_sprite.forward() };
            let from_centre = (pivot / picture.size.as_vec2() - 0.5) * Vec2::new(forward, -1.0);
            (sprite.rect, sprite.color, sprite.flip_x) =
                (Some(area(picture)), colour, forward < 0.0);
            (anchor.0, *transform) = (from_centre, placed);
        }
    }
}

impl ActorSprite {
    fn forward(&self) -> f32 {
        if self.faces_left { -1.0 } else { 1.0 }
    }

    fn place(
        &self,
        part: Part,
        actor: &Actor,
        pose: Pose,
        layout: TileLayout,
        dropped: Option<Vec2>,
    ) -> Option<Placement> {
        let body = self.figure.picture(pose.stance);
        let sole = |picture: &Picture| picture.size.as_vec2() * Vec2::new(0.5, 1.0);
        let lit = if pose.flashes { FLASH } else { Color::WHITE }.with_alpha(pose.opacity);
        let on_board = matches!(layout, TileLayout::Board(_));
        let turned = |angle: f32| Quat::from_rotation_z(angle * self.forward());
        let side = colour(actor_fill(actor), pose.opacity);
        let standing = |depth: f32| {
            let transform =
                Layer::Standing(pose.feet.y + depth).at(pose.feet - Vec2::Y * pose.lift);
            transform.with_rotation(turned(pose.topple))
        };
        match part {
            _ if actor.fallen && is_in_a_pit(actor, layout) => None,
            Part::Body if actor.fallen => {
                let picture = art::picture(if actor.is_hero() { "grave" } else { "bones" });
                let transform = Layer::Shadow.at(pose.feet - Vec2::Y * 2.0);
                let remains =
                    Placement { picture, pivot: sole(picture), transform, colour: Color::WHITE };
                // On the map, the room itself shows what is left of a monster.
                (actor.is_hero() || on_board).then_some(remains)
            }
            _ if actor.fallen => None,
            Part::Shadow => {
                let picture =
                    art::picture(if body.size.x > 24 { "shadow-large" } else { "shadow" });
                let (pivot, transform) =
                    ((picture.size / 2).as_vec2(), Layer::Shadow.at(pose.feet - Vec2::Y));
                Some(Placement {
                    picture,
                    pivot,
                    transform,
                    colour: Color::WHITE.with_alpha(pose.opacity),
                })
            }
            Part::Rim => {
                let picture = self.figure.rim(pose.stance).filter(|_| on_board)?;
                Some(Placement {
                    picture,
                    pivot: sole(body) + 1.0,
                    transform: standing(-0.5),
                    colour: side,
                })
            }
            Part::Body => Some(Placement {
                picture: body,
                pivot: sole(body),
                transform: standing(0.0),
                colour: lit,
            }),
            Part::Weapon => {
                let picture = self.figure.held(actor)?;
                let grip = picture.anchor("grip")?;
                let hand = Vec2::from_angle(-pose.topple).rotate(body.anchor("hand")? - sole(body))
                    - Vec2::Y * pose.lift;
                let hand = pose.feet + hand * Vec2::new(self.forward(), 1.0);
                let Some(floor) = dropped else {
                    let transform = Layer::Standing(pose.feet.y + 0.5).at(hand);
                    let transform = transform.with_rotation(turned(pose.topple - pose.swing));
                    return Some(Placement { picture, pivot: grip, transform, colour: lit });
                };
                let lost = pose.weapon_lost;
                let at =
                    hand.lerp(floor + Vec2::Y * 6.0, lost) - Vec2::Y * 26.0 * (lost * PI).sin();
                let layer = if lost < 1.0 { Layer::Effect } else { Layer::Shadow };
                let transform =
                    layer.at(at).with_rotation(Quat::from_rotation_z(lost * (TAU + PI / 2.0)));
                let pivot = grip.lerp((picture.size / 2).as_vec2(), lost);
                Some(Placement { picture, pivot, transform, colour: Color::WHITE })
            }
        }
    }
}
