//! How builds fare against one another. A build is a split of the stats, with a weapon.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering},
};

use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use rayon::prelude::*;

use super::{
    amounts::Amounts,
    pairing::{Duellist, Pairing, PlayStyle},
};
use crate::{
    content::{Hero, HeroLook, Hp, Pace, RuleSet, Stats, Weapon},
    rules::Seed,
};

/// Ranking takes time by the square of the number of weapons.
const MOST_TO_RANK: usize = 30;
/// Rating one build takes time in step with the number of weapons that differ in a duel.
const MOST_TO_RATE: usize = 300;
/// As many of those as can be rated before anybody notices a wait.
const MOST_TO_RATE_AT_ONCE: usize = 20;
/// Likewise for their highest rolls added up, since every sum of the faces is worked out.
const MOST_FACES_AT_ONCE: i32 = 10_000;
/// How far from an even chance still counts as evenly matched.
const EVEN_WITHIN: f64 = 0.02;
/// How many builds are tried in the search for an even match.
const MOST_CANDIDATES: usize = 2_000;
const FOE_NAMES: [&str; 8] =
    ["Aldith", "Corvin", "Edda", "Garrick", "Hesper", "Maud", "Osric", "Torvald"];

/// A list of weapons that would take too long to work through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{weapons} weapons make too many builds to compare: use a list of at most {most}")]
pub(crate) struct TooManyBuilds {
    weapons: usize,
    most: usize,
}

/// A build, and its mean chance to win against every build, itself included.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RankedBuild {
    pub(crate) stats: Stats,
    pub(crate) weapon: Weapon,
    pub(crate) win: f64,
}

/// A build, with the part of its odds that is the same against every foe.
struct Entrant<'a> {
    weapon: &'a Weapon,
    duellist: Duellist,
    hits: Amounts,
}

/// The rules that builds meet under.
struct Contest {
    rules: RuleSet,
    /// The most that any build has.
    most_hp: Hp,
}

impl Contest {
    fn new(pace: Pace) -> Self {
        let rules = pace.rules();
        let most_hp = Stats::all_splits().map(|stats| rules.hp(stats)).max().unwrap_or(Hp(1));
        Self { rules, most_hp }
    }

    fn enter<'a>(&self, stats: Stats, weapon: &'a Weapon) -> Entrant<'a> {
        let duellist = Duellist::new(stats, weapon.arms(), self.rules);
        Entrant { weapon, duellist, hits: duellist.hits(self.most_hp.max(duellist.hp)) }
    }

    fn pair(&self, first: &Entrant, second: &Entrant) -> Pairing {
        let (duellists, hits) = ([first.duellist, second.duellist], [&first.hits, &second.hits]);
        Pairing::with_hits(duellists, hits, self.rules.disarm_turns)
    }
}

fn builds(weapons: &[Weapon]) -> Vec<(Stats, &Weapon)> {
    let with_every_split = |weapon| Stats::all_splits().map(move |stats| (stats, weapon));
    weapons.iter().flat_map(with_every_split).collect()
}

fn first_wins(pairing: &Pairing) -> f64 {
    pairing.first_wins(&pairing.solve(PlayStyle::Best))
}

/// One build's mean chance to win against every build that `weapons` allow.
pub(crate) fn build_strength(
    stats: Stats,
    weapon: &Weapon,
    weapons: &[Weapon],
    pace: Pace,
) -> Result<f64, TooManyBuilds> {
    let kinds = kinds(weapons);
    if kinds.len() > MOST_TO_RATE {
        return Err(TooManyBuilds { weapons: weapons.len(), most: MOST_TO_RATE });
    }
    let contest = Contest::new(pace);
    let own = contest.enter(stats, weapon);
    let wins_against = |alike: &Vec<&Weapon>| {
        let against = |stats| first_wins(&contest.pair(&own, &contest.enter(stats, alike[0])));
        Stats::all_splits().map(against).sum::<f64>() * alike.len() as f64
    };
    // Added up in order, so that the figure does not depend on the threads.
    let wins: Vec<f64> = kinds.par_iter().map(wins_against).collect();
    let foes = weapons.len() * Stats::all_splits().count();
    Ok(wins.iter().sum::<f64>() / foes.max(1) as f64)
}

