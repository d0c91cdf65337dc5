//! Whether any kind of entry is too good for Tourney, or not good enough: each plays the field, as a master.

use std::cmp::Reverse;

use super::field::{self, Entrant};
use crate::{
    ai::simulation::{Stalled, Totals},
    content::{HeroClass, Player, Stats, Weapon},
    rules::Seed,
};

/// For each stat, a build that leans on it and one that has nothing else.
const SPLITS: [([u8; 3], [u8; 3]); 3] =
    [([6, 2, 2], [10, 0, 0]), ([2, 6, 2], [0, 10, 0]), ([2, 2, 6], [0, 0, 10])];
/// So many of the best play so many times as many fresh bouts, since luck has helped to make them the best.
const FINALISTS: usize = 5;
const FINAL_TIMES: u64 = 5;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    stats: Stats,
    weapon: Weapon,
    pub(crate) class: HeroClass,
}

impl Entry {
    /// As the command line takes it.
    pub(crate) fn build(&self) -> String {
        format!("{}:{}", self.stats, self.weapon.name())
    }
}

/// Each list has the best first.
pub(crate) struct Ranking {
    pub(crate) entries: Vec<(Entry, Totals)>,
    pub(crate) best: Vec<(Entry, Totals)>,
}

impl Ranking {
    /// How many are played in all, if each entry has so many `games`.
    pub(crate) fn bouts(games: u64) -> u64 {
        let entries = SPLITS.len() * (Weapon::tactical().len() * HeroClass::ALL.len() + 1);
        games * (entries as u64 + FINALISTS as u64 * FINAL_TIMES)
    }

    pub(crate) fn play(
        seed: Seed,
        games: u64,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Self, Stalled> {
        let rank =
            |entries: Vec<Entry>, seed: Seed, games| -> Result<Vec<(Entry, Totals)>, Stalled> {
                let play = |entry: Entry| {
                    let field = Entrant { build: None, class: None, player: Player::Master };
                    let build = Some((entry.stats, entry.weapon.clone()));
                    let own = Entrant { build, class: Some(entry.class), ..field };
                    Ok((entry, field::play(&[own, field], seed, games, progress)?.totals))
                };
                let mut rows =
                    entries.into_iter().map(play).collect::<Result<Vec<_>, Stalled>>()?;
                rows.sort_by_key(|(_, totals)| Reverse(totals.wins));
                Ok(rows)
            };
        let mut entries = Vec::new();
        for (leaning, pure) in SPLITS {
            let (Ok(stats), Ok(pure)) = (leaning.try_into(), pure.try_into()) else { continue };
            let each_class = |weapon: Weapon| {
                HeroClass::ALL.map(|class| Entry { stats, weapon: weapon.clone(), class })
            };
            let rows =
                rank(Weapon::tactical().into_iter().flat_map(each_class).collect(), seed, games)?;
            let best = rows.first().map(|(entry, _)| Entry { stats: pure, ..entry.clone() });
            entries.extend(rows.into_iter().chain(rank(Vec::from_iter(best), seed, games)?));
        }
        entries.sort_by_key(|(_, totals)| Reverse(totals.wins));
        let finalists = entries.iter().take(FINALISTS).map(|(entry, _)| entry.clone()).collect();
        Ok(Self { entries, best: rank(finalists, seed.branch(games), games * FINAL_TIMES)? })
    }
}
