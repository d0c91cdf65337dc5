//! What is written over the board: HP bars, intents, door hints, the turn order, numbers and dice.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, vec2};

use super::{cards::health_shown, panel::RootUi};
use crate::{
    state::{Cell, Direction, GameState, Map},
    window::{
        art,
        board::{ActorSprite, BoardCamera, Caption, FloatingText, Lifetime, TileLayout, door_spot},
        hero_stats,
        play::{Playback, Previews},
        player_data::PlayerData,
        theme::{
            colours::{GOLD, INK, SEPIA, side_fill},
            paint::{self, Skin},
            text, widgets,
        },
    },
};

/// How long a die tumbles before it shows its face, in seconds: until the blow lands.
const TUMBLE: f32 = 0.24;

pub(super) fn show(
    root: Res<RootUi>,
    playback: Res<Playback>,
    previews: Res<Previews>,
    camera: Res<BoardCamera>,
    player_data: Res<PlayerData>,
    actor_sprites: Query<&ActorSprite>,
    floating_texts: Query<(&FloatingText, &Lifetime)>,
) {
    let (state, camera, ctx) = (&playback.state(), *camera, root.ctx());
    let painter = &root.painter_at(root.available_rect_before_wrap());
    if let Some(TileLayout::Map(map)) = TileLayout::of(state) {
        mark_rooms(painter, camera, map);
        // From so far out, the hero is a speck.
        if camera.scale < 1.0 {
            let here = camera.to_egui(ctx, TileLayout::Map(map).centre(map.here));
            paint::picture(painter, art::picture("pointer"), here - vec2(0.0, 16.0), 3.0, GOLD);
        }
    }
    mark_doors(painter, camera, state);
    let shows_die =
        floating_texts.iter().any(|(text, _)| matches!(text.caption, Caption::Die { .. }));
    let is_busy = shows_die || !playback.is_idle();
    label_figures(painter, camera, state, &previews, &actor_sprites, is_busy);
    turn_order(painter, state);
    let drift = if player_data.settings.reduced_motion { 0.0 } else { 1.0 };
    for (text, &lifetime) in floating_texts {
        float(painter, camera.to_egui(ctx, text.at), &text.caption, lifetime, drift);
    }
}

/// The size in points of one of the board's pixels.
fn zoom(painter: &Painter, camera: BoardCamera) -> f32 {
    camera.scale / painter.pixels_per_point()
}

/// HP bars and, unless the board `is_busy`, whose turn it is and what each monster intends.
fn label_figures(
    painter: &Painter,
    camera: BoardCamera,
    state: &GameState,
    previews: &Previews,
    actor_sprites: &Query<&ActorSprite>,
    is_busy: bool,
) {
    let (ctx, zoom) = (painter.ctx(), zoom(painter, camera));
    if state.fight.is_none() && state.monsters().next().is_none() {
        return;
    }
    for sprite in actor_sprites {
        let Some((actor, (feet, height))) = state.actor(sprite.actor).zip(sprite.stands) else {
            continue;
        };
        let (share, trail, colour) = health_shown(ctx, actor);
        let bar = Rect::from_center_size(
            camera.to_egui(ctx, feet + Vec2::Y * 4.5),
            vec2(14.0 * zoom, (2.0 * zoom).clamp(4.0, 18.0)),
        );
        widgets::paint_bar(painter, bar, share, trail, colour);
        if state.fight.is_none() {
            let hp = format!("{} {}", actor.name, actor.health.current);
            paint::outlined(
                painter,
                bar.center_bottom() + vec2(0.0, 12.0),
                &hp,
                text::display(15.0),
                Color32::WHITE,
            );
        }

        let overhead = camera.to_egui(ctx, feet - Vec2::Y * height) - vec2(0.0, 10.0);
        let intent = previews.intent(sprite.actor);
        if is_busy {
            continue;
        } else if actor.turn.is_some() {
            paint::picture(painter, art::picture("pointer"), overhead, zoom.clamp(2.0, 3.0), GOLD);
        } else if let Some(intent) = intent {
            // At its shoulder, where it covers nobody who stands to the north.
            badge(
                painter,
                camera.to_egui(ctx, feet + Vec2::new(8.0, -height * 0.7)),
                &art::icon_name("icon", &intent.icon),
            );
        }
    }
}

/// Door hints, and a sign on each room that is worth coming back to or keeping out of.
fn mark_rooms(painter: &Painter, camera: BoardCamera, map: &Map) {
    if map.name.is_none() {
        return;
    }
    let centre = |room: Cell| camera.to_egui(painter.ctx(), TileLayout::Map(map).centre(room));
    let around = (-8..=8).flat_map(|y| {
        (-8..=8).map(move |x| Cell::new(map.here.x.saturating_add(x), map.here.y.saturating_add(y)))
    });
    for room in around.filter(|&room| map.rooms.size().contains(room)) {
        match (map.rooms.get(room), map.rooms.hint(room)) {
            (Some(visited), _) if visited.contents.is_lair() && room != map.here => {
                badge(painter, centre(room), "icon-skull")
            }
            (None, Some(hint)) => {
                let door = Direction::STRAIGHT.into_iter().find(|&door| {
                    map.here.step(door) == room && map.rooms.has_door(map.here, door)
                });
                // A hint next door is pulled towards its door, to stay in sight.
                let at = door.map_or(centre(room), |door| {
                    centre(room).lerp(camera.to_egui(painter.ctx(), door_spot(map.here, door)), 0.3)
                });
                paint::picture(
                    painter,
                    art::picture(hero_stats::hint_icon(hint)),
                    at + vec2(0.0, if door == Some(Direction::Down) { 14.0 } else { -8.0 }),
                    zoom(painter, camera).clamp(2.0, 4.0),
                    Color32::WHITE,
                );
                paint::outlined(
                    painter,
                    at + vec2(0.0, if door == Some(Direction::Down) { -14.0 } else { 22.0 }),
                    hint.name(),
                    text::display(13.0),
                    if door.is_some() { GOLD } else { Color32::GRAY },
                );
            }
            _ => {}
        }
    }
}

