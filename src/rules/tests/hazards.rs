//! Pits, barrels, oil and fire.

use super::{
    moves::aim,
    scene::{MOG, NOG, OGG, Scene, hit},
    trial::{ADA, Trial, at, id},
};
use crate::{
    content::Turns,
    rules::{
        Action::{Attack, EndTurn, MoveTo, Step},
        Refusal,
    },
    state::{Direction::Right, Terrain},
};

fn shoved(scene: Scene, faces: &[u16]) -> Trial {
    let mut trial = scene.knows(ADA, "shove").begin();
    trial.play(aim("shove", 1, 0), faces);
    trial
}

#[test]
fn nobody_walks_into_a_pit_or_a_barrel() {
    for drawing in ["A@m", "A%m"] {
        assert_eq!(Scene::fight(drawing).begin().refusal(Step(Right)), Refusal::NoFooting);
    }
}

#[test]
fn a_pit_keeps_an_ordinary_monster_and_only_hurts_a_senior_one() {
    let trial = shoved(
        Scene::fight("Am@n").gift(MOG, "relentless").gift(ADA, "bloodthirst").hp(ADA, 9),
        &[],
    );
    assert!(trial.says("Mog falls.") && trial.hp(ADA) == 10);
    let trial = shoved(Scene::fight("Am@").gift(MOG, "senior"), &[]);
    assert_eq!((trial.fighter(MOG).at, trial.hp(MOG)), (at(1, 0), 13));
}

#[test]
fn a_foe_that_is_pushed_onto_spikes_is_wounded() {
    assert_eq!(shoved(Scene::fight("Am!"), &[3]).hp(MOG), 16);
}

#[test]
fn a_shoved_barrel_rolls_up_to_a_foe_and_bursts_over_all_around() {
    let scene = || Scene::fight("A%..m. ...n.o");
    assert_eq!(
        scene().knows(ADA, "shove").begin().preview(aim("shove", 1, 0)),
        ["Mog: takes 7", "Nog: takes 7"]
    );
    let trial = shoved(scene(), &[]);
    assert_eq!([ADA, MOG, NOG, OGG].map(|each| trial.hp(each)), [20, 13, 13, 20]);
    assert!(
        trial.fight().board.size().cells().all(|cell| trial.fight().board.is(cell, Terrain::Floor))
    );
}

#[test]
fn a_burst_sets_off_the_next_barrel_and_all_the_oil() {
    let mut trial = shoved(Scene::fight("Am%%~~~~n").rooted(MOG).rooted(NOG), &[]);
    assert_eq!([ADA, MOG, NOG].map(|each| trial.hp(each)), [20, 13, 20]);
    assert!((4..8).all(|x| trial.fight().board.is(at(x, 0), Terrain::Fire)));
    trial.play(EndTurn, &[1]);
    assert_eq!(trial.hp(NOG), 20, "it stands beside the fire");
}

#[test]
fn a_push_slides_on_over_oil() {
    assert_eq!(shoved(Scene::fight("Am~~.."), &[]).fighter(MOG).at, at(4, 0));
}

#[test]
fn fire_burns_for_some_turns_fewer_with_con_and_spreads_to_oil() {
    for (con, turns) in [(0, 3), (3, 2), (9, 1)] {
        let mut trial = Scene::fight("A&.~~...m").stats(ADA, [5, 5, con]).rooted(MOG).begin();
        trial.play(MoveTo(at(2, 0)), &[]);
        assert_eq!(trial.fighter(ADA).statuses[0].turns, Turns(turns));
        trial.play(Step(Right), &[]);
        assert!(trial.fight().board.is(at(4, 0), Terrain::Fire));
    }
}

#[test]
fn a_burning_zombie_stays_down() {
    let mut trial =
        shoved(Scene::fight("Am&......n").gift(MOG, "relentless").hp(MOG, 3).rooted(NOG), &[]);
    assert!(trial.fighter(MOG).holds(id("burning")));
    assert_eq!(trial.forecast(EndTurn).intents[0].full, "fall");
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog falls."));
}

#[test]
fn an_assistant_bursts_as_it_falls() {
    let mut trial = Scene::fight("Amn. .~.o").gift(MOG, "volatile").hp(MOG, 1).begin();
    trial.play(Attack(MOG), &hit(1));
    assert_eq!([ADA, NOG, OGG].map(|each| trial.hp(each)), [15, 15, 20]);
    assert!(trial.says("The oil catches fire."));
}

#[test]
fn a_warning_counts_what_the_heros_own_plan_costs() {
    let trial = Scene::fight("A!.......m").rooted(MOG).begin();
    assert_eq!(trial.forecast(Step(Right)).incoming(ADA).unwrap().words(), "2–5");
}

#[test]
fn a_warning_counts_the_guard() {
    let trial = Scene::fight("Am").stats(ADA, [5, 5, 0]).begin();
    let warning = trial.forecast(EndTurn).incoming(ADA).unwrap();
    assert_eq!(warning.sentence("Ada"), "Ada stands to lose up to 4 on guard");
}
