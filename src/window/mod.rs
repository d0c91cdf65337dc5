//! The game in a window: a Bevy board under egui panels and forms.

mod art;
mod board;
mod hud;
mod job;
mod keys;
mod play;
mod probe;
mod profile;
mod pulse;
mod render;
mod scene;
mod screens;
mod sheet;
mod shell;
mod sound;
mod startup;
mod theme;
mod workarounds;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(crate) use startup::NoWindow;

use self::{
    profile::Profile,
    scene::{Drawing, Stage},
};
use crate::{launch::Launch, rules::RulesPlugin};

/// Opens the window, and returns once the player has closed it.
pub(crate) fn run(launch: Launch) -> Result<(), NoWindow> {
    let opening = launch.opening.clone();
    let profile = Profile::new(launch);

    let mut app = startup::engine(&profile.settings)?;
    app.insert_resource(profile)
        .configure_sets(Update, (Stage::Listen, Stage::Play, Stage::Frame, Stage::Draw).chain())
        .configure_sets(EguiPrimaryContextPass, (Drawing::Backdrop, Drawing::Pages).chain())
        .add_plugins((
            RulesPlugin,
            scene::plugin,
            render::plugin,
            workarounds::plugin,
            pulse::plugin,
            shell::plugin,
            theme::plugin,
            sound::plugin,
            play::plugin,
            board::plugin,
            screens::plugin,
            hud::plugin,
            probe::plugin,
        ));
    startup::keep_to_one_thread(&mut app);
    screens::open(app.world_mut(), opening);
    app.run();

    Ok(())
}
