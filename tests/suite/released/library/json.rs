//! The JSON of values that a program may have stored.

use std::fmt::Debug;

use groanhold::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{from_value, json};

use super::{ada, bo, to_json};
use crate::released::pins::assert_recorded;

/// The JSON of `value`, which must read back as the same.
fn line<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let json = to_json(&value);
    assert_eq!(from_value::<T>(json.clone()).unwrap(), value);
    format!("{json}\n")
}

/// `hero`, as created on a fixed day.
fn dated(hero: Hero) -> Hero {
    let mut json = to_json(&hero);
    assert_eq!(json["created"], hero.created().to_string());
    json["created"] = json!("2026-03-14");
    from_value(json).unwrap()
}

#[test]
fn values_have_the_recorded_json() {
    use Direction::*;
    let random = |seed| line(dated(Hero::random("Cy", Weapon::standard(), seed).unwrap()));
    let lines = [
        line(dated(ada())),
        (0..8).map(random).collect(),
        line(Weapon::standard().to_vec()),
        line(Weapon::new("Pike", "2d4+1".parse().unwrap(), Modifier(-1), Range(2)).unwrap()),
        line(Setup::duel(dated(ada()), dated(bo()), Pace::Classic).unwrap()),
        line(Setup::duel(dated(bo()), dated(ada()), Pace::Quick).unwrap()),
        line(Setup::dungeon(Class::Warrior, Size::default())),
        line(Setup::dungeon(Class::Thief, Size::new(3, 1000).unwrap())),
        line([Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight]),
        line([Stat::Str, Stat::Dex, Stat::Con]),
        line([Blow::Action, Blow::Free, Blow::Riposte]),
        line([Ending::Paid, Ending::Slain, Ending::Exhausted, Ending::Abandoned]),
        line((ActorId::FIRST, ActorId::SECOND, Cell::new(-1, 2), Round(3), Seed(u64::MAX))),
        line((ArmorClass(-1), Gold(2), Hp(3), Modifier(-4), Range(5), Steps(6), Turns(7))),
    ];
    assert_recorded([("library/values.out".to_owned(), lines.concat())]);
}

#[test]
fn json_is_checked_as_the_constructors_check() {
    let mut hero = to_json(&ada());
    hero["stats"] = json!([5, 5, 5]);
    assert!(from_value::<Hero>(hero).is_err());

    let mut weapon = to_json(ada().weapon());
    weapon["range"] = json!(0);
    assert!(from_value::<Weapon>(weapon).is_err());

    let mut duel = to_json(&Setup::duel(ada(), bo(), Pace::Quick).unwrap());
    duel["duel"]["heroes"][1]["name"] = json!("ada");
    let error = from_value::<Setup>(duel).unwrap_err();
    assert_eq!(error.to_string(), SetupError::SameName.to_string());

    let mut dungeon = to_json(&Setup::dungeon(Class::Thief, Size::default()));
    dungeon["dungeon"]["monsters"] = json!([]);
    let error = from_value::<Setup>(dungeon).unwrap_err();
    assert_eq!(error.to_string(), SetupError::NoMonsters.to_string());

    assert!(from_value::<Size>(json!([0, 1])).is_err() && from_value::<Name>(json!(" ")).is_err());
}
