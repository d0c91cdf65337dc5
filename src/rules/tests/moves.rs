//! The heroes' moves: what each does, and what it may be aimed at.

use super::{
    scene::{MISS, MOG, NOG, OGG, Scene, hit},
    trial::{ADA, Trial, at, id},
};
use crate::{
    content::{HeroClass, Modifier, Range, Steps, Turns, Weapon, delve::DelveRules},
    rules::{
        Action::{Attack, Disarm, EndTurn, MoveTo, Step},
        DelveAction, Refusal,
    },
    state::Direction::Left,
};

fn with(ability: &str, drawing: &str) -> Scene {
    Scene::fight(drawing).knows(ADA, ability)
}

pub(super) fn aim(ability: &str, x: i16, y: i16) -> DelveAction {
    DelveAction::Use(id(ability), at(x, y))
}

fn is_exposed(trial: &Trial) -> bool {
    trial.fighter(MOG).holds(id("exposed"))
}

#[test]
fn the_action_ends_the_movement() {
    let mut trial = Scene::fight(".Am").begin();
    trial.play(Attack(MOG), &MISS);
    assert_eq!(trial.refusal(Step(Left)), Refusal::NoMovement);
}

#[test]
fn a_heros_natural_20_always_hits_and_adds_the_highest_faces() {
    let mut trial = Scene::fight("Am").change(MOG, |mog| mog.armor.0 = 50).begin();
    trial.play(Attack(MOG), &[20, 2]);
    assert!(trial.says("critical"));
    trial.play(EndTurn, &[20, 2]);
    assert_eq!([MOG, ADA].map(|each| trial.hp(each)), [12, 18]);
}

#[test]
fn an_unspent_action_softens_the_next_blow_by_con_too() {
    for (con, hp) in [(0, 10), (6, 13)] {
        let mut trial = Scene::fight("nm A.").stats(ADA, [5, 5, con]).begin();
        trial.play(EndTurn, &[19, 6, 19, 6]);
        assert_eq!(trial.hp(ADA), hp);
    }
    let mut trial = Scene::fight("Am").begin();
    trial.play(Attack(MOG), &MISS);
    trial.play(EndTurn, &hit(6));
    assert_eq!(trial.hp(ADA), 14);
}

#[test]
fn a_shove_moves_a_foe_or_hurts_it_and_whoever_is_behind() {
    for (drawing, x, hp) in [("Am.", 2, 20), ("Am#", 1, 16), ("Am", 1, 16), ("Amn", 1, 16)] {
        let mut trial = with("shove", drawing).begin();
        trial.play(aim("shove", 1, 0), &[]);
        assert_eq!((trial.fighter(MOG).at, trial.hp(MOG)), (at(x, 0), hp), "{drawing}");
    }
    let mut trial = with("shove", "Amn").stats(ADA, [7, 5, 5]).begin();
    assert_eq!(trial.preview(aim("shove", 1, 0)), ["Mog: takes 6", "Nog: takes 6"]);
    trial.play(aim("shove", 1, 0), &[]);
    assert_eq!([MOG, NOG].map(|each| trial.hp(each)), [14, 14]);
}

#[test]
fn the_heavy_resist_a_push_with_str() {
    for (faces, x) in [([10, 10], 1), ([11, 10], 2)] {
        let mut trial = with("shove", "Am.").gift(MOG, "heavy").begin();
        assert_eq!(trial.preview(aim("shove", 1, 0)), ["Mog: 48% to push, goes to (2, 0)"]);
        trial.play(aim("shove", 1, 0), &faces);
        assert_eq!(trial.fighter(MOG).at, at(x, 0));
    }
}

#[test]
fn a_disarmed_foe_fetches_its_weapon_and_cannot_be_disarmed_again_at_once() {
    let mut trial = Scene::fight("Am..!. ###.##").begin();
    assert_eq!(trial.forecast(Disarm(MOG)).dropped, Some(at(3, 1)));
    trial.play(Disarm(MOG), &[11, 10]);
    trial.play(EndTurn, &MISS);
    assert!(trial.says("Ada takes a free blow") && trial.says("Mog recovers"), "{:?}", trial.told);
    assert_eq!(trial.fighter(MOG).at, at(3, 1));
    trial.play(MoveTo(at(2, 0)), &[]);
    assert_eq!(trial.refusal(Disarm(MOG)), Refusal::Steady);
}

