//! What a preview says of the ways that the dice may go, beyond the one that it shows.

use super::{
    moves::aim,
    scene::{MOG, Scene, hit},
    trial::ADA,
};
use crate::{
    content::Hp,
    present::forecast::perils,
    rules::{
        Action::{Attack, EndTurn},
        Command, Plan,
    },
};

#[test]
fn the_loss_counts_a_foe_that_a_high_roll_makes_get_up_unstunned() {
    let scene = Scene::fight("Am#").knows(ADA, "knockback").gift(MOG, "relentless");
    let mut trial = scene.hp(MOG, 9).begin();
    let most = trial.forecast(aim("knockback", 1, 0)).incoming(ADA).map(|it| it.most);
    trial.play(aim("knockback", 1, 0), &hit(6));
    trial.play(EndTurn, &hit(6));
    assert_eq!((trial.hp(ADA), most), (14, Some(Hp(6))));
}

#[test]
fn a_foe_may_fall_to_the_higher_rolls_unless_it_would_get_up() {
    let preview = |scene: Scene| scene.hp(MOG, 6).begin().preview(Attack(MOG)).concat();
    assert_eq!(preview(Scene::fight("Am")), "Mog: 55% to hit, takes 1–6, may fall");
    assert_eq!(preview(Scene::fight("Am").gift(MOG, "relentless")), "Mog: 55% to hit, takes 1–6");
}

#[test]
fn what_a_move_does_even_if_it_misses_is_told() {
    let trial = Scene::fight("Am").knows(ADA, "pin").begin();
    let lines = trial.forecast(aim("pin", 1, 0)).failure_lines(&trial.fight());
    assert_eq!(lines, ["If you fail, Mog: pinned"]);
    assert!(trial.forecast(Attack(MOG)).failure_lines(&trial.fight()).is_empty());
}

#[test]
fn a_shove_warns_of_a_foe_that_nothing_moves() {
    let trial = Scene::fight("Am.").knows(ADA, "shove").gift(MOG, "insubstantial").begin();
    let (fight, shove) = (trial.fight(), Command::new(ADA, aim("shove", 1, 0).into()));
    let warnings = perils(&fight, &trial.fighter(ADA), &Plan::of(&fight, shove).unwrap());
    assert_eq!(warnings, ["Mog cannot be pushed or pulled"]);
}
