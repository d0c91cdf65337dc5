//! The player's settings.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    ops::RangeInclusive,
    str::FromStr,
    sync::Mutex,
};

use serde::{Deserialize, Serialize};

use super::{
    envelope::{self, Kind},
    error::{Defect, WriteError},
    folder::Folder,
    notices::hold,
    writer::Chore,
};
use crate::content::Percent;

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

/// A word that names no speed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a speed is slow, normal, fast or instant")]
pub(crate) struct UnknownSpeed;

impl Speed {
    pub(crate) const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    fn word(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Speed {
    type Err = UnknownSpeed;

    fn from_str(text: &str) -> Result<Self, UnknownSpeed> {
        let named = |speed: &Self| speed.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownSpeed)
    }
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

impl SettingsFile {
    pub(super) fn get(&self, folder: &Folder) -> Settings {
        let read = || {
            let settings = folder.read(&folder.settings(), decode);
            settings.inspect_err(|error| folder.report(error)).unwrap_or_default()
        };
        hold(&self.0).get_or_insert_with(read).clone()
    }

    /// Tells whether that changed anything.
    pub(super) fn set(&self, settings: &Settings) -> bool {
        let settings = settings.clone().within_range();
        hold(&self.0).replace(settings.clone()) != Some(settings)
    }
}

impl Chore for SettingsFile {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        let (path, bytes) = (folder.settings(), envelope::seal(Kind::Settings, &self.get(folder))?);
        let lock = folder.lock()?;
        match folder.read_to_replace(&lock, &path, decode) {
            // No retry would help, and games are still being saved.
            Err(WriteError::InTheWay(error)) if matches!(error.defect, Defect::Newer(_)) => {
                folder.notices.tell_once(format!("Settings are not saved, because {error}."));
                Ok(())
            }
            result => {
                result.and_then(|_| folder.replace(&lock, &path, folder.disk.stage(&path, &bytes)?))
            }
        }
    }
}

fn decode(bytes: &[u8]) -> Result<Settings, Defect> {
    envelope::unseal(Kind::Settings, bytes).map(Settings::within_range)
}
