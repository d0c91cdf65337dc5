//! The traits that public types implement, and the signatures of their functions.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    iter::Sum,
    ops::{Add, AddAssign, Sub, SubAssign},
    panic::{RefUnwindSafe, UnwindSafe},
    str::FromStr,
};

use chrono::NaiveDate;
use groanhold::*;
use serde::{Serialize, de::DeserializeOwned};

/// Compiles only if each of the types meets the bounds, in which `T` stands for it.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(
    Action, ActorId, ArmorClass, Blow, Board, Cell, Class, Command, Damage, DamageDice, DamageError,
    Direction, Ending, Event, FighterOdds, Gold, Hero, HeroError, Hp, Modifier, Name, NameError,
    Pace, Range, Refusal, Roll, Round, Seed, Setup, SetupError, Sheet, Size, SizeError, Stat, Stats,
    StatsError, Steps, Turns, Weapon, WeaponError
    => Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
);
implement!(Game => Send + Sync + Unpin + 'static);
implement!(
    ArmorClass, Gold, Hp, Modifier, Range, Steps, Turns
    => Copy + Default + Ord + Hash + Display + Serialize + DeserializeOwned
        + Add<Output = T> + Sub<Output = T> + AddAssign + SubAssign + Sum
);
implement!(
    DamageError, HeroError, NameError, Refusal, SetupError, SizeError, StatsError, WeaponError
    => Copy + Eq + Error
);
implement!(
    ActorId, Blow, Board, Cell, Class, Damage, DamageDice, Direction, Ending, Event, Hero, Name,
    Pace, Roll, Round, Seed, Setup, Sheet, Size, Stat, Stats, Weapon
    => Serialize + DeserializeOwned
);
implement!(
    Action, ActorId, Blow, Cell, Class, Command, Damage, DamageDice, Direction, Ending, Pace, Roll,
    Round, Seed, Size, Stat, Stats
    => Copy + Eq
);
implement!(Board, Hero, Name, Weapon => Eq);
implement!(FighterOdds => Copy + Serialize);
implement!(ActorId, Cell, Class, DamageDice, Direction, Name, Pace, Seed, Stats => Hash);
implement!(ActorId, Cell, Round => Ord);
implement!(Cell, Round, Size, Stats => Default);
implement!(Cell, Class, DamageDice, Direction, Name, Pace, Seed, Size, Stat, Stats => Display);
implement!(DamageDice => FromStr<Err = DamageError> + TryFrom<String, Error = DamageError>);
implement!(String => From<DamageDice>);
implement!(Name => TryFrom<String, Error = NameError>);
implement!(Stats => TryFrom<[u8; 3], Error = StatsError>);
implement!(Size => TryFrom<[u16; 2], Error = SizeError>);
implement!(Cell => From<[i16; 2]>);
implement!([i16; 2] => From<Cell>);
implement!(HeroError => From<NameError> + From<StatsError>);
implement!(WeaponError => From<NameError> + From<DamageError>);

const _: [ActorId; 2] = [ActorId::FIRST, ActorId::SECOND];
const _: Cell = Cell::new(0_i16, 0_i16);
const _: fn(i16) -> ArmorClass = ArmorClass;
const _: fn(u16) -> Gold = Gold;
const _: fn(u16) -> Hp = Hp;
const _: fn(i16) -> Modifier = Modifier;
const _: fn(u8) -> Range = Range;
const _: fn(u32) -> Round = Round;
const _: fn(u64) -> Seed = Seed;
const _: fn(u8) -> Steps = Steps;
const _: fn(u8) -> Turns = Turns;

const _: fn(&Board) -> Size = Board::size;
const _: fn(ActorId, Action) -> Command = Command::new;
const _: fn(Damage) -> Hp = Damage::total;
const _: fn(&Setup, Seed) -> Game = Game::new;
const _: fn(&mut Game, Command) -> Result<&[Event], Refusal> = Game::send;
const _: fn(&Game) -> &[Event] = Game::events;
const _: fn(&Game) -> Option<ActorId> = Game::active;
const _: fn(&Game, ActorId) -> Option<Hp> = Game::hp;
const _: fn(&Game, ActorId) -> Option<Cell> = Game::position;
const _: fn(&Game, Cell) -> bool = Game::is_occupied;
const _: fn(&Game) -> Gold = Game::gold;
const _: fn(&Game) -> Option<Ending> = Game::ending;
const _: fn(&str, Stats, Weapon) -> Result<Hero, HeroError> = Hero::new;
const _: fn(&str, &[Weapon], u64) -> Result<Hero, HeroError> = Hero::random;
const _: fn(&Hero) -> &Name = Hero::name;
const _: fn(&Hero) -> NaiveDate = Hero::created;
const _: fn(&Hero) -> Stats = Hero::stats;
const _: fn(&Hero) -> &Weapon = Hero::weapon;
const _: fn(&Name) -> &str = Name::as_str;
const _: fn(Roll) -> u8 = Roll::die;
const _: fn(Roll) -> i16 = Roll::total;
const _: fn(Hero, Hero, Pace) -> Result<Setup, SetupError> = Setup::duel;
const _: fn(Class, Size) -> Setup = Setup::dungeon;
const _: fn(&Sheet) -> ActorId = Sheet::id;
const _: fn(&Sheet) -> &Name = Sheet::name;
const _: fn(&Sheet) -> Hp = Sheet::hp;
const _: fn(u16, u16) -> Result<Size, SizeError> = Size::new;
const _: [fn(Size) -> u16; 2] = [Size::width, Size::height];
const _: fn(u8, u8, u8) -> Result<Stats, StatsError> = Stats::new;
const _: fn(Stats, Stat) -> u8 = Stats::get;
const _: fn(Stats, Stat) -> Modifier = Stats::modifier;
const _: fn(&str, DamageDice, Modifier, Range) -> Result<Weapon, WeaponError> = Weapon::new;
const _: fn() -> &'static [Weapon] = Weapon::standard;
const _: fn(&Weapon) -> &Name = Weapon::name;
const _: fn(&Weapon) -> DamageDice = Weapon::damage;
const _: fn(&Weapon) -> Modifier = Weapon::bonus;
const _: fn(&Weapon) -> Range = Weapon::range;
const _: fn(&Hero, &Hero, Pace) -> [FighterOdds; 2] = odds;
