//! The window's size, and whether it is maximised or fills the screen: kept from run to run, within
//! the screens that there are now.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{OnMonitor, WindowCreated, WindowFocused, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use winit::dpi::PhysicalSize;

use super::player_data::PlayerData;
use crate::store::{Settings, WindowShape};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fitted>()
        .add_observer(outlive_the_monitor)
        .add_systems(Update, shrink_to_the_screen.run_if(on_message::<WindowCreated>))
        .add_systems(Update, fit_the_frame.run_if(on_message::<WindowFocused>.and_then(run_once)))
        .add_systems(Update, remember.run_if(has_settled))
        .add_systems(Last, apply_settings);
}

/// The desktop tells of a new size and of maximising separately, so neither is believed at once.
const SETTLING: Duration = Duration::from_millis(400);

/// What was done to fit a small screen. It is not the player's choice, and so is not kept.
#[derive(Resource, Default)]
pub(super) struct Fitted {
    size: Option<PhysicalSize<u32>>,
    is_maximised: bool,
}

/// The window as it was left.
pub(super) fn restored(settings: &Settings) -> Window {
    let ([width, height], [min_width, min_height]) =
        (settings.window.size, WindowShape::LEAST_SIZE.map(|side| side as f32));
    let mut window = Window {
        resolution: (width, height).into(),
        resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
        mode: window_mode(settings),
        ..default()
    };
    if settings.window.maximised {
        window.set_maximized(true);
    }
    window
}

/// Bevy ties a window to its monitor, and would despawn it when that is unplugged or a lid closes.
fn outlive_the_monitor(tied: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(tied.entity).try_remove::<OnMonitor>();
}

fn with_winit_window(work: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().next().map(|window| work(window)));
}

/// The window's screen, in physical pixels.
fn screen_of(window: &winit::window::Window) -> Option<UVec2> {
    let size = window.current_monitor().or_else(|| window.available_monitors().next())?.size();
    (size.height > 0 && window.fullscreen().is_none()).then(|| UVec2::new(size.width, size.height))
}

fn shrink_to_the_screen(
    mut own: Single<&mut Window>,
    mut fitted: ResMut<Fitted>,
    _main_thread: NonSendMarker,
) {
    with_winit_window(|window| {
        let size = UVec2::new(window.inner_size().width, window.inner_size().height);
        if let Some(fitting) = screen_of(window).map(|screen| size.min(screen))
            && fitting != size
        {
            fitted.size = Some(PhysicalSize::new(fitting.x, fitting.y));
            // Through Bevy, which on Wayland would not hear of a change that winit made.
            own.resolution.set_physical_resolution(fitting.x, fitting.y);
        }
    });
}

/// Maximises a window whose buttons would lie off the screen. Its frame is known once it has the focus.
fn fit_the_frame(mut fitted: ResMut<Fitted>, _main_thread: NonSendMarker) {
    const TASK_BAR: f64 = 48.0;
    with_winit_window(|window| {
        let (Some(screen), outer) = (screen_of(window), window.outer_size()) else { return };
        // Where no frame is reported, the window is left as long as it fits the bare screen.
        let bar = if outer == window.inner_size() { 0.0 } else { TASK_BAR * window.scale_factor() };
        if outer.width > screen.x || outer.height + bar as u32 > screen.y {
            fitted.is_maximised = !window.is_maximized();
            window.set_maximized(true);
        }
    });
}

fn has_settled(
    mut resizes: MessageReader<WindowResized>,
    mut resized: Local<Option<Duration>>,
    time: Res<Time<Real>>,
) -> bool {
    if resizes.read().count() > 0 {
        *resized = Some(time.elapsed());
    }
    resized.take_if(|at| time.elapsed() > *at + SETTLING).is_some()
}

/// Notes the window's shape in the settings.
pub(super) fn remember(
    mut fitted: ResMut<Fitted>,
    mut player_data: ResMut<PlayerData>,
    _main_thread: NonSendMarker,
) {
    with_winit_window(|window| {
        let is_hidden = window.is_minimized() == Some(true) || window.inner_size().height == 0;
        if is_hidden || window.fullscreen().is_some() {
            return;
        }
        let shape = &mut player_data.settings.window;
        fitted.is_maximised &= window.is_maximized();
        shape.maximised = window.is_maximized() && !fitted.is_maximised;
        if !window.is_maximized() && fitted.size != Some(window.inner_size()) {
            shape.size = window.inner_size().to_logical::<u32>(window.scale_factor()).into();
        }
    });
}

fn window_mode(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn apply_settings(mut player_data: ResMut<PlayerData>, mut window: Single<&mut Window>) {
    if player_data.save_settings() {
        window.mode = window_mode(&player_data.settings);
    }
}

#[cfg(test)]
mod tests {
    use bevy::window::Monitor;

    use super::*;

    #[test]
    fn the_window_outlives_its_monitor() {
        let survives = |mut world: World| {
            let screen = Monitor {
                name: None,
                physical_height: 720,
                physical_width: 1280,
                physical_position: IVec2::ZERO,
                refresh_rate_millihertz: None,
                scale_factor: 1.0,
                video_modes: Vec::new(),
            };
            let (monitor, window) = (world.spawn(screen).id(), world.spawn(Window::default()).id());
            world.entity_mut(window).insert(OnMonitor(monitor));
            world.despawn(monitor);
            world.get_entity(window).is_ok()
        };
        assert!(!survives(World::new()), "Bevy no longer needs the observer");
        let mut world = World::new();
        world.add_observer(outlive_the_monitor);
        assert!(survives(world));
    }
}
