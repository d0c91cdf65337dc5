//! Two fighters' numbers, turned into the chances that the solver works with.

use super::{
    amounts::Amounts,
    damage::hit_damage,
    solver::{Strategies, Strategy, WinTable},
};
use crate::{
    content::{ArmorClass, Arms, Hp, RuleSet, Stats, Turns},
    state::{Actor, AttackProfile, disarm_chance, initiative_chance},
};

/// The most HP that odds are worked out for. Heroes have far less, but an edited file need not.
pub(super) const MOST_HP: Hp = Hp(200);

/// All that a duel's odds need to know of one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Duellist {
    pub(super) stats: Stats,
    pub(super) arms: Arms,
    pub(super) armor: ArmorClass,
    /// When unhurt.
    pub(super) hp: Hp,
}

impl Duellist {
    pub(super) fn new(stats: Stats, arms: Arms, rules: RuleSet) -> Self {
        Self { stats, arms, armor: rules.armor(stats), hp: rules.hp(stats) }
    }

    fn profile(&self, target: &Self) -> AttackProfile {
        AttackProfile::plain(self.stats, self.arms, target.armor)
    }

    /// The damage of its hits on anyone with up to `hp`. Armour plays no part in that.
    pub(super) fn hits(&self, hp: Hp) -> Amounts {
        hit_damage(&self.profile(self), hp)
    }
}

impl From<&Actor<'_>> for Duellist {
    fn from(actor: &Actor) -> Self {
        Self { stats: actor.stats, arms: actor.arms(), armor: actor.armor, hp: actor.health.max }
    }
}

/// What one fighter can do to the other.
#[derive(Clone, Debug)]
pub(super) struct Offence {
    pub(super) hit: f64,
    pub(super) disarm: f64,
    /// The damage of one attack, with a miss as 0.
    pub(super) attack: Amounts,
}

/// Two fighters within reach of each other. Arrays hold the first, then the second.
#[derive(Clone, Debug)]
pub(super) struct Pairing {
    pub(super) duellists: [Duellist; 2],
    pub(super) offences: [Offence; 2],
    pub(super) disarm_turns: Turns,
    /// The chance that the first fighter goes first.
    pub(super) initiative: f64,
}

/// Which actions the fighters choose from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PlayStyle {
    Best,
    AttackingOnly,
}

/// A pairing's chances at any HP.
#[derive(Clone, Debug)]
pub(super) enum Solution {
    Open(WinTable),
    /// A fighter cannot hit, so these are the chances to win whatever happens. If neither can, the
    /// duel counts as even.
    Foregone([f64; 2]),
}

impl Pairing {
    pub(super) fn new(duellists: [Duellist; 2], disarm_turns: Turns) -> Self {
        let [first, second] = &duellists;
        Self::with_hits(duellists, [&first.hits(second.hp), &second.hits(first.hp)], disarm_turns)
    }

    /// For those who keep each fighter's [`Duellist::hits`] from one pairing to the next.
    pub(super) fn with_hits(
        duellists: [Duellist; 2],
        hits: [&Amounts; 2],
        disarm_turns: Turns,
    ) -> Self {
        let offences = [0, 1].map(|side| {
            let (attacker, target) = (&duellists[side], &duellists[1 - side]);
            let hit = attacker.profile(target).hit_chance();
            let disarm = disarm_chance(attacker.stats, target.stats);
            Offence { hit, disarm, attack: hits[side].sometimes(hit) }
        });
        let initiative = initiative_chance(duellists[0].stats, duellists[1].stats);
        Self { duellists, offences, disarm_turns, initiative }
    }

    /// Whether neither fighter can hit the other.
    pub(super) fn is_stalemate(&self) -> bool {
        self.offences.iter().all(|offence| offence.hit == 0.0)
    }

    pub(super) fn full_hp(&self) -> [Hp; 2] {
        self.duellists.map(|duellist| duellist.hp)
    }

    pub(super) fn solve(&self, play: PlayStyle) -> Solution {
        match self.offences.each_ref().map(|offence| offence.hit > 0.0) {
            [true, true] => {
                let strategies =
                    self.offences.each_ref().map(|offence| self.strategies(offence, play));
                Solution::Open(WinTable::solve(&strategies, self.full_hp()))
            }
            [true, false] => Solution::Foregone([1.0, 0.0]),
            [false, true] => Solution::Foregone([0.0, 1.0]),
            [false, false] => Solution::Foregone([0.5; 2]),
        }
    }

    fn strategies(&self, offence: &Offence, play: PlayStyle) -> Strategies {
        // The weapon returns at the end of the foe's last lost turn, so the attack that follows
        // that turn is an ordinary choice again, and not a free one.
        let free_attacks = (self.disarm_turns - Turns(1)).0.into();
        let disarm = match play {
            PlayStyle::Best => {
                Strategy::disarm(offence.disarm, &offence.attack.times(free_attacks))
            }
            PlayStyle::AttackingOnly => Strategy::NEVER,
        };
        Strategies { attack: Strategy::attack(&offence.attack), disarm }
    }

    /// The first fighter's chance to win, before initiative is rolled.
    pub(super) fn first_wins(&self, solution: &Solution) -> f64 {
        let [first, second] = [0, 1].map(|mover| solution.wins(mover, self.full_hp()));
        let (ahead, behind) = (first, 1.0 - second);
        behind + self.initiative * (ahead - behind)
    }
}

impl Solution {
    /// The chance that `mover`, 0 or 1, wins when it is to act and both are armed.
    pub(super) fn wins(&self, mover: usize, hp: [Hp; 2]) -> f64 {
        match self {
            _ if hp[mover] == Hp(0) => 0.0,
            _ if hp[1 - mover] == Hp(0) => 1.0,
            Self::Open(table) => table.wins(mover, hp),
            Self::Foregone(wins) => wins[mover],
        }
    }
}
