//! Rough worths of blows, fights and heroes. They guide choices, so they are quick and not exact.

use crate::{
    content::{Hp, Range, delve::DelveRules},
    rules::combat::attack,
    state::{AttackProfile, Blow, FightView, Fighter, Sheet},
};

/// The share of a blow that is wasted on average, because the last one overshoots.
const OVERKILL: f64 = 0.45;
/// The share of a slower foe's blows that still land on a hero who keeps away.
const KEPT_AT_BAY: f64 = 0.6;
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

/// What one attack of `foe` costs `hero` on average, wherever they stand.
pub(super) fn threat(fight: &FightView, foe: &Fighter, hero: &Fighter, blow: Blow) -> f64 {
    mean_attack(&fight.attack_profile(foe, hero, blow))
}

/// The attacks that `hero` needs to put `foe` down for good.
pub(super) fn attacks_to_slay(fight: &FightView, hero: &Fighter, foe: &Fighter) -> f64 {
    let profile = fight.attack_profile(hero, foe, Blow::Action);
    let again = foe.second_wind().map(|hp| attacks_to_deal(&profile, hp));
    attacks_to_deal(&profile, foe.hp()) + again.unwrap_or(0.0)
}

/// How far from where it stands a fighter can strike on its next turn, on open ground.
pub(super) fn striking_distance(fighter: &Fighter) -> Range {
    Range(fighter.speed.0) + fighter.arms().range
}

/// What fighting to the end is likely to take.
pub(super) struct Estimate {
    pub(super) rounds: f64,
    /// The HP that the party loses.
    pub(super) loss: f64,
}

impl Estimate {
    /// Supposes that the party slays first whatever does most harm for the time that it takes.
    pub(super) fn of<'a>(fight: &'a FightView, hero: &Fighter) -> Self {
        let party = fight.fighters.iter().filter(|ally| ally.side == hero.side).count() as f64;
        let harm_and_rounds = |foe: &'a Fighter<'a>| {
            let outpaced =
                hero.arms().range > foe.arms().range && hero.speed > foe.speed && party < 2.0;
            let share = if outpaced { KEPT_AT_BAY } else { 1.0 };
            let harm = share * threat(fight, foe, hero, Blow::Action);
            (harm, attacks_to_slay(fight, hero, foe) / party, foe)
        };
        let mut foes: Vec<_> = fight.foes(hero).map(harm_and_rounds).collect();
        foes.sort_by(|a, b| (b.0 / b.1).total_cmp(&(a.0 / a.1)));

        let reach = Range(hero.steps().0) + hero.arms().range;
        let strikes_now = attack::check_ready(hero).is_ok()
            && fight.foes(hero).any(|foe| hero.at.distance(foe.at) <= reach);
        let mut estimate = Self { rounds: if strikes_now { 0.0 } else { 1.0 }, loss: 0.0 };
        for (harm, rounds, foe) in foes {
            estimate.rounds += rounds;
            let is_far = foe.at.distance(hero.at) > striking_distance(foe);
            estimate.loss += harm * (estimate.rounds - if is_far { 2.0 } else { 1.0 }).max(0.0);
        }
        estimate
    }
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
