//! The chances of damage dice.

use super::{assert_near, hero, weapon};
use crate::{
    content::{Hp, Pace},
    odds::{damage::face_sums, damage_spread, kill_chance},
    rules::duel_profile,
    state::AttackProfile,
};

/// An attack that hits half the time.
fn profile(str: u8, dice: &str) -> AttackProfile {
    let attacker = hero("Ada", [str, 5, 5 - str], weapon(dice, 4, 1));
    duel_profile(&attacker, &attacker, Pace::Classic)
}

#[test]
fn the_recurrence_agrees_with_adding_one_die_at_a_time() {
    for (count, sides) in [(1, 1), (1, 12), (2, 6), (3, 2), (100, 1), (100, 6), (4, 333)] {
        let mut chances = vec![1.0];
        for _ in 0..count {
            let below =
                |sum: usize| chances.iter().take(sum + 1).skip((sum + 1).saturating_sub(sides));
            chances = (0..chances.len() + sides - 1)
                .map(|sum| below(sum).sum::<f64>() / sides as f64)
                .collect();
        }
        let found: Vec<_> = face_sums(format!("{count}d{sides}").parse().unwrap()).collect();
        assert_eq!((found[0].0, found.len()), (count, chances.len()));
        for ((_, found), expected) in found.into_iter().zip(chances) {
            assert_near(found / expected, 1.0, 1e-10);
        }
    }
}

#[test]
fn weak_blows_pile_up_at_one() {
    assert_eq!(damage_spread(&profile(3, "1d4")), [(Hp(1), 0.75), (Hp(2), 0.25)]);
}

#[test]
fn huge_dice_are_grouped_into_at_most_forty_bars() {
    for (dice, bars) in [("1d40", 40), ("1d41", 21), ("100d1000+1000", 40), ("100d10-1000", 1)] {
        let spread = damage_spread(&profile(5, dice));
        assert_eq!(spread.len(), bars, "{dice}");
        assert!(spread.is_sorted_by(|a, b| a.0 < b.0));
        assert_near(spread.iter().map(|bar| bar.1).sum(), 1.0, 1e-9);
    }
}

#[test]
fn the_chance_to_kill_includes_the_roll_to_hit() {
    let attack = profile(5, "2d6");
    for (hp, rolls) in [(1, 36.0), (7, 21.0), (12, 1.0), (13, 0.0), (u16::MAX, 0.0)] {
        assert_near(kill_chance(&attack, Hp(hp)), 0.5 * rolls / 36.0, 1e-12);
    }
}
