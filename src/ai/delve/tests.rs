//! Every run ends, and the balance holds. The seeds here are few and the bands wide: they catch a
//! change that breaks the balance, and the [survey] one that shifts it.

mod runs;
mod survey;
mod tricks;

use self::{
    runs::{Batch, Run, percent},
    survey::{brisk, shares},
};
use super::*;
use crate::{
    ai::simulation::play_delve,
    content::{Hero, HeroClass, Modifier, Range, Stats, Terms, Weapon, delve::DelveRules},
    rules::{Host, Seed, Setup},
    state::{DelveEnding, Fate},
};

fn setup(party: Vec<(Hero, HeroClass)>) -> Setup {
    Setup::delve(party, Terms::default()).unwrap()
}

fn play_run(host: &mut Host, setup: &Setup, seed: Seed, policy: Policy) -> DelveEnding {
    host.begin(setup, seed);
    play_delve(host, policy, |_, _, _| ()).unwrap()
}

#[test]
fn thought_wins_where_mashing_loses_and_uses_every_move() {
    let play = |policy| -> Vec<Run> {
        let batch = |class| Batch::quick(10).of([4, 4, 2], "Longsword", class).play(policy);
        HeroClass::ALL.into_iter().flat_map(batch).collect()
    };
    let runs = play(Policy::Sensible);
    let [sensible, mash] = [&runs, &play(Policy::Mash)].map(|runs| percent(runs, Run::is_won));
    assert!((35..=85).contains(&sensible) && mash <= 10, "{sensible} and {mash}");
    assert!(brisk(&runs) > 50);
    let shares = shares(&runs);
    assert!((20.0..55.0).contains(&shares["attack"]), "{shares:?}");
    assert!(shares.iter().all(|(&name, &share)| name == "drink" || share > 1.0), "{shares:?}");
}

#[test]
fn every_party_finishes_under_every_policy_without_giving_up() {
    let weapons = [Weapon::standard(), &DelveRules::built_in().weapons].concat();
    let mut host = Host::default();
    for seed in 0..16 {
        let member = |(name, place): (&str, u64)| {
            let hero = Hero::random(name, &weapons, 2 * seed + place).unwrap();
            (hero, HeroClass::ALL[(seed >> (place + 1)) as usize % 4])
        };
        let party = [("Ada", 0), ("Bo", 1)].into_iter().take(1 + seed as usize % 2).map(member);
        let policy = Policy::ALL[seed as usize / 4];
        let ending = play_run(&mut host, &setup(party.collect()), Seed(seed), policy);
        assert_ne!(ending.fate, Fate::GaveUp, "seed {seed}");
    }
}

#[test]
fn a_run_ends_even_with_a_weapon_that_cannot_hit() {
    let useless = Weapon::new("Feather", "1d1".parse().unwrap(), Modifier(-100), Range(1)).unwrap();
    let hero = Hero::new("Ada", Stats::new(0, 10, 0).unwrap(), useless).unwrap();
    let setup = setup(vec![(hero, HeroClass::Thief)]);
    let mut host = Host::default();
    for (seed, policy) in (0..).zip(Policy::ALL) {
        play_run(&mut host, &setup, Seed(seed), policy);
        assert_eq!(Situation::of(&host.state()), Situation::Over);
    }
}

#[test]
fn policies_are_read_as_they_are_written() {
    assert_eq!(Policy::ALL.map(|policy| policy.to_string().parse()), Policy::ALL.map(Ok));
    assert_eq!("brave".parse::<Policy>(), Err("expected sensible, fight, run or mash"));
}
