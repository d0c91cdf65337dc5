//! How monsters play: their knacks, the Professor's tricks, and the intent that they show.

use super::{
    scene::{MISS, MOG, NOG, Scene, hit},
    trial::{ADA, BO, at, id},
};
use crate::{
    content::{Hp, Name, Range, delve::DelveRules},
    rules::{
        Action::{Attack, Disarm, EndTurn, MoveTo},
        DelveAction, Refusal,
    },
    state::{ActorId, RoomContents},
};

fn with(knack: &str, drawing: &str) -> Scene {
    Scene::fight(drawing).gift(MOG, knack)
}

#[test]
fn a_monster_attacks_the_nearest_hero_whatever_the_dice_have_done_to_another() {
    for (drawing, victim) in [("A.m..B", "Ada"), ("A..m..B", "Ada"), ("A..m.B", "Bo")] {
        let mut trial = Scene::fight(drawing).hp(BO, 5).begin();
        trial.play(EndTurn, &[]);
        trial.play(EndTurn, &MISS);
        assert!(trial.says(&format!("Mog attacks {victim}")), "{drawing}");
    }
}

#[test]
fn a_monster_finds_its_way_round_a_wall() {
    let mut trial = Scene::fight("A#m .#. .#. .#. ...").begin();
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &MISS);
    assert_eq!(trial.fighter(MOG).at, at(0, 1));
}

#[test]
fn a_pack_circles_round_to_flank_but_cannot_in_a_corner() {
    for (drawing, flanked) in [("..... .An.m .....", true), ("An..m ..... .....", false)] {
        let mut trial = with("pack", drawing).begin();
        trial.play(EndTurn, &[1, 1]);
        assert_eq!(trial.says("Mog attacks Ada: 1 + 3 = 4"), flanked, "{drawing}");
    }
}

#[test]
fn the_relentless_get_up_once_with_a_third_of_their_hp() {
    let mut trial = with("relentless", "Am").hp(MOG, 1).stats(ADA, [6, 5, 5]).begin();
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.told[1..], ["Mog gets up again with 7 HP."]);
    trial.play(EndTurn, &MISS);
    trial.play(Attack(MOG), &hit(6));
    assert!(trial.says("Mog falls."));
}

#[test]
fn the_relentless_walk_over_spikes_where_others_go_round() {
    let drawing = "..... ..!.. ..!.. A.!m.";
    let mut trial = with("relentless", drawing).begin();
    trial.play(EndTurn, &[1, 1]);
    assert_eq!(trial.hp(MOG), 18);

    let mut trial = Scene::fight(drawing).begin();
    trial.play(EndTurn, &MISS);
    assert_eq!(trial.hp(MOG), 20);
}

#[test]
fn a_disarmer_tries_every_third_round() {
    let mut trial = with("disarmer", "Am").round(2).begin();
    trial.play(EndTurn, &MISS);
    trial.play(EndTurn, &[11, 10]);
    assert!(!trial.fighter(ADA).is_armed());
}

#[test]
fn a_weapon_that_is_not_fetched_comes_back_and_some_have_none_to_lose() {
    let mut trial = Scene::fight("..mAn").gift(NOG, "natural").rooted(MOG).begin();
    assert_eq!(trial.refusal(Disarm(NOG)), Refusal::Unarmed);
    trial.play(Disarm(MOG), &[11, 10]);
    for _ in 0..trial.fight().rules.disarm_turns.0 {
        assert!(!trial.fighter(MOG).is_armed());
        trial.play(EndTurn, &[1, 1]);
    }
    assert!(trial.says("Mog recovers"));
}

#[test]
fn a_doorkeeper_stands_in_the_nearest_door_until_it_is_down_to_half_hp() {
    let drawing = "......... <....m..> ..A.....n";
    let mut trial = with("doorkeeper", drawing).rooted(NOG).hp(MOG, 11).range(ADA, 6).begin();
    for _ in 0..2 {
        trial.play(EndTurn, &[]);
        assert_eq!(trial.fighter(MOG).at, at(0, 1));
    }
    trial.play(Attack(MOG), &hit(1));
    trial.play(EndTurn, &MISS);
    assert!(trial.says("Mog moves") && trial.says("Mog attacks"));
}

#[test]
fn an_archer_backs_off_to_shoot_unless_that_gives_a_free_blow() {
    for (drawing, distance) in [("A.m......", 3), ("Am.......", 1)] {
        let mut trial = Scene::fight(drawing).range(MOG, 6).begin();
        trial.play(EndTurn, &MISS);
        assert_eq!(trial.fighter(MOG).at.distance(at(0, 0)), Range(distance));
    }
}

#[test]
fn the_professor_summons_an_assistant_who_joins_the_order() {
    let mut trial = with("tenured", "A..............m").round(2).begin();
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog calls for an unpaid assistant."));
    assert!(trial.fighter(ActorId(3)).at.touches(trial.fighter(ADA).at));
    assert!(trial.says("Round 2: Assistant 1's turn."), "{:?}", trial.told);
    assert_eq!(
        trial.fight().fighters.iter().map(|each| each.id).collect::<Vec<_>>(),
        [ADA, MOG, ActorId(3)]
    );
}

