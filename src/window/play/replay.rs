//! A replay: recorded events, fed to the playback as if they were happening.

use bevy::prelude::*;

use super::{
    input::{Input, InputQueue},
    last_press::LastPress,
    playback::Playback,
};
use crate::{
    state::{Direction, GameWorld, beats},
    store::Replay,
    window::{app_state::Keyboard, keys::Control, redraw::Redraw},
};

/// Exists while a replay is on the board.
#[derive(Resource)]
pub(in crate::window) struct ReplayPlayer {
    pub(in crate::window) replay: Replay,
    pub(in crate::window) playing: bool,
    /// The position to jump to.
    pub(in crate::window) seek: Option<usize>,
    /// For each position, how many events it has shown, details included.
    offsets: Vec<usize>,
    /// The earliest position that has something on the board.
    first_position: usize,
}

impl ReplayPlayer {
    pub(super) fn new(replay: Replay) -> Self {
        let mut offsets = vec![0];
        beats(&replay.events)
            .for_each(|beat| offsets.push(offsets[offsets.len() - 1] + beat.len()));
        let mut replica = GameWorld::default();
        let fills_the_board = |beat| {
            replica.apply(beat);
            replica.state().fight.is_some() || replica.state().map.is_some()
        };
        let first_position =
            beats(&replay.events).position(fills_the_board).map_or(0, |index| index + 1);
        Self { replay, playing: true, seek: Some(0), offsets, first_position }
    }

    pub(in crate::window) fn last_position(&self) -> usize {
        self.offsets.len() - 1
    }
}

pub(super) fn feed(
    mut player: ResMut<ReplayPlayer>,
    mut playback: ResMut<Playback>,
    mut inputs: ResMut<InputQueue>,
    mut redraw: ResMut<Redraw>,
    mut last_press: ResMut<LastPress>,
    keyboard: Res<Keyboard>,
) {
    // Stepping quickly through a replay's situations does no harm.
    *last_press = LastPress::default();
    let length = player.last_position();
    let mut step_on = false;
    while let Some(input) = inputs.pop_front() {
        let (Input::Press(control) | Input::Hold(control)) = input else {
            playback.skip();
            continue;
        };
        playback.finish();
        let shown = player.seek.unwrap_or(playback.position());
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
        let shown = player.offsets[position.clamp(player.first_position, length)];
        playback.seek(&player.replay.events[..shown]);
    }
    if (player.playing || step_on) && playback.is_idle() && *keyboard != Keyboard::Page {
        let next = beats(&player.replay.events[playback.shown.len()..]).next().unwrap_or_default();
        playback.enqueue(next.to_vec());
        player.playing &= !playback.is_idle();
        redraw.request();
    }
}
