//! A read-only picture of a fight. Systems, previews and computer players ask it the same questions.

use serde::{Deserialize, Serialize};

use super::{
    board::{Board, Terrain},
    components::{ActiveTurn, ActorId, Health, Initiative, Side},
    delve_event::Hoard,
    event::{Blow, Round},
    formulas::{AttackProfile, own_damage},
    geometry::{Cell, Direction},
};
use crate::content::{
    ArmorClass, Arms, Hp, Modifier, PerkNumbers, Range, RuleSet, Stats, Steps, Trait, Traits,
    Turns,
    delve::{DelveRules, TacticalRules},
};

/// The numbers that a fight is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FightRules {
    pub(crate) disarm_turns: Turns,
    pub(crate) tactics: TacticalRules,
    pub(crate) perks: PerkNumbers,
}

impl FightRules {
    /// A duel has no free blows and no edge from position, even on one of Delve's boards.
    pub(crate) fn duel(rules: RuleSet) -> Self {
        let tactics = TacticalRules {
            free_blows: false,
            flanking: Modifier(0),
            crowded: Modifier(0),
            ..DelveRules::built_in().tactics
        };
        Self { disarm_turns: rules.disarm_turns, tactics, perks: PerkNumbers::default() }
    }

    pub(crate) fn delve(rules: &DelveRules) -> Self {
        Self { disarm_turns: rules.heroes.disarm_turns, tactics: rules.tactics, perks: rules.perks }
    }
}

/// One fighter's components, copied out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fighter {
    pub(crate) id: ActorId,
    pub(crate) side: Side,
    pub(crate) at: Cell,
    pub(crate) stats: Stats,
    pub(crate) health: Health,
    pub(crate) armor: ArmorClass,
    pub(crate) arms: Arms,
    pub(crate) speed: Steps,
    pub(crate) traits: Traits,
    pub(crate) class_damage: Hp,
    pub(crate) evasion: Modifier,
    pub(crate) initiative: Option<Initiative>,
    /// 0 while armed.
    pub(crate) disarmed: Turns,
    pub(crate) braced: bool,
    pub(crate) turn: Option<ActiveTurn>,
}

impl Fighter {
    pub(crate) fn is_armed(&self) -> bool {
        self.disarmed == Turns(0)
    }

    pub(crate) fn has(&self, wanted: Trait) -> bool {
        self.traits.has(wanted)
    }

    /// The HP that a relentless monster gets up again with.
    pub(crate) fn second_wind(&self) -> Hp {
        Hp(self.health.max.0.div_ceil(3))
    }

    /// What is left of this turn's movement, or all of the next turn's.
    pub(crate) fn steps(&self) -> Steps {
        self.turn.map_or(self.speed, |turn| turn.steps_left)
    }

    /// This fighter as if it had walked to `at` for `steps`.
    pub(crate) fn after_walk(&self, at: Cell, steps: Steps) -> Self {
        let turn = self.turn.map(|turn| ActiveTurn { steps_left: turn.steps_left - steps, ..turn });
        Self { at, turn, ..*self }
    }
}

/// The board and everyone on it. It holds no dice, so whoever reads it cannot see them coming.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    pub(crate) board: Board,
    pub(crate) rules: FightRules,
    pub(crate) round: Round,
    pub(crate) hoard: Option<Hoard>,
    pub(crate) exit: Option<Direction>,
    pub(crate) elixirs: u8,
    /// In the order of their turns.
    pub(crate) fighters: Vec<Fighter>,
}

