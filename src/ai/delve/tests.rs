//! Every run ends, and the balance holds. The seeds here are few and the bands wide: they catch a
//! change that breaks the balance, and the [survey] one that shifts it.

mod survey;

use rayon::prelude::*;

use super::*;
use crate::{
    ai::simulation::play_delve,
    content::{BUILT_IN, Class, Hero, Modifier, Range, Stats, Weapon, delve::DelveRules},
    rules::{Host, Scenario, Seed, Setup},
    state::{DelveEnding, Fate},
};

const SEEDS: u64 = 160;

fn setup(party: Vec<(Hero, Class)>) -> Setup {
    Scenario::Delve { party }.try_into().unwrap()
}

fn play_run(host: &mut Host, setup: &Setup, seed: Seed, policy: Policy) -> DelveEnding {
    host.begin(setup, seed);
    play_delve(host, policy).unwrap()
}

fn fates(setup: &Setup, policy: Policy) -> Vec<Fate> {
    let play = |host: &mut Host, seed| play_run(host, setup, Seed(seed), policy).fate;
    (0..SEEDS).into_par_iter().map_init(Host::default, play).collect()
}

/// The share of `items` that count, to the nearest whole percent.
fn percent<T: Copy>(items: &[T], counts: impl Fn(T) -> bool) -> usize {
    let counted = items.iter().filter(|&&item| counts(item)).count();
    (100 * counted + items.len() / 2) / items.len()
}

fn wins(hero: &Hero, class: Class, policy: Policy) -> usize {
    percent(&fates(&setup(vec![(hero.clone(), class)]), policy), Fate::is_victory)
}

#[test]
fn sense_beats_both_baselines_and_either_class_and_either_ending_is_viable() {
    let hero = &BUILT_IN.heroes[0];
    let fates = fates(&setup(vec![(hero.clone(), Class::Warrior)]), Policy::Sensible);
    let sensible = percent(&fates, Fate::is_victory);
    assert!((35..=68).contains(&sensible), "{sensible}");
    for fate in [Fate::PaidFee, Fate::BeatProfessor] {
        assert!(percent(&fates, |each| each == fate) >= 5, "{fate:?}");
    }
    for policy in [Policy::Fight, Policy::Run] {
        assert!(wins(hero, Class::Warrior, policy) + 10 <= sensible, "{policy}");
    }
    assert!(wins(hero, Class::Thief, Policy::Sensible).abs_diff(sensible) <= 15);
}

#[test]
fn no_stat_dominates() {
    let rates = [(6, 2, 2), (2, 6, 2), (2, 2, 6)].map(|(str, dex, con)| {
        let (stats, weapon) = (Stats::new(str, dex, con).unwrap(), BUILT_IN.heroes[0].weapon());
        wins(&Hero::new("Ada", stats, weapon.clone()).unwrap(), Class::Warrior, Policy::Sensible)
    });
    assert!(rates.iter().all(|a| rates.iter().all(|b| a.abs_diff(*b) <= 25)), "{rates:?}");
}

#[test]
fn every_party_finishes_under_every_policy_without_giving_up() {
    let weapons = [Weapon::standard(), &DelveRules::built_in().weapons].concat();
    let mut host = Host::default();
    for seed in 0..120 {
        let member = |(name, place): (&str, u64)| {
            let hero = Hero::random(name, &weapons, 2 * seed + place).unwrap();
            (hero, Class::ALL[(seed >> (place + 1)) as usize % 2])
        };
        let party = [("Ada", 0), ("Bo", 1)].into_iter().take(1 + seed as usize % 2).map(member);
        let policy = Policy::ALL[seed as usize % 3];
        let ending = play_run(&mut host, &setup(party.collect()), Seed(seed), policy);
        assert_ne!(ending.fate, Fate::GaveUp, "seed {seed}");
    }
}

#[test]
fn a_run_ends_even_with_a_weapon_that_cannot_hit() {
    let useless = Weapon::new("Feather", "1d1".parse().unwrap(), Modifier(-100), Range(1)).unwrap();
    let hero = Hero::new("Ada", Stats::new(0, 10, 0).unwrap(), useless).unwrap();
    let setup = setup(vec![(hero, Class::Thief)]);
    let mut host = Host::default();
    for (seed, policy) in (0..).zip(Policy::ALL) {
        play_run(&mut host, &setup, Seed(seed), policy);
        assert_eq!(Situation::of(&host.state()), Situation::Over);
    }
}

#[test]
fn policies_are_read_as_they_are_written() {
    assert_eq!(Policy::ALL.map(|policy| policy.to_string().parse()), Policy::ALL.map(Ok));
    assert_eq!("brave".parse::<Policy>(), Err("expected sensible, fight or run"));
}
