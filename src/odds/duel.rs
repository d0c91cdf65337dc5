//! The odds of a duel, before it and at any moment of it.

use std::fmt;

use serde::Serialize;

use super::{
    amounts::Amounts,
    pairing::{Duellist, MOST_HP, Pairing, PlayStyle, Solution},
};
use crate::{
    content::{Hero, Hp, Pace, Turns},
    state::{ActorId, Ending, GameState, Initiative, Mode},
};

/// The fighters, in the order of every array here.
pub(super) const SIDES: [ActorId; 2] = [ActorId::FIRST, ActorId::SECOND];

/// Where `actor` stands in [`SIDES`].
pub(super) fn side_of(actor: ActorId) -> Option<usize> {
    SIDES.iter().position(|&side| side == actor)
}

/// One fighter's chances in a duel, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FighterOdds {
    /// That an attack hits.
    pub hit: f64,
    /// That a disarm succeeds.
    pub disarm: f64,
    /// To go first.
    pub initiative: f64,
    /// To win, when both fighters always take the better of attack and disarm.
    pub win: f64,
    /// To win, when both fighters only attack.
    pub win_attacking_only: f64,
}

/// The exact odds of a duel for `first` and for `second`, within reach of each other throughout.
///
/// Where neither can hit the other, neither wins.
///
/// ```
/// use groanhold::{Hero, Pace, Stats, Weapon};
///
/// let [greataxe, longsword, ..] = Weapon::standard() else { unreachable!() };
/// let ada = Hero::new("Ada", Stats::new(5, 5, 0)?, longsword.clone())?;
/// let bo = Hero::new("Bo", Stats::new(3, 6, 1)?, greataxe.clone())?;
///
/// let [for_ada, _] = groanhold::odds(&ada, &bo, Pace::Classic);
/// assert_eq!(format!("{:.6}", for_ada.win), "0.670431");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn odds(first: &Hero, second: &Hero, pace: Pace) -> [FighterOdds; 2] {
    DuelOdds::new(first, second, pace).opening()
}

/// The active fighter's chance to win after each action that it could take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Choice {
    pub(crate) attack: f64,
    /// None while the foe is disarmed.
    pub(crate) disarm: Option<f64>,
}

/// The action with the better chance to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Better {
    Attack,
    Disarm,
}

impl Choice {
    /// Smaller differences than this are rounding errors.
    const TIE: f64 = 1e-12;

    /// A tie goes to the attack, which brings the end nearer.
    pub(crate) fn better(self) -> Better {
        let disarms = self.disarm.is_some_and(|disarm| disarm > self.attack + Self::TIE);
        if disarms { Better::Disarm } else { Better::Attack }
    }
}

impl fmt::Display for Better {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Attack => "attack",
            Self::Disarm => "disarm",
        })
    }
}

/// All that changes during a duel, apart from whose turn it is.
#[derive(Clone, Copy)]
struct Moment {
    hp: [Hp; 2],
    disarmed: [Turns; 2],
}

/// A solved duel. It assumes that the fighters are always within reach of each other.
#[derive(Clone, Debug)]
pub(crate) struct DuelOdds {
    pairing: Pairing,
    solution: Solution,
}

impl DuelOdds {
    pub(crate) fn new(first: &Hero, second: &Hero, pace: Pace) -> Self {
        let rules = pace.rules();
        let duellist = |hero: &Hero| Duellist::new(hero.stats(), hero.weapon().arms(), rules);
        Self::solve([first, second].map(duellist), rules.disarm_turns)
    }

    /// The odds of the duel in `state`, once both fighters have joined, unless one has over 200 HP.
    pub(crate) fn of(state: &GameState) -> Option<Self> {
        let (duellists, disarm_turns) = pairing_in(state)?;
        let fits = duellists.iter().all(|duellist| (Hp(1)..=MOST_HP).contains(&duellist.hp));
        fits.then(|| Self::solve(duellists, disarm_turns))
    }

    /// Whether these are the odds of the duel in `state`.
    pub(crate) fn fits(&self, state: &GameState) -> bool {
        pairing_in(state) == Some((self.pairing.duellists, self.pairing.disarm_turns))
    }

    fn solve(duellists: [Duellist; 2], disarm_turns: Turns) -> Self {
        let pairing = Pairing::new(duellists, disarm_turns);
        Self { solution: pairing.solve(PlayStyle::Best), pairing }
    }

    /// Each fighter's odds before initiative is rolled.
    pub(crate) fn opening(&self) -> [FighterOdds; 2] {
        let pairing = &self.pairing;
        let shared = |first: f64| [first, 1.0 - first];
        let wins = |solution: &Solution| {
            if pairing.is_stalemate() { [0.0; 2] } else { shared(pairing.first_wins(solution)) }
        };
        let (best, attacking) =
            (wins(&self.solution), wins(&pairing.solve(PlayStyle::AttackingOnly)));
        [0, 1].map(|side| FighterOdds {
            hit: pairing.offences[side].hit,
            disarm: pairing.offences[side].disarm,
            initiative: shared(pairing.initiative)[side],
            win: best[side],
            win_attacking_only: attacking[side],
        })
    }

