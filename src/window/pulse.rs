//! How often the window draws: every frame while something moves, a few times a second for
//! flickering torches, and all but never once the player has been still for three seconds.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::profile::Profile;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pulse>().add_systems(PreUpdate, feel).add_systems(Last, pace);
}

/// Ambient motion goes on for this long after the last input.
const AMBIENT_SPAN: Duration = Duration::from_millis(2_800);
/// Flames and breathing change their picture this often.
const AMBIENT_TICK: Duration = Duration::from_millis(140);
/// A resting window still wakes now and then, to show what the saving thread has to say.
const REST_TICK: Duration = Duration::from_secs(30);

/// Whether anything needs another frame.
#[derive(Resource, Default)]
pub(super) struct Pulse {
    /// Counts ambient ticks, and stands still at rest.
    pub(super) tick: u32,
    last_input: Duration,
    last_tick: Duration,
    ambient: bool,
    moving: bool,
}

impl Pulse {
    /// Asks for the next frame at once. Whatever animates calls this in each frame that it does.
    pub(super) fn keep_moving(&mut self) {
        self.moving = true;
    }
}

fn feel(
    mut pulse: ResMut<Pulse>,
    mut input: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    profile: Res<Profile>,
) {
    let now = time.elapsed();
    if input
        .read()
        .filter(|event| {
            !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_))
        })
        .count()
        > 0
    {
        pulse.last_input = now;
    }
    pulse.ambient = window.focused && now < pulse.last_input + AMBIENT_SPAN;
    if pulse.ambient
        && !profile.settings.reduced_motion
        && now >= pulse.last_tick + AMBIENT_TICK.mul_f32(0.9)
    {
        pulse.tick = pulse.tick.wrapping_add(1);
        pulse.last_tick = now;
    }
}

pub(super) fn pace(
    mut pulse: ResMut<Pulse>,
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if std::mem::take(&mut pulse.moving) {
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(if pulse.ambient { AMBIENT_TICK } else { REST_TICK });
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
