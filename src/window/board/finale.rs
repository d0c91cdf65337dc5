//! The short scene that ends a game. Like a pose it is a function of the beat's progress, so skipping
//! it leaves its last picture standing.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    layout::{TILE, TileLayout, noise},
    lines::{self, Line},
    pose::{FOOTING, Stage, arc, phase},
    props::professor_at_desk,
    sprites::{Layer, Sprites, area, colour},
};
use crate::{
    state::{Actor, ActorId, Direction, Ending, Event, Fate, RoomContents},
    window::{
        app_state::{AppState, UpdateSet},
        art::{self, Figure, Picture, Stance},
        play::Playback,
        player_data::PlayerData,
        redraw::Redraw,
        theme::colours::{GOLD, ICE, LEAF, ROSE},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_finale.in_set(UpdateSet::Draw));
}

/// The shares of the scene after which the Professor is there, and the last word is said.
const ARRIVED: f32 = 0.1;
const LAST_WORD: f32 = 0.56;
/// The name of his figure.
const PROFESSOR: &str = "professor";
const COINS: u32 = 12;
const CONFETTI: u32 = 40;

/// What the scene is about.
#[derive(Clone, Copy, PartialEq)]
enum Plot {
    Duel,
    Payment,
    /// The Professor brings his bill to whoever has lost.
    Bill,
    ProfessorBeaten,
}

/// One moment of the scene.
pub(super) struct Finale {
    ending: Ending,
    plot: Plot,
    /// From 0 to 1.
    t: f32,
    /// The feet of the hero, or of a duel's winner.
    pub(super) hero: Vec2,
    /// Those of the Professor, or of a duel's loser.
    pub(super) other: Vec2,
    /// The Professor has come for the occasion, and so has no sprite elsewhere.
    is_visit: bool,
}

/// One of the scene's sprites.
#[derive(Component)]
#[require(DespawnOnExit::<AppState>(AppState::Board))]
struct FinaleSprite;

struct Shown {
    picture: &'static Picture,
    /// The middle of its lower edge.
    foot: Vec2,
    layer: Layer,
    tint: Color,
    faces_left: bool,
}

fn floating(picture: &'static Picture, foot: Vec2) -> Shown {
    Shown { picture, foot, layer: Layer::Effect, tint: Color::WHITE, faces_left: false }
}

fn show_finale(
    mut commands: Commands,
    mut spawned: Query<(Entity, &mut Sprite, &mut Transform), With<FinaleSprite>>,
    playback: Res<Playback>,
    sprites: Res<Sprites>,
    redraw: Res<Redraw>,
    player_data: Res<PlayerData>,
) {
    let finale = Stage::of(&playback).as_ref().and_then(Finale::of);
    let calm = player_data.settings.reduced_motion;
    let mut spawned = spawned.iter_mut();
    for shown in finale.map(|finale| finale.sprites(redraw.tick, calm)).unwrap_or_default() {
        let (place, flip_x) = (shown.layer.at(shown.foot.round()), shown.faces_left);
        if let Some((_, mut sprite, mut transform)) = spawned.next() {
            (sprite.rect, sprite.color, sprite.flip_x) =
                (Some(area(shown.picture)), shown.tint, flip_x);
            *transform = place;
        } else {
            let sprite = Sprite { flip_x, ..sprites.tinted(shown.picture, shown.tint) };
            commands.spawn((FinaleSprite, sprite, place, Anchor::BOTTOM_CENTER));
        }
    }
    spawned.for_each(|(entity, ..)| commands.entity(entity).despawn());
}

impl Finale {
    pub(super) fn of(stage: &Stage) -> Option<Self> {
        let ending = stage.state.ending?;
        let beat = stage.beat.filter(|beat| matches!(beat.event, Event::Ended { .. }));
        let t = beat.map_or(1.0, |beat| beat.progress());
        let feet = |id| stage.ground(stage.state.actor(id)?);
        if let Ending::Won { winner, loser, .. } = ending {
            let (hero, other) = feet(winner).zip(feet(loser))?;
            return Some(Self { ending, plot: Plot::Duel, t, hero, other, is_visit: false });
        }
        let plot = match ending {
            Ending::Delve(ending) if ending.fate == Fate::BeatProfessor => Plot::ProfessorBeaten,
            _ if ending.is_victory() => Plot::Payment,
            _ => Plot::Bill,
        };
        // One who has fled the room is not on its board.
        let present = stage.state.heroes().filter(|hero| feet(hero.id).is_some());
        let hero = present.min_by_key(|hero| (hero.fallen, hero.id != ActorId::FIRST))?;
        let (other, is_visit) = professor(stage, hero)?;
        Some(Self { ending, plot, t, hero: feet(hero.id)?, other, is_visit })
    }

    /// The feet of whoever has the lines.
    pub(super) fn speaker(&self) -> Vec2 {
        if self.plot == Plot::Duel { self.hero } else { self.other }
    }

    /// What is being said, in a game that ended at this `position`.
    pub(super) fn line(&self, position: usize) -> Option<Line> {
        let words = &lines::of_ending(self.ending, position)?[usize::from(self.t >= LAST_WORD)];
        // A duel's winner hops, and is crowned.
        let headroom = if self.plot == Plot::Duel { 9.0 } else { 0.0 };
        (self.t >= ARRIVED).then_some(Line { feet: self.speaker(), headroom, words })
    }

