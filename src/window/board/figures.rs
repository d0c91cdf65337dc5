//! Heroes and monsters as sprites, known by their actor ids and never by the rules' entities.

use std::f32::consts::{PI, TAU};

use bevy::{prelude::*, sprite::Anchor};

use super::{
    layout::TileLayout,
    pose::{self, Pose},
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
        theme::colours::side_fill,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_figures, pose_figures)
            .chain()
            .in_set(UpdateSet::Draw)
            .run_if(in_state(AppState::Board)),
    );
}

/// One actor on screen. Its sprites are its children.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(in crate::window) struct ActorSprite {
    pub(in crate::window) actor: ActorId,
    /// Where it stands and how tall it is, while it does.
    pub(in crate::window) stands: Option<(Vec2, f32)>,
    figure: Figure,
    place: Revision,
    faces_left: bool,
}

/// One of an actor's sprites.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
enum Part {
    Shadow,
    /// A ring whose shape and colour tell the side.
    Base,
    Body,
    Weapon,
}

/// Where a lost weapon comes to lie, behind its owner.
const DROPPED: Vec2 = Vec2::new(-13.0, 5.0);
/// Bright enough to wash every colour out to white.
const FLASH: Color = Color::linear_rgb(40.0, 30.0, 24.0);

fn spawn_figures(
    mut commands: Commands,
    actor_sprites: Query<(Entity, &ActorSprite)>,
    playback: Res<Playback>,
    sprites: Res<Sprites>,
) {
    let state = &playback.state();
    let is_current = |actor_sprite: &ActorSprite| {
        actor_sprite.place == playback.place && state.actor(actor_sprite.actor).is_some()
    };
    for (entity, _) in actor_sprites.iter().filter(|(_, actor_sprite)| !is_current(actor_sprite)) {
        commands.entity(entity).despawn();
    }
    for actor in &state.actors {
        if actor_sprites
            .iter()
            .any(|(_, actor_sprite)| actor_sprite.actor == actor.id && is_current(actor_sprite))
        {
            continue;
        }
        let actor_sprite = ActorSprite {
            actor: actor.id,
            stands: None,
            figure: Figure::of(actor),
            place: playback.place,
            faces_left: actor.side != Side::First,
        };
        commands
            .spawn((
                Name::new(actor.name.to_string()),
                actor_sprite,
                DespawnOnExit(AppState::Board),
            ))
            .with_children(|parts| {
                for part in [Part::Shadow, Part::Base, Part::Body, Part::Weapon] {
                    parts.spawn((part, sprites.of(art::picture("shadow")), Visibility::Hidden));
                }
            });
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
    let state = &playback.state();
    let Some(layout) = TileLayout::of(state) else { return };
    for (mut actor_sprite, children) in actor_sprites {
        let Some(actor) = state.actor(actor_sprite.actor) else { continue };
        let mut pose = pose::of(actor, layout, state, playback.beat(), redraw.tick);
        if let Some(pose) = &mut pose {
            pose.flashes &= !player_data.settings.reduced_motion;
            if pose.facing.abs() > 0.5 && !actor.fallen {
                actor_sprite.faces_left = pose.facing < 0.0;
            }
        }
        let standing = pose.filter(|_| !actor.fallen);
        actor_sprite.stands = standing
            .map(|pose| (pose.feet, actor_sprite.figure.picture(pose.stance).size.y as f32));

        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, mut sprite, mut anchor, mut transform, mut visibility)) =
            parts.fetch_next()
        {
            let placement = pose.and_then(|pose| actor_sprite.place(part, actor, pose, layout));
            visibility.set_if_neq(if placement.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            let Some(Placement { picture, pivot, transform: placed, colour }) = placement else {
                continue;
            };
            let from_centre =
                (pivot / picture.size.as_vec2() - 0.5) * Vec2::new(actor_sprite.forward(), -1.0);
            (sprite.rect, sprite.color, sprite.flip_x) =
                (Some(area(picture)), colour, actor_sprite.faces_left);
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
    ) -> Option<Placement> {
        let body = self.figure.picture(pose.stance);
        let sole = |picture: &Picture| picture.size.as_vec2() * Vec2::new(0.5, 1.0);
        let lit = if pose.flashes { FLASH } else { Color::WHITE }.with_alpha(pose.opacity);
        let flat = |name, colour| {
            let picture = art::picture(name);
            Placement {
                picture,
                pivot: (picture.size / 2).as_vec2(),
                transform: Layer::Shadow.at(pose.feet - Vec2::Y),
                colour,
            }
        };
        match part {
            Part::Body if actor.fallen => {
                let picture = art::picture(if actor.is_hero() { "grave" } else { "bones" });
                // On the map, the room itself shows what is left of a monster.
                let shown = actor.is_hero() || matches!(layout, TileLayout::Board(_));
                shown.then(|| Placement {
                    picture,
                    pivot: sole(picture),
                    transform: Layer::Shadow.at(pose.feet + Vec2::Y),
                    colour: Color::WHITE,
                })
            }
            _ if actor.fallen => None,
            Part::Shadow => Some(flat(
                if body.size.x > 24 { "shadow-large" } else { "shadow" },
                Color::WHITE.with_alpha(pose.opacity),
            )),
            Part::Base => {
                let shape = if actor.side == Side::First { "base-round" } else { "base-spiked" };
                matches!(layout, TileLayout::Board(_))
                    .then(|| flat(shape, colour(side_fill(actor.side), pose.opacity)))
            }
            Part::Body => {
                let transform = Layer::Standing(pose.feet.y).at(pose.feet - Vec2::Y * pose.lift);
                Some(Placement {
                    picture: body,
                    pivot: sole(body),
                    transform: transform
                        .with_rotation(Quat::from_rotation_z(pose.topple * self.forward())),
                    colour: lit,
                })
            }
            Part::Weapon => {
                let picture = self.figure.held(actor)?;
                let hand = Vec2::from_angle(-pose.topple).rotate(body.anchor("hand")? - sole(body))
                    - Vec2::Y * pose.lift;
                let lost = pose.weapon_lost;
                let offset = hand.lerp(DROPPED, lost) - Vec2::Y * 26.0 * (lost * PI).sin();
                let angle = pose.topple - pose.swing + lost * (TAU + PI / 2.0);
                let layer =
                    if lost < 1.0 { Layer::Standing(pose.feet.y + 0.5) } else { Layer::Shadow };
                let transform = layer.at(pose.feet + offset * Vec2::new(self.forward(), 1.0));
                Some(Placement {
                    picture,
                    pivot: picture.anchor("grip")?,
                    transform: transform
                        .with_rotation(Quat::from_rotation_z(angle * self.forward())),
                    colour: lit,
                })
            }
        }
    }
}