#[test]
fn the_professor_vanishes_from_a_heros_side_without_a_free_blow() {
    let mut trial = with("tenured", "Am.....!").round(6).begin();
    trial.play(EndTurn, &[]);
    assert_eq!((trial.fighter(MOG).at, trial.hp(MOG)), (at(6, 0), 20));
}

#[test]
fn a_fight_is_won_when_its_boss_falls_whoever_else_stands() {
    let mut trial = with("tenured", "mAn").hp(MOG, 1).begin();
    trial.play(Attack(MOG), &hit(1));
    assert!(trial.says("The room is cleared."), "{:?}", trial.told);
}

#[test]
fn monsters_are_tougher_against_two_heroes() {
    let rules = DelveRules::built_in();
    let professor = |scene: Scene| {
        let mut trial = scene.change(ADA, |ada| ada.armor.0 = 99).begin();
        trial.play(DelveAction::Challenge, &[20, 19, 10, 1][..trial.state().actors.len() + 2]);
        trial.state().monsters().next().unwrap().sheet()
    };
    let alone = professor(Scene::camp(RoomContents::Study));
    let paired = professor(Scene::camp(RoomContents::Study).with_bo());
    assert_eq!(alone.name, Name::new("Professor").unwrap());
    assert_eq!(paired.hp() - alone.hp(), Hp(rules.pair.extra_hp_percent.of(alone.hp().0)));
    assert_eq!(paired.weapon.damage(), alone.weapon.damage().improved(rules.pair.extra_damage));
}

#[test]
fn no_hero_has_to_play_a_turn_against_one_that_has_given_up() {
    let mut trial = with("junior", "AB..m").hp(MOG, 9).begin();
    trial.play(EndTurn, &[]);
    assert!(
        trial.says("Mog sees how things stand") && !trial.says("Mog's turn"),
        "{:?}",
        trial.told
    );
}

#[test]
fn the_last_of_a_pack_plays_dead_once_it_is_hurt_enough_for_its_rank() {
    let cases = [
        ("junior", "Am", 9, true),
        ("junior", "Am", 10, false),
        ("junior", "Am......n", 1, false),
        ("senior", "Am", 7, false),
        ("senior", "Am", 6, true),
    ];
    for (rank, drawing, hp, gives_up) in cases {
        let mut trial = with(rank, drawing).gift(MOG, "relentless").hp(MOG, hp).begin();
        let shown = trial.forecast(EndTurn).intents[0].brief == "play dead";
        trial.play(EndTurn, &[]);
        let is_won = trial.says("plays dead") && trial.says("The room is cleared.");
        assert_eq!((shown, is_won), (gives_up, gives_up), "{rank} at {hp}: {:?}", trial.told);
    }
}

#[test]
fn the_unpaid_flee_when_nearly_dead_and_leave_one_turn_after_reaching_a_door() {
    let scene = || with("unpaid", "..... Am..> ....n").rooted(NOG).hp(MOG, 8);
    let mut trial = scene().begin();
    trial.play(Attack(MOG), &hit(2));
    assert_eq!(trial.forecast(EndTurn).intents[0].brief, "attack Ada");

    let mut trial = scene().begin();
    trial.play(Attack(MOG), &hit(3));
    assert_eq!(trial.forecast(EndTurn).intents[0].full, "flee to (4, 1)");
    trial.play(EndTurn, &[]);
    assert_eq!(trial.forecast(EndTurn).intents[0].full, "escape with its bounty");
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog escapes by the east door."));
    let fight = trial.fight();
    assert_eq!((fight.fighter(MOG), fight.exit, fight.game.totals.kills), (None, None, 0));
}

#[test]
fn a_monster_that_is_routed_on_its_way_does_not_strike() {
    let mut trial = with("unpaid", "A..m").gift(ADA, "watchful").hp(MOG, 8).begin();
    trial.play(EndTurn, &hit(3));
    assert!(trial.says("Mog grabs its purse and runs.") && !trial.says("Mog attacks"));
}

#[test]
fn a_fleeing_monster_gets_no_free_blow_and_its_escape_can_win_the_fight() {
    let mut trial = with("unpaid", "..Am>").hp(MOG, 6).begin();
    trial.play(Attack(MOG), &hit(1));
    trial.play(EndTurn, &[]);
    trial.play(MoveTo(at(3, 0)), &[]);
    trial.play(MoveTo(at(0, 0)), &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.says("The room is cleared."));
}

#[test]
fn monsters_take_their_places_first_and_those_who_lose_initiative_are_exposed() {
    let mut trial = Scene::camp(RoomContents::Study).begin();
    trial.play(DelveAction::Challenge, &[10, 1, 20]);
    let fight = trial.fight();
    let order: Vec<_> =
        fight.fighters.iter().map(|it| (it.name.as_str(), it.holds(id("exposed")))).collect();
    assert_eq!(order, [("Professor", true), ("Assistant", false), ("Ada", false)]);
    assert_eq!((fight.round.0, trial.hp(ADA)), (1, 20));
}
