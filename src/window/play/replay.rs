//! A replay: recorded events, fed to the playback as if they were happening.

use bevy::prelude::*;

use super::{
    input::{Input, InputQueue},
    playback::Playback,
};
use crate::{
    rules::Direction,
    store::Replay,
    window::{app_state::Keyboard, keys::Control, redraw::Redraw},
};

/// Exists while a replay is on the board.
#[derive(Resource)]
pub(in crate::window) struct ReplayPlayer {
    pub(in crate::window) replay: Replay,
    pub(in crate::window) playing: bool,
    /// How many events to jump to having shown.
    pub(in crate::window) seek: Option<usize>,
}

impl ReplayPlayer {
    pub(super) fn new(replay: Replay) -> Self {
        Self { replay, playing: true, seek: Some(0) }
    }

    /// The fewest events that put something on the board.
    pub(in crate::window) fn first_position(&self) -> usize {
        let events = &self.replay.events;
        let mut view = crate::view::View::default();
        let fills_the_board = |event| {
            view.apply(event);
            view.fight.is_some() || view.map.is_some()
        };
        events.iter().position(fills_the_board).map_or(events.len(), |index| index + 1)
    }
}

pub(super) fn feed(
    mut player: ResMut<ReplayPlayer>,
    mut playback: ResMut<Playback>,
    mut inputs: ResMut<InputQueue>,
    mut redraw: ResMut<Redraw>,
    keyboard: Res<Keyboard>,
) {
    let length = player.replay.events.len();
    let mut step_on = false;
    while let Some(input) = inputs.pop_front() {
        let (Input::Press(control) | Input::Hold(control)) = input else { continue };
        playback.finish();
        let shown = player.seek.unwrap_or(playback.shown.len());
        match control {
            Control::EndTurn if shown == length => (player.playing, player.seek) = (true, Some(0)),
            Control::EndTurn => player.playing ^= true,
            Control::Step(Direction::Left) => {
                (player.playing, player.seek) = (false, Some(shown.saturating_sub(1)))
            }
            Control::Step(Direction::Right) if step_on => player.seek = Some(shown + 1),
            Control::Step(Direction::Right) => (player.playing, step_on) = (false, true),
            _ => {}
        }
    }
    if let Some(position) = player.seek.take() {
        playback.reset(&player.replay.events[..position.clamp(player.first_position(), length)]);
    }
    if (player.playing || step_on) && playback.is_idle() && *keyboard != Keyboard::Page {
        let next = player.replay.events.get(playback.shown.len()).cloned();
        player.playing &= next.is_some();
        playback.enqueue(next);
        redraw.request();
    }
}
