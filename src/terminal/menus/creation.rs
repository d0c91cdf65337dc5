//! Creating a hero: name, stats, weapon, summary.

use super::Menus;
use crate::{
    content::{Hero, HeroLook, Name, Pace, Stat, Stats, Weapon},
    odds::{build_strength, is_quick_to_rate},
    present::{percent, words},
    rules::duel_profile,
    terminal::console::TermResult,
};

/// An entry of the menu for manual stats.
#[derive(Clone, Copy)]
enum Spending {
    Add(Stat),
    Reset,
    Finish,
    TakeBack(Stat),
}

/// An answer to the summary.
enum Verdict {
    Confirm,
    StartOver,
    ChangeLook,
    Rate,
}

impl Menus {
    /// Two heroes, one after the other.
    pub(super) fn create_pair(&mut self) -> TermResult<[Hero; 2]> {
        let weapons = self.launch.lists.weapons.clone();
        let pair = [self.create("First hero", &weapons)?, self.create("Second hero", &weapons)?];
        self.recent = pair.to_vec();
        Ok(pair)
    }

    /// One hero, who joins the roster.
    pub(super) fn create(&mut self, title: &str, weapons: &[Weapon]) -> TermResult<Hero> {
        loop {
            let hero = self.design(title, weapons, None)?;
            match self.launch.store.add_hero(hero.clone()) {
                Ok(()) => return Ok(hero),
                Err(error) => self.cannot(error)?,
            }
        }
    }

    /// Asks for a hero until one is confirmed. An edit keeps what it can of the `original`.
    pub(super) fn design(
        &mut self,
        title: &str,
        weapons: &[Weapon],
        original: Option<&Hero>,
    ) -> TermResult<Hero> {
        loop {
            self.console.heading(title)?;
            let name = self.ask_name(original.map(Hero::name))?;
            let stats = self.ask_stats(original.map(Hero::stats))?;
            let weapon = self.ask_weapon(weapons, original.map(Hero::weapon))?;
            let hero = match (Hero::named(name, stats, weapon), original) {
                (Ok(hero), Some(original)) => hero.replacing(original).with_look(original.look()),
                (Ok(hero), None) => hero.with_look(self.least_worn_look()),
                (Err(error), _) => {
                    self.cannot(error)?;
                    continue;
                }
            };
            if let Some(hero) = self.review(hero)? {
                return Ok(hero);
            }
        }
    }

    /// A name that no saved hero has, apart from the `current` one.
    pub(super) fn ask_name(&self, current: Option<&Name>) -> TermResult<Name> {
        let prompt = current.map_or("Name".to_owned(), |name| format!("Name, or Enter for {name}"));
        let is_taken = |name: &Name| {
            let is_other = |hero: &&Hero| Some(hero.name()) != current;
            self.saved_heroes().iter().filter(is_other).any(|hero| hero.name().is(name.as_str()))
        };
        loop {
            let text = self.console.ask_text(&prompt)?;
            match (Name::of_hero(&text), current) {
                (_, Some(current)) if text.is_empty() => return Ok(current.clone()),
                (Ok(name), _) if is_taken(&name) => {
                    self.console.hint("Another hero has that name.")?
                }
                (Ok(name), _) => return Ok(name),
                (Err(error), _) => self.cannot(error)?,
            }
        }
    }

    fn ask_stats(&mut self, current: Option<Stats>) -> TermResult<Stats> {
        self.console.say(format_args!(
            "Share {} points among STR (damage, disarming), DEX (hitting, AC, initiative) \
             and CON (HP).",
            Stats::POOL
        ))?;
        if self.console.either("Manual stats", "Random stats")? {
            return self.spend_points(current.unwrap_or_default());
        }
        let stats = self.launch.seeds.random_stats();
        self.console.say(format_args!("{}.", stat_line(stats)))?;
        Ok(stats)
    }

