//! An actor's lasting components as plain data, which events carry and entities are spawned from.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    components::{
        Abilities, ActorId, ActorName, Armor, Health, Monster, Side, Speed, Traits, Wielding,
    },
    rolls::AttackProfile,
};
use crate::content::{
    ArmorClass, Hero, HeroClass, Hp, Id, Look, Modifier, MonsterDef, Name, RuleSet, Stat, Stats,
    Steps, Training, Weapon, delve::DelveRules, tourney::TourneyRules,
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
    pub(crate) traits: Vec<Id>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) abilities: Vec<Id>,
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
            traits: Vec::new(),
            abilities: Vec::new(),
            training: None,
        }
    }

    /// A created hero as it starts a run of Delve.
    pub(crate) fn of_delver(
        id: ActorId,
        hero: &Hero,
        class: HeroClass,
        rules: &DelveRules,
    ) -> Self {
        let (sheet, bonuses) =
            (Self::of_hero(id, Side::First, hero, rules.heroes), rules.class(class));
        Self {
            health: Health::full(rules.hp(hero.stats(), class)),
            speed: sheet.speed + bonuses.steps,
            traits: bonuses.traits.clone(),
            abilities: rules.abilities(class, hero.weapon(), 1),
            training: Some(rules.training(class)),
            ..sheet
        }
    }

    /// A created hero as it starts a match of Tourney.
    pub(crate) fn of_champion(
        id: ActorId,
        hero: &Hero,
        class: HeroClass,
        rules: &TourneyRules,
    ) -> Self {
        let side = [Side::First, Side::Second][id.seat()];
        let (sheet, bonuses) = (Self::of_hero(id, side, hero, rules.heroes), rules.class(class));
        let moves = Some(rules.moves);
        Self {
            health: Health::full(sheet.health.max + bonuses.hp),
            speed: sheet.speed + bonuses.steps,
            traits: bonuses.traits.clone(),
            abilities: bonuses.abilities_with(hero.weapon(), usize::MAX, moves, &rules.catalog),
            training: Some(bonuses.training(class)),
            ..sheet
        }
    }

    /// One of Delve's monsters as it meets a party of so many `heroes`.
    pub(crate) fn of_monster(
        id: ActorId,
        def: &MonsterDef,
        heroes: usize,
        rules: &DelveRules,
    ) -> Self {
        let (mut hp, mut weapon) = (def.hp, def.weapon.clone());
        if heroes > 1 {
            hp += Hp(rules.pair.extra_hp_percent.of(hp.0));
            weapon = weapon.heavier(rules.pair.extra_damage);
        }
        Self {
            look: Look::Kind(def.id),
            stats: def.stats,
            armor: def.armor,
            speed: def.steps,
            traits: def.traits.clone(),
            ..Self::plain(id, def.name.clone(), hp, weapon)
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
            traits: Vec::new(),
            abilities: Vec::new(),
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

    /// Its attack with what its class adds, before traits, a target and a position come into it.
    pub(crate) fn base_attack(&self) -> AttackProfile {
        let extra = self.training.map_or(Hp(0), |training| training.damage).as_modifier();
        AttackProfile {
            extra,
            ..AttackProfile::plain(self.stats, self.weapon.arms(), ArmorClass(0))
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

    /// This monster as an elite with this `habit`.
    pub(crate) fn promoted(mut self, habit: Id, rules: &DelveRules) -> Self {
        let named = Name::new(&format!("{} {}", rules.catalog.name(habit), self.name));
        let max = self.health.max + Hp(rules.elites.extra_hp_percent.of(self.health.max.0));
        self.traits.retain(|&id| !rules.catalog.trait_def(id).is_some_and(|def| def.plays_dead()));
        self.traits.push(habit);
        Self { name: named.unwrap_or(self.name), health: Health::full(max), ..self }
    }

    /// This hero with more maximum HP and as much more now, or with less of the first only.
    pub(crate) fn invigorated(self, by: Modifier) -> Self {
        let plus = |hp: Hp, by: Modifier| Hp::clamped((hp.as_modifier() + by).0.into()).max(Hp(1));
        let max = plus(self.health.max, by);
        let current = plus(self.health.current, by.max(Modifier(0))).min(max);
        Self { health: Health { current, max }, ..self }
    }

    /// This hero with another weapon, and so another technique and quality.
    pub(crate) fn wielding(mut self, weapon: Weapon, rules: &DelveRules) -> Self {
        self.traits.retain(|&id| Some(id) != self.weapon.quality());
        self.traits.extend(weapon.quality().filter(|&id| rules.catalog.check_held(&[id]).is_ok()));
        Self { weapon, ..self }.having_learned(0, rules)
    }

    /// This hero with so many `more` of its class's abilities, as far as there are any.
    pub(crate) fn having_learned(self, more: usize, rules: &DelveRules) -> Self {
        let Some(Training { class, .. }) = self.training else { return self };
        let own = rules.class(class).abilities.iter();
        let known = own.filter(|id| self.abilities.contains(id)).count();
        Self { abilities: rules.abilities(class, &self.weapon, known + more), ..self }
    }

    /// Gives `entity` these components, replacing any that it has.
    pub(super) fn insert_into(&self, entity: &mut EntityWorldMut, traits: Traits) {
        entity.insert((
            self.id,
            ActorName(self.name.clone()),
            self.side,
            self.look,
            self.stats,
            self.health,
            Armor(self.armor),
            Wielding(self.weapon.clone()),
            Speed(self.speed),
            traits,
            Abilities(self.abilities.clone()),
        ));
        if let Some(training) = self.training {
            entity.insert(training);
        }
        if self.side == Side::Monsters {
            entity.insert(Monster);
        }
    }
}
