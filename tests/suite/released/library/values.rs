//! What the small public types hold, and how they print.

use chrono::Local;
use groanhold::*;

use super::{ada, bo};
use crate::released::pins::assert_recorded;

#[test]
fn quantities_saturate_and_print_as_numbers() {
    macro_rules! check {
        ($($name:ident($inner:ty)),+) => {$(
            let mut amount = [$name(2), $name(3), $name::default()].into_iter().sum::<$name>();
            amount += $name(4);
            amount -= $name(2);
            assert_eq!((amount.0, format!("{amount:+3}")), (7, " +7".to_owned()));
            assert_eq!($name(<$inner>::MAX) + amount, $name(<$inner>::MAX));
            assert_eq!($name(<$inner>::MIN) - amount, $name(<$inner>::MIN));
            assert!($name(6) < amount);
        )+};
    }
    check!(ArmorClass(i16), Gold(u16), Hp(u16), Modifier(i16), Range(u8), Steps(u8), Turns(u8));
}

#[test]
fn values_print_as_they_did() {
    use Direction::*;
    let directions = [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight];
    assert_eq!(
        directions.map(|each| each.to_string()).join(" "),
        "north south west east north-west north-east south-west south-east"
    );
    assert_eq!(format!("{:8}{}", Class::Warrior, Class::Thief), "Warrior Thief");
    assert_eq!(format!("{:13}{}", Pace::Classic, Pace::Quick), "Classic duel Quick duel");
    assert_eq!(format!("{:4}{:4}{}", Stat::Str, Stat::Dex, Stat::Con), "STR DEX CON");
    assert_eq!(format!("{:3}{} {}", bo().name(), bo().stats(), Seed(7)), "Bo 3/6/1 7");
    assert_eq!(format!("{} {}", Cell::new(-1, 2), Size::new(3, 4).unwrap()), "(-1, 2) 3 × 4");
}

#[test]
fn defaults_conversions_and_orders_are_as_they_were() {
    let (Cell { x, y }, size) = (Cell::from([1, 2]), Size::try_from([3, 1000]).unwrap());
    assert_eq!((<[i16; 2]>::from(Cell { x, y }), size.width(), size.height()), ([1, 2], 3, 1000));
    assert_eq!((Cell::default(), Round::default()), (Cell::new(0, 0), Round(0)));
    assert_eq!(Size::new(10, 10), Ok(Size::default()));
    assert_eq!(Stats::try_from([0; 3]), Ok(Stats::default()));
    assert!(Cell::new(0, 9) < Cell::new(1, 0) && ActorId::FIRST < ActorId::SECOND);
    assert_eq!(Name::try_from(" Ada ".to_owned()).unwrap().as_str(), "Ada");

    let dice = ["d6", "2D4+1", " 3 d 8 − 2 ", "1d4+0"].map(|text| text.parse::<DamageDice>());
    assert_eq!(dice.map(|dice| String::from(dice.unwrap())), ["1d6", "2d4+1", "3d8-2", "1d4"]);
    assert_eq!(DamageDice::try_from("1d6".to_owned()), dice[0]);
}

#[test]
fn a_hero_keeps_what_it_was_made_of() {
    let (before, bo, after) = (Local::now().date_naive(), bo(), Local::now().date_naive());
    assert!((before..=after).contains(&bo.created()));
    let stat = |stat| (bo.stats().get(stat), bo.stats().modifier(stat).0);
    assert_eq!([Stat::Str, Stat::Dex, Stat::Con].map(stat), [(3, -2), (6, 1), (1, -4)]);
    let axe = bo.weapon();
    assert_eq!((axe.name().as_str(), axe.damage()), ("Greataxe", "1d12".parse().unwrap()));
    assert_eq!((axe.bonus(), axe.range()), (Modifier(0), Range(1)));
}

#[test]
fn the_odds_are_as_recorded() {
    let line = |each: FighterOdds| {
        let FighterOdds { hit, disarm, initiative, win, win_attacking_only, .. } = each;
        let chances: [f64; 5] = [hit, disarm, initiative, win, win_attacking_only];
        let named = serde_json::json!({
            "hit": hit,
            "disarm": disarm,
            "initiative": initiative,
            "win": win,
            "win_attacking_only": win_attacking_only,
        });
        assert_eq!(super::to_json(&each), named);
        // Rounded, because the order of a sum may change its last digits.
        chances.map(|chance| format!("{chance:.9}")).join(" ") + "\n"
    };
    let sides = [Pace::Classic, Pace::Quick].map(|pace| odds(&ada(), &bo(), pace).map(line));
    assert_recorded([("library/odds.out".to_owned(), sides.concat().concat())]);
}
