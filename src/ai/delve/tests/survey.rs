//! Measures the shape of runs, which `simulate delve` does not report, for `docs/delve.md`.

use std::collections::{BTreeMap, BTreeSet};

use super::runs::{Batch, Run, percent};
use crate::{
    ai::delve::Policy,
    content::{
        Difficulty,
        HeroClass::{self, Warrior},
    },
    state::Fate,
};

const USUAL: [u8; 3] = [4, 4, 2];
const WEAPONS: [&str; 7] =
    ["Greataxe", "Longsword", "Warhammer", "Shortsword", "Dagger", "Spear", "Bow"];

/// Each action's share, in percent, of the actions of the heroes who had it.
pub(super) fn shares(runs: &[Run]) -> BTreeMap<&str, f64> {
    let mut counts: BTreeMap<&str, (u32, u32)> = BTreeMap::new();
    for (taken, held) in runs.iter().flat_map(|run| &run.actions) {
        for each in held {
            let (uses, chances) = counts.entry(each).or_default();
            (*uses, *chances) = (*uses + u32::from(each == taken), *chances + 1);
        }
    }
    counts
        .into_iter()
        .map(|(name, (uses, chances))| (name, 100.0 * f64::from(uses) / f64::from(chances)))
        .collect()
}

/// The percentage of the fights that were not fled and lasted 3 to 6 rounds.
pub(super) fn brisk(runs: &[Run]) -> usize {
    let fought = runs.iter().flat_map(|run| &run.fights).filter(|&&(_, fled)| !fled);
    percent(fought, |(rounds, _)| (3..=6).contains(rounds))
}

fn report(name: &str, runs: &[Run]) {
    let [paid, beaten] = [Fate::PaidFee, Fate::BeatProfessor]
        .map(|fate| percent(runs, |run| run.ending.fate == fate));
    let fights = || runs.iter().flat_map(|run| &run.fights);
    let rounds =
        fights().map(|&(rounds, _)| f64::from(rounds)).sum::<f64>() / fights().count() as f64;
    let ends: BTreeSet<&String> =
        runs.iter().filter(|run| !run.is_won()).map(|run| &run.end).collect();
    let deaths: Vec<String> = ends
        .iter()
        .map(|&end| format!("{end} {}%", percent(runs, |run| !run.is_won() && run.end == *end)))
        .collect();
    let won: Vec<&Run> = runs.iter().filter(|run| run.is_won()).collect();
    let shared =
        won.windows(2).flat_map(|two| two[0].relics.iter().map(|id| two[1].relics.contains(id)));
    let [held, fought, turns] =
        [|it: &Run| it.relics.len(), |it: &Run| it.fights.len(), |it: &Run| it.actions.len()]
            .map(|count| won.iter().map(|run| count(run)).sum::<usize>() / won.len().max(1));
    let dragged = percent(runs, |run| run.fights.iter().any(|&(rounds, _)| rounds > 12));
    let longest = runs.iter().map(|run| run.longest_thought).max().unwrap();
    println!(
        "{name}: won {}% (paid {paid}%, beat him {beaten}%), lost at {}, fled {}% of fights, \
         {rounds:.1} rounds, 3 to 6 rounds {}%, runs with one of over 12 {dragged}%, \
         longest thought {longest:.0?}",
        percent(runs, Run::is_won),
        deaths.join(", "),
        percent(fights(), |&(_, fled)| fled),
        brisk(runs),
    );
    let shared = percent(shared, |is_shared| is_shared);
    println!(
        "    a won run: {fought} fights, {turns} actions, {held} relics, {shared}% of them in the next too"
    );
    let shares: Vec<String> =
        shares(runs).iter().map(|(name, share)| format!("{name} {share:.1}")).collect();
    println!("    {}", shares.join(", "));
    assert!(runs.iter().all(|run| run.ending.fate != Fate::GaveUp));
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_classes() {
    let batch = Batch::long();
    for class in HeroClass::ALL {
        for policy in [Policy::Sensible, Policy::Mash] {
            report(
                &format!("{class:?}, {policy}"),
                &batch.of(USUAL, "Longsword", class).play(policy),
            );
        }
    }
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_pairs() {
    for policy in [Policy::Sensible, Policy::Mash] {
        report(&format!("Both, {policy}"), &Batch::long().paired().play(policy));
    }
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_policies() {
    for policy in [Policy::Fight, Policy::Run] {
        report(&policy.to_string(), &Batch::long().play(policy));
    }
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_weapons() {
    for weapon in WEAPONS {
        report(weapon, &Batch::long().of(USUAL, weapon, Warrior).play(Policy::Sensible));
    }
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_stats() {
    for stats in [[6, 2, 2], [2, 6, 2], [2, 2, 6]] {
        report(
            &format!("{stats:?}"),
            &Batch::long().of(stats, "Longsword", Warrior).play(Policy::Sensible),
        );
    }
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_difficulties() {
    for difficulty in Difficulty::all() {
        report(
            &difficulty.to_string(),
            &Batch { difficulty, ..Batch::long() }.play(Policy::Sensible),
        );
    }
}

#[test]
#[ignore = "plays many runs"]
fn survey_of_the_warrior() {
    report("Warrior", &Batch::long().play(Policy::Sensible));
}
