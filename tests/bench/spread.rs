//! A figure from several runs, as its median with its range.

/// How often each figure is measured.
pub const RUNS: usize = 5;

/// Such as "64 (61 to 66)", with so many `decimals`.
pub fn spread(mut figures: [f64; RUNS], decimals: usize) -> String {
    figures.sort_by(f64::total_cmp);
    let [least, median, most] = [0, RUNS / 2, RUNS - 1].map(|place| figures[place]);
    format!("{median:.decimals$} ({least:.decimals$} to {most:.decimals$})")
}
