//! What all simulations share: how many games, who plays them, and the wording of their results.

use super::{percent, progress_bar};
use crate::{
    ai::simulation::{ActionCounts, Simulation, Stalled, Totals},
    cli::{Context, Failure, output::TextTable, values},
    content::{Player, delve::DelveRules},
    launch::Seeds,
    present::count,
    rules::{Seed, Setup},
};

#[derive(clap::Args)]
pub(super) struct Batch {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = games, default_value = "1000")]
    #[arg(allow_negative_numbers = true)]
    pub(super) games: u32,
}

pub(super) fn games(text: &str) -> Result<u32, String> {
    let games = text.parse().ok().filter(|&games| games > 0);
    games.ok_or_else(|| format!("expected a whole number from 1 to {}", u32::MAX))
}

pub(super) fn computers(text: &str) -> Result<[Player; 2], &'static str> {
    let players = values::players(text).ok().filter(|players| !players.contains(&Player::Human));
    players.ok_or("expected two of novice, brawler and master, as in brawler,master")
}

impl Batch {
    /// The results, and the seed that repeats them.
    pub(super) fn play<T>(
        &self,
        setup: &Setup,
        context: &Context,
        play: impl FnOnce(Simulation) -> Result<T, Stalled>,
    ) -> Result<(T, Seed), Failure> {
        self.play_times(1, setup, context, play)
    }

    /// The same for one who will `play` the games so many `times`.
    pub(super) fn play_times<T>(
        &self,
        times: u64,
        setup: &Setup,
        context: &Context,
        play: impl FnOnce(Simulation) -> Result<T, Stalled>,
    ) -> Result<(T, Seed), Failure> {
        let (seed, games) = (Seeds::new(context.options.seed).next_game(), self.games.into());
        let (bar, rules) = (progress_bar(games * times, "games"), DelveRules::built_in());
        Ok((play(Simulation { setup, rules, seed, games, progress: &|done| bar.inc(done) })?, seed))
    }
}

pub(super) fn shares(actions: &ActionCounts) -> String {
    let total: u64 = actions.values().sum();
    let mut table = TextTable::new(&["Action", "Times", "Share"]);
    for (id, &times) in actions {
        table.row(&[id, &times, &percent(times as f64 / total as f64)]);
    }
    format!("\n\n{table}")
}

pub(super) fn heading(totals: Totals, seed: Seed) -> String {
    format!("{} from seed {seed}", count(totals.games as usize, "game"))
}

pub(super) fn interval(totals: Totals) -> String {
    totals.interval().map(percent).join(" – ")
}
