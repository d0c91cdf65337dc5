//! How each actor stands in this frame: a pure function of the state and the beat that is playing.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::layout::{TILE, TileLayout, heading};
use crate::{
    content::Id,
    state::{Actor, ActorId, Cell, DelveEvent, Ending, Event, GameState, RoomContents, Terrain},
    window::{
        art::{Motion, MoveArt, Stance},
        play::{Beat, Playback},
    },
};

/// How far below the middle of its cell a figure's feet are.
pub(in crate::window) const FOOTING: f32 = 11.0;

/// Everything that places one figure.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    /// The point on the floor between its feet.
    pub(super) feet: Vec2,
    /// How far it is off the floor.
    pub(super) lift: f32,
    /// Negative to face left, positive to face right, and zero to stay as it was.
    pub(super) facing: f32,
    pub(super) stance: Stance,
    /// Backwards, in radians.
    pub(super) topple: f32,
    pub(super) opacity: f32,
    pub(super) flashes: bool,
    /// Forwards from upright, in radians.
    pub(super) swing: f32,
    /// From 0 in the hand to 1 on the floor.
    pub(super) weapon_lost: f32,
}

fn ease(t: f32) -> f32 {
    EaseFunction::SineInOut.sample_clamped(t)
}

/// From 0 to 1 while `t` goes from `start` to `end`.
pub(super) fn phase(t: f32, start: f32, end: f32) -> f32 {
    ((t - start) / (end - start)).clamp(0.0, 1.0)
}

/// Up from 0 to 1 and down again.
pub(super) fn arc(t: f32) -> f32 {
    (t * PI).sin().max(0.0)
}

/// The moment that the playback is showing, and where it takes place.
pub(super) struct Stage<'a> {
    pub(super) state: GameState<'a>,
    pub(super) layout: TileLayout<'a>,
    pub(super) beat: Option<&'a Beat>,
}

impl<'a> Stage<'a> {
    pub(super) fn of(playback: &'a Playback) -> Option<Self> {
        let state = playback.state();
        Some(Self { layout: TileLayout::of(&state)?, state, beat: playback.beat() })
    }

    fn foes(&self, of: &Actor) -> impl Iterator<Item = &Actor<'a>> {
        self.state.actors.iter().filter(|other| other.side != of.side && !other.fallen)
    }

    /// Where an actor stands still in a cell or a room.
    fn spot(&self, actor: &Actor, cell: Cell) -> Vec2 {
        let Self { state, layout, .. } = self;
        let aside = match layout {
            TileLayout::Board(_) => Vec2::ZERO,
            TileLayout::Map(_) if !actor.is_hero() => Vec2::new(TILE, 0.0),
            TileLayout::Map(_) if state.heroes().count() > 1 => {
                Vec2::new(if actor.id == ActorId::FIRST { 0.0 } else { -TILE }, 0.0)
            }
            TileLayout::Map(map) => {
                let makes_room =
                    state.actors.len() > 1 || map.contents(cell) == Some(&RoomContents::Study);
                Vec2::new(if makes_room && cell == map.here { -TILE } else { 0.0 }, 0.0)
            }
        };
        layout.centre(cell) + aside + Vec2::Y * FOOTING
    }

    /// Where an actor's feet are, walking included, or nothing if it is not here.
    pub(super) fn ground(&self, actor: &Actor) -> Option<Vec2> {
        let at = match self.layout {
            TileLayout::Board(_) => actor.position?,
            TileLayout::Map(map) => map.here,
        };
        let spot = |cell| self.spot(actor, cell);
        let Some((beat, origin)) = self.beat.and_then(|beat| Some((beat, beat.origin?))) else {
            return Some(spot(at));
        };
        let t = ease(beat.progress());
        Some(match beat.event {
            Event::RoomEntered { room, .. } => spot(origin).lerp(spot(room), t),
            Event::Moved { actor: mover, ref path, .. }
                if mover == actor.id && !path.is_empty() =>
            {
                let along = t * path.len() as f32;
                let step = (along as usize).min(path.len() - 1);
                let from = step.checked_sub(1).map_or(origin, |before| path[before]);
                spot(from).lerp(spot(path[step]), along - step as f32)
            }
            Event::TookBack { actor: mover, to, .. }
            | Event::Delve(
                DelveEvent::Shoved { actor: mover, to }
                | DelveEvent::Washed { actor: mover, to }
                | DelveEvent::Dashed { actor: mover, to, .. }
                | DelveEvent::Swapped { actor: mover, to, .. },
            ) if mover == actor.id => spot(origin).lerp(spot(to), t),
            Event::Delve(DelveEvent::Swapped { other, to, from, .. }) if other == actor.id => {
                spot(to).lerp(spot(from), t)
            }
            _ => spot(at),
        })
    }

    /// An actor's pose, or nothing if it is not here. `tick` counts the beats of ambient motion.
    pub(super) fn pose(&self, actor: &Actor, tick: u32) -> Option<Pose> {
        let (state, feet) = (&self.state, self.ground(actor)?);
        let towards = |other: ActorId| Some(self.ground(state.actor(other)?)? - feet);
        let foes = self.foes(actor).filter_map(|foe| towards(foe.id));
        let nearest_foe = foes.min_by(|a, b| a.length().total_cmp(&b.length()));

        // On the map, the Professor comes from the east.
        let awaits_him = state.ending.is_some() && state.fight.is_none() && actor.is_hero();
        let breathes_in = (tick / 4).wrapping_add(actor.id.0) % 2 == 1;
        let mut pose = Pose {
            feet,
            lift: 0.0,
            facing: nearest_foe.map_or(f32::from(awaits_him), |offset| offset.x),
            stance: if breathes_in { Stance::Breathing } else { Stance::Standing },
            topple: 0.0,
            opacity: 1.0,
            flashes: false,
            swing: if actor.wind_up.is_some() { -1.0 } else { 0.0 },
            weapon_lost: if actor.is_armed() { 0.0 } else { 1.0 },
        };
        if let Some(beat) = self.beat {
            pose.act(actor, beat, state, towards);
        }
        if is_in_a_pit(actor, self.layout) {
            let falls = |beat: &&Beat| beat.event == Event::Fell { actor: actor.id };
            let depth = self.beat.filter(falls).map_or(0.0, Beat::progress);
            (pose.lift, pose.topple, pose.opacity) = (-4.0 - 8.0 * depth, 0.4 + depth, 1.0 - depth);
        }
        Some(pose)
    }
}

