//! Each rule and ruling of the classic dungeon.

use super::trial::{ADA, Trial, at};
use crate::{
    content::{Class, Gold},
    rules::{
        Action::{self, Go, Run},
        Refusal, Setup,
        dungeon::EncounterTable,
    },
    state::{
        Direction::{Down, DownRight, Left, Right, Up},
        Ending, Size,
    },
};

/// The faces that make a new room hold each monster.
const GOBLIN: [u16; 2] = [1, 1];
const ZOMBIE: [u16; 2] = [1, 2];
const ORC: [u16; 2] = [1, 3];
const DENEKE: [u16; 2] = [1, 4];

fn gold(amount: u16) -> [u16; 2] {
    [51, amount - 4]
}

fn elixir(strength: u16) -> [u16; 2] {
    [81, strength - 9]
}

fn dungeon(class: Class, width: u16, height: u16) -> Trial {
    Trial::begin(&Setup::dungeon(class, Size::new(width, height).unwrap()), 0, &[])
}

fn attack(trial: &Trial) -> Action {
    Action::Attack(trial.state().monsters().next().unwrap().id)
}

/// A Thief with 10 HP left.
fn wounded_thief() -> Trial {
    let mut trial = dungeon(Class::Thief, 10, 10);
    for _ in 0..3 {
        trial.play(Go(Right), &ORC);
        trial.play(Run, &[20]);
    }
    trial
}

#[test]
fn the_hero_starts_at_the_top_left_in_a_visited_room() {
    for (class, hp) in [(Class::Warrior, 100), (Class::Thief, 70)] {
        let mut trial = dungeon(class, 10, 10);
        assert_eq!((trial.hp(ADA), trial.state().purse.gold), (hp, Gold(0)));
        trial.play(Go(Right), &gold(5));
        trial.play(Go(Left), &[]);
        assert_eq!(trial.told, [format!("{class} returns to room (0, 0), already visited.")]);
    }
}

#[test]
fn walls_and_diagonals_refuse_the_move() {
    let mut trial = dungeon(Class::Warrior, 2, 2);
    assert_eq!([Up, Left, DownRight].map(|way| trial.refusal(Go(way))), [Refusal::Wall; 3]);
    trial.play(Go(Right), &gold(5));
    trial.play(Go(Down), &gold(5));
    assert_eq!([Right, Down].map(|way| trial.refusal(Go(way))), [Refusal::Wall; 2]);
    assert_eq!(trial.refusal(Run), Refusal::NoMonster);
}

#[test]
fn sizes_run_from_1_to_1000() {
    assert!(Size::new(0, 5).is_err() && Size::new(5, 1001).is_err());
    let mut trial = dungeon(Class::Warrior, 1000, 1000);
    trial.play(Go(Down), &gold(5));
    assert_eq!(trial.state().actor(ADA).unwrap().position, Some(at(0, 1)));
}

#[test]
fn half_of_the_rooms_hold_a_monster_three_in_ten_gold_and_the_rest_an_elixir() {
    for (faces, words) in [
        ([1, 1], "Goblin appears, with 6 HP and blows of up to 10."),
        ([1, 2], "Zombie appears, with 12 HP and blows of up to 15."),
        ([50, 3], "Orc appears, with 18 HP and blows of up to 20."),
        ([50, 4], "Deneke appears, with 55 HP and blows of up to 5."),
        ([51, 1], "Warrior takes 5 gp, and has 5."),
        ([80, 16], "Warrior takes 20 gp, and has 20."),
        ([81, 1], "Warrior drinks an elixir of 10, but is unhurt."),
        ([100, 16], "Warrior drinks an elixir of 25, but is unhurt."),
    ] {
        let mut trial = dungeon(Class::Warrior, 10, 10);
        trial.play(Go(Right), &faces);
        assert_eq!(trial.told, ["Warrior enters room (1, 0).", words]);
    }
}

#[test]
fn a_thiefs_gold_is_rounded_to_the_nearest_piece() {
    let mut trial = dungeon(Class::Thief, 10, 10);
    trial.play(Go(Right), &gold(17));
    assert!(trial.says("Thief takes 20 gp (17 and a Thief's 3), and has 20."));
    trial.play(Go(Right), &gold(13));
    assert_eq!(trial.state().purse.gold, Gold(20 + 16));
}

#[test]
fn an_elixir_never_heals_past_the_maximum() {
    let mut trial = dungeon(Class::Warrior, 10, 10);
    trial.play(Go(Right), &GOBLIN);
    trial.play(Run, &[9]);
    trial.play(Go(Right), &elixir(10));
    assert!(trial.says("drinks an elixir of 10 and heals 9, to 100 HP."));
}

