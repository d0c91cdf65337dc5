//! Seeing to it that frames reach the screen.
//!
//! Bevy panics if an adapter cannot draw on the window, and only logs a surface that is lost, which
//! leaves a frozen picture. So each frame is rendered under watch. The first few are a trial of the
//! adapter. Later a lost surface is made anew, and any other failure saves the game and is reported.

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        error_handler::RenderErrorHandler,
        render_resource::PipelineCache,
        view::{ExtractedWindows, WindowSurfaces},
    },
    window::RequestRedraw,
};

use crate::{
    exit::crash::{Fault, Suspect, catching, crash},
    window::{gpu::ADVICE, redraw::Redraw},
};

/// A driver tells of a frame's errors during the next.
const TRIAL_FRAMES: u32 = 2;
/// How long frames may fail to appear in front of the player.
const PATIENCE: Duration = Duration::from_secs(4);
/// How often a new surface is tried meanwhile.
const RENEWAL: Duration = Duration::from_millis(500);

/// Exists once the adapter has passed its trial.
#[derive(Resource)]
pub(in crate::window) struct Presenting;

/// Why the adapter failed its trial, if it did. The app then exits.
pub(in crate::window) type FailedTrial = Arc<OnceLock<Fault>>;

/// Whether the frame being rendered has something to draw on.
#[derive(Resource, Default)]
struct HasCanvas(bool);

#[derive(Default)]
struct Watchdog {
    began: Option<Instant>,
    /// Whole frames in a row, during the trial.
    good_frames: u32,
    /// Since when a player has waited for a frame.
    awaited: Option<Instant>,
    renewed: Option<Instant>,
}

/// Puts the rendering of every frame under watch.
pub(in crate::window) fn watch(app: &mut App) -> FailedTrial {
    // Bevy's own would close the window without a word.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        panic!("the graphics driver failed ({:?}): {}", error.ty, error.description)
    }));
    let render_app = app.sub_app_mut(RenderApp);
    render_app
        .init_resource::<HasCanvas>()
        .add_systems(Render, look_for_canvas.in_set(RenderSystems::Prepare));

    let steps = render_app.take_extract().zip(render_app.update_schedule.take());
    let (mut extract, schedule) = steps.expect("Bevy's render plugin sets both");
    let (failed, mut watchdog) = (FailedTrial::default(), Watchdog::default());
    let verdict = failed.clone();
    render_app.set_extract(move |main, render| {
        if failed.get().is_some() {
            return;
        }
        let rendered = catching(|| {
            extract(main, render);
            render.run_schedule(schedule);
        });
        let Err(fault) = rendered.and_then(|()| watchdog.check(main, render)) else { return };
        if main.contains_resource::<Presenting>() || main.write_message(AppExit::error()).is_none()
        {
            crash(fault, Suspect::Machine(ADVICE));
        }
        // What a failed driver has made may not survive being dropped.
        std::mem::forget(std::mem::take(render));
        _ = failed.set(fault);
    });
    verdict
}

fn look_for_canvas(windows: Res<ExtractedWindows>, mut has_canvas: ResMut<HasCanvas>) {
    has_canvas.0 = windows.values().any(|window| window.swap_chain_texture.is_some());
}

impl Watchdog {
    fn check(&mut self, main: &mut World, render: &mut World) -> Result<(), Fault> {
        let has_canvas = render.resource::<HasCanvas>().0;
        let is_on_trial = !main.contains_resource::<Presenting>();
        // A window that is hidden gets no frames either, which is no fault.
        let mut is_focused = || main.query::<&Window>().iter(main).any(|window| window.focused);

        if has_canvas || !is_focused() {
            self.awaited = None;
        } else {
            self.renew_surface(render);
            if is_on_trial || main.resource::<Redraw>().is_player_active() {
                main.write_message(RequestRedraw);
                if self.awaited.get_or_insert_with(Instant::now).elapsed() > PATIENCE {
                    return Err(Fault::new("no picture reaches the window"));
                }
            } else {
                // The screen may be asleep.
                self.awaited = None;
            }
        }

        if is_on_trial {
            main.write_message(RequestRedraw);
            let is_compiled =
                render.resource::<PipelineCache>().waiting_pipelines().next().is_none();
            self.good_frames = if has_canvas && is_compiled { self.good_frames + 1 } else { 0 };
            let is_overdue = self.began.get_or_insert_with(Instant::now).elapsed() > PATIENCE;
            if self.good_frames >= TRIAL_FRAMES || is_overdue && self.awaited.is_none() {
                main.insert_resource(Presenting);
            }
        }
        Ok(())
    }

    fn renew_surface(&mut self, render: &mut World) {
        if self.renewed.is_none_or(|renewed| renewed.elapsed() > RENEWAL) {
            self.renewed = Some(Instant::now());
            // Bevy makes a surface for each window that has none.
            render.insert_resource(WindowSurfaces::default());
        }
    }
}
