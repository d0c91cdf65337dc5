//! What stays written over the board: HP bars, intents, door hints and the turn order. All that
//! belongs to a figure lies within its cell.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, vec2};

use super::{
    cards::{health_shown, intent_colour},
    overlay::Overlay,
    panel::RootUi,
};
use crate::{
    content::effects::Property,
    present::rooms::{hint_sign, unvisited_hint},
    state::{Actor, Board, Cell, Direction, GameState, Map},
    window::{
        art,
        board::{ActorSprite, BoardCamera, FOOTING, TILE, TileLayout, door_spot, heading},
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
        if let Some(number) = number_of(actor).filter(|_| state.fight.is_some()) {
            for (digit, x) in number.chars().zip([-11.5, -7.5]) {
                overlay.picture(digit_picture(digit), feet + Vec2::new(x, -0.5), Color32::WHITE);
            }
        }
        let mut elites = state.delve.iter().flat_map(|rules| &rules.elites.habits);
        if actor.has(Property::Boss) || elites.any(|&habit| actor.holds(habit)) {
            overlay.picture(
                art::picture("elite-crown"),
                feet + Vec2::new(0.5, -22.5),
                Color32::WHITE,
            );
        }
        statuses(overlay, actor, feet);
        if playback.is_idle() {
            signs(overlay, actor, feet, sprite.faces_left, state, &previews);
        }
    }
    turn_order(overlay, state);
}

/// What tells a monster from its namesakes, such as the 2 of `Goblin 2`.
fn number_of<'a>(actor: &Actor<'a>) -> Option<&'a str> {
    let (_, last) = actor.name.as_str().rsplit_once(' ')?;
    (!actor.is_hero() && last.bytes().all(|digit| digit.is_ascii_digit())).then_some(last)
}

fn digit_picture(digit: char) -> &'static art::Picture {
    art::picture(&format!("digit-{digit}"))
}

/// The signs in a figure's two upper corners, and the arrowhead of its attack.
fn signs(
    overlay: &Overlay,
    actor: &Actor,
    feet: Vec2,
    faces_left: bool,
    state: &GameState,
    previews: &Previews,
) {
    let (centre, inset) = (feet - Vec2::Y * FOOTING, (TILE - BADGE) / 2.0);
    // The one in front of its head is taken by its weapon.
    let [back, front] = [faces_left, !faces_left]
        .map(|is_right| centre + Vec2::new(if is_right { inset } else { -inset }, -inset));
    if !actor.is_armed() {
        badge(overlay, "disarm", front, INK);
    }
    let intent = previews.forecast.intent(actor.id);
    if intent.is_none() && previews.forecast.doomed.contains(&actor.id) {
        badge(overlay, "skull", back, INK);
    } else if let Some(intent) = intent {
        badge(overlay, &intent.icon, back, intent_colour(intent));
        let aim = intent
            .victim()
            .and_then(|victim| actor.position?.towards(state.actor(victim)?.position?));
        if let Some(way) = aim {
            let arrow = art::picture(&format!("mark-blow-{way:?}").to_lowercase());
            overlay.picture(
                arrow,
                centre + heading(way) * (TILE - arrow.size.as_vec2()) / 2.0,
                Color32::WHITE,
            );
        }
    } else if previews.forecast.incoming(actor.id).is_some_and(|incoming| incoming.can_kill) {
        badge(overlay, "skull", back, INK);
    } else if actor.turn.is_some() && state.heroes().count() > 1 {
        badge(overlay, "star", back, actor_fill(actor));
    }
}

/// The newest status, with the turns that it has left. The cards have them all.
fn statuses(overlay: &Overlay, actor: &Actor, feet: Vec2) {
    let Some(newest) = actor.statuses.last() else { return };
    badge(overlay, &newest.def.id.to_string(), feet + Vec2::new(8.5, -6.5), INK);
    if let Some(digit) = char::from_digit(newest.count().into(), 10).filter(|_| newest.count() > 1)
    {
        overlay.picture(digit_picture(digit), feet + Vec2::new(11.5, -0.5), Color32::WHITE);
    }
}

fn health_bar(overlay: &Overlay, actor: &Actor, feet: Vec2, with_number: bool) {
    let (share, trail, colour) = health_shown(overlay.painter.ctx(), actor);
    let bar = overlay.area(feet + Vec2::Y, Vec2::new(22.0, 4.0));
    widgets::paint_bar(&overlay.painter, bar, share, trail, colour);
    if with_number {
        let (under, hp) = (bar.center_bottom() + vec2(0.0, 14.0), format!("{} HP", actor.hp()));
        text::tag(&overlay.painter, under, &hp, text::label_font(), WHITE);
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
        for door in Direction::STRAIGHT.into_iter().filter(|_| map.rooms.is_locked(room)) {
            if map.rooms.has_door(room.step(door), door.opposite()) {
                overlay.picture(art::picture("padlock"), door_spot(room, door), Color32::WHITE);
            }
        }
        let door = (Direction::STRAIGHT.into_iter())
            .find(|&door| map.here.step(door) == room && map.rooms.has_door(map.here, door));
        // A hint next door is pulled towards its door, and kept in sight. A far one shows whole or not at all.
        let pulled = |door| centre(room).lerp(door_spot(map.here, door), 0.35);
        let (at, sight) = (
            overlay.at(door.map_or(centre(room), pulled)),
            overlay.painter.clip_rect().shrink(50.0),
        );
        if door.is_some() || sight.contains(at) {
            let is_locked = map.rooms.is_locked(room);
            let (sign, words) =
                if is_locked { ("lock", "locked") } else { (hint_sign(hint), hint.name()) };
            let (at, icon) =
                (at.min(sight.max).max(sight.min), art::picture(&format!("icon-{sign}")));
            paint::picture(&overlay.painter, icon, at - vec2(0.0, 12.0), Color32::WHITE);
            text::tag(
                &overlay.painter,
                at + vec2(0.0, 14.0),
                words,
                text::label_font(),
                if door.is_some() && !is_locked { GOLD } else { FAINT },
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
    // Where it would cover the west wall, the side panel's list has the same order.
    if overlay.at(Vec2::NEG_X * TILE).x < painter.clip_rect().left() + 50.0 {
        return;
    }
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
        for (digit, x) in number_of(actor).unwrap_or_default().chars().zip([9.0, 17.0]) {
            paint::picture(
                painter,
                digit_picture(digit),
                square.left_bottom() + vec2(x, -11.0),
                Color32::WHITE,
            );
        }
    }
}
