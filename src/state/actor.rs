//! Reading a hero or a monster: its components, borrowed.

use std::ops::Deref;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    components::{
        Abilities, ActiveTurn, ActorId, ActorName, Armor, Cooldowns, Disarmed, DroppedWeapon,
        Fallen, Health, Initiative, Position, Side, Speed, Statuses, Traits, Wielding, WindUp,
    },
    geometry::Cell,
    sheet::Sheet,
};
use crate::content::{
    ArmorClass, Arms, Hp, Id, Look, Modifier, Name, Percent, Stats, Steps, Training, TraitDef,
    Turns, Weapon,
    effects::{Condition, EffectKind, Property, Reaction, Trigger},
};

/// The query behind an [`Actor`].
#[derive(QueryData)]
pub(super) struct ActorData {
    pub(super) id: &'static ActorId,
    name: &'static ActorName,
    side: &'static Side,
    look: &'static Look,
    stats: &'static Stats,
    health: &'static Health,
    armor: &'static Armor,
    weapon: &'static Wielding,
    speed: &'static Speed,
    traits: &'static Traits,
    statuses: &'static Statuses,
    cooldowns: &'static Cooldowns,
    abilities: &'static Abilities,
    dropped: Option<&'static DroppedWeapon>,
    wind_up: Option<&'static WindUp>,
    training: Option<&'static Training>,
    position: Option<&'static Position>,
    initiative: Option<&'static Initiative>,
    turn: Option<&'static ActiveTurn>,
    disarmed: Option<&'static Disarmed>,
    fallen: Has<Fallen>,
}

/// One entity's components, for as long as its world is borrowed. It is never stored or written
/// back, but look-ahead may change a copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Actor<'a> {
    pub(crate) id: ActorId,
    pub(crate) name: &'a Name,
    pub(crate) side: Side,
    pub(crate) look: &'a Look,
    pub(crate) stats: Stats,
    pub(crate) health: Health,
    pub(crate) armor: ArmorClass,
    pub(crate) weapon: &'a Weapon,
    pub(crate) speed: Steps,
    pub(crate) traits: &'a Traits,
    pub(crate) statuses: &'a Statuses,
    pub(crate) cooldowns: &'a Cooldowns,
    pub(crate) moves: &'a Abilities,
    /// Where its weapon lies, while it fights bare-handed.
    pub(crate) dropped: Option<Cell>,
    pub(crate) wind_up: Option<&'a WindUp>,
    pub(crate) training: Option<Training>,
    pub(crate) position: Option<Cell>,
    pub(crate) initiative: Option<Initiative>,
    pub(crate) turn: Option<ActiveTurn>,
    /// 0 while armed.
    pub(crate) disarmed: Turns,
    pub(crate) fallen: bool,
}

impl<'a> From<ActorDataItem<'a, '_>> for Actor<'a> {
    fn from(data: ActorDataItem<'a, '_>) -> Self {
        Self {
            id: *data.id,
            name: &data.name.0,
            side: *data.side,
            look: data.look,
            stats: *data.stats,
            health: *data.health,
            armor: data.armor.0,
            weapon: &data.weapon.0,
            speed: data.speed.0,
            traits: data.traits,
            statuses: data.statuses,
            cooldowns: data.cooldowns,
            moves: data.abilities,
            dropped: data.dropped.map(|weapon| weapon.0),
            wind_up: data.wind_up,
            training: data.training.copied(),
            position: data.position.map(|position| position.0),
            initiative: data.initiative.copied(),
            turn: data.turn.copied(),
            disarmed: data.disarmed.map_or(Turns(0), |timer| timer.0),
            fallen: data.fallen,
        }
    }
}

impl<'a> Actor<'a> {
    /// Its lasting components as a record.
    pub(crate) fn sheet(&self) -> Sheet {
        Sheet {
            id: self.id,
            name: self.name.clone(),
            side: self.side,
            look: *self.look,
            stats: self.stats,
            health: self.health,
            armor: self.armor,
            weapon: self.weapon.clone(),
            speed: self.speed,
            traits: self.traits.iter().map(|def| def.id).collect(),
            abilities: self.moves.to_vec(),
            training: self.training,
        }
    }

    pub(crate) fn is_hero(&self) -> bool {
        self.side != Side::Monsters
    }

    pub(crate) fn is_armed(&self) -> bool {
        self.disarmed == Turns(0)
    }

    /// Whether it has a weapon, or the rules let it do without.
    pub(crate) fn can_strike(&self) -> bool {
        self.is_armed() || self.dropped.is_some()
    }