/// In a fight, what is known of the room behind each door.
fn mark_doors(painter: &Painter, camera: BoardCamera, state: &GameState) {
    let Some((fight, map)) = state.fight.zip(state.map) else {
        return;
    };
    for (door, step) in fight.board.doors() {
        let beyond = map.here.step(door);
        let icon = match map.rooms.get(beyond) {
            Some(room) => Some(if room.contents.is_lair() { "icon-skull" } else { "icon-check" }),
            None => map.rooms.hint(beyond).map(hero_stats::hint_icon),
        };
        let at =
            camera.to_egui(painter.ctx(), TileLayout::Board(&fight.board).centre(step.step(door)));
        icon.into_iter().for_each(|icon| badge(painter, at, icon));
    }
}

fn turn_order(painter: &Painter, state: &GameState) {
    let Some(fight) = state.fight_view().filter(|_| state.is_delve()) else { return };
    let standing = fight.fighters.iter().filter(|fighter| fighter.initiative.is_some());
    for (place, actor) in standing.enumerate() {
        let square = Rect::from_min_size(
            painter.clip_rect().min + vec2(8.0, 8.0 + 54.0 * place as f32),
            vec2(50.0, 50.0),
        );
        let acts = actor.turn.is_some();
        painter.add(if acts { Skin::Chosen } else { Skin::Inset }.shape(painter.ctx(), square));
        let portrait = hero_stats::actor_portrait(actor, false);
        portrait.paint(
            &painter.with_clip_rect(square.shrink(4.0)),
            square.translate(vec2(0.0, 5.0)),
            2.0,
            Color32::WHITE,
        );
        painter.rect_filled(
            square.shrink(3.0).with_min_y(square.bottom() - 7.0),
            0.0,
            side_fill(actor.side),
        );
        paint::outlined(
            painter,
            square.left_top() + vec2(9.0, 10.0),
            &(place + 1).to_string(),
            text::display(12.0),
            GOLD,
        );
    }
}

fn badge(painter: &Painter, at: Pos2, icon: &str) {
    painter.circle_filled(at, 15.0, INK.gamma_multiply(0.75));
    paint::picture(painter, art::picture(icon), at, 2.0, Color32::WHITE);
}

fn float(painter: &Painter, at: Pos2, caption: &Caption, lifetime: Lifetime, drift: f32) {
    let t = lifetime.progress();
    let mut painter = painter.clone();
    painter.set_opacity(((1.0 - t) / 0.2).min(1.0));
    let rise = drift * (1.0 - (1.0 - t).powi(3));
    match caption {
        Caption::Number(words, colour) => paint::outlined(
            &painter,
            at + vec2(0.0, 10.0 - 26.0 * rise),
            words,
            text::display(28.0),
            *colour,
        ),
        Caption::Word(words, colour) => paint::outlined(
            &painter,
            at + vec2(0.0, 6.0 - 14.0 * rise),
            words,
            text::display(18.0),
            *colour,
        ),
        Caption::Die { face, total, colour } => {
            let at = at - vec2(0.0, 52.0);
            if lifetime.seconds() < TUMBLE {
                let tumbling = art::frame("d20-roll", (lifetime.seconds() * 24.0) as u32, 2);
                return paint::picture(
                    &painter,
                    tumbling,
                    at + vec2(0.0, 60.0 * drift * (TUMBLE - lifetime.seconds())),
                    2.0,
                    Color32::WHITE,
                );
            }
            paint::picture(&painter, art::picture("d20"), at, 2.0, Color32::WHITE);
            painter.text(
                at + vec2(0.0, 2.5),
                Align2::CENTER_CENTER,
                face,
                text::display(17.0),
                SEPIA,
            );
            paint::outlined(&painter, at - vec2(0.0, 35.0), total, text::display(15.0), *colour);
        }
        Caption::Banner(words, colour) => {
            let galley = painter.layout_no_wrap(words.clone(), text::display(22.0), *colour);
            let slide = drift * 40.0 * (1.0 - (t / 0.15).min(1.0)).powi(2);
            let plate = Rect::from_center_size(
                painter.clip_rect().center_top() + vec2(0.0, 36.0 - slide),
                galley.size() + vec2(64.0, 26.0),
            );
            painter.add(Skin::Panel.shape(painter.ctx(), plate));
            painter.galley(plate.center() - galley.size() / 2.0, galley, *colour);
        }
    }
}
