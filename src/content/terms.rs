//! The terms of one run: its difficulty, its twist, what is unlocked, and whether it counts.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Change, HeroClass, Hp, Id, MonsterDef, VariantDef, delve::DelveRules, effects::Property,
};

/// From 0, which is gentle, to [`Self::HARDEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Difficulty(u8);

/// A number that is no difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a difficulty from 0 to {}", Difficulty::HARDEST)]
pub(crate) struct DifficultyError;

impl Difficulty {
    pub(crate) const STANDARD: Self = Self(1);
    const HARDEST: Self = Self(8);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=Self::HARDEST.0).map(Self)
    }

    pub(crate) fn level(self) -> u8 {
        self.0
    }

    pub(crate) fn harder(self) -> Option<Self> {
        (self.0 + 1).try_into().ok()
    }

    /// Whether the rule of `level` is in force at this one.
    fn includes(self, level: Self) -> bool {
        level == self || (Self::STANDARD..self).contains(&level)
    }
}

impl Default for Difficulty {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl TryFrom<u8> for Difficulty {
    type Error = DifficultyError;

    fn try_from(level: u8) -> Result<Self, DifficultyError> {
        (level <= Self::HARDEST.0).then_some(Self(level)).ok_or(DifficultyError)
    }
}

impl FromStr for Difficulty {
    type Err = DifficultyError;

    fn from_str(text: &str) -> Result<Self, DifficultyError> {
        text.trim().parse::<u8>().map_err(|_| DifficultyError)?.try_into()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// By default a run is standard, counts, and has everything on offer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    pub(crate) difficulty: Difficulty,
    pub(crate) twist: Option<Id>,
    /// The relics that are kept from its offers.
    pub(crate) locked: Vec<Id>,
    /// Why it sets no record and earns no feat, if so.
    pub(crate) unscored: Option<Unscored>,
    /// The player's feats and hardest open difficulty as it began, to tell what it has added.
    pub(crate) earned: Vec<Id>,
    pub(crate) opened: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unscored {
    LockedClass,
    LockedDifficulty,
    NotTheDailyHero,
    DailyTried,
}

impl DelveRules {
    /// The named rules that are in force under `terms`, the twist last.
    pub(crate) fn variants(&self, terms: &Terms) -> impl Iterator<Item = &VariantDef> + use<'_> {
        let (difficulty, twist) = (terms.difficulty, terms.twist);
        let levels = Difficulty::all().zip(&self.catalog.difficulties);
        let levels = levels.filter(move |&(level, _)| difficulty.includes(level));
        let twists = self.catalog.twists.iter().filter(move |def| Some(def.id) == twist);
        levels.map(|(_, def)| def).chain(twists).filter(|def| !def.changes.is_empty())
    }

    /// These rules as so many `heroes` play them under `terms`.
    pub(crate) fn under(&self, terms: &Terms, heroes: usize) -> Self {
        let mut rules = self.clone();
        self.variants(terms).flat_map(|def| &def.changes).for_each(|&it| rules.change(it));
        let extra = if heroes > 1 { self.pair.extra_monsters.into() } else { 0 };
        for plan in &mut rules.floors {
            let packs = plan.packs.iter_mut().chain(&mut plan.elite_packs);
            // The last of a pack are its least, and a guardian comes but once.
            for pack in packs.chain([&mut plan.guardian]) {
                pack.extend_from_within(pack.len().saturating_sub(extra).max(1).min(pack.len())..);
            }
        }
        rules
    }

    pub(crate) fn change(&mut self, change: Change) {
        let catalog = &self.catalog;
        let is_boss = |def: &MonsterDef| catalog.monster_has(def.id, Property::Boss);
        let bosses: Vec<bool> = catalog.monsters.iter().map(is_boss).collect();
        let monsters = self.catalog.monsters.iter_mut().zip(bosses);
        match change {
            Change::HeroHp(by) => {
                self.heroes.base_hp = Hp::clamped((self.heroes.base_hp.as_modifier() + by).0.into())
            }
            Change::HeroTrait(id) => {
                HeroClass::ALL.into_iter().for_each(|class| self.class_mut(class).traits.push(id))
            }
            Change::MonsterHp(more) | Change::BossHp(more) => {
                let are_bosses = matches!(change, Change::BossHp(_));
                let meant = monsters.filter(|&(_, is_boss)| is_boss == are_bosses);
                meant.for_each(|(def, _)| def.hp += Hp(more.of(def.hp.0)));
            }
            Change::MonsterTrait(id) => monsters.for_each(|(def, _)| def.traits.push(id)),
            Change::ElixirHeals(hp) => self.elixir_heals = hp,
            Change::DescentHeals(share) => self.descent_heals_percent = share,
            Change::Overtime(round) => self.moves.iter_mut().for_each(|it| it.overtime = round),
        }
    }
}
