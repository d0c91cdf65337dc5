//! What the desktop shows of the window, and gives to it: its icon, and dropped files.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};

use super::{art, player_data::PlayerData};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_icon.run_if(on_message::<WindowCreated>), take_dropped_files));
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
