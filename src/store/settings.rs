//! The player's settings.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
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
use crate::content::{Hero, HeroClass, Percent, Player, keywords, tourney::BestOf};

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

/// The window as it was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WindowShape {
    /// The width and the height while it is not maximised, before the desktop's scaling.
    pub(crate) size: [u32; 2],
    pub(crate) maximised: bool,
}

impl WindowShape {
    pub(crate) const LEAST_SIZE: [u32; 2] = [640, 400];
    /// Every graphics driver can draw this much.
    const LONGEST_SIDE: u32 = 8192;

    fn within_range(self) -> Self {
        let side = |axis: usize| self.size[axis].clamp(Self::LEAST_SIZE[axis], Self::LONGEST_SIDE);
        Self { size: [side(0), side(1)], ..self }
    }
}

/// The duel's set-up form as it was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastDuel {
    /// Whole, because an even match is in no roster.
    pub(crate) heroes: [Option<Hero>; 2],
    pub(crate) players: [Player; 2],
}

impl Default for LastDuel {
    fn default() -> Self {
        Self { heroes: [None, None], players: [Player::Human; 2] }
    }
}

/// The rest of Tourney's, whose heroes are the duel's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastTourney {
    pub(crate) classes: [HeroClass; 2],
    pub(crate) players: [Player; 2],
    pub(crate) best_of: BestOf,
}

impl Default for LastTourney {
    fn default() -> Self {
        let (classes, players) =
            ([HeroClass::Warrior, HeroClass::Thief], [Player::Human, Player::Novice]);
        Self { classes, players, best_of: BestOf::default() }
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
    /// Smooth type in place of the pixel faces.
    pub(crate) plain_type: bool,
    /// The keys of each action that has been rebound, by the window's names for both.
    pub(crate) keys: BTreeMap<String, Vec<String>>,
    pub(crate) hints_seen: BTreeSet<String>,
    pub(crate) window: WindowShape,
    /// What is printed on each key that differs from a US keyboard's, by the window's name for it.
    pub(crate) key_letters: BTreeMap<String, char>,
    pub(crate) last_duel: LastDuel,
    pub(crate) last_tourney: LastTourney,
    /// The address of a relay, as it was last typed.
    pub(crate) own_relay: String,
}

impl Settings {
    pub(crate) const SCALES: RangeInclusive<Percent> = Percent(75)..=Percent(200);
    const FULL_VOLUME: Percent = Percent(100);

    fn within_range(self) -> Self {
        Self {
            effects_volume: self.effects_volume.min(Self::FULL_VOLUME),
            music_volume: self.music_volume.min(Self::FULL_VOLUME),
            interface_scale: self.interface_scale.clamp(*Self::SCALES.start(), *Self::SCALES.end()),
            window: self.window.within_range(),
            ..self
        }
    }

    /// Without what the game notes by itself, which nobody would miss.
    fn choices(self) -> Self {
        let Self { hints_seen, window, key_letters, last_duel, last_tourney, .. } = Self::default();
        Self { hints_seen, window, key_letters, last_duel, last_tourney, ..self }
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
            plain_type: false,
            keys: BTreeMap::new(),
            hints_seen: BTreeSet::new(),
            window: WindowShape { size: [1280, 720], maximised: false },
            key_letters: BTreeMap::new(),
            last_tourney: LastTourney::default(),
            last_duel: LastDuel::default(),
            own_relay: String::new(),
        }
    }
}

/// The settings, read from their file on first use.
#[derive(Default)]
pub(super) struct SettingsFile(Mutex<Option<Versions>>);

struct Versions {
    in_force: Settings,
    on_disk: Settings,
}

impl Store {
    pub(crate) fn settings(&self) -> Settings {
        self.settings.with(&self.folder, |versions| versions.in_force.clone())
    }

    /// Takes effect at once, and reaches the disk in the background.
    pub(crate) fn save_settings(&self, settings: &Settings) {
        let settings = settings.clone().within_range();
        let replace =
            |versions: &mut Versions| mem::replace(&mut versions.in_force, settings.clone());
        if self.settings.with(&self.folder, replace) != settings {
            self.writer.schedule(self.settings.clone());
        }
    }
}

impl SettingsFile {
    fn with<T>(&self, folder: &Folder, work: impl FnOnce(&mut Versions) -> T) -> T {
        work(hold(&self.0).get_or_insert_with(|| {
            let on_disk: Settings =
                folder.read_or_report(&folder.settings(), &decode).unwrap_or_default();
            Versions { in_force: on_disk.clone(), on_disk }
        }))
    }

    /// Whether the player has chosen something that the file does not hold.
    pub(super) fn has_unwritten_choice(&self) -> bool {
        hold(&self.0).as_ref().is_some_and(|Versions { in_force, on_disk }| {
            in_force.clone().choices() != on_disk.clone().choices()
        })
    }
}

impl WriteJob for SettingsFile {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        let settings = self.with(folder, |versions| versions.in_force.clone());
        let (path, bytes) = (folder.settings(), envelope::seal(Kind::Settings, &settings)?);
        let lock = folder.lock()?;
        if folder.read_to_replace(&lock, &path, "Settings", &decode)?.is_some() {
            folder.replace(&lock, &path, folder.disk.stage(&path, &bytes)?)?;
            self.with(folder, |versions| versions.on_disk = settings);
        }
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Result<Settings, ReadError> {
    envelope::unseal(Kind::Settings, bytes).map(Settings::within_range)
}
