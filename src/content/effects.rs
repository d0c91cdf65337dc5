//! The parts that perks, habits, statuses and abilities are built from.
//!
//! Each part has an *owner*, who holds the trait or uses the ability, and often an *other*: the foe
//! in the attack, or whoever stands on the cell that was aimed at.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{DamageDice, Gold, Ground, Hp, Id, Modifier, Percent, Range, Steps, Turns};

/// Something that happens to a fighter, and that its traits can react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trigger {
    TurnStart,
    TurnEnd,
    /// The owner's attack has hit.
    Hit,
    /// An attack on the owner has missed.
    Missed,
    /// The owner has taken damage, and still has HP.
    Wounded,
    /// The owner is at 0 HP, and falls unless it is healed now.
    Down,
    Kill,
    /// The owner has disarmed a foe.
    Disarm,
    FoeEntersReach,
    /// A foe has attacked the owner, hit or miss.
    Attacked,
    /// The owner has used an ability that needs its weapon.
    Technique,
    /// The owner has used any other ability that must cool down.
    Ability,
    /// The owner has pushed or pulled a foe.
    Push,
    /// That foe has come up against something.
    Collision,
    /// A barrel has burst next to the owner.
    Blasted,
}

/// Something that must hold for a modifier, a reaction or a tactic to apply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Condition {
    Any(Vec<Self>),
    Not(Box<Self>),
    /// The owner has half its HP or less.
    HalfHp,
    HpAtMost(Hp),
    /// The owner has this share of its HP or less.
    HpPercent(Percent),
    /// The owner has used this much of its turn's movement, or more.
    Moved(Steps),
    /// The owner has come this many cells nearer to the other since its turn began.
    ClosedIn(Range),
    /// The owner is this far or farther from where its turn began.
    Away(Range),
    /// It is the owner's turn, and the action is still there.
    Unspent,
    /// The owner has this trait or status.
    Has(Id),
    FoeHas(Id),
    /// The attack is a turn's action, and not a free blow or a riposte.
    ByAction,
    /// The attack fell short by this much or more.
    MissedBy(Modifier),
    FoeAdjacent,
    FoeInReach,
    FoeUnhurt,
    FoeFlanked,
    FoeDisarmed,
    FoeWindingUp,
    FoeWithin(Range),
    /// The owner is winding up towards the other's side of it.
    FoeInFront,
    /// So many foes or more stand next to the owner.
    FoesAdjacent(u8),
    AllyAdjacent,
    AllyHurt,
    /// All who stand on the owner's side give no reward.
    Leaderless,
    /// The party holds this much beyond the toll.
    SpareGold(Gold),
    Round {
        first: u8,
        every: NonZeroU8,
    },
    /// Fewer than this many stand on the owner's side.
    SideSmallerThan(u8),
}

/// Whom an effect reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Targets {
    #[default]
    Owner,
    Other,
    /// The foes next to the owner, apart from the other.
    OtherAdjacentFoes,
    /// The foes within this distance of the aimed cell. A reaction is aimed at its owner's.
    FoesWithin(Range),
    /// The same, friends and the owner included.
    AllWithin(Range),
    /// The same, only friends and not the owner.
    AlliesWithin(Range),
    /// The foes next to the other.
    FoesBesideOther,
    /// All but the owner on the cells of the ability's shape.
    Marked,
    MarkedFoes,
    /// Of all those, the nearest to the owner.
    FirstMarked,
}

/// Some HP to deal or to heal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number, dice such as \"1d6\", or { one_part_in = 3 }")]
pub(crate) enum Amount {
    Fixed(Hp),
    Dice(DamageDice),
    /// A share of the target's maximum, rounded up.
    Share {
        one_part_in: NonZeroU8,
    },
}

impl Amount {
    /// What it comes to for a target with `max` HP, given the sum of the faces of any dice.
    pub(crate) fn total(self, max: Hp, faces: impl FnOnce(DamageDice) -> i32) -> Hp {
        match self {
            Self::Fixed(hp) => hp,
            Self::Dice(dice) => Hp::clamped(faces(dice) + i32::from(dice.plus().0)),
            Self::Share { one_part_in } => Hp(max.0.div_ceil(one_part_in.get().into())),
        }
    }

    /// The least and the most that it can come to.
    pub(crate) fn range(self, max: Hp) -> (Hp, Hp) {
        (self.total(max, |dice| dice.faces().0), self.total(max, |dice| dice.faces().1))
    }
}

