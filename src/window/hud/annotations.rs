//! What stays written over the board: HP bars, intents, door hints and the turn order. All that
//! belongs to a figure lies within its cell.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, vec2};

use super::{
    cards::{health_shown, intent_colour},
    map::unvisited_hint,
    overlay::Overlay,
    panel::RootUi,
};
use crate::{
    present::rooms::hint_sign,
    state::{Actor, Board, Cell, Direction, GameState, Map},
    window::{
        art,
        board::{ActorSprite, BoardCamera, FOOTING, TILE, TileLayout, door_spot},
        hero_stats,
        play::{Playback, Previews},
        theme::{
            colours::{FAINT, GOLD, INK, WHITE, actor_fill},
            paint::{self, Skin},
            text, widgets,
        },
    },
};

/// The side of a sign with its plate, in the art's pixels.
const BADGE: f32 = 11.0;

pub(super) fn show(
    root: Res<RootUi>,
    playback: Res<Playback>,
    previews: Res<Previews>,
    camera: Res<BoardCamera>,
    actor_sprites: Query<&ActorSprite>,
) {
    let (state, overlay) = (&playback.state(), &Overlay::new(&root, *camera));
    if state.ending.is_some() {
        return;
    }
    match (state.fight, state.map) {
        (Some(fight), Some(map)) => mark_doors(overlay, &fight.board, map),
        (None, Some(map)) => mark_rooms(overlay, map),
        (_, None) => {}
    }
    if state.fight.is_none() && state.monsters().next().is_none() {
        return;
    }
    for sprite in actor_sprites {
        let Some((actor, feet)) = state.actor(sprite.actor).zip(sprite.feet) else { continue };
        health_bar(overlay, actor, feet, state.fight.is_none());
        // The corner behind its head, where it holds no weapon.
        let inset = (TILE - BADGE) / 2.0;
        let corner =
            feet + Vec2::new(if sprite.faces_left { inset } else { -inset }, -FOOTING - inset);
        if !playback.is_idle() {
            continue;
        } else if let Some(intent) = previews.intent(actor.id) {
            badge(overlay, &intent.icon, corner, intent_colour(intent));
        } else if actor.turn.is_some() && state.heroes().count() > 1 {
            overlay.picture(art::picture("pointer"), corner - Vec2::Y * 2.0, GOLD);
        }
    }
    turn_order(overlay, state);
}

fn health_bar(overlay: &Overlay, actor: &Actor, feet: Vec2, with_number: bool) {
    let (share, trail, colour) = health_shown(overlay.painter.ctx(), actor);
    let bar = overlay.area(feet + Vec2::Y, Vec2::new(22.0, 4.0));
    widgets::paint_bar(&overlay.painter, bar, share, trail, colour);
    if with_number {
        let (under, hp) = (bar.center_bottom() + vec2(0.0, 14.0), format!("{} HP", actor.hp()));
        text::tag(&overlay.painter, under, &hp, WHITE);
    }
}

fn badge(overlay: &Overlay, sign: &str, centre: Vec2, fill: Color32) {
    for size in [Vec2::new(BADGE, BADGE - 2.0), Vec2::new(BADGE - 2.0, BADGE)] {
        overlay.painter.rect_filled(overlay.area(centre, size), 0.0, fill);
    }
    overlay.picture(art::sign(sign), centre, Color32::WHITE);
}

/// In Delve, door hints and a sign on each room that is worth keeping out of.
fn mark_rooms(overlay: &Overlay, map: &Map) {
    let centre = |room: Cell| TileLayout::Map(map).centre(room);
    let Cell { x, y } = map.here;
    let around = (-8..=8).flat_map(|dy| {
        (-8..=8).map(move |dx| Cell::new(x.saturating_add(dx), y.saturating_add(dy)))
    });
    for room in around.filter(|&room| map.name.is_some() && map.rooms.size().contains(room)) {
        if map.is_lair(room) && room != map.here {
            overlay.picture(art::picture("icon-skull"), centre(room), Color32::WHITE);
        }
        let Some(hint) = unvisited_hint(map, room) else { continue };
        let door = (Direction::STRAIGHT.into_iter())
            .find(|&door| map.here.step(door) == room && map.rooms.has_door(map.here, door));
        // A hint next door is pulled towards its door, and kept in sight. A far one shows whole or not at all.
        let pulled = |door| centre(room).lerp(door_spot(map.here, door), 0.35);
        let (at, sight) = (
            overlay.at(door.map_or(centre(room), pulled)),
            overlay.painter.clip_rect().shrink(50.0),
        );
        if door.is_some() || sight.contains(at) {
            let (at, icon) = (
                at.min(sight.max).max(sight.min),
                art::picture(&format!("icon-{}", hint_sign(hint))),
            );
            paint::picture(&overlay.painter, icon, at - vec2(0.0, 12.0), Color32::WHITE);
            text::tag(
                &overlay.painter,
                at + vec2(0.0, 14.0),
                hint.name(),
                if door.is_some() { GOLD } else { FAINT },
            );
        }
    }
}

/// In a fight, what is known of the room behind each door.
fn mark_doors(overlay: &Overlay, board: &Board, map: &Map) {
    for (door, step) in board.doors() {
        let beyond = map.here.step(door);
        let sign = match (map.contents(beyond), map.rooms.hint(beyond)) {
            (Some(contents), _) if contents.is_lair() => "skull",
            (Some(_), _) => "check",
            (None, Some(hint)) => hint_sign(hint),
            (None, None) => continue,
        };
        badge(overlay, sign, TileLayout::Board(board).centre(step.step(door)) + 0.5, INK);
    }
}

fn turn_order(overlay: &Overlay, state: &GameState) {
    let Some(fight) = state.fight_view().filter(|_| state.is_delve()) else { return };
    let painter = &overlay.painter;
    let standing = fight.fighters.iter().filter(|fighter| fighter.initiative.is_some());
    for (place, actor) in standing.enumerate() {
        let corner = painter.clip_rect().min + vec2(6.0, 6.0 + 52.0 * place as f32);
        let square = Rect::from_min_size(corner, vec2(50.0, 50.0));
        let skin = if actor.turn.is_some() { Skin::Chosen } else { Skin::Inset };
        painter.add(skin.shape(painter.ctx(), square));
        let portrait = paint::Portrait { weapon: None, ..hero_stats::actor_portrait(actor) };
        portrait
            .paint(&painter.with_clip_rect(square.shrink(4.0)), square.translate(vec2(0.0, 4.0)));
        let stripe = square.shrink(4.0).with_min_y(square.bottom() - 8.0);
        painter.rect_filled(stripe, 0.0, actor_fill(actor));
    }
}
