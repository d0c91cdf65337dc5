//! The solver: the chance to win at every pair of HP, when both fighters play their best.
//!
//! A wound leads to lower HP, which is solved already. A miss leads to the foe's turn at the same
//! HP, so the two fighters' chances there are a pair of linear equations, solved in closed form.
//!
//! Pairs with the same sum of HP form a diagonal, and never lead to one another. So the table is
//! filled a diagonal at a time, in plain loops over slices that the compiler vectorises.

use std::ops::Range;

use super::amounts::Amounts;
use crate::content::Hp;

/// Consecutive amounts of damage that are equally likely. A single die is one run, or two.
#[derive(Clone, Copy)]
struct Run {
    least: usize,
    /// One more than the most.
    end: usize,
    chance: f64,
}

/// One way to spend a turn, kept up until the foe is wounded or gets to act.
pub(super) struct Strategy {
    /// The chance that the foe is wounded first.
    wounds: f64,
    /// The chance that the foe gets to act first.
    passes: f64,
    /// The wounds that the foe could survive.
    runs: Vec<Run>,
}

impl Strategy {
    /// One attack that deals `damage`, after which the foe acts.
    pub(super) fn attack(damage: &Amounts) -> Self {
        Self::wounding(damage, 1.0)
    }

    /// A disarm that succeeds with some `chance`. The free attacks then deal `damage`, and the
    /// disarmer is the next to act.
    pub(super) fn disarm(chance: f64, damage: &Amounts) -> Self {
        let harmless = damage.chances()[0];
        if harmless == 1.0 {
            return Self::NEVER;
        }
        // A success without a wound leads back to the same choice, any number of times.
        Self::wounding(damage, chance / (1.0 - chance * harmless))
    }

    /// A strategy that always loses, and so is never chosen.
    pub(super) const NEVER: Self = Self { wounds: 0.0, passes: 0.0, runs: Vec::new() };

    fn wounding(damage: &Amounts, tries: f64) -> Self {
        let chances = damage.chances();
        let survivable = chances.get(1..chances.len() - 1).unwrap_or_default();
        let mut end = 1;
        let runs = survivable.chunk_by(|a, b| a == b).map(|equals| {
            let least = end;
            end += equals.len();
            Run { least, end, chance: equals[0] * tries }
        });
        let wounds = (1.0 - chances[0]) * tries;
        Self { wounds, passes: 1.0 - wounds, runs: runs.filter(|run| run.chance > 0.0).collect() }
    }
}

/// How one strategy has fared on the last few diagonals.
struct Ledger<'a> {
    strategy: &'a Strategy,
    /// The fighter's own most HP.
    width: usize,
    /// A power of two, greater than any wound that is looked back over.
    depth: usize,
    /// A ring of `depth` diagonals, each by the fighter's own HP. An entry is the chance to lose
    /// after wounding the foe down to here, plus the same for every lower HP of the foe's. So a
    /// whole run of damage takes one subtraction.
    losses: Vec<f64>,
    /// On the present diagonal: the chance to wound the foe and go on to win.
    gains: Vec<f64>,
}

impl<'a> Ledger<'a> {
    fn new(strategy: &'a Strategy, width: usize) -> Self {
        let depth = (strategy.runs.last().map_or(1, |run| run.end) + 1).next_power_of_two();
        let (losses, gains) = (vec![0.0; depth * width], Vec::with_capacity(width));
        Self { strategy, width, depth, losses, gains }
    }

    /// Where the entries for the fighter's own HP in `span` lie, on the diagonal `back` before this.
    fn entries(&self, diagonal: usize, back: usize, span: &Range<usize>) -> Range<usize> {
        let start = (diagonal.wrapping_sub(back) & (self.depth - 1)) * self.width;
        start + span.start..start + span.end
    }

    fn gains(&mut self, diagonal: usize, span: &Range<usize>) -> &[f64] {
        self.gains.clear();
        self.gains.resize(span.len(), self.strategy.wounds);
        for &Run { least, end, chance } in &self.strategy.runs {
            let upper = &self.losses[self.entries(diagonal, least, span)];
            let lower = &self.losses[self.entries(diagonal, end, span)];
            for ((gain, upper), lower) in self.gains.iter_mut().zip(upper).zip(lower) {
                *gain -= chance * (upper - lower);
            }
        }
        &self.gains
    }

    fn record(&mut self, diagonal: usize, span: &Range<usize>, losses: impl Iterator<Item = f64>) {
        if self.strategy.runs.is_empty() {
            return;
        }
        let entries = [0, 1].map(|back| self.entries(diagonal, back, span));
        let [sums, before] =
            self.losses.get_disjoint_mut(entries).expect("the ring has two diagonals or more");
        for ((sum, before), loss) in sums.iter_mut().zip(before).zip(losses) {
            *sum = *before + loss;
        }
    }
}

/// What a fighter can choose from.
pub(super) struct Strategies {
    pub(super) attack: Strategy,
    pub(super) disarm: Strategy,
}