#[test]
fn a_disarmed_hero_punches_until_she_steps_on_her_weapon() {
    let mut trial = with("sweep", "...Am").gift(MOG, "disarmer").round(3).begin();
    trial.play(EndTurn, &[11, 10]);
    assert_eq!(trial.fighter(ADA).dropped, Some(at(0, 0)));
    assert_eq!(trial.refusal(aim("sweep", 4, 0)), Refusal::Disarmed(Turns(1)));
    assert_eq!(trial.preview(Attack(MOG)), ["Mog: 65% to hit, takes 1–3"]);
    trial.play(MoveTo(at(0, 0)), &MISS);
    assert_eq!((trial.fighter(ADA).is_armed(), trial.fighter(ADA).steps()), (true, Steps(0)));
}

#[test]
fn sweep_can_be_aimed_at_the_floor_between_two_foes() {
    let mut trial = with("sweep", ".n. .Am").begin();
    assert_eq!(trial.refusal(aim("sweep", 0, 1)), Refusal::NoSuchFoe);
    trial.play(aim("sweep", 2, 0), &[19, 3, 19, 3]);
    assert_eq!([MOG, NOG].map(|each| trial.hp(each)), [16, 16]);
}

#[test]
fn sweep_attacks_three_cells_and_then_cools_down() {
    let mut trial = with("sweep", "o.n .Am").rooted(OGG).begin();
    trial.play(aim("sweep", 2, 1), &[19, 3, 19, 4]);
    assert_eq!([MOG, NOG, OGG].map(|each| trial.hp(each)), [16, 15, 20]);
    trial.play(EndTurn, &[1, 1, 1]);
    assert_eq!(trial.refusal(aim("sweep", 2, 1)), Refusal::CoolingDown(Turns(2)));
}

#[test]
fn lunge_needs_a_clear_line_and_draws_no_free_blow() {
    assert_eq!(with("lunge", "Am").begin().refusal(aim("lunge", 1, 0)), Refusal::TooClose);
    assert_eq!(with("lunge", "A.. ..m").begin().refusal(aim("lunge", 2, 1)), Refusal::NotInLine);
    assert_eq!(with("lunge", "Anm").begin().refusal(aim("lunge", 2, 0)), Refusal::InTheWay);
    let mut trial = with("lunge", "nA..m").begin();
    trial.play(aim("lunge", 4, 0), &hit(1));
    assert_eq!((trial.fighter(ADA).at, trial.hp(MOG)), (at(3, 0), 17));
}

#[test]
fn knock_back_stuns_only_in_a_collision_and_never_twice_in_a_row() {
    let mut trial = with("knockback", "Am...").begin();
    trial.play(aim("knockback", 1, 0), &MISS);
    assert_eq!((trial.fighter(MOG).at, trial.says("stunned")), (at(3, 0), false));

    let mut trial = with("knockback", "AmB").knows(super::trial::BO, "knockback").begin();
    trial.play(aim("knockback", 1, 0), &MISS);
    assert!(trial.says("Mog is stunned."));
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &[]);
    assert!(!trial.says("Mog attacks"));
    trial.play(EndTurn, &[]);
    trial.play(aim("knockback", 1, 0), &MISS);
    assert!(trial.says("Mog is too steady to be stunned."));
}

#[test]
fn skirmish_strikes_and_then_steps_away_freely() {
    let mut trial = with("skirmish", "....Am").begin();
    trial.play(aim("skirmish", 5, 0), &hit(1));
    assert_eq!(trial.refusal(MoveTo(at(0, 0))), Refusal::TooFar(Steps(3)));
    trial.play(MoveTo(at(1, 0)), &[]);
    assert_eq!([ADA, MOG].map(|each| trial.hp(each)), [20, 17]);
}

