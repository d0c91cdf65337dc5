//! Starting the engine, or finding out why this machine cannot.

use std::time::Duration;

use bevy::{
    app::{PanicHandlerPlugin, PluginsState, TerminalCtrlCHandlerPlugin},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderApp, RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin,
        settings::RenderCreation,
    },
};
use bevy_egui::EguiPlugin;

use super::{gpu, shape};
use crate::{exit::crash::catching, os::Audience, store::Settings};

/// The first frame after a rest would otherwise skip most of an animation.
const LONGEST_FRAME: Duration = Duration::from_millis(60);

/// Why there can be no window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoWindow {
    Display,
    Library,
    /// With the last adapter's complaint.
    Driver(String),
}

impl NoWindow {
    /// What is wrong, what would mend it, and what happens meanwhile.
    pub(crate) fn explain(&self, audience: Audience) -> String {
        let problem = match self {
            Self::Display => {
                return "There is no display, so Groanhold plays in the terminal.".to_owned();
            }
            Self::Library => {
                "A library that the window needs is missing: install libxkbcommon-x11-0, \
                libxcursor1 and libxi6 (those are Debian's and Ubuntu's names)."
                    .to_owned()
            }
            Self::Driver(cause) => {
                let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
                format!("There is no usable graphics driver ({cause}).\n{}", gpu::ADVICE)
            }
        };
        let meanwhile = match audience {
            Audience::Terminal => "",
            Audience::Desktop => ", if you start it from one",
        };
        format!("{problem}\nUntil then, Groanhold plays in the terminal{meanwhile}.")
    }
}

/// False only where that is certain.
pub(super) fn has_display() -> bool {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// An app with Bevy and egui in it.
pub(super) fn engine(settings: &Settings, renderer: RenderCreation) -> Result<App, NoWindow> {
    // Bevy reports a missing display or library only by panicking.
    catching(|| build(settings, renderer)).map_err(|fault| diagnose(&fault.cause))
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
    if cfg!(target_os = "linux") && signs.iter().any(|words| panic_message.contains(words)) {
        NoWindow::Library
    } else if panic_message.contains("event loop") {
        NoWindow::Display
    } else {
        NoWindow::Driver(panic_message.to_owned())
    }
}

fn build(settings: &Settings, renderer: RenderCreation) -> App {
    let (title, name) = ("Groanhold".to_owned(), Some("groanhold".to_owned()));
    let window = Window { title, name, ..shape::restored(settings) };
    // Players have no use for the engine's chatter. `RUST_LOG` brings it back.
    let log = LogPlugin { level: Level::ERROR, filter: "off".to_owned(), ..default() };
    let plugins = DefaultPlugins
        // The close button asks first, if something is unsaved.
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(ImagePlugin::default_nearest())
        .set(log)
        .set(RenderPlugin {
            render_creation: renderer,
            // A resting window would never draw the frame in which a late shader became ready.
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // It would show each key press a frame later.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();

    let mut app = App::new();
    // `render` binds one of egui's textures at a time.
    app.add_plugins((plugins, EguiPlugin { bindless_mode_array_size: None }))
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    while app.plugins_state() == PluginsState::Adding {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn each_failure_gets_its_own_advice() {
        assert_eq!(
            diagnose("Failed to build event loop: Os(neither WAYLAND_DISPLAY nor DISPLAY is set)"),
            NoWindow::Display
        );
        assert_eq!(diagnose("Library libxkbcommon-x11.so could not be loaded."), NoWindow::Library);
        assert!(matches!(diagnose("Out of video memory"), NoWindow::Driver(_)));
    }
}