/// For each pair of HP, each fighter's chance to win if it is the one to act and both are armed.
#[derive(Clone, Debug)]
pub(super) struct WinTable {
    width: usize,
    /// A row for each HP of the first fighter, from 1.
    cells: Vec<[f64; 2]>,
}

impl WinTable {
    /// Solves every pair up to `hp`. Both fighters must be able to hit.
    pub(super) fn solve([first, second]: &[Strategies; 2], hp: [Hp; 2]) -> Self {
        let [height, width] = hp.map(|hp| usize::from(hp.0));
        let standoff = Standoff::new(first, second);
        let [mut first_attack, mut first_disarm] =
            [&first.attack, &first.disarm].map(|strategy| Ledger::new(strategy, height));
        let [mut second_attack, mut second_disarm] =
            [&second.attack, &second.disarm].map(|strategy| Ledger::new(strategy, width));
        let mut cells = vec![[0.0; 2]; height * width];
        let (mut first_wins, mut second_wins) = (vec![0.0; height], vec![0.0; height]);

        for diagonal in 0..height + width - 1 {
            // Rows go up as columns go down, so what is the second fighter's is read backwards.
            let span = |own: usize, foes: usize| {
                (diagonal + 1).saturating_sub(foes)..own.min(diagonal + 1)
            };
            let (rows, columns) = (&span(height, width), &span(width, height));
            let (firsts, seconds) = (&mut first_wins[..rows.len()], &mut second_wins[..rows.len()]);
            standoff.settle_all(
                [first_attack.gains(diagonal, rows), first_disarm.gains(diagonal, rows)],
                [second_attack.gains(diagonal, columns), second_disarm.gains(diagonal, columns)],
                firsts,
                seconds,
            );

            // After an attack it is the foe's turn, and after a disarm the fighter's own.
            first_attack.record(diagonal, rows, seconds.iter().copied());
            first_disarm.record(diagonal, rows, firsts.iter().map(|win| 1.0 - win));
            second_attack.record(diagonal, columns, firsts.iter().rev().copied());
            second_disarm.record(diagonal, columns, seconds.iter().rev().map(|win| 1.0 - win));
            for (row, (&first, &second)) in rows.clone().zip(firsts.iter().zip(&*seconds)) {
                cells[row * width + diagonal - row] = [first, second];
            }
        }
        Self { width, cells }
    }

    /// The chance that `mover`, 0 or 1, wins when it is to act. Both must have HP within the table.
    pub(super) fn wins(&self, mover: usize, hp: [Hp; 2]) -> f64 {
        let [row, column] = hp.map(|hp| usize::from(hp.0) - 1);
        self.cells[row * self.width + column][mover].clamp(0.0, 1.0)
    }
}

/// The equations at one pair of HP: `win = gain + passes × (1 − the foe's win)`, for each fighter.
struct Standoff {
    /// By fighter, then by strategy.
    passes: [[f64; 2]; 2],
    /// By the first's strategy, then by the second's: how often the turn comes round, on average.
    laps: [[f64; 2]; 2],
}

impl Standoff {
    fn new(first: &Strategies, second: &Strategies) -> Self {
        let passes =
            [first, second].map(|strategies| [strategies.attack.passes, strategies.disarm.passes]);
        Self { passes, laps: passes[0].map(|own| passes[1].map(|foes| 1.0 / (1.0 - own * foes))) }
    }

    /// Settles a whole diagonal, in the order of the first fighter's HP.
    fn settle_all(
        &self,
        first_gains: [&[f64]; 2],
        second_gains: [&[f64]; 2],
        firsts: &mut [f64],
        seconds: &mut [f64],
    ) {
        let gains = first_gains[0].iter().zip(first_gains[1]);
        let replies = second_gains[0].iter().rev().zip(second_gains[1].iter().rev());
        let wins = firsts.iter_mut().zip(seconds);
        for ((own, foes), (first, second)) in gains.zip(replies).zip(wins) {
            [*first, *second] = self.settle([*own.0, *own.1], [*foes.0, *foes.1]);
        }
    }

    /// Each fighter's chance to win, when each picks the strategy that fares best against the reply.
    fn settle(&self, first_gains: [f64; 2], second_gains: [f64; 2]) -> [f64; 2] {
        let [first_passes, second_passes] = self.passes;
        let against = |own: usize, foes: usize| {
            let foe_falters = 1.0 - second_gains[foes] - second_passes[foes];
            (first_gains[own] + first_passes[own] * foe_falters) * self.laps[own][foes]
        };
        let worst = |own| lesser(against(own, 0), against(own, 1));
        let first = greater(worst(0), worst(1));
        let reply = |foes: usize| second_gains[foes] + second_passes[foes] * (1.0 - first);
        [first, greater(reply(0), reply(1))]
    }
}

// `f64::max` and `f64::min` also look for NaN, which would slow the innermost loop.
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
