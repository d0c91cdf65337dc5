//! The saved heroes: picking, editing, copying and deleting them.

use super::Menus;
use crate::{
    content::{BUILT_IN, Hero, Weapon},
    store::{HeadToHead, SavedHero},
    terminal::{console::TermResult, wording},
};

/// What can be done with a saved hero.
type Change = fn(&mut Menus, &Hero) -> TermResult;

impl Menus {
    pub(super) fn roster(&mut self) -> TermResult {
        loop {
            self.console.heading("Heroes")?;
            let heroes = self.launch.store.heroes();
            let entry = |SavedHero { hero, wins, losses, .. }: SavedHero| {
                (format!("{}; won {wins}, lost {losses}", wording::hero(&hero)), Some(hero))
            };
            let entries = heroes.into_iter().map(entry).chain([("Create a hero".to_owned(), None)]);
            match self.choose_or_back(entries)? {
                Some(Some(hero)) => self.manage(&hero)?,
                Some(None) => {
                    self.create("New hero", &self.launch.lists.delve_weapons()).map(drop)?
                }
                None => return Ok(()),
            }
        }
    }

    fn manage(&mut self, hero: &Hero) -> TermResult {
        self.describe(hero)?;
        for HeadToHead { foe, mode, wins, losses } in
            self.launch.store.standings().head_to_head(hero.name())
        {
            self.console.say(format_args!("{mode} against {foe}: won {wins}, lost {losses}."))?;
        }
        let changes: [(&str, Change); _] =
            [("Edit", Self::edit), ("Copy", Self::copy), ("Delete", Self::delete)];
        let rating = self.rating_entry::<Change>(|menus, hero| menus.rate(hero));
        let entries = changes.into_iter().chain(rating);
        self.choose_or_back(entries)?.map_or(Ok(()), |change| change(self, hero))
    }

    fn edit(&mut self, hero: &Hero) -> TermResult {
        let weapons = self.launch.lists.delve_weapons();
        let edited = self.design(&format!("Editing {}", hero.name()), &weapons, Some(hero))?;
        self.recent.clear();
        self.report(self.launch.store.replace_hero(hero.name(), edited))
    }

    fn copy(&mut self, hero: &Hero) -> TermResult {
        match Hero::new(self.ask_name(None)?.as_str(), hero.stats(), hero.weapon().clone()) {
            Ok(copy) => self.report(self.launch.store.add_hero(copy.with_look(hero.look()))),
            Err(error) => self.cannot(error),
        }
    }

    fn delete(&mut self, hero: &Hero) -> TermResult {
        if !self.confirm(&format!("Delete {} for good?", hero.name()))? {
            return Ok(());
        }
        self.recent.clear();
        self.report(self.launch.store.delete_hero(hero.name()))
    }

    pub(super) fn saved_heroes(&self) -> Vec<Hero> {
        self.launch.store.heroes().into_iter().map(|saved| saved.hero).collect()
    }

    /// The heroes of this sitting, then the saved ones from the newest.
    pub(super) fn likely_heroes(&self) -> Vec<Hero> {
        let older =
            self.saved_heroes().into_iter().rev().filter(|hero| !is_among(hero, &self.recent));
        self.recent.iter().cloned().chain(older).collect()
    }

    /// A ready-made, saved or new hero who is none of the `others`.
    pub(super) fn pick_hero(
        &mut self,
        title: &str,
        others: &[Hero],
        weapons: &[Weapon],
    ) -> TermResult<Hero> {
        self.console.heading(title)?;
        let saved = self.saved_heroes();
        let ready_made = BUILT_IN.heroes.iter().filter(|hero| !is_among(hero, &saved));
        let entries = (saved.iter().map(|hero| (wording::hero(hero), hero)))
            .chain(ready_made.map(|hero| (format!("{} (ready-made)", wording::hero(hero)), hero)))
            .filter(|(_, hero)| !is_among(hero, others))
            .map(|(label, hero)| (label, Some(hero.clone())));
        match self.console.choose(entries.chain([("Create a hero".to_owned(), None)]))? {
            Some(hero) => Ok(hero),
            None => self.create("New hero", weapons),
        }
    }
}

/// Whether one of `heroes` has this hero's name.
pub(super) fn is_among(hero: &Hero, heroes: &[Hero]) -> bool {
    heroes.iter().any(|other| other.name().is(hero.name().as_str()))
}