    fn spend_points(&self, mut stats: Stats) -> TermResult<Stats> {
        let adds = Stat::ALL.map(|stat| (format!("Add {stat}"), Spending::Add(stat)));
        let ends = [("Reset".to_owned(), Spending::Reset), ("Finish".to_owned(), Spending::Finish)];
        let takes = Stat::ALL.map(|stat| (format!("Take back {stat}"), Spending::TakeBack(stat)));
        let entries = [&adds[..], &ends, &takes].concat();
        loop {
            let left = stats.points_left();
            self.console.say(format_args!("\n{}. Points left: {left}.", stat_line(stats)))?;
            let changed = match self.console.choose(entries.iter().cloned())? {
                Spending::Add(stat) => {
                    stats.raised(stat).filter(|_| left > 0).ok_or("No points are left.")
                }
                Spending::Reset => Ok(Stats::default()),
                Spending::Finish if left == 0 => return Ok(stats),
                Spending::Finish => Err("Spend all the points first."),
                Spending::TakeBack(stat) => stats.lowered(stat).ok_or("That stat has no points."),
            };
            match changed {
                Ok(changed) => stats = changed,
                Err(hint) => self.console.hint(hint)?,
            }
        }
    }

    /// The hero's `current` weapon stays on offer, even if it has left the list.
    fn ask_weapon(&self, weapons: &[Weapon], current: Option<&Weapon>) -> TermResult<Weapon> {
        self.console.say("\nChoose a weapon.")?;
        let offered = weapons.iter().chain(current.filter(|own| !weapons.contains(own)));
        self.console.choose(offered.map(|weapon| (words::weapon(weapon), weapon))).cloned()
    }

    /// Shows the summary, and returns the hero unless the player starts over.
    fn review(&self, mut hero: Hero) -> TermResult<Option<Hero>> {
        self.describe(&hero)?;
        loop {
            let verdicts = [
                ("Confirm", Verdict::Confirm),
                ("Start over", Verdict::StartOver),
                ("Change the look", Verdict::ChangeLook),
            ];
            let rating = self.rating_entry(Verdict::Rate);
            match self.console.choose(verdicts.into_iter().chain(rating))? {
                Verdict::Confirm => return Ok(Some(hero)),
                Verdict::StartOver => return Ok(None),
                Verdict::ChangeLook => {
                    let looks = HeroLook::ALL.map(|look| (look.name(), look));
                    hero = hero.with_look(self.console.choose(looks)?);
                    self.describe(&hero)?;
                }
                Verdict::Rate => self.rate(&hero)?,
            }
        }
    }

    /// A hero's summary.
    pub(super) fn describe(&self, hero: &Hero) -> TermResult {
        let (least, most) = duel_profile(hero, hero, Pace::Classic).damage_range();
        self.console.heading(hero.name())?;
        self.console.say_each([
            format!("{}.", stat_line(hero.stats())),
            format!("{}, which deals {least} to {most}.", words::weapon(hero.weapon())),
            format!("Created {}. Look: {}.", hero.created(), hero.look().name()),
        ])?;
        if is_quick_to_rate(&self.launch.lists.weapons) { self.rate(hero) } else { Ok(()) }
    }

    /// The menu entry that offers the rating, when the list is too long for the summary to hold it.
    pub(super) fn rating_entry<T>(&self, value: T) -> Option<(&'static str, T)> {
        let label = "Rate against all builds, which takes a moment";
        (!is_quick_to_rate(&self.launch.lists.weapons)).then_some((label, value))
    }

    pub(super) fn rate(&self, hero: &Hero) -> TermResult {
        match build_strength(hero.stats(), hero.weapon(), &self.launch.lists.weapons, Pace::Classic)
        {
            Ok(wins) => self
                .console
                .say(format_args!("Wins {} of classic duels against all builds.", percent(wins))),
            Err(error) => self.cannot(error),
        }
    }

    fn least_worn_look(&self) -> HeroLook {
        HeroLook::least_worn(self.saved_heroes().iter().map(Hero::look))
    }
}

/// Such as `STR 5 (+0), DEX 5 (+0), CON 0 (-5): HP 45, AC 15`, by the classic rules.
fn stat_line(stats: Stats) -> String {
    let each =
        Stat::ALL.map(|stat| format!("{stat} {} ({:+})", stats.get(stat), stats.modifier(stat)));
    let rules = Pace::Classic.rules();
    format!("{}: HP {}, AC {}", each.join(", "), rules.hp(stats), rules.armor(stats))
}
