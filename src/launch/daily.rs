//! The daily delve, which is the same all over the world.

use chrono::{Datelike, NaiveDate, Utc};

use crate::{
    content::{BUILT_IN, Hero, HeroClass, Id, Player, Terms, Unscored, delve::DelveRules},
    rules::{Seed, Setup, SetupError},
    store::NewGame,
};

/// One day's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Daily {
    pub(crate) date: NaiveDate,
    pub(crate) class: HeroClass,
    pub(crate) twist: Option<Id>,
}

impl Daily {
    /// By the date in UTC.
    pub(crate) fn today() -> Self {
        Self::of(Utc::now().date_naive())
    }

    /// Classes and twists each take turns, and there are not as many of one as of the other.
    fn of(date: NaiveDate) -> Self {
        let (day, twists) = (
            date.num_days_from_ce().unsigned_abs() as usize,
            &DelveRules::built_in().catalog.twists,
        );
        let twist = day.checked_rem(twists.len()).map(|place| twists[place].id);
        Self { date, class: HeroClass::ALL[day % HeroClass::ALL.len()], twist }
    }

    pub(crate) fn hero() -> &'static Hero {
        &BUILT_IN.heroes[0]
    }

    /// Such as `Brannoch the Thief. Dry Term: You start with …`.
    pub(crate) fn billing(self) -> String {
        let twist =
            self.twist.map(|id| DelveRules::built_in().catalog.entry(id)).unwrap_or_default();
        format!("{} the {}. {twist}", Self::hero().name(), self.class)
    }

    /// With its own hero.
    pub(crate) fn own_game(self) -> Result<NewGame, SetupError> {
        self.game(vec![(Self::hero().clone(), self.class)])
    }

    /// With any other `party` it still plays, unscored.
    pub(crate) fn game(self, party: Vec<(Hero, HeroClass)>) -> Result<NewGame, SetupError> {
        let is_own = |hero: &Hero| {
            let own = Self::hero();
            (hero.name(), hero.stats(), hero.weapon()) == (own.name(), own.stats(), own.weapon())
        };
        let counts = matches!(&party[..], [(hero, class)] if is_own(hero) && *class == self.class);
        let unscored = (!counts).then_some(Unscored::NotTheDailyHero);
        let setup = Setup::delve(party, Terms { twist: self.twist, unscored, ..Terms::default() })?;
        Ok(NewGame {
            daily: Some(self.date),
            ..NewGame::new(setup, self.seed(), [Player::Human; 2])
        })
    }

    /// The date's digits, such as 20260314.
    fn seed(self) -> Seed {
        let date = self.date;
        Seed((date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()).into())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_days_seed_is_its_date_and_four_weeks_have_no_class_with_the_same_twist_twice() {
        let first = NaiveDate::from_ymd_opt(2026, 3, 14).unwrap();
        assert_eq!(Daily::of(first).seed(), Seed(20_260_314));
        let days = first.iter_days().take(28).map(Daily::of);
        assert_eq!(
            days.map(|day| (day.class, day.twist.unwrap())).collect::<HashSet<_>>().len(),
            28
        );
    }

    #[test]
    fn only_its_own_hero_and_class_are_scored() {
        let daily = Daily::today();
        let other = HeroClass::ALL.into_iter().find(|&class| class != daily.class).unwrap();
        let unscored = |game: Result<NewGame, _>| game.unwrap().setup.terms().unwrap().unscored;
        assert_eq!(unscored(daily.own_game()), None);
        for member in [(Daily::hero().clone(), other), (BUILT_IN.heroes[1].clone(), daily.class)] {
            assert_eq!(unscored(daily.game(vec![member])), Some(Unscored::NotTheDailyHero));
        }
    }
}
