//! The unlocked classes, items, and the parts that only relics use.

use super::{
    scene::{MOG, NOG, Scene, hit},
    trial::{ADA, at, id},
};
use crate::{
    content::{Hp, Turns},
    rules::{
        Action::{Attack, EndTurn, MoveTo},
        DelveAction::{Drink, Use},
        Refusal,
    },
    state::Terrain,
};

#[test]
fn a_deadline_falls_where_the_monsters_have_gone_as_its_preview_showed() {
    let mut trial = Scene::fight("A....m").knows(ADA, "deadline").begin();
    let shown = trial.forecast(Use(id("deadline"), at(0, 0))).delayed;
    trial.play(Use(id("deadline"), at(0, 0)), &[]);
    assert_eq!(trial.hp(MOG), 20);
    trial.play(EndTurn, &[1]);
    assert_eq!(
        (shown[0].actor, Hp(20 - trial.hp(MOG)), trial.hp(ADA)),
        (MOG, shown[0].damage.0, 20)
    );
}

#[test]
fn kindle_sets_a_line_alight_and_whoever_stands_in_it() {
    let mut trial = Scene::fight("A.m.%").knows(ADA, "kindle").begin();
    trial.play(Use(id("kindle"), at(2, 0)), &[]);
    assert!(trial.fighter(MOG).holds(id("burning")));
    assert!((1..=3).all(|x| trial.fight().board.is(at(x, 0), Terrain::Fire)));
}

#[test]
fn a_hook_pulls_a_foe_to_the_heros_side_or_into_a_pit_between() {
    let mut trial = Scene::fight("A..m").knows(ADA, "hook").begin();
    trial.play(Use(id("hook"), at(3, 0)), &[]);
    assert_eq!((trial.fighter(MOG).at, trial.hp(ADA)), (at(1, 0), 20));

    let mut trial = Scene::fight("A.@m ....").knows(ADA, "hook").begin();
    trial.play(Use(id("hook"), at(3, 0)), &[]);
    assert!(trial.says("Mog falls."));
}

#[test]
fn foes_slide_to_the_end_of_a_waxed_floor() {
    let mut trial = Scene::fight("Am....").knows(ADA, "wax").begin();
    trial.play(Use(id("wax"), at(2, 0)), &[]);
    assert_eq!(trial.fighter(MOG).at, at(4, 0));
}

#[test]
fn an_item_is_used_once_and_the_others_keep_their_slots() {
    let mut trial = Scene::fight("A...m").carrying("sick_note").carrying("stew").begin();
    trial.play(Use(id("sick_note"), at(0, 0)), &[]);
    assert_eq!(trial.state().purse.slots, [None, Some(id("stew")), None]);
    assert_eq!(trial.refusal(Use(id("sick_note"), at(0, 0))), Refusal::NoSuchAbility);
    trial.play(EndTurn, &hit(6));
    assert_eq!(trial.hp(ADA), 19);
}

#[test]
fn a_hole_never_cuts_the_room_in_two() {
    let hole = Use(id("portable_hole"), at(2, 0));
    for drawing in ["A...m", "A.~.m ....."] {
        let mut trial = Scene::fight(drawing).carrying("portable_hole").begin();
        assert_eq!(trial.refusal(hole), Refusal::NoRoom);
    }
    let mut trial = Scene::fight("A...m .....").carrying("portable_hole").begin();
    trial.play(hole, &[]);
    assert!(trial.fight().board.is(at(2, 0), Terrain::Pit));
}

#[test]
fn a_free_item_leaves_the_action_and_the_movement() {
    for item in ["powder_keg", "drawing_pins", "hall_pass", "portable_hole"] {
        let mut trial = Scene::fight("A...m .....").carrying(item).begin();
        trial.play(Use(id(item), at(2, 0)), &[]);
        let ada = trial.fighter(ADA);
        assert!(!ada.has_acted() && ada.steps() == ada.speed, "{item}");
    }
}

#[test]
fn a_foe_that_burns_to_death_is_the_kill_of_whoever_struck_it_last() {
    let scene = Scene::fight("Am...n").rooted(NOG).gift(ADA, "bellows").gift(ADA, "lost_property");
    let mut trial = scene.hp(MOG, 2).begin();
    trial.play(Attack(MOG), &hit(1));
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog falls.") && trial.state().purse.gold.0 > 0, "{:?}", trial.told);
}

#[test]
fn relics_of_force_and_fire_add_up_in_one_shove() {
    let relics = ["brass_doorstop", "rowing_oar", "tinderbox", "revolving_door"];
    let plain = || Scene::fight("..Am").knows(ADA, "shove");
    let mut trial = relics.iter().fold(plain(), |scene, relic| scene.gift(ADA, relic)).begin();
    let mut without = plain().begin();
    for trial in [&mut trial, &mut without] {
        trial.play(Use(id("shove"), at(3, 0)), &[]);
    }
    assert!(trial.says("from Rowing Oar") && trial.hp(MOG) + 4 <= without.hp(MOG));
    assert!(trial.fighter(MOG).holds(id("burning")));
    trial.play(MoveTo(at(0, 0)), &[]);
}

#[test]
fn relics_change_waits_critical_hits_and_elixirs() {
    let scene =
        || Scene::fight("Am..n").rooted(NOG).knows(ADA, "hold_ground").hp(ADA, 1).purse(0, 1);
    let mut trial = scene().gift(ADA, "metronome").begin();
    let wait = trial.state().catalog().ability(id("hold_ground")).unwrap().cooldown;
    trial.play(Use(id("hold_ground"), at(0, 0)), &[]);
    assert_eq!(trial.fighter(ADA).cooldowns.turns_left(id("hold_ground")), wait - Turns(1));
    let terms = trial.fighter(ADA).terms_of(id("hold_ground"), trial.state().catalog());
    assert!(terms.ends_with(&format!("Once in {} turns.", wait - Turns(1))), "{terms}");

    let mut trial = scene().gift(ADA, "loaded_die").begin();
    trial.play(Attack(MOG), &[18, 1]);
    assert!(trial.says("a critical hit"));

    let mut trial = scene().gift(ADA, "hip_flask").begin();
    trial.play(Drink, &[]);
    assert!(trial.hp(ADA) > 9);
}

#[test]
fn a_packed_lunch_heals_after_a_win() {
    let mut trial = Scene::fight("Am").gift(ADA, "packed_lunch").hp(ADA, 5).hp(MOG, 1).begin();
    trial.play(Attack(MOG), &hit(1));
    assert!(trial.hp(ADA) > 5);
}

#[test]
fn a_leaky_lantern_lights_the_neighbours_after_a_long_walk_as_its_preview_showed() {
    for (start, is_far) in [("A..m", true), (".A.m", false)] {
        let mut trial = Scene::fight(start).gift(ADA, "leaky_lantern").rooted(MOG).begin();
        let shown = trial.forecast(MoveTo(at(2, 0))).parting_news(&trial.fight());
        let tags: Vec<_> = shown.iter().map(|it| (it.actor, it.tags().join(" "))).collect();
        assert_eq!(tags, Vec::from_iter(is_far.then(|| (MOG, "burning".to_owned()))));
        trial.play(MoveTo(at(2, 0)), &[]);
        trial.play(EndTurn, &[1]);
        assert_eq!(trial.hp(MOG) < 20, is_far);
        assert_eq!(trial.fight().board.is(at(0, 0), Terrain::Fire), is_far);
    }
}
