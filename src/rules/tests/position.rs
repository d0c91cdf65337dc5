//! What makes position matter in Delve: free blows, flanking, sight and terrain.

use super::{
    scene::{MISS, MOG, NOG, Scene, hit},
    trial::{ADA, BO, at},
};
use crate::{
    content::{Hp, Modifier, Steps},
    rules::{
        Action::{Attack, Disarm, EndTurn, MoveTo, Step, TakeBack},
        Refusal,
    },
    state::Direction::{Left, Right, Up, UpRight},
};

#[test]
fn leaving_a_foes_reach_gives_it_a_free_blow_but_circling_it_does_not() {
    let mut trial = Scene::fight("..... ..Am. .....").begin();
    trial.play(Step(UpRight), &[]);
    assert!(!trial.says("free blow"));
    trial.play(MoveTo(at(1, 0)), &hit(4));
    assert_eq!(
        trial.told,
        [
            "Ada moves 1 cell to (2, 0), with 3 movement left.",
            "Mog takes a free blow at Ada: 19 + 0 = 19 against AC 10, a hit for 4 (1d6: 4), leaving 16 HP.",
            "Ada moves 1 cell to (1, 0), with 2 movement left.",
        ]
    );
    assert_eq!(trial.refusal(TakeBack), Refusal::NothingToTakeBack);
    trial.play(Step(Left), &[]);
    trial.play(TakeBack, &[]);
    assert_eq!(trial.fighter(ADA).at, at(1, 0), "only the later step is taken back");
}

#[test]
fn every_foe_that_is_left_strikes_and_a_fatal_blow_ends_the_walk() {
    let scene = || Scene::fight("B...m ...A. ....n").hp(ADA, 5);
    let mut trial = scene().begin();
    trial.play(Step(Left), &[20, 2, 20, 2]);
    assert_eq!((trial.hp(ADA), trial.fighter(ADA).at), (1, at(2, 1)));

    let mut trial = scene().begin();
    trial.play(Step(Left), &hit(5));
    assert_eq!(trial.told[1..], ["Ada falls.", "Round 1: Bo's turn."]);
}

#[test]
fn archers_and_the_disarmed_get_no_free_blow() {
    let mut trial = Scene::fight(".Am").range(MOG, 6).begin();
    trial.play(Step(Left), &[]);
    assert!(!trial.says("free blow"));

    let mut trial = Scene::fight("AmB.").begin();
    trial.play(Disarm(MOG), &[20, 1]);
    trial.play(EndTurn, &[]);
    trial.play(Step(Right), &[]);
    assert!(!trial.says("free blow"));
}

#[test]
fn a_reach_weapon_threatens_two_cells() {
    let mut trial = Scene::fight("..Am").range(MOG, 2).begin();
    trial.play(Step(Left), &[]);
    assert!(!trial.says("free blow"));
    trial.play(Step(Left), &MISS);
    assert!(trial.says("free blow"));
}

#[test]
fn a_thiefs_evasion_counts_against_free_blows_only() {
    let mut trial = Scene::fight(".Am")
        .change(ADA, |ada| ada.training.as_mut().unwrap().evasion = Modifier(5))
        .begin();
    trial.play(Step(Left), &[14]);
    assert!(trial.says("against AC 15, a miss"));
    trial.play(EndTurn, &[10, 1]);
    assert!(trial.says("against AC 10, a hit"));
}

#[test]
fn class_damage_is_added_to_the_dice() {
    let mut trial = Scene::fight("Am")
        .stats(ADA, [4, 5, 5])
        .change(ADA, |ada| ada.training.as_mut().unwrap().damage = Hp(2))
        .begin();
    trial.play(Attack(MOG), &hit(3));
    assert!(trial.says("a hit for 4 (1d6: 3 − 1 + 2)"));
}

#[test]
fn an_ally_on_the_far_side_flanks_and_one_at_a_right_angle_does_not() {
    for (drawing, sum) in [
        ("... AmB", "6 + 3 = 9"),
        ("..B Am.", "6 + 3 = 9"),
        (".B. Am.", "6 + 0 = 6"),
        (".... Am.B", "6 + 0 = 6"),
    ] {
        let mut trial = Scene::fight(drawing).begin();
        trial.play(Attack(MOG), &[6]);
        assert!(trial.says(sum), "{drawing}: {:?}", trial.told);
    }
}

#[test]
fn an_archer_neither_flanks_nor_helps_to_and_shoots_worse_when_crowded() {
    for (drawing, archer, sum) in
        [("A.mB", ADA, "6 + 0 = 6"), ("AmB", BO, "6 + 0 = 6"), ("nA..m", ADA, "6 − 4 = 2")]
    {
        let mut trial = Scene::fight(drawing).range(archer, 6).begin();
        trial.play(Attack(MOG), &[6]);
        assert!(trial.says(sum), "{drawing}: {:?}", trial.told);
    }
}

#[test]
fn a_pillar_blocks_steps_and_sight_but_a_fighter_does_not_block_sight() {
    let mut trial = Scene::fight("...... A#.n.m").range(ADA, 6).begin();
    assert_eq!(trial.refusal(Step(Right)), Refusal::Blocked);
    assert_eq!(trial.refusal(Attack(NOG)), Refusal::NoSight);
    trial.play(MoveTo(at(2, 1)), &[]);
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.hp(MOG), 19);
}

#[test]
fn rubble_takes_two_steps() {
    let mut trial = Scene::fight("A:::..m").begin();
    assert_eq!(trial.refusal(MoveTo(at(3, 0))), Refusal::TooFar(Steps(5)));
    trial.play(MoveTo(at(2, 0)), &[]);
    assert_eq!(trial.refusal(Step(Right)), Refusal::TooFar(Steps(1)));
}

#[test]
fn spikes_wound_on_entering_and_cannot_be_taken_back() {
    let mut trial = Scene::fight("!....... A......m").rooted(MOG).begin();
    trial.play(Step(Up), &[3]);
    assert_eq!(trial.told[1], "Ada takes 4 from the spikes, leaving 16 HP.");
    assert_eq!(trial.refusal(TakeBack), Refusal::NothingToTakeBack);
    trial.play(EndTurn, &[]);
    assert_eq!(trial.hp(ADA), 16, "standing on them does no more harm");
}

#[test]
fn spikes_can_end_a_run() {
    let mut trial = Scene::fight("A!....m").hp(ADA, 2).begin();
    trial.play(MoveTo(at(3, 0)), &[1]);
    assert!(trial.says("Slain by spikes at depth 1"));
}

#[test]
fn a_walk_takes_the_safe_way_if_there_is_movement_for_it() {
    let drawing = ".......m .!...... A!......";
    let mut trial = Scene::fight(drawing).begin();
    trial.play(MoveTo(at(2, 2)), &[]);
    assert_eq!((trial.hp(ADA), trial.fighter(ADA).steps()), (20, Steps(1)));

    let mut trial = Scene::fight(drawing).begin();
    trial.play(MoveTo(at(5, 2)), &[1]);
    assert_eq!(trial.hp(ADA), 18);
}
