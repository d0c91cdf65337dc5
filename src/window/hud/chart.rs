//! A duel's review, cut down to what a chart has room for, so that a long duel draws as fast as a
//! short one.

use crate::odds::{Point, Review};

/// A long curve is cut into this many stretches, of which each keeps its lowest and highest point.
const STRETCHES: usize = 60;
/// Only the costliest choices are marked.
const MOST_MARKS: usize = 30;

/// A review, with the points to plot: the round, and the chance in percent.
pub(super) struct Charted {
    pub(super) review: Review,
    pub(super) line: Vec<[f64; 2]>,
    pub(super) marks: Vec<[f64; 2]>,
}

impl Charted {
    pub(super) fn new(review: Review) -> Self {
        let plotted = |point: &Point| [point.round, point.first_wins * 100.0];
        let mut mistakes = review.mistakes.clone();
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        let marked = mistakes.iter().take(MOST_MARKS).map(|mistake| &review.curve[mistake.point]);
        let marks = marked.map(plotted).collect();
        Self { line: thinned(&review.curve).iter().map(plotted).collect(), marks, review }
    }

    /// How far the duel has come once `shown` events have been played.
    pub(super) fn round_after(&self, shown: usize) -> Option<f64> {
        let curve = &self.review.curve;
        curve[..curve.partition_point(|point| point.event < shown)].last().map(|point| point.round)
    }
}

fn thinned(curve: &[Point]) -> Vec<Point> {
    let by_chance = |one: &&Point, other: &&Point| one.first_wins.total_cmp(&other.first_wins);
    if curve.len() <= 2 * STRETCHES {
        return curve.to_vec();
    }
    let extremes = curve
        .chunks(curve.len().div_ceil(STRETCHES))
        .flat_map(|stretch| [stretch.iter().min_by(by_chance), stretch.iter().max_by(by_chance)]);
    let mut kept: Vec<Point> =
        extremes.chain([curve.first(), curve.last()]).flatten().copied().collect();
    kept.sort_by_key(|point| point.event);
    kept.dedup();
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_curve_keeps_its_ends_and_its_peaks() {
        let chance = |event| match event {
            4_321 => 0.9,
            7_777 => 0.1,
            _ => 0.4 + (event % 7) as f64 / 50.0,
        };
        let point = |event| Point { event, round: event as f64, first_wins: chance(event) };
        let curve: Vec<Point> = (0..10_000).map(point).collect();
        let kept = thinned(&curve);
        assert!(kept.len() <= 2 * STRETCHES + 2 && kept.is_sorted_by_key(|point| point.event));
        assert!([0, 4_321, 7_777, 9_999].into_iter().all(|event| kept.contains(&point(event))));
        assert_eq!(thinned(&curve[..100]), curve[..100]);
    }
}
