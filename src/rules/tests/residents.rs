//! The job of each of the deeper monsters, and of the bosses.

use super::{
    scene::{MISS, MOG, NOG, Scene, hit},
    trial::{ADA, at, id},
};
use crate::{
    content::{Gold, Hp, delve::DelveRules},
    rules::{
        Action::{Attack, Disarm, EndTurn, MoveTo},
        DelveAction::Use,
        Refusal,
    },
    state::{Health, Sheet, Terrain},
};

fn with(habit: &str, drawing: &str) -> Scene {
    Scene::fight(drawing).gift(MOG, habit)
}

#[test]
fn a_slime_splits_and_the_pieces_give_up_without_it() {
    let mut trial = with("fissile", "Am...").hp(MOG, 3).begin();
    assert!(trial.forecast(Attack(MOG)).outcomes.iter().any(|it| it.notes == ["appears"]));
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.fight().fighters.len(), 3);
    trial.play(EndTurn, &[1]);
    trial.play(Attack(MOG), &hit(6));
    trial.play(EndTurn, &[]);
    assert!(trial.says("The room is cleared."), "{:?}", trial.told);
}

#[test]
fn a_shield_covers_only_the_front() {
    let mut trial = with("shield", "... Am. ...").begin();
    trial.play(EndTurn, &[]);
    trial.play(Attack(MOG), &[19]);
    assert!(trial.says("against AC 22"), "{:?}", trial.told);

    let mut trial = with("shield", "... Am. ...").begin();
    trial.play(EndTurn, &[]);
    trial.play(MoveTo(at(1, 0)), &[]);
    trial.play(Attack(MOG), &hit(1));
    assert!(trial.says("against AC 10"));
}

#[test]
fn a_spider_reels_its_victim_in_and_pins_her() {
    let mut trial = with("angler", "A...m").rooted(MOG).begin();
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &MISS);
    assert!(trial.fighter(ADA).at == at(3, 0) && trial.fighter(ADA).holds(id("pinned")));
}

#[test]
fn an_imp_leaves_fire_that_it_does_not_mind() {
    let mut trial = with("stoker", "..A.m").rooted(MOG).begin();
    trial.play(EndTurn, &[]);
    trial.play(MoveTo(at(0, 0)), &[]);
    trial.play(EndTurn, &[]);
    let (fight, imp) = (trial.fight(), trial.fighter(MOG));
    assert!(fight.board.is(at(2, 0), Terrain::Fire) && !fight.is_hazard(&imp, at(2, 0)));
}

#[test]
fn a_matron_heals_the_others() {
    let mut trial = with("nurse", "A...mn").rooted(NOG).hp(MOG, 9).hp(NOG, 9).begin();
    trial.play(EndTurn, &[]);
    assert!(trial.hp(MOG) == 9 && trial.hp(NOG) > 9);
}

#[test]
fn a_cutpurse_takes_only_what_the_toll_can_spare_and_gives_it_back_if_caught() {
    let mut trial = with("grasping", "Am....>").purse(124, 0).begin();
    trial.play(EndTurn, &hit(1));
    assert_eq!(trial.state().purse.gold, Gold(124));

    let mut trial = with("grasping", "Am....>").purse(125, 0).hp(MOG, 1).begin();
    assert_eq!(trial.forecast(EndTurn).intent(MOG).unwrap().brief, "attack Ada to steal 25 gp");
    trial.play(EndTurn, &hit(1));
    assert!(trial.state().purse.gold == Gold(100) && trial.fighter(MOG).holds(id("fleeing")));
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.state().purse.gold, Gold(125));
}

#[test]
fn a_librarian_takes_away_the_moves_that_have_a_wait() {
    let mut trial = with("silencer", ".Am.").knows(ADA, "leap").knows(ADA, "shove").begin();
    trial.play(EndTurn, &[]);
    assert_eq!(trial.refusal(Use(id("leap"), at(0, 0))), Refusal::Hushed);
    trial.play(Use(id("shove"), at(2, 0)), &[]);
}

#[test]
fn an_intent_says_that_it_will_burst_a_barrel() {
    let trial = with("silencer", "A.m.%").begin();
    assert_eq!(trial.forecast(EndTurn).intents[0].brief, "shush you, and burst a barrel");
}

#[test]
fn a_warning_counts_on_past_the_blow_that_would_kill_if_the_roll_fails() {
    let scene = with("sedentary", "mAn").gift(NOG, "sedentary").rooted(MOG).rooted(NOG);
    let mut trial = scene.gift(MOG, "bossy").hp(MOG, 1).hp(ADA, 1).begin();
    trial.play(EndTurn, &[]);
    let [passing, striking] =
        [EndTurn, Attack(MOG)].map(|action| trial.forecast(action).incoming(ADA).unwrap());
    assert!(striking.certain == Hp(0) && striking.most >= passing.certain, "{striking:?}");
}

#[test]
fn nothing_pushes_a_ghost() {
    let mut trial = with("insubstantial", "Am@").knows(ADA, "shove").begin();
    trial.play(Use(id("shove"), at(1, 0)), &[]);
    assert_eq!((trial.fighter(MOG).at, trial.hp(MOG)), (at(1, 0), 20));
}