    /// What it strikes with now.
    pub(crate) fn arms(&self) -> Arms {
        if self.dropped.is_some() { Arms::fists() } else { self.weapon.arms() }
    }

    pub(crate) fn hp(&self) -> Hp {
        self.health.current
    }

    /// What is left of this turn's movement, or all of the next turn's.
    pub(crate) fn steps(&self) -> Steps {
        self.turn.map_or_else(|| self.movement(), |turn| turn.steps_left)
    }

    /// The movement that a turn begins with.
    pub(crate) fn movement(&self) -> Steps {
        let mut steps = i16::from(self.speed.0);
        for (def, times) in self.held() {
            if def.hinders() {
                return Steps(0);
            }
            let more = def.modifiers.iter().map(|modifier| modifier.steps).sum::<Modifier>();
            steps = steps.saturating_add(more.0.saturating_mul(times.into()));
        }
        Steps(steps.clamp(0, Steps::MOST.0.into()) as u8)
    }

    /// Whether it is this actor's turn, and the action is gone.
    pub(crate) fn has_acted(&self) -> bool {
        self.turn.is_some_and(|turn| !turn.action_left)
    }

    pub(crate) fn is_saluting(&self) -> bool {
        self.turn.is_some_and(|turn| turn.is_salute)
    }

    /// Its traits and then its statuses, each with how many times it counts.
    pub(crate) fn held(&self) -> impl DoubleEndedIterator<Item = (&'a TraitDef, u8)> + use<'a> {
        let statuses = self.statuses.iter().map(|status| (&*status.def, status.stacks));
        self.traits.iter().map(|def| (&**def, 1)).chain(statuses)
    }

    pub(crate) fn has(&self, property: Property) -> bool {
        self.held().any(|(def, _)| def.properties.contains(&property))
    }

    pub(crate) fn abilities(&self) -> impl Iterator<Item = Id> + use<'a> {
        self.moves.iter().chain(self.held().flat_map(|(def, _)| &def.abilities)).copied()
    }

    pub(crate) fn holds(&self, id: Id) -> bool {
        self.held().any(|(def, _)| def.id == id)
    }

    /// Its reactions to `trigger` whatever their conditions, in the order that they act.
    pub(crate) fn reactions(
        &self,
        trigger: Trigger,
    ) -> impl Iterator<Item = (&'a TraitDef, u8, &'a Reaction)> + use<'a> {
        self.held().rev().flat_map(move |(def, times)| {
            let reactions = def.reactions.iter().filter(move |reaction| reaction.on == trigger);
            reactions.map(move |reaction| (def, times, reaction))
        })
    }

    /// What those reactions do.
    pub(crate) fn effects_on(
        &self,
        trigger: Trigger,
    ) -> impl Iterator<Item = EffectKind> + use<'a> {
        self.reactions(trigger)
            .flat_map(|(.., reaction)| &reaction.effects)
            .map(|effect| effect.does)
    }

    /// The share of its HP at which it takes up other ways, if it does.
    pub(crate) fn next_phase_at(&self) -> Option<Percent> {
        let (.., change) = self.reactions(Trigger::Wounded).find(|(.., reaction)| {
            reaction.effects.iter().any(|effect| matches!(effect.does, EffectKind::Become(_)))
        })?;
        change.when.iter().find_map(|when| match *when {
            Condition::HpPercent(share) => Some(share),
            _ => None,
        })
    }

    /// The least HP that it gets up again with, if it does.
    pub(crate) fn second_wind(&self) -> Option<Hp> {
        self.effects_on(Trigger::Down).find_map(|effect| match effect {
            EffectKind::Heal(amount) => Some(amount.range(self.health.max).0),
            _ => None,
        })
    }
}

/// An actor who stands on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fighter<'a> {
    actor: Actor<'a>,
    pub(crate) at: Cell,
}

impl<'a> Fighter<'a> {
    pub(super) fn new(actor: Actor<'a>) -> Option<Self> {
        actor.position.filter(|_| !actor.fallen).map(|at| Self { actor, at })
    }

    /// This fighter as if it had walked to `at` for `steps`.
    pub(crate) fn after_walk(&self, at: Cell, steps: Steps) -> Self {
        let turn = self.turn.map(|turn| ActiveTurn { steps_left: turn.steps_left - steps, ..turn });
        Self { actor: Actor { position: Some(at), turn, ..self.actor }, at }
    }
}

impl<'a> Deref for Fighter<'a> {
    type Target = Actor<'a>;

    fn deref(&self) -> &Actor<'a> {
        &self.actor
    }
}
