//! Setting up a delve.

use chrono::NaiveDate;

use super::{Menus, PEOPLE};
use crate::{
    content::{Class, Hero, Percent, delve::DelveRules},
    rules::{Scenario, Seed, Setup},
    state::{ActorId, Sheet},
    store::NewGame,
    terminal::{console::TermResult, wording},
};

impl Menus {
    /// Asks for the party. A class is asked for only where `classes` gives none.
    pub(super) fn set_up_delve(
        &mut self,
        classes: &[Class],
        daily: Option<(NaiveDate, Seed)>,
    ) -> TermResult {
        let mut party = vec![self.recruit("Who delves?", &[], classes.first())?];
        if classes.len() > 1 || !self.console.either("Set out alone", "Take a companion")? {
            party.push(self.recruit("Who comes along?", &[party[0].0.clone()], classes.get(1))?);
        }
        match (Setup::try_from(Scenario::Delve { party }), daily) {
            (Ok(setup), Some((date, seed))) => {
                self.play(NewGame { setup, seed, players: PEOPLE, daily: Some(date) })
            }
            (Ok(setup), None) => self.begin(setup, PEOPLE),
            (Err(error), _) => self.cannot(error),
        }
    }

    fn recruit(
        &mut self,
        title: &str,
        others: &[Hero],
        class: Option<&Class>,
    ) -> TermResult<(Hero, Class)> {
        let hero = self.pick_hero(title, others, &self.launch.lists.delve_weapons())?;
        if let Some(&class) = class {
            return Ok((hero, class));
        }
        self.console.say(format_args!("\nChoose a class for {}.", wording::hero(&hero)))?;
        let classes = Class::ALL.map(|class| (introduce(&hero, class), class));
        Ok((hero, self.console.choose(classes)?))
    }
}

fn introduce(hero: &Hero, class: Class) -> String {
    let rules = DelveRules::built_in();
    let sheet = Sheet::of_delver(ActorId::FIRST, hero, class, rules);
    let training = rules.training(class);
    let knacks = match training.extra_gold {
        Percent(0) => String::new(),
        extra => format!(", {extra}% more gold, {:+} AC against free blows", training.evasion),
    };
    let (hp, armor, damage, speed) = (sheet.hp(), sheet.armor, training.damage, sheet.speed);
    format!("{class}: HP {hp}, AC {armor}, +{damage} damage, {speed} movement{knacks}")
}
