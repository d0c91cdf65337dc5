//! The game in a window: a Bevy board under egui panels and forms.

mod app_state;
mod art;
mod board;
mod desktop;
mod hero_stats;
mod hud;
mod job;
mod keys;
mod play;
mod player_data;
mod redraw;
mod render;
mod screens;
mod sound;
mod startup;
mod theme;
mod trace;
mod workarounds;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(crate) use startup::NoWindow;

use self::{
    app_state::{UiSet, UpdateSet},
    player_data::PlayerData,
};
use crate::launch::Launch;

/// Opens the window, and returns once the player has closed it.
pub(crate) fn run(launch: Launch) -> Result<(), NoWindow> {
    let opening = launch.opening.clone();
    let player_data = PlayerData::new(launch);

    let mut app = startup::engine(&player_data.settings)?;
    app.insert_resource(player_data)
        .configure_sets(
            Update,
            (UpdateSet::Input, UpdateSet::Play, UpdateSet::Camera, UpdateSet::Draw).chain(),
        )
        .configure_sets(EguiPrimaryContextPass, (UiSet::Hud, UiSet::Pages).chain())
        .add_plugins((
            app_state::plugin,
            render::plugin,
            workarounds::plugin,
            redraw::plugin,
            desktop::plugin,
            theme::plugin,
            sound::plugin,
            play::plugin,
            board::plugin,
            screens::plugin,
            hud::plugin,
            trace::plugin,
        ));
    startup::keep_to_one_thread(&mut app);
    screens::open(app.world_mut(), opening);
    app.run();

    Ok(())
}
