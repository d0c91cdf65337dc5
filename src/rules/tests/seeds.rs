//! Players share seeds, so a seed must give the same game on every platform and in every release.

use super::trial::{Trial, delve, hero};
use crate::{
    content::{Class, Pace},
    rules::{Action, Seed, Setup, engine::Dice},
    state::{Direction, Size},
};

#[test]
fn the_dice_of_a_seed_are_pinned() {
    let mut dice = Dice::new(Seed(1));
    assert_eq!([20, 20, 20, 12, 100, 1000].map(|sides| dice.roll(sides)), [17, 15, 3, 9, 19, 591]);
    assert_eq!(Seed(1).branch(2), Seed(9_339_522_238_128_297_617));
}

#[test]
fn a_seeded_duel_is_pinned() {
    let (ada, bo) = (hero("Ada", [5, 5, 0], "Longsword"), hero("Bo", [3, 6, 1], "Greataxe"));
    let mut trial = Trial::begin(&Setup::duel(ada, bo, Pace::Classic).unwrap(), 7, &[]);
    while trial.state().ending.is_none() {
        let foe = trial.fight().nearest_foe(&trial.fighter(trial.decider())).unwrap().id;
        trial.play(Action::Fight(foe), &[]);
    }
    assert!(trial.says("a hit for 4 (1d12: 6 − 2)") && trial.says("Bo wins the duel in round 28."));
}

#[test]
fn a_seeded_dungeon_is_pinned() {
    let mut trial = Trial::begin(&Setup::dungeon(Class::Thief, Size::new(99, 1).unwrap()), 7, &[]);
    while trial.state().ending.is_none() {
        let is_alone = trial.state().monsters().next().is_none();
        trial.play(if is_alone { Action::Go(Direction::Right) } else { Action::Run }, &[]);
    }
    assert!(trial.says("enters room (17, 0)") && trial.says("Thief wins with 104 gp"));
}

#[test]
fn a_seeded_delve_is_pinned_and_the_same_for_every_party() {
    for classes in [&[Class::Thief][..], &Class::ALL] {
        let mut trial = Trial::begin(&delve(classes), 5, &[]);
        assert!(trial.says("a growl to the east; voices to the north."));
        trial.play(Action::Go(Direction::Right), &[]);
        assert!(trial.says("A fight begins over 35 gp") && trial.says("Assistant stands at"));
    }
}
