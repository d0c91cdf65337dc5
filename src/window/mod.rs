//! The game in a window: a Bevy board under egui panels and forms.

mod app_state;
mod art;
mod board;
mod desktop;
mod friend;
mod gpu;
mod hero_stats;
mod hud;
mod job;
mod key_press;
mod keys;
mod leaving;
mod play;
mod player_data;
mod redraw;
mod render;
mod screens;
mod shape;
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
    gpu::Gpu,
    player_data::PlayerData,
};
use crate::launch::Launch;

/// Opens the window, and returns once the player has closed it.
pub(crate) fn run(launch: Launch) -> Result<(), NoWindow> {
    if !startup::has_display() {
        return Err(NoWindow::Display);
    }
    let Gpu { renderer, next } = gpu::start().map_err(|fault| NoWindow::Driver(fault.cause))?;
    let opening = launch.opening.clone();
    let player_data = PlayerData::new(launch);

    let mut app = startup::engine(&player_data.settings, renderer)?;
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
            (desktop::plugin, shape::plugin, leaving::plugin, key_press::plugin),
            theme::plugin,
            sound::plugin,
            play::plugin,
            board::plugin,
            screens::plugin,
            hud::plugin,
            friend::plugin,
            trace::plugin,
        ));
    let failed_trial = render::watch(&mut app);
    startup::keep_to_one_thread(&mut app);
    screens::open_when_presenting(app.world_mut(), opening);
    app.run();

    let Some(fault) = failed_trial.get() else { return Ok(()) };
    next.into_iter().for_each(gpu::try_next);
    Err(NoWindow::Driver(fault.cause.clone()))
}
