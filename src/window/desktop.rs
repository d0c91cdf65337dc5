//! The window as the desktop sees it: its icon, its size, full screen, Ctrl+C and dropped files.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCreated, WindowFocused, WindowMode},
    winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent},
};

use super::{art, player_data::PlayerData};
use crate::{os, store::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, listen_for_interrupt)
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>))
        .add_systems(Update, fit_the_screen.run_if(on_message::<WindowFocused>.and_then(run_once)))
        .add_systems(Update, (exit_when_interrupted, take_dropped_files))
        .add_systems(Last, apply_settings);
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Bevy's own handler would not wake a resting window.
fn listen_for_interrupt(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    os::on_stop_request(move || {
        INTERRUPTED.store(true, Ordering::Relaxed);
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

fn exit_when_interrupted(mut exit: MessageWriter<AppExit>) {
    if INTERRUPTED.load(Ordering::Relaxed) {
        exit.write(AppExit::Success);
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let picture = art::picture("app-icon");
    let icon = winit::window::Icon::from_rgba(picture.rgba(), picture.size.x, picture.size.y).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// Maximises a window whose buttons would lie off the screen. Its frame is known once it has the focus.
fn fit_the_screen(_main_thread: NonSendMarker) {
    const TASK_BAR: f64 = 48.0;
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values().filter(|window| window.fullscreen().is_none()) {
            let screen = window.current_monitor().map(|monitor| monitor.size());
            let Some(screen) = screen.filter(|size| size.height > 0) else { continue };
            let outer = window.outer_size();
            // Where no frame is reported, the window is left as long as it fits the bare screen.
            let bar =
                if outer == window.inner_size() { 0.0 } else { TASK_BAR * window.scale_factor() };
            if outer.width > screen.width || outer.height + bar as u32 > screen.height {
                window.set_maximized(true);
            }
        }
    });
}

pub(super) fn window_mode(settings: &Settings) -> WindowMode {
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

fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut player_data: ResMut<PlayerData>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            player_data.load_list(path_buf);
        }
    }
}