/// What an effect does to each of its targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum EffectKind {
    Damage(Amount),
    Heal(Amount),
    /// One cell away from the owner, and into whatever is there.
    Push,
    /// The same for some `cells`. A collision gives it the status that it is `dazed` by.
    KnockBack {
        cells: Steps,
        dazed: Id,
    },
    /// So many cells towards the owner, or to its side.
    Pull(Steps),
    /// The owner attacks it with so much `extra` damage, whatever the weapon's range.
    Strike {
        extra: Modifier,
    },
    /// The owner attacks, without using its action.
    FreeBlow,
    /// The same, as an answer to a miss.
    Riposte,
    /// Adds a stack, and renews the time.
    Status {
        id: Id,
        turns: Turns,
    },
    /// On the target's own turn.
    RegainAction,
    /// The target loses the trait that this effect is part of.
    UseUp,
    /// It has this trait in place of the one that this effect is part of.
    Become(Id),
    /// A monster of this kind appears on the aimed cell, or next to it if that is taken.
    Summon(Id),
    /// To the aimed cell.
    Teleport,
    /// The same, seen all the way.
    Jump,
    /// Straight towards the aimed cell, this far or until something is in the way.
    Dash(Range),
    /// It changes places with the owner.
    Swap,
    /// It may walk this far, although it has acted.
    MoveOn(Steps),
    /// Breaks its wind-up.
    Interrupt,
    /// Bursts the barrels and lights the oil within this distance of it.
    Ignite(Range),
    /// The cell where its turn began becomes this.
    LayBehind(Ground),
    /// All its abilities are ready.
    Refresh,
    /// The party gains this, whoever the target is.
    Earn(Gold),
    /// The party loses this, if the target is a hero.
    Steal(Gold),
}

/// One step of a reaction or an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Effect {
    #[serde(default)]
    pub(crate) to: Targets,
    pub(crate) does: EffectKind,
}

/// Effects that follow by themselves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reaction {
    pub(crate) on: Trigger,
    #[serde(default)]
    pub(crate) when: Vec<Condition>,
    pub(crate) effects: Vec<Effect>,
}

/// What is added to the owner's numbers in a fight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ModifierDef {
    pub(crate) to_hit: Modifier,
    pub(crate) damage: Modifier,
    pub(crate) armor: Modifier,
    /// To any damage that the owner takes.
    pub(crate) taken: Modifier,
    /// To the cells that the owner pushes others by.
    pub(crate) push: Modifier,
    pub(crate) steps: Modifier,
    /// To what foes take in the collisions that the owner causes.
    pub(crate) collision: Modifier,
    /// To the faces of the d20 that make a critical hit.
    pub(crate) critical: Modifier,
    /// To the wait of each ability that has one.
    pub(crate) cooldown: Modifier,
    pub(crate) bounty: Modifier,
    /// To what an elixir heals.
    pub(crate) elixir: Modifier,
    /// Healed after each fight that is won.
    pub(crate) mend: Modifier,
    pub(crate) when: Vec<Condition>,
}

/// An exception to a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Property {
    /// Leaving a foe's reach costs nothing.
    NoFreeBlows,
    /// Rubble and spikes count as plain floor.
    IgnoresTerrain,
    /// A rival's traps count as plain floor.
    KnowsTraps,
    NeverFlanked,
    /// An elixir does not take the action.
    FreeDrinks,
    /// Cannot be disarmed.
    NaturalWeapon,
    /// Finds its paths as if spikes did no harm.
    Fearless,
    /// A lair of such monsters does not growl.
    Quiet,
    /// The fight is won when it falls.
    Boss,
    /// Resists a push with STR.
    Heavy,
    /// The heavy cannot resist its pushes.
    Forceful,
    /// Cannot be pushed, pulled or washed along.
    Immovable,
    /// Neither burns, nor minds a bursting barrel.
    Fireproof,
    /// Cannot use the abilities that have a cooldown.
    Hushed,
    /// A pit only hurts it, as it does a hero or a boss.
    Climbs,
    /// Its fall is no kill: it scores nothing, and sets off no reaction to one.
    NoReward,
    /// A monster only makes for a door, and gets no free blows.
    Routed,
    /// Cannot walk.
    Rooted,
    /// Has neither movement nor action, and drops its wind-up.
    LosesTurn,
    /// Cannot be disarmed, rooted or made to lose a turn.
    Steady,
    /// CON takes from any damage.
    Guarding,
    /// CON shortens this status.
    Ailment,
}
