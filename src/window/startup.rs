//! Starting the engine, or finding out why this machine cannot.

use std::{
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

use bevy::{
    app::{PanicHandlerPlugin, PluginsState, TerminalCtrlCHandlerPlugin},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderApp, RenderPlugin, error_handler::RenderErrorHandler,
        pipelined_rendering::PipelinedRenderingPlugin,
    },
    window::{WindowResizeConstraints, WindowResolution},
};
use bevy_egui::EguiPlugin;

use super::desktop::window_mode;
use crate::store::Settings;

/// The first frame after a rest would otherwise skip most of an animation.
const LONGEST_FRAME: Duration = Duration::from_millis(60);

/// Why there can be no window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoWindow {
    #[error("There is no display, so Groanhold plays in the terminal.")]
    Display,
    #[error(
        "A library that the window needs is missing: install libxkbcommon-x11-0, libxcursor1 and libxi6 \
         (those are Debian's and Ubuntu's names).\nUntil then, Groanhold plays in the terminal."
    )]
    Library,
    #[error(
        "There is no usable graphics driver: install a Vulkan driver, such as mesa-vulkan-drivers on Debian, \
         Ubuntu and Fedora, or update your graphics card's.\nUntil then, Groanhold plays in the terminal."
    )]
    Driver,
}

/// An app with Bevy and egui in it.
pub(super) fn engine(settings: &Settings) -> Result<App, NoWindow> {
    // Bevy reports a missing display or driver only by panicking, so listen quietly for a moment.
    let crash_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let app = panic::catch_unwind(AssertUnwindSafe(|| build(settings)));
    panic::set_hook(crash_hook);

    app.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map_or("", String::as_str);
        diagnose(message)
    })
}

/// A frame's systems are too small to be worth handing to other threads, and without a GPU the
/// driver needs the other cores.
pub(super) fn keep_to_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
    // Bevy had told this to the executor that has just been replaced.
    app.sub_app_mut(RenderApp)
        .edit_schedule(ExtractSchedule, |schedule| _ = schedule.set_apply_final_deferred(false));
}

fn diagnose(panic_message: &str) -> NoWindow {
    let signs = ["could not be loaded", "LibraryOpenError", "Failed to load"];
    if signs.iter().any(|words| panic_message.contains(words)) {
        NoWindow::Library
    } else if panic_message.contains("event loop") {
        NoWindow::Display
    } else {
        NoWindow::Driver
    }
}

fn build(settings: &Settings) -> App {
    let least_size = WindowResizeConstraints { min_width: 640.0, min_height: 400.0, ..default() };
    let window = Window {
        title: "Groanhold".to_owned(),
        name: Some("groanhold".to_owned()),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: least_size,
        mode: window_mode(settings),
        ..default()
    };
    // Players have no use for the engine's chatter. `RUST_LOG` brings it back.
    let log = LogPlugin { level: Level::ERROR, filter: "off".to_owned(), ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(log)
        // A resting window would never draw the frame in which a late shader became ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show each key press a frame later.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();

    let mut app = App::new();
    // `render` binds one of egui's textures at a time.
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        // Bevy would close the window without a word. As a crash, it gets a message and a report.
        .insert_resource(RenderErrorHandler(|error, _, _| {
            panic!("the graphics driver failed ({:?}): {}", error.ty, error.description)
        }));
    while app.plugins_state() == PluginsState::Adding {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_gets_its_own_advice() {
        assert_eq!(
            diagnose("Failed to build event loop: Os(neither WAYLAND_DISPLAY nor DISPLAY is set)"),
            NoWindow::Display
        );
        assert_eq!(diagnose("Library libxkbcommon-x11.so could not be loaded."), NoWindow::Library);
        assert_eq!(diagnose("Unable to find a GPU!"), NoWindow::Driver);
    }
}
