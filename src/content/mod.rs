//! What games are made of: heroes, weapons, monsters, classes and rule sets, and their files.

mod built_in;
mod class;
mod damage;
pub(crate) mod delve;
mod dungeon;
mod echo;
mod hero;
mod lists;
mod look;
mod monster;
mod name;
mod quantity;
mod rule_set;
mod stats;
mod table;
mod traits;
mod weapon;

pub(crate) use built_in::BUILT_IN;
pub use class::Class;
pub(crate) use class::Training;
pub use damage::{DamageDice, DamageError};
pub(crate) use dungeon::DungeonRules;
pub(crate) use echo::{Escaped, quoted};
pub use hero::{Hero, HeroError};
pub(crate) use lists::{ListError, Lists};
pub(crate) use look::{HeroLook, Look, Theme};
pub(crate) use monster::MonsterKind;
pub use name::{Name, NameError};
pub(crate) use quantity::Percent;
pub use quantity::{ArmorClass, Gold, Hp, Modifier, Range, Steps, Turns};
pub use rule_set::Pace;
pub(crate) use rule_set::RuleSet;
pub use stats::{Stat, Stats, StatsError};
pub(crate) use traits::{PerkNumbers, Trait, Traits};
pub(crate) use weapon::Arms;
pub use weapon::{Weapon, WeaponError};
