//! Heavy attacks: marked a turn ahead, and then dodged, broken, or turned on other monsters.

use super::{
    moves::aim,
    scene::{MISS, MOG, NOG, Scene},
    trial::{ADA, Trial, at, id},
};
use crate::{
    content::{
        ArmorClass, Hp,
        effects::{Amount, EffectKind},
    },
    rules::Action::{Attack, Disarm, EndTurn, Engage, MoveTo},
    state::{ActorId, Cell},
};

/// Mog has this habit, and has just wound up. No roll can hit Ada.
fn wound_up(habit: &str, scene: Scene) -> Trial {
    let scene = scene.change(ADA, |sheet| sheet.armor = ArmorClass(99));
    let mut trial = scene.gift(MOG, habit).rooted(MOG).knows(ADA, "shove").begin();
    trial.play(EndTurn, &[]);
    assert!(trial.fighter(MOG).wind_up.is_some(), "{:?}", trial.told);
    trial
}

/// A second monster that only stands there.
fn with_bystander(drawing: &str) -> Scene {
    Scene::fight(drawing).rooted(NOG)
}

fn marks(trial: &Trial) -> Vec<Cell> {
    trial.forecast(EndTurn).marked().collect()
}

fn damage(trial: &Trial, ability: &str) -> u16 {
    let def = trial.fight().game.catalog().ability(id(ability)).unwrap();
    let amount = def.effects.iter().find_map(|effect| match effect.does {
        EffectKind::Damage(Amount::Fixed(Hp(damage))) => Some(damage),
        _ => None,
    });
    amount.unwrap()
}

/// Ends the turn, and returns what `victim` then loses.
fn loss(trial: &mut Trial, victim: ActorId, faces: &[u16]) -> u16 {
    let before = trial.hp(victim);
    trial.play(EndTurn, faces);
    before - trial.hp(victim)
}

#[test]
fn a_heavy_attack_lands_without_a_roll_on_its_marks_and_nowhere_else() {
    let scene = || Scene::fight("..... .Am.. .....").stats(ADA, [5, 5, 0]);
    let mut trial = wound_up("butcher", scene());
    assert_eq!(marks(&trial).len(), 5);
    let guarded = damage(&trial, "hew") - 2;
    assert_eq!(trial.forecast(EndTurn).incoming(ADA).unwrap().certain, Hp(guarded));
    assert_eq!(loss(&mut trial, ADA, &[]), guarded);

    let mut trial = wound_up("butcher", scene());
    assert_eq!(trial.forecast(MoveTo(at(0, 1))).incoming(ADA), None);
    trial.play(MoveTo(at(0, 1)), &[]);
    assert!(!trial.says("free blow"));
    assert_eq!(loss(&mut trial, ADA, &[]), 0);
}

#[test]
fn a_monster_whose_heavy_attack_has_landed_strikes_lightly_until_it_is_ready_again() {
    let mut trial = wound_up("butcher", Scene::fight("Am"));
    trial.play(EndTurn, &MISS);
    assert!(trial.says("Mog hews.") && trial.says("Mog attacks Ada"), "{:?}", trial.told);
    trial.play(EndTurn, &[]);
    assert!(trial.says("Mog winds up Hew."), "{:?}", trial.told);
}

#[test]
fn a_dodged_monster_is_exposed_and_strikes_only_whoever_stayed_beside_it() {
    let dodge = |scene: Scene, to: &[Cell]| {
        let mut trial = scene.gift(MOG, "butcher").begin();
        trial.play(EndTurn, &[]);
        to.iter().for_each(|&cell| _ = trial.play(MoveTo(cell), &[]));
        let shown = trial.forecast(EndTurn).intent(MOG).unwrap().clone();
        trial.play(EndTurn, if shown.act.is_some() { &MISS } else { &[] });
        (shown.full, trial.fighter(MOG).holds(id("exposed")))
    };
    let scene = || Scene::fight("..... ..Am. .....");
    let dodged = "land Hew on nobody and be exposed, then";
    assert_eq!(dodge(scene(), &[at(0, 1)]), (format!("{dodged} wait"), true));
    assert_eq!(dodge(scene(), &[at(4, 1)]), (format!("{dodged} attack Ada"), true));
    assert!(!dodge(scene(), &[]).1);

    let (words, is_exposed) = dodge(scene().gift(MOG, "bossy"), &[at(0, 1)]);
    assert!(!is_exposed && words.contains("then move to"), "{words}");
}

#[test]
fn a_push_moves_the_marks_onto_another_monster() {
    let mut trial = wound_up("butcher", with_bystander("...n .Am. ...."));
    trial.play(aim("shove", 2, 1), &[]);
    assert!(marks(&trial).contains(&at(3, 0)) && !marks(&trial).contains(&at(1, 1)));
    assert_eq!(loss(&mut trial, NOG, &[]), damage(&trial, "hew"));
}

#[test]
fn a_disarm_is_easier_against_a_wind_up_and_breaks_it() {
    let mut trial = wound_up("butcher", Scene::fight("Am"));
    trial.play(Disarm(MOG), &[8, 13]);
    assert!(trial.says("Mog's wind-up is broken.") && marks(&trial).is_empty());
}

