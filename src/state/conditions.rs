//! Which conditions hold, and so what traits add to an attack and whom effects reach.

use super::{
    actor::{Actor, Fighter},
    event::{Blow, Round},
    fight::FightView,
    geometry::Cell,
    rolls::AttackProfile,
};
use crate::content::{
    ArmorClass, Arms, Hp, Modifier, Stat, Steps, TraitDef, Weapon,
    effects::{Condition, ModifierDef, Property, Reaction, Targets, Trigger},
};

/// What a condition can ask about, beyond its owner's own components.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances<'a> {
    pub(crate) fight: &'a FightView<'a>,
    pub(crate) owner: &'a Fighter<'a>,
    pub(crate) other: Option<&'a Fighter<'a>>,
    pub(crate) round: Round,
    pub(crate) blow: Option<Blow>,
    pub(crate) missed_by: Modifier,
    /// The cells of an ability's shape, the nearest first.
    pub(crate) marked: &'a [Cell],
}

impl<'a> Circumstances<'a> {
    /// Now, and with no attack under way.
    pub(crate) fn new(
        fight: &'a FightView,
        owner: &'a Fighter,
        other: Option<&'a Fighter>,
    ) -> Self {
        Self {
            fight,
            owner,
            other,
            round: fight.round,
            blow: None,
            missed_by: Modifier(0),
            marked: &[],
        }
    }

    pub(crate) fn allow(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| holds(condition, self.owner, Some(self)))
    }

    /// Whom an effect reaches that is aimed at a cell, in the order of their turns.
    pub(crate) fn targets(
        self,
        targets: Targets,
        aim: Cell,
    ) -> impl Iterator<Item = &'a Fighter<'a>> {
        let Self { fight, owner, other, marked, .. } = self;
        let first = marked.iter().find(|&&cell| cell != owner.at && fight.is_occupied(cell));
        fight.fighters.iter().filter(move |each| {
            let (is_foe, is_other) =
                (each.side != owner.side, other.is_some_and(|it| it.id == each.id));
            match targets {
                Targets::Owner => each.id == owner.id,
                Targets::Other => is_other,
                Targets::OtherAdjacentFoes => is_foe && !is_other && each.at.touches(owner.at),
                Targets::FoesWithin(radius) => is_foe && each.at.distance(aim) <= radius,
                Targets::AllWithin(radius) => each.at.distance(aim) <= radius,
                Targets::Marked => each.id != owner.id && marked.contains(&each.at),
                Targets::MarkedFoes => is_foe && marked.contains(&each.at),
                Targets::FirstMarked => Some(&each.at) == first,
            }
        })
    }
}

/// Away from a fight, only what depends on the owner alone can hold.
fn holds(condition: &Condition, owner: &Actor, around: Option<&Circumstances>) -> bool {
    let here = |test: &dyn Fn(&Circumstances) -> bool| around.is_some_and(test);
    let of_foe = |test: &dyn Fn(&Circumstances, &Fighter) -> bool| {
        here(&|it| it.other.is_some_and(|foe| test(it, foe)))
    };
    match *condition {
        Condition::Any(ref options) => options.iter().any(|option| holds(option, owner, around)),
        Condition::Not(ref condition) => !holds(condition, owner, around),
        Condition::Hurt => owner.health.missing() > Hp(0),
        Condition::HpAtMost(hp) => owner.hp() <= hp,
        Condition::HalfHp => owner.health.is_half_or_less(),
        Condition::Moved(steps) => owner.speed - owner.steps() >= steps,
        Condition::ClosedIn(cells) => of_foe(&|it, foe| {
            let start = owner.turn.and_then(|turn| turn.start).unwrap_or(it.owner.at);
            start.distance(foe.at) - it.owner.at.distance(foe.at) >= cells
        }),
        Condition::Has(id) => owner.holds(id),
        Condition::FoeHas(id) => of_foe(&|_, foe| foe.holds(id)),
        Condition::ByAction => here(&|it| it.blow == Some(Blow::Action)),
        Condition::MissedBy(margin) => here(&|it| it.missed_by >= margin),
        Condition::FoeAdjacent => of_foe(&|it, foe| it.owner.at.touches(foe.at)),
        Condition::FoeInReach => of_foe(&|it, foe| it.fight.threatens(it.owner, foe.at)),
        Condition::FoeUnhurt => of_foe(&|_, foe| foe.health.missing() == Hp(0)),
        Condition::FoeFlanked => of_foe(&|it, foe| it.fight.flanks(it.owner, foe)),
        Condition::FoeDisarmed => of_foe(&|_, foe| !foe.is_armed()),
        Condition::Round { first, every } => here(&|it| {
            let since = it.round.0.checked_sub(first.into());
            since.is_some_and(|since| since.is_multiple_of(every.get().into()))
        }),
        Condition::SideSmallerThan(count) => here(&|it| {
            it.fight.fighters.iter().filter(|ally| ally.side == owner.side).count() < count.into()
        }),
    }
}

