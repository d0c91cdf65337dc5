//! Each perk does what its description says, and no more.

use super::{
    moves::aim,
    scene::{MISS, MOG, NOG, OGG, Scene, hit},
    trial::{ADA, BO, at},
};
use crate::{
    content::Steps,
    rules::{
        Action::{Attack, Disarm, EndTurn, Engage, Fight, MoveTo, Run, Step},
        DelveAction::Drink,
        Refusal,
    },
    state::Direction::{Left, Right},
};

fn with(perk: &str, drawing: &str) -> Scene {
    Scene::fight(drawing).gift(ADA, perk)
}

/// What Ada deals to Mog with a 1 on her die, after closing in.
fn least_blow(scene: Scene) -> u16 {
    let mut trial = scene.begin();
    let before = trial.hp(MOG);
    trial.play(Engage(MOG), &hit(1));
    before - trial.hp(MOG)
}

#[test]
fn cleave_gives_the_action_back_for_a_kill_only() {
    let mut trial = with("cleave", "mAn").hp(MOG, 3).begin();
    trial.play(Attack(MOG), &hit(3));
    trial.play(Attack(NOG), &hit(3));
    assert_eq!(trial.refusal(Attack(NOG)), Refusal::ActionUsed);
}

#[test]
fn fight_keeps_the_turn_when_cleave_gives_the_action_back() {
    let mut trial = with("cleave", "mAn").hp(MOG, 3).begin();
    trial.play(Fight(MOG), &hit(3));
    assert!(!trial.says("Nog's turn") && !trial.fighter(ADA).has_acted());
    trial.play(Fight(NOG), &[1, 1]);
    assert!(trial.says("Nog's turn"));
}

#[test]
fn riposte_answers_a_miss_from_a_foe_in_reach() {
    let mut trial = with("riposte", "Am").begin();
    trial.play(EndTurn, &hit(1));
    assert!(!trial.says("strikes back"));
    trial.play(EndTurn, &[9, 19, 5]);
    assert!(trial.says("Ada strikes back at Mog"));
    trial.play(Attack(MOG), &MISS);

    let mut trial = with("riposte", "A..m").range(MOG, 6).begin();
    trial.play(EndTurn, &MISS);
    assert!(!trial.says("strikes back"));
}

#[test]
fn a_monster_slain_on_its_own_turn_passes_the_turn_on() {
    let mut trial = with("riposte", "Am.....n").hp(MOG, 1).rooted(NOG).begin();
    trial.play(EndTurn, &[1, 20, 1]);
    assert_eq!(trial.told[4..], ["Mog falls.", "Round 1: Nog's turn.", "Round 2: Ada's turn."]);
}

#[test]
fn charge_needs_a_run_towards_the_foe() {
    assert_eq!(least_blow(with("charge", "A.m")), 1);
    assert_eq!(least_blow(with("charge", "A..m")), 4);

    let mut trial = with("charge", "...A.m").range(ADA, 6).begin();
    trial.play(MoveTo(at(0, 0)), &[]);
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.hp(MOG), 19);
}

#[test]
fn bulwark_helps_a_hero_on_guard_only() {
    let mut trial = with("bulwark", "Am").begin();
    trial.play(EndTurn, &[13]);
    assert!(trial.says("against AC 14, a miss"));
    trial.play(Attack(MOG), &MISS);
    trial.play(EndTurn, &[13, 1]);
    assert!(trial.says("against AC 10, a hit"));
}

#[test]
fn ghost_step_leaves_without_a_free_blow_even_by_a_door() {
    let mut trial = with("ghost_step", "<Am").begin();
    trial.play(Step(Left), &[]);
    assert!(!trial.says("free blow"));

    let mut trial = with("ghost_step", "m. <A ..").begin();
    trial.play(Run, &[]);
    assert!(trial.says("escapes") && !trial.says("free blow"));
}

#[test]
fn sentinel_wounds_a_foe_as_it_steps_into_reach_and_can_stop_it() {
    let mut trial = with("sentinel", "A...m").round(2).begin();
    for _ in 0..2 {
        trial.play(EndTurn, &MISS);
        assert_eq!(trial.hp(MOG), 18);
    }

    let mut trial = with("sentinel", "A...m").round(2).hp(MOG, 2).begin();
    trial.play(EndTurn, &[]);
    assert!(trial.says("The room is cleared.") && !trial.says("Mog attacks"));

    // A monster that it felled in the opening could burst on a hero who has had no turn.
    let mut trial = with("sentinel", "A...m").begin();
    trial.play(EndTurn, &MISS);
    assert_eq!(trial.hp(MOG), 20);
}