#[test]
fn the_monster_strikes_first_and_then_the_hero_for_full_class_damage() {
    for (class, blows, damage) in [(Class::Warrior, 4, 15), (Class::Thief, 6, 10)] {
        let mut trial = dungeon(class, 10, 10);
        trial.play(Go(Right), &DENEKE);
        for _ in 0..blows {
            assert_eq!(trial.refusal(Go(Right)), Refusal::InEncounter);
            trial.play(attack(&trial), &[5]);
            assert!(trial.told[0].starts_with(&format!("Deneke hits {class} for 5,")));
            assert!(trial.told[1].starts_with(&format!("{class} hits Deneke for {damage},")));
        }
        assert!(trial.says("leaving 0 HP") && trial.says("Deneke falls."));
    }
}

#[test]
fn after_running_the_hero_stays_and_the_monster_is_gone() {
    let mut trial = dungeon(Class::Warrior, 10, 10);
    trial.play(Go(Right), &ORC);
    trial.play(Run, &[1]);
    assert_eq!((trial.hp(ADA), trial.state().actor(ADA).unwrap().position), (99, Some(at(1, 0))));
    trial.play(Go(Left), &[]);
    trial.play(Go(Right), &[]);
    assert_eq!(trial.told, ["Warrior returns to room (1, 0), already visited."]);
}

#[test]
fn a_hero_killed_by_the_blow_does_not_strike_back() {
    let mut trial = wounded_thief();
    trial.play(Go(Right), &GOBLIN);
    trial.play(attack(&trial), &[10]);
    assert_eq!(trial.state().ending, Some(Ending::Slain));
    assert!(!trial.says("Thief hits") && trial.says("slain by Goblin"));
}

#[test]
fn the_blow_taken_while_running_can_kill() {
    for (blow, ending) in [(9, None), (10, Some(Ending::Slain)), (20, Some(Ending::Slain))] {
        let mut trial = wounded_thief();
        trial.play(Go(Right), &ORC);
        trial.play(Run, &[blow]);
        assert_eq!((trial.state().ending, trial.says("runs")), (ending, ending.is_none()));
    }
}

#[test]
fn exactly_100_gp_wins_even_in_the_last_room_and_99_does_not() {
    for (width, last, ending) in [
        (9, 19, None),
        (9, 20, Some(Ending::Paid)),
        (6, 20, Some(Ending::Paid)),
        (6, 19, Some(Ending::Exhausted)),
    ] {
        let mut trial = dungeon(Class::Warrior, width, 1);
        for amount in [20, 20, 20, 20, last] {
            trial.play(Go(Right), &gold(amount));
        }
        assert_eq!(trial.state().ending, ending);
    }
}

#[test]
fn a_dungeon_of_one_room_is_lost_at_once() {
    let trial = dungeon(Class::Warrior, 1, 1);
    assert_eq!(trial.state().ending, Some(Ending::Exhausted));
    assert!(trial.says("every room visited and only 0 gp"));
}

#[test]
fn a_monster_in_the_last_room_is_met_before_the_dungeon_is_exhausted() {
    let mut trial = dungeon(Class::Warrior, 2, 1);
    trial.play(Go(Right), &GOBLIN);
    assert_eq!(trial.state().ending, None);
    trial.play(Run, &[1]);
    assert_eq!(trial.state().ending, Some(Ending::Exhausted));
}

#[test]
fn the_hero_may_give_up_in_front_of_a_monster() {
    let mut trial = dungeon(Class::Warrior, 10, 10);
    trial.play(Go(Right), &GOBLIN);
    trial.play(Action::Resign, &[]);
    assert_eq!(trial.state().ending, Some(Ending::Abandoned));
}

#[test]
fn the_worked_game() {
    let mut trial = dungeon(Class::Warrior, 8, 4);
    trial.host.change_secrets(|world| world.resource_mut::<EncounterTable>().rules.gold.most = 80);
    let status = |trial: &Trial| (trial.state().purse.gold.0, trial.hp(ADA));

    trial.play(Go(Down), &ZOMBIE);
    trial.play(Run, &[15]);
    assert_eq!(status(&trial), (0, 85));
    trial.play(Go(Right), &GOBLIN);
    trial.play(attack(&trial), &[10]);
    assert!(trial.says("Warrior hits Goblin for 15") && trial.says("Goblin falls."));
    assert_eq!(status(&trial), (0, 75));
    trial.play(Go(Left), &[]);
    assert!(trial.says("already visited"));
    assert_eq!(trial.refusal(Go(Left)), Refusal::Wall);
    for (way, faces, expected) in [
        (Down, gold(20), (20, 75)),
        (Down, gold(17), (37, 75)),
        (Right, elixir(20), (37, 95)),
        (Up, gold(80), (117, 95)),
    ] {
        trial.play(Go(way), &faces);
        assert_eq!(status(&trial), expected);
    }

    assert_eq!(trial.state().ending, Some(Ending::Paid));
    let map = trial.state().map.unwrap();
    let visited: Vec<_> =
        map.rooms.size().cells().filter(|&room| map.rooms.get(room).is_some()).collect();
    assert_eq!(visited, [at(0, 0), at(0, 1), at(1, 1), at(0, 2), at(1, 2), at(0, 3), at(1, 3)]);
    assert_eq!(map.here, at(1, 2));
}
