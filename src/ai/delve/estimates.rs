//! Rough worths of heroes and their weapons. They guide the choices between fights,
//! so they are quick and not exact.

use crate::{
    content::{Hp, Range, delve::DelveRules},
    state::{AttackProfile, Sheet},
};

/// The share of a blow that is wasted on average, because the last one overshoots.
const OVERKILL: f64 = 0.45;
/// What striking from afar is worth, as a factor on the damage dealt.
const REACH_WORTH: f64 = 1.05;

pub(super) fn points(hp: Hp) -> f64 {
    hp.0.into()
}

fn mean_hit(profile: &AttackProfile) -> f64 {
    let (least, most) = profile.damage_range();
    points(least).midpoint(points(most))
}

fn mean_attack(profile: &AttackProfile) -> f64 {
    profile.hit_chance() * mean_hit(profile)
}

/// The attacks that it takes to deal `hp`. It stays finite for one who cannot hit.
fn attacks_to_deal(profile: &AttackProfile, hp: Hp) -> f64 {
    (points(hp) / mean_hit(profile) + OVERKILL).max(1.0) / profile.hit_chance().max(0.01)
}

/// How many of Delve's monsters a hero could slay before falling, up to a constant factor.
pub(super) fn combat_rating(hero: &Sheet, rules: &DelveRules) -> f64 {
    let attack = hero.base_attack();
    let (mut attacks, mut harm) = (0.0, f64::EPSILON);
    for monster in &rules.catalog.monsters {
        let blow = AttackProfile { armor: monster.armor, ..attack };
        attacks += attacks_to_deal(&blow, monster.hp);
        harm +=
            mean_attack(&AttackProfile::plain(monster.stats, monster.weapon.arms(), hero.armor));
    }
    let reach = if attack.arms.range > Range(1) { REACH_WORTH } else { 1.0 };
    reach * points(hero.health.max) / (attacks * harm)
}
