//! How a fight in Delve ends: the hoard, flight, victory and defeat, for one hero and for two.

use super::{
    scene::{HERE, HOARD, MISS, MOG, NOG, Scene, hit},
    trial::{ADA, BO, Trial, at},
};
use crate::{
    content::{Gold, Hp, Percent, effects::Property},
    rules::{
        Action::{Attack, EndTurn, Go, MoveTo, Resign, Run, TakeBack},
        DelveAction, Refusal,
    },
    state::{
        Cell,
        Direction::{Left, Right, Up},
        Ending, Fate, RoomContents,
    },
};

fn room(trial: &Trial) -> Cell {
    trial.state().map.unwrap().here
}

fn fate(trial: &Trial) -> Option<Fate> {
    match trial.state().ending? {
        Ending::Delve(ending) => Some(ending.fate),
        other => panic!("{other:?} is no ending of a delve"),
    }
}

#[test]
fn winning_takes_the_hoard_and_empties_the_room_for_good() {
    let mut trial = Scene::fight("Am$").hp(MOG, 1).begin();
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.state().purse.gold, HOARD);
    trial.play(DelveAction::Claim(0), &[]);
    assert_eq!(trial.state().map.unwrap().rooms.get(HERE).unwrap().contents, RoomContents::Bones);
    trial.play(Go(Left), &[]);
    trial.play(Go(Right), &[]);
    assert_eq!(trial.told, ["Ada returns to room (1, 1), already visited."]);
}

#[test]
fn walking_over_the_hoard_snatches_it_once_and_for_good() {
    let mut trial = Scene::fight("A$.m").hp(MOG, 1).begin();
    trial.play(MoveTo(at(2, 0)), &[]);
    trial.play(TakeBack, &[]);
    assert_eq!((trial.fighter(ADA).at, trial.state().purse.gold), (at(1, 0), HOARD));
    trial.play(MoveTo(at(2, 0)), &[]);
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(trial.state().purse.gold, HOARD);
}

#[test]
fn monsters_leave_the_hoard_lying() {
    let mut trial = Scene::fight("A.$m").begin();
    trial.play(EndTurn, &MISS);
    assert!(trial.fight().hoard.is_some());
}

#[test]
fn a_thief_in_the_party_adds_a_share_whoever_takes_the_gold() {
    let mut trial = Scene::fight("BA$...m")
        .change(BO, |bo| bo.training.as_mut().unwrap().extra_gold = Percent(20))
        .begin();
    trial.play(MoveTo(at(2, 0)), &[]);
    assert_eq!(trial.state().purse.gold, Gold(36));
}

#[test]
fn to_run_is_to_reach_a_door_this_turn() {
    let mut trial =
        Scene::fight("m........... ............ <.....A....> ............ ............").begin();
    assert_eq!(trial.refusal(Go(Left)), Refusal::DoorOutOfReach);
    assert_eq!(trial.refusal(Go(Up)), Refusal::Wall);
    trial.play(Run, &[]);
    assert_eq!((room(&trial), trial.state().purse.gold), (HERE.step(Right), Gold(0)));
}

#[test]
fn a_monster_in_the_door_bars_it() {
    let mut trial =
        Scene::fight("m...... <...A.. ......n").gift(MOG, "doorkeeper").rooted(NOG).begin();
    trial.play(EndTurn, &[]);
    assert_eq!(trial.refusal(Run), Refusal::DoorOutOfReach);
}

#[test]
fn a_foe_by_the_door_gets_a_parting_blow_which_can_kill() {
    for (damage, expected) in [(2, None), (3, Some(Fate::Died))] {
        let mut trial = Scene::fight("m. <A ..").hp(ADA, 3).begin();
        trial.play(Run, &hit(damage));
        assert_eq!((fate(&trial), trial.says("escapes")), (expected, expected.is_none()));
    }
}

#[test]
fn running_prefers_a_farther_door_to_a_parting_blow() {
    let mut trial = Scene::fight("m...... <.A...> .......").begin();
    trial.play(Run, &[]);
    assert_eq!((room(&trial), trial.hp(ADA)), (HERE.step(Right), 20));
}

