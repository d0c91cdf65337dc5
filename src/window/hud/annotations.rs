//! What is written over the board: HP bars, intents, door hints, the turn order, numbers and dice.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, vec2};

use super::{cards::health_shown, forecast::unvisited_hint, panel::RootUi};
use crate::{
    state::{Board, Cell, Direction, GameState, Map},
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
    let state = &playback.state();
    let painter = root.painter_at(root.available_rect_before_wrap());
    let overlay = Overlay { painter, camera: *camera };
    match (state.fight, state.map) {
        (Some(fight), Some(map)) => overlay.mark_doors(&fight.board, map),
        (None, Some(map)) => overlay.mark_rooms(map),
        (_, None) => {}
    }
    if state.fight.is_some() || state.monsters().next().is_some() {
        let shows_die =
            floating_texts.iter().any(|(text, _)| matches!(text.caption, Caption::Die { .. }));
        overlay.label_figures(state, &previews, &actor_sprites, shows_die || !playback.is_idle());
    }
    overlay.turn_order(state);
    let drift = if player_data.settings.reduced_motion { 0.0 } else { 1.0 };
    for (text, &lifetime) in floating_texts {
        overlay.clone().float(text, lifetime, drift);
    }
}

/// Paints over the board.
#[derive(Clone)]
struct Overlay {
    painter: Painter,
    camera: BoardCamera,
}

impl Overlay {
    /// Where a point of the board is.
    fn at(&self, point: Vec2) -> Pos2 {
        self.camera.to_egui(self.painter.ctx(), point)
    }

    /// The size in points of one of the board's pixels.
    fn zoom(&self) -> f32 {
        self.camera.scale / self.painter.pixels_per_point()
    }

    fn picture(&self, name: &str, at: Pos2, zoom: f32, tint: Color32) {
        paint::picture(&self.painter, art::picture(name), at, zoom, tint);
    }

    fn write(&self, words: &str, at: Pos2, size: f32, colour: Color32) {
        paint::outlined(&self.painter, at, words, text::display(size), colour);
    }

    fn badge(&self, icon: &str, at: Pos2) {
        self.painter.circle_filled(at, 15.0, INK.gamma_multiply(0.75));
        self.picture(icon, at, 2.0, Color32::WHITE);
    }

    /// HP bars and, unless the board `is_busy`, whose turn it is and what each monster intends.
    fn label_figures(
        &self,
        state: &GameState,
        previews: &Previews,
        actor_sprites: &Query<&ActorSprite>,
        is_busy: bool,
    ) {
        let zoom = self.zoom();
        for sprite in actor_sprites {
            let Some((actor, (feet, height))) = state.actor(sprite.actor).zip(sprite.stands) else {
                continue;
            };
            let (share, trail, colour) = health_shown(self.painter.ctx(), actor);
            let size = vec2(14.0 * zoom, (2.0 * zoom).clamp(4.0, 18.0));
            let bar = Rect::from_center_size(self.at(feet + Vec2::Y * 4.5), size);
            widgets::paint_bar(&self.painter, bar, share, trail, colour);
            if state.fight.is_none() {
                let hp = format!("{} {}", actor.name, actor.hp());
                self.write(&hp, bar.center_bottom() + vec2(0.0, 12.0), 15.0, Color32::WHITE);
            }

            if is_busy {
                continue;
            } else if actor.turn.is_some() {
                let overhead = self.at(feet - Vec2::Y * height) - vec2(0.0, 10.0);
                self.picture("pointer", overhead, zoom.clamp(2.0, 3.0), GOLD);
            } else if let Some(intent) = previews.intent(actor.id) {
                // There it covers nobody who stands to the north.
                let shoulder = self.at(feet + Vec2::new(8.0, -height * 0.7));
                self.badge(&art::icon_name("icon", &intent.icon), shoulder);
            }
        }
    }

