//! The saved heroes. Changes are replayed onto the file as it is at the moment of writing, so two
//! copies of the game never undo each other's.

use std::{collections::BTreeSet, sync::Mutex};

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Store,
    envelope::{self, Kind},
    error::{ReadError, WriteError},
    folder::Folder,
    notices::hold,
    untrusted,
    writer::WriteJob,
};
use crate::content::{Hero, Name};

/// A hero on the roster. It carries its own weapon, so it needs no weapons file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedHero {
    pub(crate) hero: Hero,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
    /// The history knows the hero's earlier games by these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) former_names: Vec<FormerName>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FormerName {
    pub(super) name: Name,
    #[serde(deserialize_with = "untrusted::time")]
    pub(super) until: DateTime<Local>,
}

impl SavedHero {
    fn edit(&mut self, hero: Hero) {
        if hero.name() != self.hero.name() {
            let name = self.hero.name().clone();
            self.former_names.push(FormerName { name, until: Local::now() });
        }
        self.hero = hero.replacing(&self.hero);
    }
}

/// Why the roster refuses a change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RosterError {
    #[error("there is already a hero called {0}")]
    NameTaken(Name),
    #[error("there is no hero called {0}")]
    NoSuchHero(Name),
}

/// Something that the player does to the roster.
enum Change {
    Add(Hero),
    Replace(Name, Hero),
    Delete(Name),
}

/// The body of the heroes file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct HeroList {
    heroes: Vec<SavedHero>,
    /// Games that are in the wins and losses, but that may be archived again after a crash.
    pub(super) counted: BTreeSet<String>,
}

/// The changes that the file does not hold yet.
#[derive(Default)]
pub(super) struct Roster(Mutex<Vec<Change>>);

impl Store {
    /// The saved heroes, oldest first, with those that another copy of the game has added.
    pub(crate) fn heroes(&self) -> Vec<SavedHero> {
        self.catch_up();
        // Held across the read, so that no change is seen both in the file and waiting.
        let changes = hold(&self.roster.0);
        read(&self.folder).after(&changes).heroes
    }

    pub(crate) fn add_hero(&self, hero: Hero) -> Result<(), RosterError> {
        self.change_roster(Change::Add(hero))
    }

    /// Edits the hero called `old`, who keeps the creation date, wins and losses.
    pub(crate) fn replace_hero(&self, old: &Name, hero: Hero) -> Result<(), RosterError> {
        self.change_roster(Change::Replace(old.clone(), hero))
    }

    pub(crate) fn delete_hero(&self, name: &Name) -> Result<(), RosterError> {
        self.change_roster(Change::Delete(name.clone()))
    }

    fn change_roster(&self, change: Change) -> Result<(), RosterError> {
        self.catch_up();
        let mut changes = hold(&self.roster.0);
        read(&self.folder).after(&changes).check(&change)?;
        changes.push(change);
        drop(changes);
        self.writer.schedule(self.roster.clone());
        self.flush();
        Ok(())
    }
}

impl Roster {
    pub(super) fn has_unwritten_change(&self) -> bool {
        !hold(&self.0).is_empty()
    }

    /// Writes the waiting changes, and whatever `edit` does, under one lock.
    pub(super) fn update(
        &self,
        folder: &Folder,
        edit: impl FnOnce(&mut HeroList),
    ) -> Result<(), WriteError> {
        let (mut changes, path) = (hold(&self.0), folder.heroes());
        let lock = folder.lock()?;
        let Some(before) = folder.read_to_replace(&lock, &path, "Heroes", &decode)? else {
            return Ok(());
        };
        let mut list = before.clone().after(&changes);
        edit(&mut list);
        if list.heroes != before.heroes {
            let staged = folder.disk.stage(&path, &envelope::seal(Kind::Heroes, &list)?)?;
            folder.replace(&lock, &path, staged)?;
        }
        changes.clear();
        Ok(())
    }
}

impl WriteJob for Roster {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        self.update(folder, |_| {})
    }
}

fn read(folder: &Folder) -> HeroList {
    folder.read_or_report(&folder.heroes(), &decode).unwrap_or_default()
}

fn decode(bytes: &[u8]) -> Result<HeroList, ReadError> {
    envelope::unseal(Kind::Heroes, bytes)
}

impl HeroList {
    /// Counts a result for `hero`, if a saved hero has that name and that build.
    pub(super) fn count(&mut self, hero: &Hero, won: bool) {
        let Some(place) = self.place(hero.name()) else { return };
        let saved = &mut self.heroes[place];
        if (saved.hero.stats(), saved.hero.weapon()) == (hero.stats(), hero.weapon()) {
            let tally = if won { &mut saved.wins } else { &mut saved.losses };
            *tally = tally.saturating_add(1);
        }
    }

    /// By its spelling, because a file may hold two heroes whose names only look the same.
    fn place(&self, name: &Name) -> Option<usize> {
        self.heroes.iter().position(|saved| saved.hero.name().is_spelled(name.as_str()))
    }

    /// The name that keeps the hero at `own_place`, or a new one, from being called `name`.
    fn rival(&self, name: &Name, own_place: Option<usize>) -> Option<&Name> {
        if own_place.is_some() && self.place(name) == own_place {
            return None;
        }
        let others = self.heroes.iter().enumerate().filter(|&(place, _)| Some(place) != own_place);
        others.map(|(_, saved)| saved.hero.name()).find(|other| other.is(name.as_str()))
    }

    fn check(&self, change: &Change) -> Result<(), RosterError> {
        let (hero, own_place) = match change {
            Change::Add(hero) => (hero, None),
            Change::Replace(old, hero) => (hero, self.place(old)),
            Change::Delete(name) => {
                return self.place(name).map(drop).ok_or(RosterError::NoSuchHero(name.clone()));
            }
        };
        self.rival(hero.name(), own_place).cloned().map(RosterError::NameTaken).map_or(Ok(()), Err)
    }

    fn after(mut self, changes: &[Change]) -> Self {
        for change in changes {
            match change {
                Change::Add(hero) => self.put(None, hero),
                // An edit of a hero whom another copy has deleted is still worth keeping.
                Change::Replace(old, hero) => self.put(self.place(old), hero),
                Change::Delete(name) => {
                    self.heroes.retain(|saved| !saved.hero.name().is_spelled(name.as_str()));
                }
            }
        }
        self
    }

    /// Another copy may have taken the name since it was checked. Then the newcomer is numbered.
    fn put(&mut self, place: Option<usize>, hero: &Hero) {
        let is_free = |hero: &Hero| self.rival(hero.name(), place).is_none();
        let others = (2..=self.heroes.len() + 1).filter_map(|number| numbered(hero, number));
        let Some(hero) = std::iter::once(hero.clone()).chain(others).find(is_free) else { return };
        match place.map(|place| &mut self.heroes[place]) {
            Some(saved) => saved.edit(hero),
            None => {
                self.heroes.push(SavedHero { hero, wins: 0, losses: 0, former_names: Vec::new() })
            }
        }
    }
}

/// `hero` under a name such as `Ada 2`, shortened to leave room for the number.
fn numbered(hero: &Hero, number: usize) -> Option<Hero> {
    let mark = format!(" {number}");
    let kept = hero.name().as_str().graphemes(true).take(Name::HERO_LIMIT - mark.len());
    let name: String = kept.chain([mark.as_str()]).collect();
    let renamed = Hero::new(&name, hero.stats(), hero.weapon().clone()).ok()?;
    Some(renamed.with_look(hero.look()).replacing(hero))
}
