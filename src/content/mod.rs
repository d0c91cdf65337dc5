//! What games are made of: heroes, weapons, monsters, classes and rule sets, and their files.

mod built_in;
mod catalog;
mod class;
mod damage;
mod data_files;
mod definitions;
pub(crate) mod delve;
mod dungeon;
mod echo;
pub(crate) mod effects;
mod hero;
mod id;
mod invisible;
mod keyword;
mod lists;
mod look;
mod monster;
mod name;
mod quantity;
mod references;
mod rule_set;
mod stats;
mod table;
mod template;
mod weapon;

pub(crate) use built_in::BUILT_IN;
pub(crate) use catalog::Catalog;
pub use class::Class;
pub(crate) use class::Training;
pub use damage::{DamageDice, DamageError};
pub(crate) use definitions::{AbilityDef, Aim, MonsterDef, TraitDef, TraitKind};
pub(crate) use dungeon::DungeonRules;
pub(crate) use echo::{Escaped, quoted};
pub use hero::{Hero, HeroError};
pub(crate) use id::Id;
pub(crate) use keyword::keywords;
pub(crate) use lists::{ListError, Lists};
pub(crate) use look::{HeroLook, Look, Theme};
pub(crate) use monster::DungeonMonster;
pub use name::{Name, NameError};
pub(crate) use quantity::Percent;
pub use quantity::{ArmorClass, Gold, Hp, Modifier, Range, Steps, Turns};
pub use rule_set::Pace;
pub(crate) use rule_set::RuleSet;
pub use stats::{Stat, Stats, StatsError};
pub(crate) use template::Template;
pub(crate) use weapon::Arms;
pub use weapon::{Weapon, WeaponError};
#[cfg(test)]
pub(crate) use {
    built_in::{DELVE_DEFINITIONS, DELVE_NUMBERS},
    data_files::DataFile,
};