#[test]
fn opportunist_punishes_the_unhurt_the_flanked_and_the_disarmed() {
    assert_eq!(least_blow(with("opportunist", "Am")), 4);
    assert_eq!(least_blow(with("opportunist", "Am").hp(MOG, 19)), 1);
    assert_eq!(least_blow(with("opportunist", "AmB").hp(MOG, 19)), 4);

    let mut trial = with("opportunist", "Am.").gift(ADA, "wrench").hp(MOG, 19).begin();
    trial.play(Disarm(MOG), &[20, 1]);
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.hp(MOG), 15);
}

#[test]
fn battering_ram_pushes_a_cell_farther() {
    let mut trial = with("battering_ram", "Am...").knows(ADA, "shove").begin();
    trial.play(aim("shove", 1, 0), &[]);
    assert_eq!(trial.fighter(MOG).at, at(3, 0));
}

#[test]
fn a_foe_shoved_onto_spikes_is_the_heros_kill() {
    let mut trial = with("bloodthirst", "Am!n").knows(ADA, "shove").hp(MOG, 2).hp(ADA, 10).begin();
    trial.play(aim("shove", 1, 0), &[1]);
    assert!(trial.says("Mog falls."));
    assert_eq!(trial.hp(ADA), 11);
}

#[test]
fn bloodthirst_heals_for_each_kill_up_to_the_maximum_and_not_for_a_stand_in() {
    for (before, habit, after) in [(10, "pack", 12), (19, "pack", 20), (10, "stand_in", 11)] {
        let scene = with("bloodthirst", "Am..o .n...").knows(ADA, "sweep").gift(NOG, habit);
        let mut trial = scene.hp(ADA, before).hp(MOG, 1).hp(NOG, 1).begin();
        trial.play(aim("sweep", 1, 0), &[19, 1, 19, 1]);
        assert_eq!(trial.hp(ADA), after);
    }
}

#[test]
fn quick_draught_drinks_before_or_after_the_action() {
    let mut trial = with("quick_draught", "Am").hp(ADA, 1).purse(0, 2).begin();
    trial.play(Drink, &[]);
    trial.play(Attack(MOG), &MISS);
    trial.play(Drink, &[]);
    assert_eq!(trial.hp(ADA), 17);
    assert_eq!(trial.refusal(Attack(MOG)), Refusal::ActionUsed);
}

#[test]
fn sure_footed_ignores_terrain_and_flanking() {
    let mut trial = with("sure_footed", "A:!...m").begin();
    trial.play(Step(Right), &[]);
    trial.play(Step(Right), &[]);
    assert_eq!((trial.hp(ADA), trial.fighter(ADA).steps()), (20, Steps(3)));

    let mut trial = with("sure_footed", "mAn").begin();
    trial.play(EndTurn, &[9, 9]);
    assert_eq!(trial.hp(ADA), 20);
}

#[test]
fn wrench_gives_the_action_back_for_a_disarm_that_succeeds() {
    let mut trial = with("wrench", "mAn").begin();
    trial.play(Disarm(MOG), &[11, 10]);
    trial.play(Disarm(NOG), &[10, 10]);
    assert_eq!(trial.refusal(Attack(MOG)), Refusal::ActionUsed);
}

#[test]
fn berserk_begins_at_exactly_half_hp() {
    assert_eq!(least_blow(with("berserk", "Am").hp(ADA, 11)), 1);
    assert_eq!(least_blow(with("berserk", "Am").hp(ADA, 10)), 4);
}

#[test]
fn a_heros_own_damage_range_counts_berserk_as_the_blow_does() {
    let least = |hp| {
        let trial = with("berserk", "Am").hp(ADA, hp).begin();
        let ada = trial.fighter(ADA);
        ada.attack_with(ada.weapon).damage_range().0.0
    };
    assert_eq!([11, 10].map(least), [1, 4]);
}

#[test]
fn flourish_adds_to_a_technique_and_not_to_an_attack() {
    let scene = || with("flourish", "mAn.o B....").knows(ADA, "skirmish");
    let mut trial = scene().begin();
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.hp(NOG), 20);
    let mut trial = scene().begin();
    trial.play(aim("skirmish", 0, 0), &MISS);
    assert_eq!([MOG, NOG, OGG, BO].map(|id| trial.hp(id)), [20, 16, 20, 20]);
}