/// Whether [`build_strength`] against these weapons is quick enough to wait for unasked.
pub(crate) fn is_quick_to_rate(weapons: &[Weapon]) -> bool {
    let kinds = kinds(weapons);
    let faces = kinds.iter().map(|alike| alike[0].damage().faces().1);
    kinds.len() <= MOST_TO_RATE_AT_ONCE && faces.sum::<i32>() <= MOST_FACES_AT_ONCE
}

/// The weapons, in groups that have the same odds. Those assume that both fighters are in range.
fn kinds(weapons: &[Weapon]) -> Vec<Vec<&Weapon>> {
    let mut kinds: BTreeMap<_, Vec<&Weapon>> = BTreeMap::new();
    for weapon in weapons {
        let dice = weapon.damage();
        let kind = (dice.count(), dice.sides(), dice.plus(), weapon.bonus());
        kinds.entry(kind).or_default().push(weapon);
    }
    kinds.into_values().collect()
}

/// Every build, best first. `progress` counts the builds that are done, of 66 for each weapon.
pub(crate) fn balance(
    weapons: &[Weapon],
    pace: Pace,
    progress: &AtomicUsize,
) -> Result<Vec<RankedBuild>, TooManyBuilds> {
    if weapons.len() > MOST_TO_RANK {
        return Err(TooManyBuilds { weapons: weapons.len(), most: MOST_TO_RANK });
    }
    let contest = Contest::new(pace);
    let enter = |(stats, weapon)| contest.enter(stats, weapon);
    let entrants: Vec<Entrant> = builds(weapons).into_par_iter().map(enter).collect();
    let count = entrants.len();

    // Seated in a ring, each build meets the half that follows it. So every pairing is solved once,
    // and every build is the same amount of work. Of two who sit opposite, the earlier one does it.
    let foes_of = |own: usize| {
        let ahead = (count - usize::from(2 * own >= count)) / 2;
        (own + 1..=own + ahead).map(move |foe| foe % count)
    };
    let play = |own: usize| {
        let against = |foe: usize| first_wins(&contest.pair(&entrants[own], &entrants[foe]));
        let wins: Vec<f64> = foes_of(own).map(against).collect();
        progress.fetch_add(1, Ordering::Relaxed);
        wins
    };
    let results: Vec<Vec<f64>> = (0..count).into_par_iter().map(play).collect();

    // Each starts with the even duel against itself.
    let mut totals = vec![0.5; count];
    for (own, wins) in results.into_iter().enumerate() {
        for (foe, win) in foes_of(own).zip(wins) {
            totals[own] += win;
            totals[foe] += 1.0 - win;
        }
    }
    let rank = |(entrant, total): (&Entrant, f64)| RankedBuild {
        stats: entrant.duellist.stats,
        weapon: entrant.weapon.clone(),
        win: total / count as f64,
    };
    let mut ranking: Vec<RankedBuild> = entrants.iter().zip(totals).map(rank).collect();
    ranking.sort_by(|a, b| b.win.total_cmp(&a.win));
    Ok(ranking)
}

/// A foe whom `hero` has an even chance against, or the nearest to that. Seeds give different ones.
pub(crate) fn even_foe(hero: &Hero, weapons: &[Weapon], pace: Pace, seed: Seed) -> Option<Hero> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed.0);
    let contest = Contest::new(pace);
    let own = contest.enter(hero.stats(), hero.weapon());
    let mut candidates = builds(weapons);
    candidates.shuffle(rng);

    let mut nearest: Option<(f64, Stats, &Weapon)> = None;
    for (stats, weapon) in candidates.into_iter().take(MOST_CANDIDATES) {
        let pairing = contest.pair(&own, &contest.enter(stats, weapon));
        let gap = (first_wins(&pairing) - 0.5).abs();
        if !pairing.is_stalemate() && nearest.is_none_or(|(least, ..)| gap < least) {
            nearest = Some((gap, stats, weapon));
            if gap <= EVEN_WITHIN {
                break;
            }
        }
    }

    let (_, stats, weapon) = nearest?;
    let names: Vec<&str> = FOE_NAMES.into_iter().filter(|name| !hero.name().is(name)).collect();
    let looks: Vec<HeroLook> =
        HeroLook::ALL.into_iter().filter(|&look| look != hero.look()).collect();
    let foe = Hero::new(names.choose(rng)?, stats, weapon.clone()).ok()?;
    Some(foe.with_look(*looks.choose(rng)?))
}
