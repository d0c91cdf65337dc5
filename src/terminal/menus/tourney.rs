//! Setting up a match of Tourney, or one on its ladder.

use std::slice;

use super::Menus;
use crate::{
    content::{
        BUILT_IN, Hero, HeroClass, Player, Rival,
        tourney::{BestOf, MatchTerms, TourneyRules},
    },
    launch,
    present::tourney::class_summary,
    rules::Setup,
    store::LastTourney,
    terminal::{console::TermResult, wording},
};

/// An entry of the form. A side is 0 or 1.
enum Entry {
    Begin,
    Hero(usize),
    Class(usize),
    Player(usize),
    BestOf,
}

impl Menus {
    pub(super) fn set_up_tourney(
        &mut self,
        mut form: LastTourney,
        first: Option<Hero>,
    ) -> TermResult {
        let mut heroes: Vec<Hero> = Vec::new();
        for hero in first.into_iter().chain(self.likely_heroes()).chain(BUILT_IN.heroes.clone()) {
            if heroes.len() < 2 && !heroes.iter().any(|other| other.name().is(hero.name().as_str()))
            {
                heroes.push(hero);
            }
        }
        loop {
            self.console.heading(format_args!("Tourney, {}", form.best_of))?;
            for ((hero, class), player) in heroes.iter().zip(form.classes).zip(form.players) {
                self.console.say(format_args!("{}, {class} ({player})", wording::hero(hero)))?;
            }
            match self.choose_or_back(entries(&heroes))? {
                Some(Entry::Begin) => break,
                Some(Entry::Hero(side)) => {
                    let (foe, weapons) =
                        (slice::from_ref(&heroes[1 - side]), self.launch.lists.delve_weapons());
                    heroes[side] = self.pick_hero("Who fights?", foe, &weapons)?;
                }
                Some(Entry::Class(side)) => form.classes[side] = self.pick_class()?,
                Some(Entry::Player(side)) => {
                    let players =
                        Player::ALL.map(|each| (format!("{each}: {}", each.tourney_style()), each));
                    form.players[side] = self.console.choose(players)?;
                }
                Some(Entry::BestOf) => {
                    form.best_of = self.console.choose(BestOf::ALL.map(|each| (each, each)))?
                }
                None => return Ok(()),
            }
        }
        let fighters = [0, 1].map(|side| (heroes[side].clone(), form.classes[side]));
        self.recent = heroes;
        match Setup::tourney(
            fighters,
            MatchTerms { best_of: form.best_of, ..MatchTerms::default() },
        ) {
            Ok(setup) => self.begin(setup, form.players),
            Err(error) => self.cannot(error),
        }
    }

    pub(super) fn ladder(&mut self) -> TermResult {
        let hero =
            self.pick_hero("Who climbs the ladder?", &[], &self.launch.lists.delve_weapons())?;
        let class = self.pick_class()?;
        loop {
            let (climbed, all) =
                (self.launch.store.standings().rungs_climbed(hero.name()), Rival::all());
            self.console.heading(format_args!(
                "The ladder: {} has beaten {climbed} of {}",
                hero.name(),
                all.len()
            ))?;
            let entry = |rival: &'static Rival| {
                let done = if rival.rung() <= climbed { " Beaten." } else { "" };
                (
                    format!(
                        "{}, {}. {}{done}",
                        wording::hero(&rival.hero()),
                        rival.class,
                        rival.text
                    ),
                    rival,
                )
            };
            let Some(rival) = self.choose_or_back(all.iter().take(climbed + 1).map(entry))? else {
                return Ok(());
            };
            match launch::against_rival(hero.clone(), class, rival) {
                Ok((setup, players)) => self.begin(setup, players)?,
                Err(error) => return self.cannot(error),
            }
        }
    }

    fn pick_class(&self) -> TermResult<HeroClass> {
        let rules = TourneyRules::built_in();
        self.console.choose(
            HeroClass::ALL
                .map(|class| (format!("{class}: {}", class_summary(class, rules)), class)),
        )
    }
}

fn entries(heroes: &[Hero]) -> Vec<(String, Entry)> {
    let mut entries = vec![("Begin".to_owned(), Entry::Begin)];
    for (side, name) in heroes.iter().map(Hero::name).enumerate() {
        entries.push((format!("Replace {name}"), Entry::Hero(side)));
        entries.push((format!("Choose a class for {name}"), Entry::Class(side)));
        entries.push((format!("Choose who plays {name}"), Entry::Player(side)));
    }
    entries.push(("Choose the number of bouts".to_owned(), Entry::BestOf));
    entries
}
