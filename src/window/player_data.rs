//! What belongs to the player rather than to one game: stored things, lists and settings.

use std::path::Path;

use bevy::prelude::*;

use super::keys::Bindings;
use crate::{
    content::{Hero, Lists},
    launch::{Launch, Seeds},
    os::Audience,
    store::{LogTarget, Settings, Speed, Store},
};

/// Shared by every screen.
#[derive(Resource)]
pub(super) struct PlayerData {
    pub(super) store: Store,
    pub(super) lists: Lists,
    pub(super) seeds: Seeds,
    pub(super) log: LogTarget,
    pub(super) audience: Audience,
    pub(super) settings: Settings,
    /// `--speed`, which lasts until another is chosen and is not stored.
    pub(super) speed_override: Option<Speed>,
    /// The heroes last created or picked, which the set-up forms offer.
    pub(super) picked: [Option<Hero>; 2],
    /// Messages that wait for a dialog.
    pub(super) notices: Vec<Notice>,
    stored_settings: Settings,
}

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Notice {
    pub(super) title: &'static str,
    pub(super) text: String,
}

impl PlayerData {
    pub(super) fn new(launch: Launch) -> Self {
        let settings = launch.store.settings();
        Self {
            store: launch.store,
            lists: launch.lists,
            seeds: launch.seeds,
            log: LogTarget::with_echo(launch.log),
            audience: launch.audience,
            stored_settings: settings.clone(),
            settings,
            speed_override: launch.speed,
            picked: [None, None],
            notices: Vec::new(),
        }
    }

    pub(super) fn speed(&self) -> Speed {
        self.speed_override.unwrap_or(self.settings.speed)
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        (self.settings.speed, self.speed_override) = (speed, None);
    }

    pub(super) fn bindings(&self) -> Bindings<'_> {
        Bindings::of(&self.settings)
    }

    /// Stores the settings if they have changed, and tells whether they had.
    pub(super) fn save_settings(&mut self) -> bool {
        let changed = self.settings != self.stored_settings;
        if changed {
            self.store.save_settings(&self.settings);
            self.stored_settings = self.settings.clone();
        }
        changed
    }

    pub(super) fn tell(&mut self, title: &'static str, text: impl ToString) {
        self.notices.push(Notice { title, text: text.to_string() });
    }

    /// The saved heroes, the newest first.
    pub(super) fn recent_heroes(&self) -> impl Iterator<Item = Hero> + use<> {
        self.store.heroes().into_iter().rev().map(|saved| saved.hero)
    }

    /// Follows a change to a saved hero, or its deletion, wherever that hero is picked.
    pub(super) fn replace_picked(&mut self, old: &Hero, new: Option<&Hero>) {
        for picked in self.picked.iter_mut().filter(|picked| picked.as_ref() == Some(old)) {
            *picked = new.cloned();
        }
    }

    /// Replaces the weapons or the monsters with those of a dropped file.
    pub(super) fn load_list(&mut self, path: &Path) {
        match self.lists.load_dropped(path) {
            Ok(kind) => self.tell(
                "List replaced",
                format!("Until you close Groanhold, new games use the {kind} of that file."),
            ),
            Err(error) => self.tell("That file was not used", error),
        }
    }
}

#[cfg(test)]
impl PlayerData {
    /// A new player's, with an empty data folder that lasts as long as the second value.
    pub(super) fn fresh() -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let mut player_data = Self::new(Launch {
            store: Store::open(Some(folder.path().to_owned())),
            lists: Lists::default(),
            seeds: Seeds::new(Some(crate::rules::Seed(1))),
            log: None,
            speed: None,
            opening: crate::launch::Opening::Menu,
            audience: Audience::Terminal,
        });
        player_data.log = LogTarget::default();
        (player_data, folder)
    }
}
