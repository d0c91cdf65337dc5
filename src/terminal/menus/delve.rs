//! Setting up a delve.

use super::{Menus, PEOPLE};
use crate::{
    content::{Difficulty, Hero, HeroClass, Terms, delve::DelveRules},
    launch::Daily,
    present::{SAME_FOR_ALL, reference},
    rules::Setup,
    terminal::{console::TermResult, wording},
};

/// What follows the choice of the first hero.
#[derive(Clone, Copy)]
enum Next {
    Alone,
    Companion,
    Difficulty,
}

impl Menus {
    /// Asks for the party. A class is asked for only where `classes` gives none.
    pub(super) fn set_up_delve(
        &mut self,
        classes: &[HeroClass],
        mut difficulty: Difficulty,
    ) -> TermResult {
        let party = self.party(classes, None, Some(&mut difficulty))?;
        match Setup::delve(party, Terms { difficulty, ..Terms::default() }) {
            Ok(setup) => self.begin(setup, PEOPLE),
            Err(error) => self.cannot(error),
        }
    }

    pub(super) fn set_up_daily(&mut self) -> TermResult {
        let daily = Daily::today();
        self.console.say(format_args!("\n{SAME_FOR_ALL} Today: {}", daily.billing()))?;
        self.console.say("Only the first try with that hero and class, alone, is scored.")?;
        match daily.game(self.party(&[], Some(daily.class), None)?) {
            Ok(game) => self.play(game),
            Err(error) => self.cannot(error),
        }
    }

    /// The `lent` class is on offer even while it is locked.
    fn party(
        &mut self,
        classes: &[HeroClass],
        lent: Option<HeroClass>,
        mut difficulty: Option<&mut Difficulty>,
    ) -> TermResult<Vec<(Hero, HeroClass)>> {
        let mut party = vec![self.recruit("Who delves?", &[], classes.first(), lent)?];
        while classes.len() < 2 {
            let ways = [
                ("Set out alone".to_owned(), Next::Alone),
                ("Take a companion".to_owned(), Next::Companion),
            ];
            let change = difficulty
                .as_ref()
                .map(|now| (format!("Change the difficulty, now {now}"), Next::Difficulty));
            match (self.console.choose(ways.into_iter().chain(change))?, &mut difficulty) {
                (Next::Alone, _) => return Ok(party),
                (Next::Difficulty, Some(difficulty)) => **difficulty = self.pick_difficulty()?,
                _ => break,
            }
        }
        party.push(self.recruit(
            "Who comes along?",
            &[party[0].0.clone()],
            classes.get(1),
            lent,
        )?);
        Ok(party)
    }

    pub(super) fn pick_difficulty(&self) -> TermResult<Difficulty> {
        let opened = self.launch.store.career().opened();
        self.console.say("\nEach win opens the next, which adds its rule to those before it.")?;
        let levels = reference::difficulties(DelveRules::built_in()).into_iter();
        self.console.choose(levels.filter(|&(level, _)| level <= opened).map(|(level, entry)| {
            (format!("Difficulty {level}, {}: {}", entry.name, entry.text), level)
        }))
    }

    fn recruit(
        &mut self,
        title: &str,
        others: &[Hero],
        class: Option<&HeroClass>,
        lent: Option<HeroClass>,
    ) -> TermResult<(Hero, HeroClass)> {
        let hero = self.pick_hero(title, others, &self.launch.lists.delve_weapons())?;
        if let Some(&class) = class {
            return Ok((hero, class));
        }
        let (career, rules) = (self.launch.store.career(), DelveRules::built_in());
        self.console.say(format_args!("\nChoose a class for {}.", wording::hero(&hero)))?;
        let classes = HeroClass::ALL.map(|class| {
            let lock = career.lock_on(class).filter(|_| Some(class) != lent);
            let lock = lock.map(|feat| {
                format!(" Locked, and so unscored. {}", rules.catalog.describe(feat.id))
            });
            let (hp, about) = (rules.hp(hero.stats(), class), reference::class(class, rules).text);
            let note = lock.or((Some(class) == lent).then(|| " Today's class.".to_owned()));
            (format!("{class}: HP {hp}. {about}{}", note.unwrap_or_default()), class)
        });
        Ok((hero, self.console.choose(classes)?))
    }
}
