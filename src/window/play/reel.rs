//! A replay: recorded events, fed to the playback as if they were happening.

use bevy::prelude::*;

use super::{
    input::{Wish, Wishes},
    playback::Playback,
};
use crate::{
    rules::Direction,
    store::Replay,
    window::{keys::Control, pulse::Pulse, scene::Keyboard},
};

/// Exists while a replay is on the board.
#[derive(Resource)]
pub(in crate::window) struct Reel {
    pub(in crate::window) replay: Replay,
    pub(in crate::window) playing: bool,
    /// How many events to jump to having shown.
    pub(in crate::window) seek: Option<usize>,
}

impl Reel {
    pub(super) fn new(replay: Replay) -> Self {
        Self { replay, playing: true, seek: Some(0) }
    }

    /// The fewest events that put something on the board.
    pub(in crate::window) fn first_position(&self) -> usize {
        let events = &self.replay.events;
        let mut view = crate::view::View::default();
        let sets_the_stage = |event| {
            view.apply(event);
            view.fight.is_some() || view.map.is_some()
        };
        events.iter().position(sets_the_stage).map_or(events.len(), |index| index + 1)
    }
}

pub(super) fn feed(
    mut reel: ResMut<Reel>,
    mut playback: ResMut<Playback>,
    mut wishes: ResMut<Wishes>,
    mut pulse: ResMut<Pulse>,
    keyboard: Res<Keyboard>,
) {
    let length = reel.replay.events.len();
    let mut step_on = false;
    while let Some(wish) = wishes.pop_front() {
        let (Wish::Press(control) | Wish::Hold(control)) = wish else { continue };
        playback.finish();
        let shown = reel.seek.unwrap_or(playback.shown.len());
        match control {
            Control::EndTurn if shown == length => (reel.playing, reel.seek) = (true, Some(0)),
            Control::EndTurn => reel.playing ^= true,
            Control::Step(Direction::Left) => {
                (reel.playing, reel.seek) = (false, Some(shown.saturating_sub(1)))
            }
            Control::Step(Direction::Right) if step_on => reel.seek = Some(shown + 1),
            Control::Step(Direction::Right) => (reel.playing, step_on) = (false, true),
            _ => {}
        }
    }
    if let Some(position) = reel.seek.take() {
        playback.reset(&reel.replay.events[..position.clamp(reel.first_position(), length)]);
    }
    if (reel.playing || step_on) && playback.is_idle() && *keyboard != Keyboard::Page {
        let next = reel.replay.events.get(playback.shown.len()).cloned();
        reel.playing &= next.is_some();
        playback.enqueue(next);
        pulse.keep_moving();
    }
}
