//! Heroes as players create them.

use chrono::{Local, NaiveDate};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use super::{HeroLook, Modifier, Name, NameError, Stat, Stats, StatsError, Weapon};

/// A hero: a name, a creation date, stats and one weapon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedHero")]
pub struct Hero {
    name: Name,
    created: NaiveDate,
    stats: Stats,
    weapon: Weapon,
    look: HeroLook,
}

/// A hero as read from a file.
#[derive(Deserialize)]
struct UncheckedHero {
    name: String,
    created: NaiveDate,
    stats: Stats,
    weapon: Weapon,
    look: HeroLook,
}

/// Why a hero cannot be created.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HeroError {
    /// The name is unusable.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The stats do not spend the pool.
    #[error(transparent)]
    Stats(#[from] StatsError),
    /// There is no weapon to choose from.
    #[error("there is no weapon to choose from")]
    NoWeapons,
}

impl Hero {
    /// A hero made by hand, created today.
    pub fn new(name: &str, stats: Stats, weapon: Weapon) -> Result<Self, HeroError> {
        Self::named(Name::of_hero(name)?, stats, weapon)
    }

    /// Likewise, under a name that is fit for a hero, or that a saved hero already has.
    pub(crate) fn named(name: Name, stats: Stats, weapon: Weapon) -> Result<Self, HeroError> {
        let (created, look) = (Local::now().date_naive(), HeroLook::default());
        Ok(Self { name, created, stats: stats.fully_spent()?, weapon, look })
    }

    /// A hero with random stats and one of `weapons`, created today. A seed always gives the same.
    pub fn random(name: &str, weapons: &[Weapon], seed: u64) -> Result<Self, HeroError> {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let weapon = weapons.choose(rng).ok_or(HeroError::NoWeapons)?.clone();
        Ok(Self::new(name, Stats::random(rng), weapon)?.with_look(random_look(rng)))
    }

    pub(crate) fn with_look(self, look: HeroLook) -> Self {
        Self { look, ..self }
    }

    /// This hero, under a marked name if its own is the `other`.
    pub(crate) fn told_from(self, other: &Name) -> Self {
        let names = [format!("{} II", self.name), "Guest".to_owned(), "Visitor".to_owned()];
        let mut names = names.iter().filter_map(|name| Name::of_hero(name).ok());
        match names.find(|name| !other.is(name.as_str())) {
            Some(name) if other.is(self.name.as_str()) => Self { name, ..self },
            _ => self,
        }
    }

    /// This hero as an edit of `original`, whose creation date never changes.
    pub(crate) fn replacing(self, original: &Self) -> Self {
        Self { created: original.created, ..self }
    }

    /// The hero's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The day on which the hero was created.
    pub fn created(&self) -> NaiveDate {
        self.created
    }

    /// STR, DEX and CON.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The hero's weapon.
    pub fn weapon(&self) -> &Weapon {
        &self.weapon
    }

    /// What `stat` adds to this hero's rolls: the stat minus 5.
    pub fn modifier(&self, stat: Stat) -> Modifier {
        self.stats.modifier(stat)
    }

    /// Gives the hero another weapon.
    pub fn set_weapon(&mut self, weapon: Weapon) {
        self.weapon = weapon;
    }

    /// Gives the hero other stats.
    ///
    /// # Errors
    ///
    /// Stats that do not spend exactly 10 points are refused, and the hero stays as it was.
    pub fn set_stats(&mut self, stats: Stats) -> Result<(), StatsError> {
        self.stats = stats.fully_spent()?;
        Ok(())
    }

    pub(crate) fn look(&self) -> HeroLook {
        self.look
    }

    /// The build as the command line writes it.
    pub(crate) fn build(&self) -> String {
        self.weapon.build(self.stats)
    }
}

fn random_look(rng: &mut impl Rng) -> HeroLook {
    HeroLook::ALL.choose(rng).copied().unwrap_or_default()
}

impl TryFrom<UncheckedHero> for Hero {
    type Error = HeroError;

    fn try_from(hero: UncheckedHero) -> Result<Self, HeroError> {
        Ok(Self {
            name: Name::stored(&hero.name, Name::HERO_LIMIT)?,
            created: hero.created,
            stats: hero.stats.fully_spent()?,
            weapon: hero.weapon,
            look: hero.look,
        })
    }
}