    /// Whether one weapon reaches further, so that the fight need not be toe to toe.
    pub(crate) fn ranges_differ(&self) -> bool {
        let [first, second] = self.pairing.duellists;
        first.arms.range != second.arms.range
    }

    /// The first fighter's chance to win from the moment in `state`, if both play their best.
    pub(crate) fn first_wins(&self, state: &GameState) -> f64 {
        if let Some(Ending::Won { winner, .. }) = state.ending {
            return f64::from(winner == ActorId::FIRST);
        }
        let next = match state.active() {
            Some(active) if active.has_acted() => side_of(active.id).map(|side| 1 - side),
            Some(active) => side_of(active.id),
            None => state.actors.iter().position(|actor| actor.initiative == Some(Initiative(0))),
        };
        match next.zip(self.moment_in(state)) {
            Some((0, moment)) => self.wins(0, moment),
            Some((mover, moment)) => 1.0 - self.wins(mover, moment),
            None => self.pairing.first_wins(&self.solution),
        }
    }

    /// What the active fighter in `state` can choose from, unless it cannot act.
    pub(crate) fn choice(&self, state: &GameState) -> Option<Choice> {
        let active = state.active().filter(|active| !active.has_acted())?;
        self.choice_at(side_of(active.id)?, self.moment_in(state)?)
    }

    /// Holds the values to what has been solved, since they may come from an edited file.
    fn moment_in(&self, state: &GameState) -> Option<Moment> {
        let fighters = both(|id| state.actor(id))?;
        Some(Moment {
            hp: [0, 1].map(|side| fighters[side].hp().min(self.pairing.duellists[side].hp)),
            disarmed: fighters.map(|fighter| fighter.disarmed.min(self.pairing.disarm_turns)),
        })
    }

    fn choice_at(&self, mover: usize, moment: Moment) -> Option<Choice> {
        if moment.disarmed[mover] > Turns(0) || moment.hp.contains(&Hp(0)) {
            return None;
        }
        let foe = 1 - mover;
        if moment.disarmed[foe] > Turns(0) {
            return Some(Choice { attack: self.wins(mover, moment), disarm: None });
        }
        let passing = |hp| 1.0 - self.solution.wins(foe, hp);
        let mut success = moment;
        success.disarmed[foe] = self.pairing.disarm_turns;
        let chance = self.pairing.offences[mover].disarm;
        let disarm = chance * (1.0 - self.wins(foe, success)) + (1.0 - chance) * passing(moment.hp);
        let attack = self.after_attacks(mover, 1, moment.hp, passing);
        Some(Choice { attack, disarm: Some(disarm) })
    }

    /// The chance that `mover` wins, at the start of its turn.
    fn wins(&self, mover: usize, mut moment: Moment) -> f64 {
        let foe = 1 - mover;
        if moment.disarmed[mover] > Turns(0) {
            moment.disarmed[mover] -= Turns(1);
            return 1.0 - self.wins(foe, moment);
        }
        let free_attacks = moment.disarmed[foe].0.into();
        self.after_attacks(mover, free_attacks, moment.hp, |hp| self.solution.wins(mover, hp))
    }

    /// The mean of `value` over all the HP that some `attacks` by `mover` could lead to.
    fn after_attacks(
        &self,
        mover: usize,
        attacks: usize,
        hp: [Hp; 2],
        value: impl Fn([Hp; 2]) -> f64,
    ) -> f64 {
        let weighed = |(damage, chance): (u16, f64)| {
            let mut after = hp;
            after[1 - mover] -= Hp(damage);
            chance * value(after)
        };
        let mean = |damage: &Amounts| damage.outcomes().map(&weighed).sum::<f64>().min(1.0);
        let attack = &self.pairing.offences[mover].attack;
        match attacks {
            0 => value(hp),
            1 => mean(attack),
            _ => mean(&attack.times(attacks)),
        }
    }
}

/// Something about each fighter, if there is for both.
pub(super) fn both<T>(of: impl Fn(ActorId) -> Option<T>) -> Option<[T; 2]> {
    Some([of(SIDES[0])?, of(SIDES[1])?])
}

fn pairing_in(state: &GameState) -> Option<([Duellist; 2], Turns)> {
    let (Some(Mode::Duel(_)), Some(fight)) = (state.mode, state.fight) else { return None };
    Some((both(|id| state.actor(id).map(Duellist::from))?, fight.rules.disarm_turns))
}