impl Actor<'_> {
    /// The sum of one `number` over the modifiers that apply.
    fn bonus(
        &self,
        number: fn(&ModifierDef) -> Modifier,
        around: Option<&Circumstances>,
    ) -> Modifier {
        let mut sum = Modifier(0);
        for (def, times) in self.held() {
            for modifier in def.modifiers.iter().filter(|each| number(each) != Modifier(0)) {
                if modifier.when.iter().all(|condition| holds(condition, self, around)) {
                    sum += Modifier(number(modifier).0.saturating_mul(times.into()));
                }
            }
        }
        sum
    }

    fn attack(&self, arms: Arms, around: Option<&Circumstances>) -> AttackProfile {
        let class = self.training.map_or(Hp(0), |training| training.damage).as_modifier();
        AttackProfile {
            edge: self.bonus(|modifier| modifier.to_hit, around),
            extra: class + self.bonus(|modifier| modifier.damage, around),
            ..AttackProfile::plain(self.stats, arms, ArmorClass(0))
        }
    }

    /// An attack with `weapon` as this actor is now, before a target and a position come into it.
    pub(crate) fn attack_with(&self, weapon: &Weapon) -> AttackProfile {
        self.attack(weapon.arms(), None)
    }

    /// What is added to any damage that it takes, which a guard makes less than nothing.
    pub(crate) fn extra_harm(&self) -> Modifier {
        let grit = if self.has(Property::Guarding) { self.stats.get(Stat::Con) / 2 } else { 0 };
        self.bonus(|modifier| modifier.taken, None) - Modifier(grit.into())
    }

    /// How far a push of some `cells` goes when it is this actor's.
    pub(crate) fn push_distance(&self, cells: Steps) -> usize {
        usize::try_from((Modifier(cells.0.into()) + self.bonus(|modifier| modifier.push, None)).0)
            .unwrap_or(0)
    }
}

impl<'a> FightView<'a> {
    /// The foes who react when `mover` steps into their reach, each with the trait and its reaction.
    pub(crate) fn alerted(
        &self,
        mover: &Fighter,
        from: Cell,
        to: Cell,
    ) -> impl Iterator<Item = (&Fighter<'a>, &'a TraitDef, &'a Reaction)> {
        self.foes(mover).flat_map(move |foe| {
            let applies = move |reaction: &Reaction| {
                let entered = mover.after_walk(to, Steps(0));
                self.threatens(foe, to)
                    && !self.threatens(foe, from)
                    && Circumstances::new(self, foe, Some(&entered)).allow(&reaction.when)
            };
            let reactions = foe.reactions(Trigger::FoeEntersReach);
            reactions.filter_map(move |(def, _, reaction)| {
                applies(reaction).then_some((foe, def, reaction))
            })
        })
    }

    /// All that would decide this attack.
    pub(crate) fn attack_profile(
        &self,
        attacker: &Fighter,
        target: &Fighter,
        blow: Blow,
    ) -> AttackProfile {
        let [attacking, defending] =
            [(attacker, target), (target, attacker)].map(|(owner, other)| Circumstances {
                blow: Some(blow),
                ..Circumstances::new(self, owner, Some(other))
            });
        let when = |applies: bool, modifier: Modifier| if applies { modifier } else { Modifier(0) };
        let evasion = target.training.map_or(Modifier(0), |training| training.evasion);
        let guard = target.bonus(|modifier| modifier.armor, Some(&defending));
        let position = when(self.flanks(attacker, target), self.rules.tactics.flanking)
            + when(self.is_crowded(attacker), self.rules.tactics.crowded);
        let attack = attacker.attack(attacker.arms(), Some(&attacking));
        AttackProfile {
            armor: target.armor.plus(guard + when(blow == Blow::Free, evasion)),
            edge: attack.edge + position,
            extra: attack.extra + target.extra_harm(),
            crits: attacker.is_hero() && self.game.moves().is_some(),
            ..attack
        }
    }
}
