//! The chances of damage dice.

use super::amounts::Amounts;
use crate::{
    content::{DamageDice, Hp},
    state::{AttackProfile, Damage},
};

/// The most bars that a chart of damage has.
const MOST_BARS: u16 = 40;

/// Each sum that the faces can show, ascending, and its chance.
///
/// The ways to roll `k` above the least sum are the coefficients of `((1 − xˢ) / (1 − x))ⁿ`, for
/// `n` dice of `s` sides. Differentiating that gives each coefficient from three earlier ones, so
/// 100d1000 takes 50,000 steps where adding one die at a time would take five million.
pub(super) fn face_sums(dice: DamageDice) -> impl Iterator<Item = (i32, f64)> {
    let (least, most) = dice.faces();
    let span = most.abs_diff(least) as usize;
    let (n, s, sides) = (f64::from(dice.count()), f64::from(dice.sides()), dice.sides().into());

    // The second half mirrors the first, and the recurrence is stable only while the ways grow.
    let mut ways = vec![1.0; span / 2 + 1];
    for above in 1..ways.len() {
        let earlier = |by: usize| above.checked_sub(by).map_or(0.0, |index| ways[index]);
        let k = above as f64;
        ways[above] = ((k - 1.0 + n) * earlier(1)
            + (k - s - n * s) * earlier(sides)
            + (n * s - n + s + 1.0 - k) * earlier(sides + 1))
            / k;
    }
    let rolls = s.powi(dice.count().into());
    (least..=most)
        .zip(0..)
        .map(move |(sum, above)| (sum, ways[usize::min(above, span - above)] / rolls))
}

/// What a hit can deal, ascending, with repeats where several rolls deal the same.
fn hits(profile: &AttackProfile) -> impl Iterator<Item = (Hp, f64)> {
    face_sums(profile.arms.damage).map(|(faces, chance)| (profile.damage(faces).total(), chance))
}

/// The damage of a hit, to a target who has at most `hp` to lose.
pub(super) fn hit_damage(profile: &AttackProfile, hp: Hp) -> Amounts {
    Amounts::new(hp.0, hits(profile).map(|(damage, chance)| (damage.0, chance)))
}

/// The damage of a hit as the bars of a chart, ascending. A wide spread is grouped into equal bars,
/// each named by its least damage.
pub(crate) fn damage_spread(profile: &AttackProfile) -> Vec<(Hp, f64)> {
    let (least, most) = profile.damage_range();
    let width = (most - least).0 / MOST_BARS + 1;
    let mut bars: Vec<(Hp, f64)> =
        (least.0..=most.0).step_by(width.into()).map(|damage| (Hp(damage), 0.0)).collect();
    for (damage, chance) in hits(profile) {
        bars[usize::from((damage - least).0 / width)].1 += chance;
    }
    bars
}

/// The chance that one attack hits, and takes all of `hp`.
pub(crate) fn kill_chance(profile: &AttackProfile, hp: Hp) -> f64 {
    let kills = |hp| hit_damage(profile, hp).reaches_cap();
    if profile.critical_faces == 0 {
        return profile.hit_chance() * kills(hp);
    }
    let extra = profile.extra + Damage { critical: true, ..profile.damage(0) }.critical_bonus();
    let critical = hit_damage(&AttackProfile { extra, ..*profile }, hp).reaches_cap();
    let share = f64::from(profile.critical_faces) / 20.0;
    (profile.hit_chance() - share) * kills(hp) + share * critical
}
