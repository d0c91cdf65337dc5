//! Random amounts, such as damage or gold, that matter only up to some cap.

/// The chance of each amount from 0 to a cap. The cap stands for all greater amounts too.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Amounts(Vec<f64>);

impl Amounts {
    /// Gathers outcomes, each an amount and its chance.
    pub(super) fn new(cap: u16, outcomes: impl IntoIterator<Item = (u16, f64)>) -> Self {
        let mut chances = vec![0.0; usize::from(cap) + 1];
        for (amount, chance) in outcomes {
            chances[usize::from(amount.min(cap))] += chance;
        }
        Self(chances)
    }

    /// The chances in the order of their amounts, from 0 to the cap.
    pub(super) fn chances(&self) -> &[f64] {
        &self.0
    }

    fn cap(&self) -> u16 {
        (self.0.len() - 1) as u16
    }

    /// Each amount that can happen, and its chance.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (u16, f64)> {
        let possible = self.0.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
        possible.map(|(amount, &chance)| (amount as u16, chance))
    }

    /// This amount with some `chance`, and otherwise nothing.
    pub(super) fn sometimes(&self, chance: f64) -> Self {
        let mut chances: Vec<f64> = self.0.iter().map(|each| each * chance).collect();
        chances[0] += 1.0 - chance;
        Self(chances)
    }

    /// The sum of `draws` independent draws. Halving keeps a million of them instant.
    pub(super) fn times(&self, draws: usize) -> Self {
        match draws {
            0 => Self::new(self.cap(), [(0, 1.0)]),
            1 => self.clone(),
            _ => {
                let half = self.times(draws / 2);
                let even = half.plus(&half);
                if draws.is_multiple_of(2) { even } else { even.plus(self) }
            }
        }
    }

    fn plus(&self, other: &Self) -> Self {
        let sums = self.outcomes().flat_map(|(amount, chance)| {
            other.outcomes().map(move |(more, also)| (amount.saturating_add(more), chance * also))
        });
        Self::new(self.cap(), sums)
    }

    /// The chance of the cap or more.
    pub(super) fn reaches_cap(&self) -> f64 {
        // Rounding errors grow with each doubling in the cap's own entry, and fade in the others.
        match self.0.split_last() {
            Some((&at_cap, below)) if at_cap > 0.5 => 1.0 - below.iter().sum::<f64>(),
            Some((&at_cap, _)) => at_cap,
            None => 0.0,
        }
    }

    /// The mean, where nothing counts for more than the cap.
    pub(super) fn mean(&self) -> f64 {
        self.outcomes().map(|(amount, chance)| f64::from(amount) * chance).sum()
    }
}
