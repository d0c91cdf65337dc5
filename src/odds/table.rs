//! The solver: the chance to win at every pair of HP, when both fighters play their best.
//!
//! A wound leads to lower HP, which is solved already. A miss leads to the foe's turn at the same
//! HP, so the two fighters' chances there are a pair of linear equations, solved in closed form.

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
pub(super) struct Tactic {
    /// The chance that the foe is wounded first.
    wounds: f64,
    /// The chance that the foe gets to act first.
    passes: f64,
    /// The wounds that the foe could survive.
    runs: Vec<Run>,
}

impl Tactic {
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

    /// A tactic that always loses, and so is never chosen.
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

    /// The chance to wound a foe who has `hp`, and go on to win. `losses[n]` is the sum of the
    /// chances to lose against 1 to `n` HP, so that a run takes one subtraction.
    fn gain(&self, hp: usize, losses: &[f64]) -> f64 {
        self.runs.iter().fold(self.wounds, |gain, run| {
            let lost = losses[hp.saturating_sub(run.least)] - losses[hp.saturating_sub(run.end)];
            gain - run.chance * lost
        })
    }

    /// [`Self::gain`] for a whole row at once, where `losses` holds a row for each HP of the foe.
    fn gains(&self, hp: usize, losses: &[f64], gains: &mut [f64]) {
        let width = gains.len();
        let row = |damage: usize| &losses[hp.saturating_sub(damage) * width..][..width];
        gains.fill(self.wounds);
        for run in &self.runs {
            for ((gain, upper), lower) in gains.iter_mut().zip(row(run.least)).zip(row(run.end)) {
                *gain -= run.chance * (upper - lower);
            }
        }
    }
}

/// What a fighter can choose from.
pub(super) struct Tactics {
    pub(super) attack: Tactic,
    pub(super) disarm: Tactic,
}

/// For each pair of HP, each fighter's chance to win if it is the one to act and both are armed.
#[derive(Clone, Debug)]
pub(super) struct Table {
    width: usize,
    /// A row for each HP of the first fighter, from 1.
    cells: Vec<[f64; 2]>,
}

impl Table {
    /// Solves every pair up to `hp`. Both fighters must be able to hit.
    pub(super) fn solve([first, second]: &[Tactics; 2], hp: [Hp; 2]) -> Self {
        let [height, width] = hp.map(|hp| usize::from(hp.0));
        let standoff = Standoff::new(first, second);
        let mut cells = Vec::with_capacity(height * width);

        // Running sums of the chance to lose, after an attack and after a disarm. The first
        // fighter's run along the present row, and the second's down every column.
        let mut along = [(); 2].map(|()| vec![0.0; width + 1]);
        let mut down = [(); 2].map(|()| vec![0.0; (height + 1) * width]);
        let mut second_gains = [(); 2].map(|()| vec![0.0; width]);

        for row in 0..height {
            second.attack.gains(row + 1, &down[0], &mut second_gains[0]);
            second.disarm.gains(row + 1, &down[1], &mut second_gains[1]);
            for column in 0..width {
                let first_gains = [
                    first.attack.gain(column + 1, &along[0]),
                    first.disarm.gain(column + 1, &along[1]),
                ];
                let wins = standoff
                    .settle(first_gains, [second_gains[0][column], second_gains[1][column]]);
                cells.push(wins);

                along[0][column + 1] = along[0][column] + wins[1];
                along[1][column + 1] = along[1][column] + (1.0 - wins[0]);
                let above = row * width + column;
                down[0][above + width] = down[0][above] + wins[0];
                down[1][above + width] = down[1][above] + (1.0 - wins[1]);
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
    /// By fighter, then by tactic.
    passes: [[f64; 2]; 2],
    /// By the first's tactic, then by the second's: how often the turn comes round, on average.
    laps: [[f64; 2]; 2],
}

impl Standoff {
    fn new(first: &Tactics, second: &Tactics) -> Self {
        let passes = [first, second].map(|tactics| [tactics.attack.passes, tactics.disarm.passes]);
        Self { passes, laps: passes[0].map(|own| passes[1].map(|foes| 1.0 / (1.0 - own * foes))) }
    }

    /// Each fighter's chance to win, when each picks the tactic that fares best against the reply.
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