#[test]
fn a_barrel_stuns_and_exposes_the_cellarer() {
    let mut trial = with("pickled", "A%..m").knows(ADA, "shove").begin();
    trial.play(Use(id("shove"), at(1, 0)), &[]);
    assert!(["stunned", "exposed"].iter().all(|status| trial.fighter(MOG).holds(id(status))));
}

#[test]
fn the_founder_marks_every_other_cell() {
    let mut trial = with("ceremonial", "A... .... ...m").rooted(MOG).begin();
    trial.play(EndTurn, &[]);
    let marked: Vec<_> = trial.forecast(EndTurn).marked().collect();
    assert_eq!(marked, [at(0, 0), at(2, 0), at(1, 1), at(3, 1), at(0, 2), at(2, 2)]);
}

#[test]
fn the_founder_says_grace_between_processions_and_heals_beside_his_pack() {
    let hp_after = |drawing| {
        let mut trial = with("ceremonial", drawing).rooted(MOG).rooted(NOG).hp(MOG, 9).begin();
        trial.play(EndTurn, &[]);
        trial.hp(MOG)
    };
    assert!(hp_after("A.m.n") == 9 && hp_after("A.mn.") > 9);

    let mut trial = with("ceremonial", ".Am. .... ....").rooted(MOG).begin();
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog winds up Long Grace."), "{:?}", trial.told);
}

#[test]
fn a_wounded_bookwyrm_buries_the_floor_in_rubble() {
    let mut trial = with("incendiary", "A......m").range(ADA, 7).rooted(MOG).hp(MOG, 12).begin();
    trial.play(Attack(MOG), &hit(2));
    trial.play(EndTurn, &[]);
    trial.play(MoveTo(at(2, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.fight().board.is(at(1, 0), Terrain::Rubble), "{:?}", trial.told);
    assert_eq!(trial.hp(ADA), 20);
}

#[test]
fn a_boss_fetches_its_weapon_without_losing_its_turn() {
    let winds_up_again = |scene: Scene| {
        let mut trial = scene.gift(MOG, "emeritus").begin();
        trial.play(Disarm(MOG), &[20, 1]);
        trial.play(EndTurn, &MISS);
        assert!(trial.fighter(MOG).is_armed(), "{:?}", trial.told);
        trial.fighter(MOG).wind_up.is_some()
    };
    assert!(winds_up_again(with("bossy", "Am.")));
    assert!(!winds_up_again(Scene::fight("Am.")));
}

#[test]
fn an_elite_never_plays_dead() {
    let rules = DelveRules::built_in();
    let gives_up = |sheet: &Sheet| {
        sheet.traits.iter().any(|&it| rules.catalog.trait_def(it).unwrap().plays_dead())
    };
    let orc = Sheet::of_monster(MOG, rules.catalog.monster(id("orc")).unwrap(), 1, rules);
    assert!(gives_up(&orc) && !gives_up(&orc.promoted(id("driven"), rules)));
}

#[test]
fn the_professor_has_three_phases_and_looking_ahead_changes_none() {
    let mut trial = with("tenured", "A..m").range(ADA, 6).gift(ADA, "cleave").hp(MOG, 14).begin();
    trial.forecast(Attack(MOG));
    assert!(trial.fighter(MOG).holds(id("tenured")));
    trial.play(Attack(MOG), &hit(2));
    assert!(trial.says("Mog moves on to The Viva") && !trial.fighter(MOG).holds(id("tenured")));
    trial.play(EndTurn, &[]);
    trial.play(Attack(MOG), &hit(6));
    assert!(trial.fighter(MOG).holds(id("finals")));
}

#[test]
fn a_cellarer_who_bursts_his_own_barrel_loses_the_rest_of_his_turn() {
    let mut trial = with("pickled", ".... Am%. ....")
        .change(MOG, |it| it.health = Health::full(Hp(90)))
        .begin();
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog is stunned") && !trial.says("Mog attacks"), "{:?}", trial.told);
    assert!(!trial.says("rolls out"), "{:?}", trial.told);
}

#[test]
fn a_blow_that_is_sure_to_kill_hides_no_later_marks_or_intents() {
    let scene = with("sedentary", "mAn").gift(NOG, "sedentary").rooted(MOG).rooted(NOG);
    let mut trial = scene.hp(ADA, 1).begin();
    trial.play(EndTurn, &[]);
    let shown = trial.forecast(EndTurn);
    assert!([MOG, NOG].iter().all(|&it| shown.intent(it).is_some_and(|it| it.blow.is_some())));
    assert!(shown.doomed == [ADA] && shown.incoming(ADA).unwrap().can_kill);
}

#[test]
fn a_boss_that_burns_to_death_as_its_turn_begins_summons_nobody() {
    let mut trial = with("finals", "A..m").knows(ADA, "kindle").hp(MOG, 4).begin();
    trial.play(Use(id("kindle"), at(3, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog falls") && !trial.says("Bulldog"), "{:?}", trial.told);
}
