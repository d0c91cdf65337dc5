//! A FIGHTER argument: a hero's name, or `[Name=]STR/DEX/CON:Weapon`.

use crate::{
    content::{BUILT_IN, Hero, HeroError, HeroLook, Name, Stat, Stats, StatsError, Weapon, quoted},
    store::Store,
};

/// The most weapons that an error lists.
const WEAPONS_NAMED: usize = 12;

/// An argument that is no fighter.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("invalid fighter {}: {problem}", quoted(.argument))]
pub(super) struct FighterError {
    argument: String,
    problem: Problem,
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum Problem {
    #[error(
        "no hero has that name, and it is not [Name=]STR/DEX/CON:Weapon, as in Ada=5/5/0:Longsword"
    )]
    Unknown,
    #[error("unknown weapon {}; expected one of {known}", quoted(.asked))]
    Weapon { asked: String, known: String },
    #[error(transparent)]
    Stats(#[from] StatsError),
    #[error(transparent)]
    Hero(#[from] HeroError),
}

/// The heroes that `arguments` stand for, in their order. Builds take their weapon from `weapons`.
pub(super) fn heroes(
    arguments: &[impl AsRef<str>],
    store: &Store,
    weapons: &[Weapon],
) -> Result<Vec<Hero>, FighterError> {
    let saved = store.heroes().into_iter().map(|saved| saved.hero);
    resolve(arguments, &saved.chain(BUILT_IN.heroes.clone()).collect::<Vec<_>>(), weapons)
}

fn resolve(
    arguments: &[impl AsRef<str>],
    known: &[Hero],
    weapons: &[Weapon],
) -> Result<Vec<Hero>, FighterError> {
    let arguments: Vec<&str> = arguments.iter().map(AsRef::as_ref).collect();
    // The spelling first, because two saved heroes may have names that only look the same.
    let called = |name: &str| {
        let spelled = known.iter().find(|hero| hero.name().is_spelled(name));
        spelled.or_else(|| known.iter().find(|hero| hero.name().is(name)))
    };
    let is_given = |look: HeroLook| {
        let mut names = arguments.iter().filter_map(|argument| Build::split(argument)?.name);
        names.any(|name| Name::of_hero(name).is_ok_and(|name| name.is(look.name())))
    };
    let is_worn =
        |look| arguments.iter().filter_map(|each| called(each)).any(|hero| hero.look() == look);
    // A build gets a look that nobody else here has, and unless it is named, that look's name.
    let mut looks: Vec<HeroLook> =
        HeroLook::ALL.into_iter().filter(|&look| !is_worn(look) && !is_given(look)).collect();
    looks.sort_by_key(|look| called(look.name()).is_some());
    let mut looks = looks.into_iter();

    let hero = |&argument: &&str| match called(argument) {
        Some(hero) => Ok(hero.clone()),
        None => Build::split(argument)
            .ok_or(Problem::Unknown)
            .and_then(|build| build.hero(looks.next().unwrap_or_default(), weapons))
            .map_err(|problem| FighterError { argument: argument.to_owned(), problem }),
    };
    arguments.iter().map(hero).collect()
}

/// The parts of a build, not yet checked.
struct Build<'a> {
    name: Option<&'a str>,
    stats: [&'a str; 3],
    weapon: &'a str,
}

impl<'a> Build<'a> {
    /// Names may hold `=`, `/` and `:` too, so the stats are found by their shape.
    fn split(text: &'a str) -> Option<Self> {
        text.match_indices(':').find_map(|(colon, _)| {
            let (before, weapon) = (&text[..colon], &text[colon + 1..]);
            let (name, stats) =
                before.rsplit_once('=').map_or((None, before), |(name, stats)| (Some(name), stats));
            let stats: [&str; 3] = stats.split('/').collect::<Vec<_>>().try_into().ok()?;
            let is_number = |stat: &&str| stat.contains(|each: char| each.is_ascii_digit());
            stats.iter().any(is_number).then_some(Self { name, stats, weapon })
        })
    }

    fn hero(&self, look: HeroLook, weapons: &[Weapon]) -> Result<Hero, Problem> {
        let [str, dex, con] = Stat::ALL.map(|stat| {
            self.stats[stat as usize].trim().parse().map_err(|_| StatsError::OutOfRange(stat))
        });
        let stats = Stats::new(str?, dex?, con?)?;
        let unknown = || Problem::Weapon { asked: self.weapon.into(), known: some_names(weapons) };
        let weapon = Weapon::named(weapons, self.weapon).ok_or_else(unknown)?;
        Ok(Hero::new(self.name.unwrap_or(look.name()), stats, weapon.clone())?.with_look(look))
    }
}

fn some_names(weapons: &[Weapon]) -> String {
    let names = weapons.iter().take(WEAPONS_NAMED).map(|weapon| weapon.name().as_str());
    let more = (weapons.len() > WEAPONS_NAMED).then_some("…");
    names.chain(more).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select, test_runner::RngSeed};

    use super::*;

    fn parse(arguments: &[&str]) -> Result<Vec<Hero>, FighterError> {
        resolve(arguments, &BUILT_IN.heroes, Weapon::standard())
    }

    #[test]
    fn two_fighters_never_look_alike_or_share_a_default_name() {
        for other in [
            "5/5/0:Dagger",
            "brannoch",
            "Sigrun",
            "Knight=5/5/0:Dagger",
            "Knight\u{200b}=5/5/0:Dagger",
        ] {
            let [first, second] = &parse(&["5/5/0:Dagger", other]).unwrap()[..] else { panic!() };
            assert_ne!(first.look(), second.look(), "{other}");
            assert!(!first.name().is(second.name().as_str()), "{other}");
        }
    }

    #[test]
    fn a_known_name_wins_even_if_it_reads_as_a_build() {
        let odd = Hero::random("5/5/0:Dagger", Weapon::standard(), 1).unwrap();
        let known = [odd];
        assert_eq!(resolve(&["5/5/0:dagger"], &known, Weapon::standard()).unwrap(), known);
    }

    #[test]
    fn of_two_heroes_whose_names_look_the_same_the_spelling_decides() {
        let names = ["Ada", "Ada\u{200b}"];
        let known = names.map(|name| Hero::random(name, Weapon::standard(), 1).unwrap());
        assert_eq!(resolve(&names, &known, &[]).unwrap(), known);
        assert_eq!(resolve(&["ada"], &known[1..], &[]).unwrap(), known[1..]);
    }

    #[test]
    fn each_mistake_is_named() {
        for (argument, expected) in [
            ("Nobody", "no hero has that name"),
            ("5/5:Dagger", "no hero has that name"),
            ("5/5/1:Dagger", "add up to 10, not 11"),
            ("5/-1/6:Dagger", "DEX must be from 0 to 10"),
            ("5/5/0:Spoon", "unknown weapon \"Spoon\"; expected one of Greataxe,"),
            ("=5/5/0:Dagger", "at least one character"),
        ] {
            let message = parse(&[argument]).unwrap_err().to_string();
            assert!(message.contains(expected) && message.contains(argument), "{message}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_hero_is_read_back_from_its_build(
            name in "[a-zé=:/勇]{1,24}",
            stats in select(Stats::all_splits().collect::<Vec<_>>()),
            weapon in select(Weapon::standard()),
        ) {
            let written = Hero::new(&name, stats, weapon)?;
            let read = parse(&[&format!("{name}={}", written.build().to_uppercase())])?.remove(0);
            prop_assert_eq!((read.name(), read.build()), (written.name(), written.build()));
        }

        #[test]
        fn any_text_gives_a_legal_hero_or_a_safe_message(
            text in "(.{0,3}=)?[0-9+-]{0,2}/[0-9]{1,3}/[0-9\u{1b}]?:(Dagger|.{0,3})|(?s:.{0,20})",
        ) {
            match parse(&[&text]) {
                Ok(heroes) => prop_assert!(heroes[0].stats().fully_spent().is_ok()),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
    }
}
