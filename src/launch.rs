//! What the command line hands to a front end: the window or the terminal.

use std::path::PathBuf;

use chrono::{Datelike, NaiveDate, Utc};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    content::{Class, Hero, Lists, Pace, Stats},
    opponent::Player,
    rules::{Ground, Seed, Size},
    store::{NewGame, Replay, SavedGame, Speed, Store},
};

/// Everything that a front end starts from.
#[derive(Clone)]
pub(crate) struct Launch {
    pub(crate) store: Store,
    pub(crate) lists: Lists,
    pub(crate) seeds: Seeds,
    /// Where the log goes, if not into the data folder.
    pub(crate) log: Option<PathBuf>,
    /// Takes the place of the saved setting, for this run only.
    pub(crate) speed: Option<Speed>,
    pub(crate) opening: Opening,
}

/// The first thing that the player sees. A form starts with whatever the command line gave.
#[derive(Clone)]
pub(crate) enum Opening {
    Menu,
    DuelForm { pace: Pace, players: [Player; 2], ground: Ground, first: Option<Hero> },
    DungeonForm { size: Size },
    DelveForm { classes: Vec<Class> },
    Play(NewGame),
    Continue(Box<SavedGame>),
    Replay(Box<Replay>),
}

/// All the chance outside the rules, so that one `--seed` repeats a whole sitting.
#[derive(Clone, Debug)]
pub(crate) struct Seeds {
    first: Seed,
    games: u64,
    /// Apart from the games' seeds, so that creating a hero never changes a game.
    stats: Xoshiro256PlusPlus,
}

impl Seeds {
    /// Seeds that the game picks stay below this, so that they are easy to pass on.
    const SHORT: u64 = 100_000_000;

    pub(crate) fn new(seed: Option<Seed>) -> Self {
        let first = seed.unwrap_or_else(|| Seed(rand::random_range(0..Self::SHORT)));
        Self { first, games: 0, stats: Xoshiro256PlusPlus::seed_from_u64(first.branch(0).0) }
    }

    /// The given seed first, then ones that follow from it.
    pub(crate) fn next_game(&mut self) -> Seed {
        self.games += 1;
        match self.games {
            1 => self.first,
            later => Seed(self.first.branch(later).0 % Self::SHORT),
        }
    }

    pub(crate) fn random_stats(&mut self) -> Stats {
        Stats::random(&mut self.stats)
    }
}

/// Today's date in UTC, and the seed of its delve, which is the same all over the world.
pub(crate) fn daily() -> (NaiveDate, Seed) {
    let today = Utc::now().date_naive();
    (today, seed_of(today))
}

/// The date's digits, such as 20260314.
fn seed_of(date: NaiveDate) -> Seed {
    Seed((date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_given_seed_comes_first_and_random_stats_do_not_shift_the_rest() {
        let [mut plain, mut creative] = [(); 2].map(|()| Seeds::new(Some(Seed(u64::MAX))));
        creative.random_stats();
        let games = [(); 3].map(|()| plain.next_game());
        assert_eq!(games, [(); 3].map(|()| creative.next_game()));
        assert_eq!(games[0], Seed(u64::MAX));
        assert!(games[1] != games[2] && games[1].0 < Seeds::SHORT);
    }

    #[test]
    fn a_days_seed_is_its_date() {
        assert_eq!(seed_of(NaiveDate::from_ymd_opt(2026, 3, 14).unwrap()), Seed(20_260_314));
    }
}
