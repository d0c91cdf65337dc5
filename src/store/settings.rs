//! The player's settings.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    sync::Mutex,
};

use serde::{Deserialize, Serialize};

use super::{
    Store,
    envelope::{self, Kind},
    error::{ReadError, WriteError},
    folder::Folder,
    notices::hold,
    writer::WriteJob,
};
use crate::content::{Percent, keywords};

/// How fast events are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

keywords! {
    Speed { Slow: "slow", Normal: "normal", Fast: "fast", Instant: "instant" }
    error: "a speed is slow, normal, fast or instant"
}

/// What the player has chosen. A setting that a file lacks takes its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) speed: Speed,
    pub(crate) effects_volume: Percent,
    pub(crate) music_volume: Percent,
    pub(crate) interface_scale: Percent,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) show_win_bar: bool,
    /// The keys of each action that has been rebound, by the window's names for both.
    pub(crate) keys: BTreeMap<String, Vec<String>>,
    pub(crate) hints_seen: BTreeSet<String>,
}

impl Settings {
    pub(crate) const SCALES: RangeInclusive<Percent> = Percent(75)..=Percent(200);
    const FULL_VOLUME: Percent = Percent(100);

    fn within_range(self) -> Self {
        Self {
            effects_volume: self.effects_volume.min(Self::FULL_VOLUME),
            music_volume: self.music_volume.min(Self::FULL_VOLUME),
            interface_scale: self.interface_scale.clamp(*Self::SCALES.start(), *Self::SCALES.end()),
            ..self
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            effects_volume: Percent(80),
            music_volume: Percent(50),
            interface_scale: Percent(100),
            full_screen: false,
            reduced_motion: false,
            show_win_bar: true,
            keys: BTreeMap::new(),
            hints_seen: BTreeSet::new(),
        }
    }
}

/// The settings in force, read from their file on first use.
#[derive(Default)]
pub(super) struct SettingsFile(Mutex<Option<Settings>>);

impl Store {
    pub(crate) fn settings(&self) -> Settings {
        self.settings.get(&self.folder)
    }

    /// Takes effect at once, and reaches the disk in the background.
    pub(crate) fn save_settings(&self, settings: &Settings) {
        let settings = settings.clone().within_range();
        if hold(&self.settings.0).replace(settings.clone()) != Some(settings) {
            self.writer.schedule(self.settings.clone());
        }
    }
}

impl SettingsFile {
    fn get(&self, folder: &Folder) -> Settings {
        let read = || folder.read_or_report(&folder.settings(), &decode).unwrap_or_default();
        hold(&self.0).get_or_insert_with(read).clone()
    }
}

impl WriteJob for SettingsFile {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        let (path, bytes) = (folder.settings(), envelope::seal(Kind::Settings, &self.get(folder))?);
        let lock = folder.lock()?;
        if folder.read_to_replace(&lock, &path, "Settings", &decode)?.is_some() {
            folder.replace(&lock, &path, folder.disk.stage(&path, &bytes)?)?;
        }
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Result<Settings, ReadError> {
    envelope::unseal(Kind::Settings, bytes).map(Settings::within_range)
}
