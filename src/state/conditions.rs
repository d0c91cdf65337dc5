//! Which conditions hold, and whom effects reach.

use super::{
    actor::{Actor, Fighter},
    event::{Blow, Round},
    fight::FightView,
    geometry::Cell,
};
use crate::content::{
    Hp, Modifier, Steps, TraitDef,
    effects::{Condition, Property, Reaction, Targets, Trigger},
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
                Targets::AlliesWithin(radius) => {
                    !is_foe && each.id != owner.id && each.at.distance(aim) <= radius
                }
                Targets::FoesBesideOther => {
                    is_foe && other.is_some_and(|it| it.at.touches(each.at))
                }
                Targets::Marked => each.id != owner.id && marked.contains(&each.at),
                Targets::MarkedFoes => is_foe && marked.contains(&each.at),
                Targets::FirstMarked => Some(&each.at) == first,
            }
        })
    }
}

/// Away from a fight, only what depends on the owner alone can hold.
pub(super) fn holds(condition: &Condition, owner: &Actor, around: Option<&Circumstances>) -> bool {
    let here = |test: &dyn Fn(&Circumstances) -> bool| around.is_some_and(test);
    let of_foe = |test: &dyn Fn(&Circumstances, &Fighter) -> bool| {
        here(&|it| it.other.is_some_and(|foe| test(it, foe)))
    };
    match *condition {
        Condition::Any(ref options) => options.iter().any(|option| holds(option, owner, around)),
        Condition::Not(ref condition) => !holds(condition, owner, around),
        Condition::HpAtMost(hp) => owner.hp() <= hp,
        Condition::HpPercent(share) => owner.hp().0 <= share.of(owner.health.max.0),
        Condition::HalfHp => owner.health.is_half_or_less(),
        Condition::Moved(steps) => owner.speed - owner.steps() >= steps,
        Condition::ClosedIn(cells) => of_foe(&|it, foe| {
            let start = owner.turn.and_then(|turn| turn.start).unwrap_or(it.owner.at);
            start.distance(foe.at) - it.owner.at.distance(foe.at) >= cells
        }),
        Condition::Away(cells) => {
            let way = owner.turn.and_then(|turn| turn.start).zip(owner.position);
            way.is_some_and(|(start, at)| start.distance(at) >= cells)
        }
        Condition::Unspent => owner.turn.is_some_and(|turn| turn.action_left),
        Condition::Has(id) => owner.holds(id),
        Condition::FoeHas(id) => of_foe(&|_, foe| foe.holds(id)),
        Condition::ByAction => here(&|it| it.blow == Some(Blow::Action)),
        Condition::MissedBy(margin) => here(&|it| it.missed_by >= margin),
        Condition::FoeAdjacent => of_foe(&|it, foe| it.owner.at.touches(foe.at)),
        Condition::FoeInReach => of_foe(&|it, foe| it.fight.threatens(it.owner, foe.at)),
        Condition::FoeUnhurt => of_foe(&|_, foe| foe.health.missing() == Hp(0)),
        Condition::FoeFlanked => of_foe(&|it, foe| it.fight.flanks(it.owner, foe)),
        Condition::FoeDisarmed => of_foe(&|_, foe| !foe.is_armed()),
        Condition::FoeWindingUp => of_foe(&|_, foe| foe.wind_up.is_some()),
        Condition::FoeWithin(cells) => of_foe(&|it, foe| it.owner.at.distance(foe.at) <= cells),
        Condition::FoeInFront => of_foe(&|it, foe| {
            let aim = owner.wind_up.map(|aim| aim.at.shifted(aim.from, it.owner.at));
            aim.is_some_and(|aim| it.owner.at.alignment(aim, foe.at) > 0)
        }),
        Condition::FoesAdjacent(count) => here(&|it| {
            it.fight.foes(it.owner).filter(|foe| foe.at.touches(it.owner.at)).count()
                >= count.into()
        }),
        Condition::AllyAdjacent => {
            here(&|it| it.fight.allies(it.owner).any(|ally| ally.at.touches(it.owner.at)))
        }
        Condition::AllyHurt => {
            here(&|it| it.fight.allies(it.owner).any(|ally| ally.health.missing() > Hp(0)))
        }
        Condition::Leaderless => here(&|it| {
            it.fight.allies(it.owner).chain([it.owner]).all(|each| each.has(Property::NoReward))
        }),
        Condition::SpareGold(gold) => here(&|it| {
            let game = it.fight.game;
            game.delve.as_ref().is_some_and(|rules| game.purse.gold >= rules.toll + gold)
        }),
        Condition::Round { first, every } => here(&|it| {
            let since = it.round.0.checked_sub(first.into());
            since.is_some_and(|since| since.is_multiple_of(every.get().into()))
        }),
        Condition::SideSmallerThan(count) => {
            here(&|it| it.fight.allies(it.owner).count() + 1 < count.into())
        }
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
}
