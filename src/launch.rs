//! What the command line hands to a front end: the window or the terminal.

mod daily;

use std::path::PathBuf;

pub(crate) use daily::Daily;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    content::{
        BUILT_IN, Difficulty, Hero, HeroClass, Lists, Name, Pace, Player, Rival, Stats, Weapon,
        delve::DelveRules, tourney::MatchTerms,
    },
    net::{Bind, Invitation, Relay},
    os::Audience,
    rules::{Scenario, Seed, Setup, SetupError, Venue},
    session::SharedMode,
    state::Size,
    store::{Entrant, LastTourney, NewGame, Replay, Speed, Store, Unfinished},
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
    pub(crate) bind: Bind,
    pub(crate) opening: Opening,
    pub(crate) audience: Audience,
}

/// The first thing that the player sees. A form starts with whatever the command line gave.
#[derive(Clone)]
pub(crate) enum Opening {
    Menu,
    DuelForm {
        pace: Pace,
        players: [Player; 2],
        venue: Venue,
        first: Option<Hero>,
    },
    DungeonForm {
        size: Size,
    },
    DelveForm {
        classes: Vec<HeroClass>,
        difficulty: Option<Difficulty>,
    },
    TourneyForm {
        form: LastTourney,
        first: Option<Hero>,
    },
    Play(NewGame),
    Host {
        mode: SharedMode,
        entrant: Entrant,
        relay: Relay,
    },
    /// Without an invitation, among the games on the same network.
    Join {
        invitation: Option<Invitation>,
        entrant: Entrant,
    },
    Continue(Box<Unfinished>),
    Replay(Box<Replay>),
}

/// All the chance outside the rules, so that one `--seed` repeats a whole sitting.
#[derive(Clone, Debug)]
pub(crate) struct Seeds {
    first: Seed,
    is_given: bool,
    games: u64,
    /// Apart from the games' seeds, so that creating a hero never changes a game.
    stats: Xoshiro256PlusPlus,
}

impl Seeds {
    /// Seeds that the game picks stay below this, so that they are easy to pass on.
    const SHORT: u64 = 100_000_000;

    pub(crate) fn new(seed: Option<Seed>) -> Self {
        let first = seed.unwrap_or_else(|| Seed(rand::random_range(0..Self::SHORT)));
        Self {
            first,
            is_given: seed.is_some(),
            games: 0,
            stats: Xoshiro256PlusPlus::seed_from_u64(first.branch(0).0),
        }
    }

    /// The given seed first, then ones that follow from it.
    pub(crate) fn next_game(&mut self) -> Seed {
        self.games += 1;
        match self.games {
            1 => self.first,
            later => Seed(self.first.branch(later).0 % Self::SHORT),
        }
    }

    /// The seed that the player has asked for, if no game has had it yet.
    pub(crate) fn given(&self) -> Option<Seed> {
        (self.is_given && self.games == 0).then_some(self.first)
    }

    pub(crate) fn random_stats(&mut self) -> Stats {
        Stats::random(&mut self.stats)
    }
}

/// Why two heroes cannot duel.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DuelError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{hero}'s {weapon} is not for the duel's arena: try Tourney, or one of Delve's boards")]
    DelveWeapon { hero: Name, weapon: Name },
}

/// A duel between saved or new heroes, in which Delve's weapons come only with its boards.
pub(crate) fn duel(
    heroes: [Hero; 2],
    pace: Pace,
    venue: Venue,
    lists: &Lists,
) -> Result<Setup, DuelError> {
    let is_delves = |weapon: &Weapon| {
        DelveRules::built_in().weapons.contains(weapon) && !lists.weapons.contains(weapon)
    };
    match heroes.iter().find(|hero| venue == Venue::Arena && is_delves(hero.weapon())) {
        Some(hero) => Err(DuelError::DelveWeapon {
            hero: hero.name().clone(),
            weapon: hero.weapon().name().clone(),
        }),
        None => Ok(Scenario::Duel { heroes, pace, venue }.try_into()?),
    }
}

/// The duel that takes one click: the player's `own` hero, if any, against a ready-made novice. A
/// hero with one of Delve's weapons gets one of Delve's boards.
pub(crate) fn against_the_computer(
    own: Option<&Hero>,
    lists: &Lists,
) -> Option<(Setup, [Player; 2])> {
    let own = own.unwrap_or(&BUILT_IN.heroes[0]);
    let foes = BUILT_IN.heroes.iter().rev().filter(|foe| !foe.name().is(own.name().as_str()));
    let foe = foes.min_by_key(|foe| foe.look() == own.look())?;
    let on = |venue| duel([own.clone(), foe.clone()], Pace::Quick, venue, lists);
    let setup = on(Venue::Arena).or_else(|_| on(Venue::Delve)).ok()?;
    Some((setup, [Player::Human, Player::Novice]))
}

/// A match on the ladder, on the rival's own board.
pub(crate) fn against_rival(
    hero: Hero,
    class: HeroClass,
    rival: &Rival,
) -> Result<(Setup, [Player; 2]), SetupError> {
    let terms =
        MatchTerms { board: Some(rival.home), rival: Some(rival.id), ..MatchTerms::default() };
    let setup = Setup::tourney([(hero, class), (rival.hero(), rival.class)], terms)?;
    Ok((setup, [Player::Human, rival.player]))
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
    fn a_hero_with_delves_bow_duels_only_on_delves_boards() {
        let lists = Lists::default();
        let bow = DelveRules::built_in().weapons.last().unwrap().clone();
        let archer = Hero::new("Robin", Stats::new(4, 4, 2).unwrap(), bow).unwrap();
        let on =
            |venue| duel([archer.clone(), BUILT_IN.heroes[0].clone()], Pace::Quick, venue, &lists);
        assert!(
            matches!(on(Venue::Arena), Err(DuelError::DelveWeapon { .. }))
                && on(Venue::Delve).is_ok()
        );

        let (setup, _) = against_the_computer(Some(&archer), &lists).unwrap();
        assert!(matches!(
            setup.scenario(),
            Scenario::Duel { heroes: [own, foe], venue: Venue::Delve, .. }
                if *own == archer && foe.look() != own.look()
        ));
    }
}
