//! What traits add to an actor's numbers, and so to an attack.

use super::{
    actor::{Actor, Fighter},
    conditions::{Circumstances, holds},
    event::Blow,
    fight::FightView,
    rolls::AttackProfile,
};
use crate::content::{
    ArmorClass, Arms, Catalog, Hp, Id, Modifier, Stat, Steps, Weapon,
    delve::DelveRules,
    effects::{ModifierDef, Property},
};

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

    /// The same for a number that no foe and no position comes into.
    pub(crate) fn plus(&self, number: fn(&ModifierDef) -> Modifier) -> Modifier {
        self.bonus(number, None)
    }

    /// With relics and statuses.
    pub(crate) fn present_armor(&self) -> ArmorClass {
        self.armor.plus(self.plus(|it| it.armor))
    }

    /// What one of Delve's elixirs heals this hero.
    pub(crate) fn elixir_heals(&self, rules: &DelveRules) -> Hp {
        Hp::clamped((rules.elixir_heals.as_modifier() + self.plus(|it| it.elixir)).0.into())
    }

    /// What an ability does, and how long this fighter then has to wait.
    pub(crate) fn terms_of(&self, ability: Id, catalog: &Catalog) -> String {
        catalog.terms_with(ability, self.plus(|it| it.cooldown))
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

    /// The same with what it strikes with now, which may be its fists.
    pub(crate) fn present_attack(&self) -> AttackProfile {
        self.attack(self.arms(), None)
    }

    /// What is added to any damage that it takes, which a guard makes less than nothing.
    pub(crate) fn extra_harm(&self) -> Modifier {
        let grit = if self.has(Property::Guarding) { self.stats.get(Stat::Con) / 2 } else { 0 };
        self.plus(|modifier| modifier.taken) - Modifier(grit.into())
    }

    /// How far a push of some `cells` goes when it is this actor's.
    pub(crate) fn push_distance(&self, cells: Steps) -> usize {
        usize::try_from((Modifier(cells.0.into()) + self.plus(|modifier| modifier.push)).0)
            .unwrap_or(0)
    }
}

impl FightView<'_> {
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
        let crits = attacker.is_hero() && self.game.moves().is_some();
        let faces = Modifier(1) + attacker.plus(|modifier| modifier.critical);
        AttackProfile {
            armor: target.armor.plus(guard + when(blow == Blow::Free, evasion)),
            edge: attack.edge + position,
            extra: attack.extra + target.extra_harm(),
            critical_faces: if crits { faces.0.clamp(1, 10) as u8 } else { 0 },
            ..attack
        }
    }
}