    fn sprites(&self, tick: u32, calm: bool) -> Vec<Shown> {
        let Self { t, hero, other, .. } = *self;
        let mut shown = Vec::from_iter(self.visitor(tick));
        let towards_other = (other.x - hero.x).signum();
        // Tossed from one's hands to the other's feet.
        let (flight, landing) =
            (phase(t, LAST_WORD, LAST_WORD + 0.16), hero + Vec2::new(towards_other * 15.0, 2.0));
        let foot = (other - Vec2::Y * 8.0).lerp(landing, flight) - Vec2::Y * 18.0 * arc(flight);
        let receipt = (t > LAST_WORD).then(|| floating(art::picture("receipt"), foot));
        match self.plot {
            Plot::Duel => shown.extend(self.laurels(calm)),
            Plot::ProfessorBeaten => {
                let foot = other - Vec2::Y * 24.0 * (1.0 - phase(t, 0.0, ARRIVED).powi(2));
                shown.push(floating(art::picture("professor-hat"), foot));
                shown.extend(self.coins(other, hero).chain(self.laurels(calm)));
            }
            Plot::Payment => shown.extend(self.coins(hero, other).chain(receipt)),
            Plot::Bill => shown.extend(receipt),
        }
        let yielder = match self.ending {
            Ending::Won { resigned: true, .. } => Some((other, towards_other)),
            Ending::Abandoned => Some((hero, -towards_other)),
            Ending::Delve(ending) if ending.fate == Fate::GaveUp => Some((hero, -towards_other)),
            _ => None,
        };
        shown.extend(yielder.map(|(feet, side)| {
            let foot = feet + Vec2::new(side * 12.0, -10.0 * phase(t, 0.0, ARRIVED));
            Shown { faces_left: side < 0.0, ..floating(art::picture("white-flag"), foot) }
        }));
        shown
    }

    /// The Professor, or the smoke that he steps out of.
    fn visitor(&self, tick: u32) -> Option<Shown> {
        let stance = if tick / 4 % 2 == 1 { Stance::Breathing } else { Stance::Standing };
        let picture = match (phase(self.t, 0.0, ARRIVED) * 3.0) as u32 {
            frame @ ..3 => art::frame("puff", frame, 3),
            _ => Figure::named(PROFESSOR).picture(stance),
        };
        let (layer, faces_left) = (Layer::Standing(self.other.y), self.other.x > self.hero.x);
        self.is_visit.then(|| Shown { layer, faces_left, ..floating(picture, self.other) })
    }

    fn coins(&self, from: Vec2, to: Vec2) -> impl Iterator<Item = Shown> {
        (0..COINS).filter_map(move |coin| {
            let start = ARRIVED + 0.028 * coin as f32;
            let flight = phase(self.t, start, start + 0.1);
            let foot =
                from.lerp(to, flight) - Vec2::Y * (8.0 + (14 + coin % 3 * 5) as f32 * arc(flight));
            let picture = art::frame("coin", coin + (flight * 8.0) as u32, 4);
            (flight > 0.0 && flight < 1.0).then(|| floating(picture, foot))
        })
    }

    /// A wreath that settles on the winner, and unless the player wants it `calm`, confetti.
    fn laurels(&self, calm: bool) -> impl Iterator<Item = Shown> {
        let descent = EaseFunction::QuadraticOut.sample_clamped(phase(self.t, 0.3, LAST_WORD));
        let foot = self.hero - Vec2::Y * 90.0.lerp(22.0, descent);
        let wreath = (self.t > 0.3).then(|| floating(art::picture("wreath"), foot));
        let confetti = (0..if calm { 0 } else { CONFETTI }).filter_map(|piece| {
            let luck = |salt| noise(IVec2::splat(piece as i32), salt) as f32 % 100.0 / 100.0;
            let fall = phase(self.t, 0.55 * luck(0), 0.55 * luck(0) + 0.4);
            let sway = 5.0 * (fall * 9.0 + piece as f32).sin();
            let offset =
                Vec2::new(220.0 * (luck(1) - 0.5) + sway, 120.0 * fall - 130.0 + 70.0 * luck(2));
            let tint = colour([GOLD, ROSE, ICE, LEAF][piece as usize % 4], 1.0);
            let scrap = Shown { tint, ..floating(art::picture("spark"), self.hero + offset) };
            (fall > 0.0 && fall < 1.0).then_some(scrap)
        });
        wreath.into_iter().chain(confetti)
    }
}

/// Where the Professor stands, and whether he has had to come.
fn professor(stage: &Stage, hero: &Actor) -> Option<(Vec2, bool)> {
    let state = &stage.state;
    let is_he = |monster: &&Actor| state.is_delve() && Figure::of(monster).name() == PROFESSOR;
    if let Some(himself) = state.actors.iter().find(is_he) {
        return Some((stage.ground(himself)?, false));
    }
    let feet = stage.ground(hero)?;
    Some(match stage.layout {
        TileLayout::Map(map) if map.contents(map.here) == Some(&RoomContents::Study) => {
            (professor_at_desk(map.here), false)
        }
        TileLayout::Map(_) if state.monsters().next().is_some() => {
            (feet + Vec2::new(TILE, -TILE), true)
        }
        TileLayout::Map(_) => (feet + Vec2::X * 1.5 * TILE, true),
        TileLayout::Board(board) => {
            let at = hero.position?;
            let is_taken = |cell| state.actors.iter().any(|actor| actor.position == Some(cell));
            let free = board.size().cells().filter(|&cell| board.is_open(cell) && !is_taken(cell));
            let is_in_line =
                |cell| matches!(at.towards(cell), Some(Direction::Up | Direction::Down));
            let cell = free.min_by_key(|&cell| {
                (at.distance(cell), is_in_line(cell), at.crow_distance(cell))
            })?;
            (stage.layout.centre(cell) + Vec2::Y * FOOTING, true)
        }
    })
}
