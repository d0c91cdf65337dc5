//! Many single bouts between computer players, with given fighters or random ones.

use std::{collections::BTreeSet, ops::Add};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use rayon::prelude::*;

use super::Champion;
use crate::{
    ai::simulation::{ActionCounts, MOST_COMMANDS, Stalled, Totals, action_among},
    content::{
        Hero, HeroClass, Player, Stats, Weapon,
        tourney::{BestOf, MatchTerms},
    },
    rules::{Host, Seed, Setup},
    state::{ActorId, Ending},
};

/// The branch of a bout's seed that its fighters are drawn from.
const BUILDS: u64 = u64::from_be_bytes(*b"a field.");
/// A fighter who uses so many different actions has had a varied bout.
const VARIED: usize = 3;

/// One side of the bouts. What is left out is drawn for each.
#[derive(Clone, Debug)]
pub(crate) struct Entrant {
    pub(crate) build: Option<(Stats, Weapon)>,
    pub(crate) class: Option<HeroClass>,
    pub(crate) player: Player,
}

/// The results of some bouts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BoutTotals {
    pub(crate) totals: Totals,
    pub(crate) first_mover_wins: u64,
    /// Those in which both fighters used three different actions or more.
    pub(crate) varied: u64,
    pub(crate) actions: ActionCounts,
}

impl Add for BoutTotals {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        other
            .actions
            .into_iter()
            .for_each(|(id, times)| *self.actions.entry(id).or_default() += times);
        Self {
            totals: self.totals + other.totals,
            first_mover_wins: self.first_mover_wins + other.first_mover_wins,
            varied: self.varied + other.varied,
            actions: self.actions,
        }
    }
}

/// Plays so many `games` on every core. Two entrants without a build share each one that is drawn.
pub(crate) fn play(
    entrants: &[Entrant; 2],
    seed: Seed,
    games: u64,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<BoutTotals, Stalled> {
    let weapons = Weapon::tactical();
    let play = |(host, champion): &mut (Host, Champion), game| {
        let seed = seed.branch(game);
        let setup = draw(entrants, &weapons, seed).ok_or(Stalled::Undecided)?;
        let played =
            play_bout(host, champion, &setup, seed, entrants.each_ref().map(|it| it.player));
        progress(1);
        played
    };
    let bouts = (0..games).into_par_iter().map_init(Default::default, play);
    bouts.try_reduce(BoutTotals::default, |sum, more| Ok(sum + more))
}

fn draw(entrants: &[Entrant; 2], weapons: &[Weapon], seed: Seed) -> Option<Setup> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed.branch(BUILDS).0);
    let (build, class) =
        ((Stats::random(rng), weapons.choose(rng)?.clone()), *HeroClass::ALL.choose(rng)?);
    let is_mirror = entrants.iter().all(|it| it.build.is_none());
    let [first, second] =
        [(&entrants[0], "First"), (&entrants[1], "Second")].map(|(entrant, name)| {
            let (stats, weapon) = entrant.build.clone().unwrap_or_else(|| build.clone());
            let class = if is_mirror { class } else { *HeroClass::ALL.choose(rng)? };
            Some((Hero::new(name, stats, weapon).ok()?, entrant.class.unwrap_or(class)))
        });
    Setup::tourney([first?, second?], MatchTerms { best_of: BestOf::ONE, ..MatchTerms::default() })
        .ok()
}

fn play_bout(
    host: &mut Host,
    champion: &mut Champion,
    setup: &Setup,
    seed: Seed,
    players: [Player; 2],
) -> Result<BoutTotals, Stalled> {
    host.begin(setup, seed);
    let first_mover = host.state().active().ok_or(Stalled::Undecided)?.id;
    let (mut actions, mut used) = (ActionCounts::new(), [(); 2].map(|()| BTreeSet::new()));
    for _ in 0..MOST_COMMANDS {
        let state = host.state();
        if let (Some(Ending::Won { winner, .. }), Some(fight)) = (state.ending, state.fight) {
            return Ok(BoutTotals {
                totals: Totals::game(winner == ActorId::FIRST, fight.round.0.into()),
                first_mover_wins: (winner == first_mover).into(),
                varied: used.iter().all(|ids| ids.len() >= VARIED).into(),
                actions,
            });
        }
        let actor = state.active().ok_or(Stalled::Undecided)?.id;
        let command =
            champion.decide(players[actor.seat()], &state, seed).ok_or(Stalled::Undecided)?;
        if let Some(id) = action_among(&host.submit(command)?, actor) {
            *actions.entry(id.clone()).or_default() += 1;
            used[actor.seat()].insert(id);
        }
    }
    Err(Stalled::Endless)
}
