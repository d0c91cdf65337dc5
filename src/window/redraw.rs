//! How often the window draws: every frame while something moves, a few times a second for
//! flickering torches, and all but never once the player has been still for three seconds.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::player_data::PlayerData;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Redraw>()
        .add_systems(PreUpdate, track_activity)
        .add_systems(Last, schedule_next_frame);
}

/// Ambient motion goes on for this long after the last input.
const AMBIENT_SPAN: Duration = Duration::from_millis(2_800);
/// Flames and breathing change their picture this often.
const AMBIENT_TICK: Duration = Duration::from_millis(140);
/// A resting window still wakes now and then, to show what the saving thread has to say.
const REST_TICK: Duration = Duration::from_secs(30);

/// Whether anything needs another frame.
#[derive(Resource, Default)]
pub(super) struct Redraw {
    /// Counts ambient ticks, and stands still at rest.
    pub(super) tick: u32,
    last_input: Duration,
    last_tick: Duration,
    ambient: bool,
    requested: bool,
    ticks_on: bool,
}

impl Redraw {
    /// Asks for the next frame at once. Whatever animates calls this in each frame that it does.
    pub(super) fn request(&mut self) {
        self.requested = true;
    }

    /// Asks for another frame before long, for something that stands still but must soon go.
    pub(super) fn keep_ticking(&mut self) {
        self.ticks_on = true;
    }

    /// Whether the window has the focus, and has had input just now.
    pub(super) fn is_player_active(&self) -> bool {
        self.ambient
    }
}

fn track_activity(
    mut redraw: ResMut<Redraw>,
    mut input: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    player_data: Res<PlayerData>,
) {
    let now = time.elapsed();
    let is_input = |event: &&WindowEvent| {
        !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_))
    };
    if input.read().filter(is_input).count() > 0 {
        redraw.last_input = now;
    }
    redraw.ambient = window.focused && now < redraw.last_input + AMBIENT_SPAN;
    if redraw.ambient
        && !player_data.settings.reduced_motion
        && now >= redraw.last_tick + AMBIENT_TICK.mul_f32(0.9)
    {
        redraw.tick = redraw.tick.wrapping_add(1);
        redraw.last_tick = now;
    }
}

pub(super) fn schedule_next_frame(
    mut redraw: ResMut<Redraw>,
    mut winit: ResMut<WinitSettings>,
    mut requests: MessageWriter<RequestRedraw>,
) {
    if std::mem::take(&mut redraw.requested) {
        requests.write(RequestRedraw);
    }
    let ticks = std::mem::take(&mut redraw.ticks_on) || redraw.ambient;
    let mode = UpdateMode::reactive_low_power(if ticks { AMBIENT_TICK } else { REST_TICK });
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