impl Pose {
    fn act(
        &mut self,
        actor: &Actor,
        beat: &Beat,
        state: &GameState,
        towards: impl Fn(ActorId) -> Option<Vec2>,
    ) {
        let (me, t) = (actor.id, beat.progress());
        let (attacker, target, lands) = match beat.event {
            Event::Attacked { attacker, target, damage, .. } => {
                (attacker, target, damage.is_some())
            }
            Event::Struck { attacker, target, .. } => (attacker, target, true),
            Event::DisarmTried { attacker, target, .. } => (attacker, target, false),
            _ => return self.play_alone(actor, beat, state),
        };
        let after = phase(t, Beat::BLOW, 1.0);
        if me == attacker {
            self.strike(towards(target).unwrap_or(Vec2::X), t, actor.arms().is_missile());
        } else if me == target {
            let away = -towards(attacker).unwrap_or(Vec2::X).normalize_or(Vec2::X);
            self.facing = -away.x;
            match beat.event {
                Event::DisarmTried { turns: Some(_), .. } => {
                    self.weapon_lost = after;
                    self.topple = 0.25 * arc(after);
                }
                Event::DisarmTried { .. } => self.swing = 0.8 * arc(phase(t, 0.35, 0.8)),
                _ if lands => self.flinch(away, after),
                _ => {
                    let dodge = arc(phase(t, Beat::BLOW - 0.15, 0.95));
                    self.feet += (away * 5.0 + away.perp() * 3.0) * dodge;
                    (self.lift, self.topple) = (2.0 * dodge, 0.2 * dodge);
                }
            }
        }
    }

    /// Winds up, lunges, and recovers.
    fn strike(&mut self, offset: Vec2, t: f32, shoots: bool) {
        let (wind, lunge, recover) =
            (ease(phase(t, 0.0, 0.36)), phase(t, 0.36, Beat::BLOW), ease(phase(t, 0.62, 1.0)));
        let blend = |back: f32, forward: f32| (back * wind).lerp(forward, lunge) * (1.0 - recover);
        let reach = if shoots { 0.0 } else { (offset.length() - 18.0).clamp(6.0, 34.0) };
        self.facing = offset.x;
        self.feet += offset.normalize_or_zero() * blend(-3.0, reach);
        self.swing = if shoots { blend(-0.2, 0.1) } else { blend(-1.0, 1.7) };
        self.stance =
            if lunge > 0.0 && recover < 0.5 { Stance::Striding } else { Stance::Standing };
    }

    /// Uses an ability in some direction.
    fn perform(&mut self, ability: Id, offset: Vec2, t: f32) {
        let (way, push) = (offset.normalize_or_zero(), arc(t));
        self.facing = offset.x;
        match MoveArt::of(ability).map_or(Motion::Heave, |art| art.motion) {
            Motion::Bash => {
                (self.feet, self.topple) = (self.feet + way * 12.0 * push, -0.25 * push)
            }
            Motion::Whirl => {
                (self.facing, self.swing) =
                    ((t * TAU).cos().signum() * offset.x.signum(), 1.6 * push)
            }
            Motion::Thrust => (self.feet, self.swing) = (self.feet + way * 6.0 * push, 1.5 * push),
            Motion::Heave => (self.lift, self.swing) = (7.0 * push, -1.2 * push),
            Motion::Crouch | Motion::Leap | Motion::Roll => {
                (self.feet, self.lift) = (self.feet - way * 4.0 * push, -2.0 * push)
            }
        }
    }

    fn flinch(&mut self, away: Vec2, t: f32) {
        self.flashes = t > 0.0 && t < 0.35;
        self.feet += away * 4.0 * arc(t.sqrt());
    }