impl Field {
    pub(crate) fn fighter(&self, id: ActorId) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.id == id)
    }

    pub(crate) fn active(&self) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.turn.is_some())
    }

    pub(crate) fn occupant(&self, cell: Cell) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.at == cell)
    }

    pub(crate) fn is_occupied(&self, cell: Cell) -> bool {
        self.occupant(cell).is_some()
    }

    /// Whether someone could step onto `cell` now.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.board.is_open(cell) && !self.is_occupied(cell)
    }

    pub(crate) fn foes(&self, of: &Fighter) -> impl Iterator<Item = &Fighter> + use<'_> {
        let side = of.side;
        self.fighters.iter().filter(move |other| other.side != side)
    }

    /// The nearest foe, and among equals the weakest.
    pub(crate) fn nearest_foe(&self, of: &Fighter) -> Option<&Fighter> {
        self.foes(of).min_by_key(|foe| (of.at.distance(foe.at), foe.health.current))
    }

    /// Whom a player means by "attack": the nearest foe, preferring any that is in range.
    pub(crate) fn likeliest_target(&self, of: &Fighter) -> Option<&Fighter> {
        let nearest = self.nearest_foe(of);
        nearest
            .into_iter()
            .chain(self.foes(of))
            .find(|foe| self.in_range(of.arms.range, of.at, foe.at))
            .or(nearest)
    }

    /// The terrain at `cell` as it affects `mover`.
    pub(crate) fn footing(&self, mover: &Fighter, cell: Cell) -> Option<Terrain> {
        match self.board.terrain(cell)? {
            Terrain::Rubble | Terrain::Spikes if mover.has(Trait::SureFooted) => {
                Some(Terrain::Floor)
            }
            terrain => Some(terrain),
        }
    }

    /// Whether entering `cell` wounds `mover`.
    pub(crate) fn is_spiked(&self, mover: &Fighter, cell: Cell) -> bool {
        self.footing(mover, cell) == Some(Terrain::Spikes)
    }

    /// The movement that entering `cell` takes.
    pub(crate) fn step_cost(&self, mover: &Fighter, cell: Cell) -> Steps {
        Steps(if self.footing(mover, cell) == Some(Terrain::Rubble) { 2 } else { 1 })
    }

    /// Whether a weapon of some `range` at `from` can strike `to`.
    pub(crate) fn in_range(&self, range: Range, from: Cell, to: Cell) -> bool {
        from.distance(to) <= range && self.board.has_sight(from, to)
    }

    /// Whether `cell` is in the reach of a fighter who gets free blows.
    pub(crate) fn threatens(&self, fighter: &Fighter, cell: Cell) -> bool {
        self.rules.tactics.free_blows
            && fighter.is_armed()
            && !fighter.arms.is_missile()
            && self.in_range(fighter.arms.range, fighter.at, cell)
    }

    /// The foes who get a free blow when `mover` leaves `from`, for a cell or out of the room.
    pub(crate) fn provoked<'a>(
        &'a self,
        mover: &'a Fighter,
        from: Cell,
        to: Option<Cell>,
    ) -> impl Iterator<Item = &'a Fighter> {
        self.foes(mover).filter(move |foe| {
            !mover.has(Trait::GhostStep)
                && self.threatens(foe, from)
                && !to.is_some_and(|to| self.threatens(foe, to))
        })
    }

    /// Whether an ally of the attacker threatens the target from its far side.
    pub(crate) fn flanks(&self, attacker: &Fighter, target: &Fighter) -> bool {
        let (ax, ay) = target.at.offset_to(attacker.at);
        !attacker.arms.is_missile()
            && !target.has(Trait::SureFooted)
            && self.foes(target).any(|ally| {
                let (bx, by) = target.at.offset_to(ally.at);
                ally.id != attacker.id && self.threatens(ally, target.at) && ax * bx + ay * by < 0
            })
    }

    /// Whether a foe stands too near for the attacker to shoot well.
    pub(crate) fn is_crowded(&self, attacker: &Fighter) -> bool {
        attacker.arms.is_missile() && self.foes(attacker).any(|foe| foe.at.touches(attacker.at))
    }

    /// All that would decide this attack.
    pub(crate) fn attack_profile(
        &self,
        attacker: &Fighter,
        target: &Fighter,
        blow: Blow,
    ) -> AttackProfile {
        let (tactics, perks) = (&self.rules.tactics, &self.rules.perks);
        let when = |applies: bool, modifier: Modifier| if applies { modifier } else { Modifier(0) };
        let perk = |perk: Trait, applies: bool, damage: Hp| {
            when(attacker.has(perk) && applies, damage.as_modifier())
        };

        let flanks = self.flanks(attacker, target);
        let charges =
            blow == Blow::Action && attacker.speed - attacker.steps() >= perks.charge_steps;
        let exposed = flanks || !target.is_armed() || target.health.missing() == Hp(0);
        AttackProfile {
            stats: attacker.stats,
            arms: attacker.arms,
            armor: target.armor.plus(
                when(target.braced, perks.brace_armor) + when(blow == Blow::Free, target.evasion),
            ),
            edge: when(flanks, tactics.flanking) + when(self.is_crowded(attacker), tactics.crowded),
            extra: own_damage(attacker.class_damage, attacker.traits, attacker.health, perks)
                + perk(Trait::Charge, charges, perks.charge_damage)
                + perk(Trait::Opportunist, exposed, perks.opportunist_damage),
        }
    }
}
