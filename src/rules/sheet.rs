//! An actor's lasting components as plain data, which events carry and entities are spawned from.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    components::{ActorId, Armor, Called, Health, Monster, Side, Speed, Wielding},
    formulas::{AttackProfile, own_damage},
};
use crate::content::{
    ArmorClass, Hero, Hp, Look, Name, PerkNumbers, RuleSet, Stat, Stats, Steps, Training, Traits,
    Weapon,
};

/// Who an actor is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub(crate) id: ActorId,
    pub(crate) name: Name,
    pub(crate) side: Side,
    pub(crate) look: Look,
    pub(crate) stats: Stats,
    pub(crate) health: Health,
    pub(crate) armor: ArmorClass,
    pub(crate) weapon: Weapon,
    pub(crate) speed: Steps,
    pub(crate) traits: Traits,
    pub(crate) training: Option<Training>,
}

impl Sheet {
    /// A created hero under a rule set.
    pub(crate) fn of_hero(id: ActorId, side: Side, hero: &Hero, rules: RuleSet) -> Self {
        Self {
            id,
            name: hero.name().clone(),
            side,
            look: Look::Hero(hero.look()),
            stats: hero.stats(),
            health: Health::full(rules.hp(hero.stats())),
            armor: rules.armor(hero.stats()),
            weapon: hero.weapon().clone(),
            speed: rules.steps,
            traits: Traits::default(),
            training: None,
        }
    }

    /// A monster with no stats, armour or movement, as in the classic dungeon.
    pub(crate) fn plain(id: ActorId, name: Name, hp: Hp, weapon: Weapon) -> Self {
        Self {
            id,
            name,
            side: Side::Monsters,
            look: Look::Monster,
            stats: Stats::NEUTRAL,
            health: Health::full(hp),
            armor: ArmorClass(0),
            weapon,
            speed: Steps(0),
            traits: Traits::default(),
            training: None,
        }
    }

    /// The number that commands and events know this actor by.
    pub fn id(&self) -> ActorId {
        self.id
    }

    /// The actor's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The HP that the actor had when this sheet was made.
    pub fn hp(&self) -> Hp {
        self.health.current
    }

    /// An attack with `weapon` as this actor is now, before a target and a position come into it.
    pub(crate) fn attack_with(&self, weapon: &Weapon, perks: &PerkNumbers) -> AttackProfile {
        let class = self.training.map_or(Hp(0), |training| training.damage);
        AttackProfile {
            extra: own_damage(class, self.traits, self.health, perks),
            ..AttackProfile::plain(self.stats, weapon.arms(), ArmorClass(0))
        }
    }

    /// This hero with one more point in `stat` and what follows from it, unless it is at its highest.
    pub(crate) fn raised(&self, stat: Stat, rules: RuleSet) -> Option<Self> {
        let stats = self.stats.raised(stat)?;
        let gained = rules.hp(stats) - rules.hp(self.stats);
        let health =
            Health { current: self.health.current + gained, max: self.health.max + gained };
        let armor = self.armor + (rules.armor(stats) - rules.armor(self.stats));
        Some(Self { stats, health, armor, ..self.clone() })
    }

    /// Gives `entity` these components, replacing any that it has.
    pub(crate) fn insert_into(self, entity: &mut EntityCommands) {
        entity.insert((
            self.id,
            Called(self.name),
            self.side,
            self.look,
            self.stats,
            self.health,
            Armor(self.armor),
            Wielding(self.weapon),
            Speed(self.speed),
            self.traits,
        ));
        if let Some(training) = self.training {
            entity.insert(training);
        }
        if self.side == Side::Monsters {
            entity.insert(Monster);
        }
    }
}

/// Reads a [`Sheet`] back from an entity.
#[derive(QueryData)]
pub(crate) struct SheetQuery {
    pub(crate) entity: Entity,
    pub(crate) id: &'static ActorId,
    name: &'static Called,
    side: &'static Side,
    look: &'static Look,
    stats: &'static Stats,
    health: &'static Health,
    armor: &'static Armor,
    weapon: &'static Wielding,
    speed: &'static Speed,
    traits: &'static Traits,
    training: Option<&'static Training>,
}

impl SheetQueryItem<'_, '_> {
    pub(crate) fn sheet(&self) -> Sheet {
        Sheet {
            id: *self.id,
            name: self.name.0.clone(),
            side: *self.side,
            look: *self.look,
            stats: *self.stats,
            health: *self.health,
            armor: self.armor.0,
            weapon: self.weapon.0.clone(),
            speed: self.speed.0,
            traits: *self.traits,
            training: self.training.copied(),
        }
    }
}

/// Hands out actor ids, each once.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct NextId(pub(crate) u32);

impl NextId {
    pub(crate) fn take(&mut self) -> ActorId {
        let id = ActorId(self.0);
        self.0 = self.0.wrapping_add(1);
        id
    }
}