#[test]
fn a_warning_covers_a_roll_that_fails_and_a_blow_that_fells() {
    let trial = wound_up("butcher", Scene::fight("Am").hp(MOG, 6));
    for action in [Disarm(MOG), Attack(MOG)] {
        let shown = trial.forecast(action);
        let warning = shown.incoming(ADA).unwrap();
        assert!(shown.marked().any(|cell| cell == at(0, 0)), "{action:?}");
        assert!(warning.certain == Hp(0) && warning.most.0 >= damage(&trial, "hew"), "{warning:?}");
    }
}

#[test]
fn a_volley_stops_at_the_first_in_its_line() {
    let mut trial = wound_up("marksman", with_bystander("n.A..m ......").range(MOG, 6));
    assert_eq!(trial.forecast(EndTurn).intents[0].blow.as_ref().unwrap().victims.len(), 1);
    trial.play(MoveTo(at(2, 1)), &[]);
    assert_eq!(loss(&mut trial, NOG, &[]), damage(&trial, "volley"));
}

#[test]
fn a_rush_runs_down_its_lane_and_throws_the_first_in_it() {
    let mut trial = wound_up("charger", Scene::fight("..A...m"));
    trial.play(EndTurn, &[]);
    assert_eq!([ADA, MOG].map(|each| trial.fighter(each).at), [at(1, 0), at(3, 0)]);
}

#[test]
fn a_retch_poisons_and_a_lecture_spares_the_front_row() {
    let mut trial = wound_up("queasy", Scene::fight("A..m"));
    trial.play(EndTurn, &[]);
    assert!(trial.says("Ada is poisoned."));

    let trial = wound_up("emeritus", Scene::fight("..A.m"));
    assert_eq!(marks(&trial), [at(1, 0), at(2, 0)]);
}

#[test]
fn a_zombies_hit_pins_but_not_two_turns_running() {
    let mut trial = Scene::fight(".Am").gift(MOG, "clinging").begin();
    for steps in [0, 5, 0] {
        trial.play(EndTurn, &[19, 1]);
        assert_eq!(trial.fighter(ADA).steps().0, steps);
    }
}

#[test]
fn a_pinned_hero_tears_free_with_a_hit_and_not_with_a_miss() {
    for (faces, steps) in [(&[19, 1][..], 2), (&MISS, 0)] {
        let mut trial = Scene::fight("..Am").gift(MOG, "clinging").begin();
        trial.play(EndTurn, &[19, 1]);
        trial.play(Attack(MOG), faces);
        assert_eq!(trial.fighter(ADA).steps().0, steps);
        assert_eq!(trial.fighter(ADA).holds(id("pinned")), steps == 0);
    }
}

#[test]
fn an_intent_names_whom_a_heavy_attack_wounds_by_way_of_a_barrel() {
    let trial = wound_up("butcher", with_bystander("n%. .Am"));
    let shown = trial.forecast(EndTurn);
    assert!(shown.intents[0].brief.contains("Nog 7"), "{shown:?}");
}

#[test]
fn monsters_grow_restless_in_a_long_fight() {
    let overtime = Scene::fight("Am").begin().state().moves().unwrap().overtime;
    let mut trial = Scene::fight("Am").round(u32::from(overtime) - 1).begin();
    for sum in ["1 + 0 = 1", "1 + 1 = 2", "1 + 2 = 3"] {
        trial.play(EndTurn, &MISS);
        assert!(trial.says(sum), "{:?}", trial.told);
    }
}

#[test]
fn closing_in_keeps_off_the_marks_where_there_is_room() {
    for (drawing, is_marked) in [("..... A...m .....", false), ("A...m", true)] {
        let mut trial = wound_up("marksman", Scene::fight(drawing));
        let marked = trial.fight().marked_by_others(&trial.fighter(ADA));
        trial.play(Engage(MOG), &MISS);
        assert_eq!(marked.contains(&trial.fighter(ADA).at), is_marked, "{drawing}");
    }
}

#[test]
fn a_preview_tells_of_the_blow_that_lands_if_a_disarm_fails() {
    let trial = wound_up("butcher", Scene::fight("..... .Am.. ....."));
    let forecast = trial.forecast(Disarm(MOG));
    assert!(forecast.intent(MOG).unwrap().blow.is_none());
    assert!(forecast.reprisal(MOG).unwrap().brief.starts_with("land Hew on Ada"));
    assert!(trial.forecast(EndTurn).reprisal(MOG).is_none());
}

#[test]
fn what_a_heavy_attack_sets_off_is_told_apart_from_it() {
    let trial = wound_up(
        "butcher",
        Scene::fight("..... .Am.. .....").stats(ADA, [5, 5, 0]).gift(ADA, "hedgehog"),
    );
    let brief = trial.forecast(EndTurn).intent(MOG).unwrap().brief.clone();
    assert!(brief.starts_with("land Hew on Ada for 10 (what follows costs Mog 2)"), "{brief}");
}
