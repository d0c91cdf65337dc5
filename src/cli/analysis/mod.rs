//! The subcommands that work out figures: `odds`, `simulate` and `balance`. They save nothing.

mod balance;
mod batch;
mod bouts;
mod odds;
mod relics;
mod simulate;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{Context, Failure, fighter, values::PaceFlag};
use crate::content::Hero;

#[derive(clap::Subcommand)]
pub(super) enum Analysis {
    /// Work out a duel's exact odds
    Odds(Pairing),
    /// Have the computer play many games, and count the wins
    #[command(subcommand)]
    Simulate(simulate::Simulate),
    /// Rank every build by its exact chance to win against all builds
    Balance(PaceFlag),
}

impl Analysis {
    pub(super) fn run(self, context: &Context) -> Result<(), Failure> {
        match self {
            Self::Odds(pairing) => odds::run(&pairing, context),
            Self::Simulate(simulate) => simulate.run(context),
            Self::Balance(pace) => balance::run(pace.get(), context),
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Pairing {
    /// A hero's name, or a build such as Ada=5/5/0:Longsword
    #[arg(value_name = "FIGHTER")]
    first: String,
    /// The foe, likewise
    #[arg(value_name = "FIGHTER")]
    second: String,
    #[command(flatten)]
    pace: PaceFlag,
}

impl Pairing {
    fn heroes(&self, context: &Context) -> Result<[Hero; 2], Failure> {
        let Context { store, lists, .. } = context;
        let heroes = fighter::heroes(&[&self.first, &self.second], store, &lists.weapons)?;
        heroes.try_into().map_err(|_| Failure::usage("expected two fighters"))
    }
}

/// A chance from 0 to 1, for a table.
fn percent(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}

/// A bar on standard error. It shows only on a terminal, and clears itself when dropped.
fn progress_bar(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}