    /// In Delve, door hints and a sign on each room that is worth keeping out of.
    fn mark_rooms(&self, map: &Map) {
        let centre = |room: Cell| self.at(TileLayout::Map(map).centre(room));
        let Cell { x, y } = map.here;
        let around = (-8..=8).flat_map(|dy| {
            (-8..=8).map(move |dx| Cell::new(x.saturating_add(dx), y.saturating_add(dy)))
        });
        for room in around.filter(|&room| map.name.is_some() && map.rooms.size().contains(room)) {
            if map.is_lair(room) && room != map.here {
                self.badge("icon-skull", centre(room));
            }
            let Some(hint) = unvisited_hint(map, room) else { continue };
            let door = (Direction::STRAIGHT.into_iter())
                .find(|&door| map.here.step(door) == room && map.rooms.has_door(map.here, door));
            // A hint next door is pulled towards its door, to stay in sight.
            let pulled = |door| centre(room).lerp(self.at(door_spot(map.here, door)), 0.3);
            let at = door.map_or(centre(room), pulled);
            let (icon_y, name_y) =
                if door == Some(Direction::Down) { (14.0, -14.0) } else { (-8.0, 22.0) };
            let zoom = self.zoom().clamp(2.0, 4.0);
            let colour = if door.is_some() { GOLD } else { Color32::GRAY };
            self.picture(hero_stats::hint_icon(hint), at + vec2(0.0, icon_y), zoom, Color32::WHITE);
            self.write(hint.name(), at + vec2(0.0, name_y), 13.0, colour);
        }
        // From so far out, the hero is a speck.
        if self.camera.scale < 1.0 {
            self.picture("pointer", centre(map.here) - vec2(0.0, 16.0), 3.0, GOLD);
        }
    }

    /// In a fight, what is known of the room behind each door.
    fn mark_doors(&self, board: &Board, map: &Map) {
        for (door, step) in board.doors() {
            let beyond = map.here.step(door);
            let icon = match (map.contents(beyond), map.rooms.hint(beyond)) {
                (Some(contents), _) if contents.is_lair() => "icon-skull",
                (Some(_), _) => "icon-check",
                (None, Some(hint)) => hero_stats::hint_icon(hint),
                (None, None) => continue,
            };
            self.badge(icon, self.at(TileLayout::Board(board).centre(step.step(door))));
        }
    }

    fn turn_order(&self, state: &GameState) {
        let Some(fight) = state.fight_view().filter(|_| state.is_delve()) else { return };
        let painter = &self.painter;
        let standing = fight.fighters.iter().filter(|fighter| fighter.initiative.is_some());
        for (place, actor) in standing.enumerate() {
            let corner = painter.clip_rect().min + vec2(8.0, 8.0 + 54.0 * place as f32);
            let square = Rect::from_min_size(corner, vec2(50.0, 50.0));
            let skin = if actor.turn.is_some() { Skin::Chosen } else { Skin::Inset };
            painter.add(skin.shape(painter.ctx(), square));
            let inside = painter.with_clip_rect(square.shrink(4.0));
            let portrait = hero_stats::actor_portrait(actor, false);
            portrait.paint(&inside, square.translate(vec2(0.0, 5.0)), 2.0, Color32::WHITE);
            let stripe = square.shrink(3.0).with_min_y(square.bottom() - 7.0);
            painter.rect_filled(stripe, 0.0, side_fill(actor.side));
            self.write(&(place + 1).to_string(), corner + vec2(9.0, 10.0), 12.0, GOLD);
        }
    }

    fn float(mut self, floating: &FloatingText, lifetime: Lifetime, drift: f32) {
        let (at, t) = (self.at(floating.at), lifetime.progress());
        self.painter.set_opacity(((1.0 - t) / 0.2).min(1.0));
        let (painter, rise) = (&self.painter, drift * (1.0 - (1.0 - t).powi(3)));
        let die = at - vec2(0.0, 52.0);
        match &floating.caption {
            Caption::Number(words, colour) => {
                self.write(words, at + vec2(0.0, 10.0 - 26.0 * rise), 28.0, *colour)
            }
            Caption::Word(words, colour) => {
                self.write(words, at + vec2(0.0, 6.0 - 14.0 * rise), 18.0, *colour)
            }
            Caption::Die { .. } if lifetime.age < TUMBLE => {
                let tumbling = art::frame("d20-roll", (lifetime.age * 24.0) as u32, 2);
                let rising = die + vec2(0.0, 60.0 * drift * (TUMBLE - lifetime.age));
                paint::picture(painter, tumbling, rising, 2.0, Color32::WHITE);
            }
            Caption::Die { face, total, colour } => {
                self.picture("d20", die, 2.0, Color32::WHITE);
                let font = text::display(17.0);
                painter.text(die + vec2(0.0, 2.5), Align2::CENTER_CENTER, face, font, SEPIA);
                self.write(total, die - vec2(0.0, 35.0), 15.0, *colour);
            }
            Caption::Banner(words, colour) => {
                let galley = painter.layout_no_wrap(words.clone(), text::display(22.0), *colour);
                let slide = drift * 40.0 * (1.0 - (t / 0.15).min(1.0)).powi(2);
                let centre = painter.clip_rect().center_top() + vec2(0.0, 36.0 - slide);
                let plate = Rect::from_center_size(centre, galley.size() + vec2(64.0, 26.0));
                painter.add(Skin::Panel.shape(painter.ctx(), plate));
                painter.galley(plate.center() - galley.size() / 2.0, galley, *colour);
            }
        }
    }
}
