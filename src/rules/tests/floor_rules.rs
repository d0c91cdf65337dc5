//! Sluices, graves, lamplight and traps.

use super::{
    scene::{MISS, MOG, Scene},
    trial::{ADA, at, id},
};
use crate::{
    rules::{
        Action::{EndTurn, MoveTo},
        DelveAction::Use,
        Refusal,
    },
    state::Terrain,
};

#[test]
fn a_sluice_carries_whoever_ends_a_turn_in_it_and_shows_that_beforehand() {
    let mut trial = Scene::fight("Aee. .... ...m").rooted(MOG).begin();
    assert_eq!(trial.forecast(MoveTo(at(1, 0))).washed_to, Some(at(2, 0)));
    trial.play(MoveTo(at(1, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert_eq!(trial.fighter(ADA).at, at(2, 0));
}

#[test]
fn a_sluice_washes_nobody_into_what_is_in_the_way() {
    let mut trial = Scene::fight("Ae@. .... ...m").rooted(MOG).begin();
    trial.play(MoveTo(at(1, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert_eq!((trial.fighter(ADA).at, trial.hp(ADA)), (at(1, 0), 20));
}

#[test]
fn graves_open_in_their_round_unless_someone_stands_on_them() {
    let mut trial =
        Scene::fight("At.......... ............ m..........t").rooted(MOG).round(2).begin();
    trial.play(MoveTo(at(1, 0)), &[]);
    trial.play(EndTurn, &[]);
    let fight = trial.fight();
    assert_eq!(
        fight.fighters.iter().map(|it| it.at).collect::<Vec<_>>(),
        [at(1, 0), at(0, 2), at(11, 2)]
    );
    assert!(fight.board.size().cells().all(|cell| !fight.board.is(cell, Terrain::Grave)));
}

#[test]
fn a_turn_begun_in_lamplight_has_every_move_ready() {
    for (landing, is_ready) in [(at(2, 0), true), (at(1, 0), false)] {
        let mut trial = Scene::fight("A.i..m").rooted(MOG).knows(ADA, "leap").begin();
        trial.play(Use(id("leap"), landing), &[]);
        trial.play(EndTurn, &[]);
        assert_eq!(trial.fighter(ADA).cooldowns.is_empty(), is_ready);
    }
}

#[test]
fn a_lamp_burns_until_it_has_readied_a_move_and_then_readies_no_more() {
    let mut trial = Scene::fight("Ai...m").rooted(MOG).knows(ADA, "leap").begin();
    trial.play(MoveTo(at(1, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.fight().board.is(at(1, 0), Terrain::Lamplight));

    trial.play(MoveTo(at(3, 0)), &[]);
    trial.play(Use(id("leap"), at(1, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.fighter(ADA).cooldowns.is_empty());
    assert!(trial.fight().board.is(at(1, 0), Terrain::Floor));

    trial.play(MoveTo(at(3, 0)), &[]);
    trial.play(Use(id("leap"), at(1, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert!(!trial.fighter(ADA).cooldowns.is_empty());
}

#[test]
fn a_trap_wounds_and_stops_the_first_monster_and_no_hero() {
    let mut trial = Scene::fight(".A;..m").gift(ADA, "forgetful").begin();
    trial.play(MoveTo(at(2, 0)), &[]);
    trial.play(MoveTo(at(0, 0)), &[]);
    trial.play(EndTurn, &[]);
    let trap = trial.state().moves().unwrap().trap.0;
    assert_eq!((trial.hp(ADA), trial.hp(MOG), trial.fighter(MOG).at), (20, 20 - trap, at(2, 0)));
    trial.play(EndTurn, &MISS);
    assert_eq!(trial.hp(MOG), 20 - trap);
}

#[test]
fn a_wall_is_neither_walked_nor_seen_through() {
    let mut trial = Scene::fight("A=m ...").range(ADA, 6).begin();
    assert_eq!(trial.refusal(MoveTo(at(1, 0))), Refusal::Wall);
    assert!(!trial.fight().board.has_sight(at(0, 0), at(2, 0)));
}
