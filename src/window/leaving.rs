//! The ways out of the window. The player's own are checked first for anything unsaved; for the
//! others nobody is there to ask.

use std::{
    process,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{player_data::PlayerData, shape};
use crate::{
    exit,
    os::{self, Audience},
    store::{LogTarget, Loss, Store},
};

pub(super) fn plugin(app: &mut App) {
    let PlayerData { store, log, audience, .. } = app.world().resource();
    let departure =
        Departure { store: store.clone(), log: log.clone(), audience: *audience, is_agreed: false };
    app.insert_resource(departure)
        .add_systems(Startup, listen_for_interrupt)
        .add_systems(Update, exit_when_interrupted);
}

/// Saves as the world is cleared. After Cmd+Q on macOS, that is the last of our code to run.
#[derive(Resource)]
struct Departure {
    store: Store,
    log: LogTarget,
    audience: Audience,
    /// Whether the player has seen what is lost, if anything.
    is_agreed: bool,
}

impl Drop for Departure {
    fn drop(&mut self) {
        let is_accounted_for = self.is_agreed || exit::wind_up(&self.store, self.audience);
        self.log.drain();
        if !is_accounted_for {
            process::exit(1);
        }
    }
}

/// Exits, unless something would be lost.
pub(super) fn try_to_exit(world: &mut World) -> Result<(), Loss> {
    save_settings(world);
    world.resource::<PlayerData>().store.save_all()?;
    exit_anyway(world);
    Ok(())
}

pub(super) fn exit_anyway(world: &mut World) {
    world.resource_mut::<Departure>().is_agreed = true;
    world.write_message(AppExit::Success);
}

fn save_settings(world: &mut World) {
    _ = world.run_system_cached(shape::remember);
    world.resource_mut::<PlayerData>().save_settings();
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

fn exit_when_interrupted(world: &mut World) {
    if INTERRUPTED.load(Ordering::Relaxed) {
        save_settings(world);
        world.write_message(AppExit::Success);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::content::BUILT_IN;

    #[test]
    fn clearing_the_world_saves() {
        let (player_data, folder) = PlayerData::fresh();
        let store = player_data.store.clone();
        let mut app = App::new();
        app.insert_resource(player_data).add_plugins(plugin);

        fs::create_dir(folder.path().join("lock")).unwrap();
        store.add_hero(BUILT_IN.heroes[0].clone()).unwrap();
        assert!(store.saving_fails());
        fs::remove_dir(folder.path().join("lock")).unwrap();
        app.world_mut().clear_all();
        assert!(folder.path().join("heroes.json").exists());
    }
}
