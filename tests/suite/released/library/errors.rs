//! Every error and refusal, with its message.

use std::error::Error;

use groanhold::*;

use super::ada;
use crate::released::pins::assert_recorded;

#[test]
fn bad_values_give_the_same_errors() {
    let (stats, sword) = (ada().stats(), ada().weapon().clone());
    let hero = |name: &str, stats| Hero::new(name, stats, sword.clone()).unwrap_err();
    assert_eq!(hero("", stats), HeroError::from(NameError::Empty));
    assert_eq!(hero(&"a".repeat(25), stats), HeroError::Name(NameError::TooLong(24)));
    assert_eq!(hero("a\nb", stats), HeroError::Name(NameError::Control));
    assert_eq!(hero("Ada", Stats::default()), HeroError::from(StatsError::WrongSum(0)));
    assert_eq!(Stats::new(0, 11, 0), Err(StatsError::OutOfRange(Stat::Dex)));
    assert_eq!("six".parse::<DamageDice>(), Err(DamageError::NotDice));
    assert_eq!("101d6".parse::<DamageDice>(), Err(DamageError::OutOfRange));

    let weapon =
        |name: &str, bonus, range| Weapon::new(name, sword.damage(), Modifier(bonus), Range(range));
    assert_eq!(weapon(&"a".repeat(61), 0, 1), Err(WeaponError::from(NameError::TooLong(60))));
    assert_eq!(weapon("Pike", 101, 1), Err(WeaponError::Bonus));
    assert_eq!(weapon("Pike", 0, 101), Err(WeaponError::Range));

    let clumsy = |name| Hero::new(name, stats, weapon("Log", -100, 1).unwrap()).unwrap();
    assert_eq!(Setup::duel(clumsy("Ada"), clumsy("Bo"), Pace::Quick), Err(SetupError::Stalemate));
    assert_eq!(Setup::duel(ada(), clumsy("ADA"), Pace::Quick), Err(SetupError::SameName));
}

#[test]
fn every_message_is_as_recorded() {
    macro_rules! messages {
        ($($error:expr),+ $(,)?) => {
            [$(format!("{}: {}\n", stringify!($error), &$error as &dyn Error)),+].concat()
        };
    }
    let messages = messages![
        DamageError::NotDice,
        DamageError::OutOfRange,
        HeroError::Name(NameError::Empty),
        HeroError::Stats(StatsError::WrongSum(9)),
        HeroError::NoWeapons,
        NameError::Empty,
        NameError::TooLong(24_usize),
        NameError::Control,
        SetupError::SameName,
        SetupError::Stalemate,
        SetupError::NoMonsters,
        SetupError::PartySize,
        Size::new(1, 1001).unwrap_err(),
        StatsError::OutOfRange(Stat::Con),
        StatsError::WrongSum(11_u8),
        WeaponError::Name(NameError::Control),
        WeaponError::Damage(DamageError::NotDice),
        WeaponError::Bonus,
        WeaponError::Range,
        Refusal::GameOver,
        Refusal::NotYourTurn,
        Refusal::NotHere,
        Refusal::OffGrid,
        Refusal::Occupied,
        Refusal::Blocked,
        Refusal::AlreadyThere,
        Refusal::NoMovement,
        Refusal::TooFar(Steps(3)),
        Refusal::ActionUsed,
        Refusal::Disarmed(Turns(1)),
        Refusal::Disarmed(Turns(2)),
        Refusal::NoSuchFoe,
        Refusal::OutOfRange(Range(1)),
        Refusal::OutOfRange(Range(7)),
        Refusal::NoSight,
        Refusal::AlreadyDisarmed,
        Refusal::Unarmed,
        Refusal::NothingToTakeBack,
        Refusal::Wall,
        Refusal::InEncounter,
        Refusal::NoMonster,
        Refusal::DoorOutOfReach,
        Refusal::WrongDoor,
        Refusal::NoElixir,
        Refusal::Unhurt,
        Refusal::TooDear(Gold(30)),
        Refusal::TollAtRisk,
        Refusal::MustAdvance,
        Refusal::NotOffered,
    ];
    assert_recorded([("library/messages.out".to_owned(), messages)]);
}