#[test]
fn leaving_and_coming_back_gains_nothing_but_a_hoard_that_was_snatched() {
    for snatches in [false, true] {
        let mut trial =
            Scene::fight("$...... <Am...n .......").hp(MOG, 1).hp(NOG, 1).rooted(NOG).begin();
        trial.play(Attack(MOG), &hit(1));
        trial.play(EndTurn, &[]);
        if snatches {
            trial.play(MoveTo(at(0, 0)), &[]);
        }
        trial.play(Go(Left), &[]);
        trial.play(Go(Right), &[20, 2, 1]);

        let state = trial.state();
        let monsters = state
            .monsters()
            .map(|it| (it.name.as_str(), it.health.missing(), it.has(Property::NoReward)));
        assert_eq!(
            monsters.collect::<Vec<_>>(),
            [("Goblin", Hp(0), true), ("Zombie", Hp(0), false)]
        );
        assert_eq!(trial.fight().hoard.map(|hoard| hoard.gold), (!snatches).then_some(HOARD));
    }
}

#[test]
fn a_lair_has_the_same_board_each_time() {
    let mut trial = Scene::fight("<A....m").begin();
    let mut visit = || {
        trial.play(Go(Left), &[]);
        trial.play(Go(Right), &[20, 1]);
        trial.fight().board.clone()
    };
    assert_eq!(visit(), visit());
}

#[test]
fn the_second_hero_must_follow_through_the_same_door() {
    let mut trial = Scene::fight("...m... ....... <A...B> ....... .......").begin();
    trial.play(Go(Left), &[]);
    assert_eq!((trial.decider(), room(&trial)), (BO, HERE));
    assert_eq!(trial.refusal(Go(Right)), Refusal::WrongDoor);
    trial.play(Run, &[]);
    assert_eq!(room(&trial), HERE.step(Left));
}

#[test]
fn a_hero_who_stays_behind_can_still_win_the_room() {
    let mut trial = Scene::fight("<A.Bm$").hp(MOG, 1).begin();
    trial.play(Run, &[]);
    trial.play(Attack(MOG), &hit(1));
    assert_eq!(
        (room(&trial), trial.camp().party.len(), trial.state().purse.gold),
        (HERE, 2, HOARD)
    );
}

#[test]
fn a_fallen_hero_is_helped_up_after_a_flight() {
    let mut trial = Scene::fight("<A.Bm").hp(BO, 1).begin();
    trial.play(Run, &[]);
    trial.play(EndTurn, &hit(1));
    assert_eq!((room(&trial), trial.hp(BO)), (HERE.step(Left), 1));
}

#[test]
fn a_fallen_hero_loses_her_turns_and_is_helped_up_after_a_victory() {
    let mut trial = Scene::fight("AmB").hp(ADA, 1).hp(MOG, 1).begin();
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &hit(1));
    assert_eq!(trial.decider(), BO);
    trial.play(Attack(MOG), &hit(1));
    assert!(trial.says("Ada is helped up with 1 HP."));
    assert_eq!(trial.state().actor(ADA).unwrap().health.max, Hp(15), "she is scarred");
}

#[test]
fn the_run_is_lost_when_the_whole_party_is_down() {
    let mut trial = Scene::fight("mA.Bn").hp(ADA, 1).hp(BO, 1).begin();
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &[20, 1, 20, 1]);
    assert!(trial.says("Slain by Nog at depth 1"));
}

#[test]
fn giving_up_in_a_fight_counts_its_kills() {
    let mut trial = Scene::fight("mAn").hp(MOG, 1).begin();
    trial.play(Attack(MOG), &hit(1));
    trial.play(Resign, &[]);
    assert_eq!(trial.told, ["The delve is given up at depth 1 with a score of 5."]);
}

#[test]
fn drinking_in_a_fight_takes_the_action() {
    let mut trial = Scene::fight("Am").hp(ADA, 1).purse(0, 2).begin();
    trial.play(DelveAction::Drink, &[]);
    assert_eq!((trial.hp(ADA), trial.state().purse.elixirs), (9, 1));
    assert_eq!(trial.refusal(DelveAction::Drink), Refusal::ActionUsed);
    assert_eq!(trial.refusal(Attack(MOG)), Refusal::ActionUsed);
}