#[test]
fn switch_changes_places_and_strikes_the_exposed() {
    let mut trial = with("switch", "Am").gift(ADA, "backstab").begin();
    trial.play(aim("switch", 1, 0), &[7, 1]);
    assert_eq!([ADA, MOG].map(|each| trial.fighter(each).at), [at(1, 0), at(0, 0)]);
    assert!(is_exposed(&trial) && trial.hp(MOG) == 12);
}

#[test]
fn pierce_attacks_a_line_up_to_a_pillar() {
    let mut trial = with("pierce", "Am.no").begin();
    trial.play(aim("pierce", 1, 0), &[19, 1, 19, 1]);
    assert_eq!([MOG, NOG, OGG].map(|each| trial.hp(each)), [18, 18, 20]);
    assert_eq!(with("pierce", "Am#n").begin().preview(aim("pierce", 1, 0)).len(), 1);
}

#[test]
fn pin_holds_a_foe_for_one_turn() {
    let mut trial = with("pin", "A...m").range(ADA, 6).begin();
    trial.play(aim("pin", 4, 0), &MISS);
    trial.play(EndTurn, &[]);
    assert_eq!(trial.fighter(MOG).at, at(4, 0));
    trial.play(EndTurn, &MISS);
    assert_eq!(trial.fighter(MOG).at, at(1, 0));
}

#[test]
fn leap_crosses_anything_and_scatters_those_around() {
    let mut trial = with("leap", "oA@#.m. ....n.. .......").begin();
    assert_eq!(trial.refusal(aim("leap", 2, 0)), Refusal::NoFooting);
    trial.play(aim("leap", 4, 0), &[]);
    assert_eq!([ADA, MOG, NOG].map(|each| trial.fighter(each).at), [at(4, 0), at(6, 0), at(4, 2)]);
    assert_eq!([ADA, MOG, NOG, OGG].map(|each| trial.hp(each)), [20, 18, 18, 20]);
}

#[test]
fn hold_ground_softens_and_answers_every_attack_for_a_round() {
    let mut trial = with("hold_ground", "nm A.").begin();
    trial.play(aim("hold_ground", 0, 1), &[]);
    trial.play(EndTurn, &[19, 6, 19, 2, 1, 19, 4]);
    assert_eq!([ADA, MOG, NOG].map(|each| trial.hp(each)), [15, 18, 16]);
    assert!(trial.fighter(ADA).statuses.is_empty());
}

#[test]
fn tumble_rolls_through_foes_and_exposes_them() {
    let mut trial = with("tumble", "nAm..").begin();
    assert_eq!(trial.refusal(aim("tumble", 2, 0)), Refusal::Occupied);
    trial.play(aim("tumble", 4, 0), &[]);
    assert_eq!((trial.fighter(ADA).at, trial.hp(MOG), is_exposed(&trial)), (at(4, 0), 14, true));
}

#[test]
fn smoke_breaks_wind_ups_and_lets_the_thief_slip_away() {
    let mut trial = with("smoke", "..Am").gift(MOG, "butcher").round(2).begin();
    trial.play(EndTurn, &[]);
    trial.play(aim("smoke", 2, 0), &[]);
    assert!(trial.says("Mog's wind-up is broken.") && is_exposed(&trial));
    trial.play(MoveTo(at(0, 0)), &[]);
}

#[test]
fn each_weapon_has_its_own_technique_and_a_players_own_borrows_one() {
    let rules = DelveRules::built_in();
    let technique = |weapon: &Weapon| rules.abilities(HeroClass::Warrior, weapon, 0)[1].to_string();
    let all: Vec<String> = Weapon::standard().iter().chain(&rules.weapons).map(technique).collect();
    assert_eq!(all, ["sweep", "lunge", "knockback", "skirmish", "switch", "pierce", "pin"]);
    let own =
        |name, range| Weapon::new(name, "1d6".parse().unwrap(), Modifier(0), Range(range)).unwrap();
    assert_eq!(
        [own("Dwarven Axe", 1), own("Whatsit", 6)].each_ref().map(technique),
        ["sweep", "pin"]
    );
}
