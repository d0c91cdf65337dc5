//! Rating and ranking builds.

use std::{collections::HashSet, sync::atomic::AtomicUsize};

use super::{ada_and_bo, assert_near, hero, standard, weapon};
use crate::{
    content::{Pace, Stats, Weapon},
    odds::{balance, build_strength, even_foe, is_quick_to_rate, odds},
    rules::Seed,
};

#[test]
fn the_nimble_greataxe_has_its_known_strength() {
    let (stats, axe) = (Stats::new(0, 10, 0).unwrap(), standard("Greataxe"));
    assert_near(
        build_strength(stats, &axe, Weapon::standard(), Pace::Classic).unwrap(),
        0.945_682,
        1e-6,
    );
}

#[test]
fn the_ranking_agrees_with_rating_each_build_alone() {
    let (weapons, progress) = ([weapon("2d6", -6, 1)], AtomicUsize::new(0));
    let ranking = balance(&weapons, Pace::Quick, &progress).unwrap();
    assert_eq!((ranking.len(), progress.into_inner()), (66, 66));
    assert!(ranking.is_sorted_by(|a, b| a.win >= b.win));
    for build in ranking {
        let alone = build_strength(build.stats, &build.weapon, &weapons, Pace::Quick).unwrap();
        assert_near(build.win, alone, 1e-9);
    }
}

#[test]
fn weapons_with_the_same_odds_are_solved_once_and_each_counted() {
    let ([ada, _], sling) = (ada_and_bo(), weapon("1d4", 2, 5));
    let weapons = [weapon("1d4", 2, 1), weapon("1d4+1", 2, 1), weapon("1d4", 3, 1), sling.clone()];
    let against = |weapons: &[Weapon]| {
        build_strength(ada.stats(), ada.weapon(), weapons, Pace::Quick).unwrap()
    };
    assert_near(against(&weapons), weapons.chunks(1).map(against).sum::<f64>() / 4.0, 1e-12);
    let many = vec![sling; 10_000];
    assert!(is_quick_to_rate(&many));
    assert_near(against(&many), against(&weapons[..1]), 1e-12);
}

#[test]
fn too_many_weapons_are_refused_before_any_work() {
    let weapons: Vec<_> = (1..=301).map(|sides| weapon(&format!("1d{sides}"), 0, 1)).collect();
    let progress = AtomicUsize::new(0);
    assert!(is_quick_to_rate(&weapons[..20]) && !is_quick_to_rate(&weapons[..21]));
    assert!(!is_quick_to_rate(&[weapon("100d1000", 0, 1)]));
    let refusal = balance(&weapons[..31], Pace::Classic, &progress).unwrap_err().to_string();
    assert!(refusal.contains("31 weapons") && refusal.contains("at most 30"), "{refusal}");
    assert_eq!(progress.into_inner(), 0);
    assert!(build_strength(Stats::NEUTRAL, &weapons[0], &weapons, Pace::Classic).is_err());
}

#[test]
fn even_foes_are_even_varied_and_distinct_from_the_hero() {
    let edda = hero("EDDA", [4, 4, 2], standard("Longsword"));
    let mut builds = HashSet::new();
    for seed in 0..20 {
        let foe = even_foe(&edda, Weapon::standard(), Pace::Quick, Seed(seed)).unwrap();
        assert_near(odds(&edda, &foe, Pace::Quick)[0].win, 0.5, 0.02);
        assert!(!foe.name().is("Edda") && foe.look() != edda.look());
        builds.insert(foe.build());
    }
    assert!(builds.len() > 3, "{builds:?}");
}

#[test]
fn no_foe_is_offered_when_no_duel_could_start() {
    let useless = weapon("1d6", -100, 1);
    let ada = hero("Ada", [5, 5, 0], useless.clone());
    assert_eq!(even_foe(&ada, &[useless], Pace::Quick, Seed(1)), None);
    assert_eq!(even_foe(&ada_and_bo()[0], &[], Pace::Quick, Seed(1)), None);
}