    fn walk(&mut self, towards: f32, strides: f32) {
        self.facing = towards;
        self.stance = if strides.fract() < 0.5 { Stance::Striding } else { Stance::Passing };
        self.lift = 1.5 * (strides * TAU).sin().abs();
    }

    fn play_alone(&mut self, actor: &Actor, beat: &Beat, state: &GameState) {
        let (me, t) = (actor.id, beat.progress());
        let towards_cell = |cell: Cell| {
            let (x, y) = actor.position.unwrap_or(cell).offset_to(cell);
            Vec2::new(x as f32, y as f32)
        };
        let eastwards = |to: Option<&Cell>| {
            to.zip(beat.origin).map_or(0.0, |(to, from)| from.offset_to(*to).0 as f32)
        };
        match beat.event {
            Event::Moved { actor, ref path, .. } if actor == me => {
                self.walk(eastwards(path.last()), t * path.len().div_ceil(2) as f32)
            }
            Event::RoomEntered { ref room, .. } => self.walk(eastwards(Some(room)), t * 3.0),
            Event::Joined { ref sheet, .. } if sheet.id == me => {
                (self.lift, self.opacity) =
                    (14.0 * (1.0 - phase(t, 0.0, 0.6).powi(2)), phase(t, 0.0, 0.4))
            }
            Event::DisarmTicked { actor, turns_left } if actor == me && turns_left.0 == 0 => {
                self.weapon_lost = 1.0 - t
            }
            Event::Fell { actor } if actor == me => {
                self.topple = FRAC_PI_2 * phase(t, 0.0, 0.6).powi(2);
                self.opacity = 1.0 - phase(t, 0.7, 1.0);
            }
            Event::Ran { monster, .. } if monster == me => self.opacity = 1.0 - t,
            Event::Ran { .. } => {
                self.walk(if t < 0.5 { -1.0 } else { 1.0 }, t * 4.0);
                self.feet.x += TILE * t - 36.0 * arc(t);
            }
            Event::GoldFound { actor, .. } | Event::ElixirDrunk { actor, .. } if actor == me => {
                self.lift = 4.0 * arc(t)
            }
            Event::Ended { ending } if triumphs(ending, actor) => {
                // A duellist cheers at once, and a debtor once there is a receipt.
                let start = if matches!(ending, Ending::Won { .. }) { 0.0 } else { 0.7 };
                let hops = phase(t, start, start + 0.3);
                (self.lift, self.swing) = (7.0 * arc((hops * 3.0).fract()), -0.3 * arc(hops))
            }
            Event::Delve(DelveEvent::Hurt { actor, .. }) if actor == me => {
                self.flinch(Vec2::NEG_Y, t)
            }
            Event::Delve(DelveEvent::AbilityUsed { actor, ability, .. })
                if actor == me && teleports(ability, state) =>
            {
                self.opacity = 1.0 - arc(t)
            }
            Event::Delve(DelveEvent::AbilityUsed { actor: user, ability, at }) if user == me => {
                self.perform(ability, towards_cell(at), t)
            }
            Event::Delve(DelveEvent::Unleashed { actor, ability, ref cells }) if actor == me => {
                self.perform(ability, cells.iter().map(|&cell| towards_cell(cell)).sum(), t)
            }
            Event::Delve(DelveEvent::WoundUp { actor, at, .. }) if actor == me => {
                (self.facing, self.swing, self.topple) =
                    (towards_cell(at).x, -ease(t), 0.2 * arc(t))
            }
            Event::Delve(DelveEvent::Dashed { actor, ref to, by }) if actor == me => {
                (self.facing, self.stance) = (eastwards(Some(to)), Stance::Striding);
                match MoveArt::of(by).map(|art| art.motion) {
                    Some(Motion::Leap) => self.lift = 22.0 * arc(t),
                    Some(Motion::Roll) => (self.lift, self.topple) = (16.0 * arc(t), -TAU * t),
                    _ => (self.topple, self.swing) = (-0.3 * arc(t), 1.4),
                }
            }
            Event::Delve(DelveEvent::Shoved { actor, .. }) if actor == me => {
                self.topple = 0.35 * arc(t)
            }
            Event::Delve(DelveEvent::Collided { actor, with }) if actor == me => {
                self.feet += towards_cell(with).normalize_or_zero() * 9.0 * arc(t)
            }
            Event::Delve(DelveEvent::Fled { actor, door }) if actor == me => {
                self.walk(heading(door).x, t * 2.0);
                self.feet += heading(door) * TILE * t;
                self.opacity = 1.0 - t * t;
            }
            _ => {}
        }
    }
}

pub(super) fn is_in_a_pit(actor: &Actor, layout: TileLayout) -> bool {
    matches!((layout, actor.position), (TileLayout::Board(board), Some(at)) if board.is(at, Terrain::Pit))
}

/// Whether an ability makes its user vanish.
pub(super) fn teleports(ability: Id, state: &GameState) -> bool {
    state.catalog().ability(ability).is_some_and(|def| def.teleports())
}

fn triumphs(ending: Ending, actor: &Actor) -> bool {
    match ending {
        Ending::Won { winner, .. } => winner == actor.id,
        _ => ending.is_victory() && actor.is_hero() && !actor.fallen,
    }
}
