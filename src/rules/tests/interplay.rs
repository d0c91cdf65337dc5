//! Effects that meet each other, a fall, a door or the hoard. `interplay.toml` defines them.

use super::{
    scene::{HOARD, MOG, NOG, Scene, hit},
    trial::{ADA, at, id},
};
use crate::rules::{
    Action::{Attack, EndTurn, Run},
    DelveAction::Use,
    Refusal,
};

#[test]
fn a_last_act_happens_once_whatever_it_sets_off() {
    let mut trial =
        Scene::fight("Am..n").gift(MOG, "bursts").hp(MOG, 1).gift(ADA, "flinches").begin();
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.hp(ADA), 15);
    assert!(trial.says("Ada is on guard.") && trial.says("Mog falls."));
}

#[test]
fn an_ability_reaches_all_its_targets_although_it_fells_its_user() {
    let mut trial =
        Scene::fight("AmB n..").gift(ADA, "flask_belt").hp(ADA, 1).gift(MOG, "flinches").begin();
    trial.play(Use(id("acid_flask"), at(1, 0)), &[2, 2, 2, 2]);
    assert_eq!([ADA, MOG, NOG].map(|each| trial.hp(each)), [0, 18, 18]);
    assert_eq!(trial.told.iter().position(|line| line == "Ada falls."), Some(8));
}

#[test]
fn a_poison_is_not_paid_back_to_its_bearer() {
    let mut trial =
        Scene::fight("A...m").gift(ADA, "flask_belt").gift(MOG, "thorns").rooted(MOG).begin();
    trial.play(Use(id("acid_flask"), at(4, 0)), &[1]);
    trial.play(EndTurn, &[]);
    assert_eq!([trial.hp(ADA), trial.hp(MOG)], [19, 17]);
}

#[test]
fn nobody_attacks_itself() {
    let mut trial = Scene::fight("A...m").gift(ADA, "flails").rooted(MOG).begin();
    trial.play(EndTurn, &[]);
    assert!(!trial.says("free blow"));
}

#[test]
fn a_teleport_takes_the_hoard_and_can_use_up_what_grants_it() {
    let mut trial = Scene::fight("A..$...m").gift(ADA, "scroll").rooted(MOG).begin();
    trial.play(Use(id("hop"), at(3, 0)), &[]);
    assert_eq!(trial.state().purse.gold, HOARD);
    trial.play(EndTurn, &[]);
    assert_eq!(trial.refusal(Use(id("hop"), at(0, 0))), Refusal::NoSuchAbility);
}

#[test]
fn a_hero_who_is_pushed_from_the_door_stays_in_the_room() {
    let mut trial = Scene::fight("m.. <A. ...").gift(MOG, "bounces").begin();
    trial.play(Run, &hit(1));
    assert_eq!(trial.fighter(ADA).at, at(0, 2));
}
