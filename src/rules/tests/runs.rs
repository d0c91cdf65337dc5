//! Rewards, events, the bell, difficulties and the score.

use super::{
    scene::{MOG, Scene, hit},
    trial::{ADA, BO, Trial, hero, id, weapon},
};
use crate::{
    ai::delve::{Delver, Policy},
    content::{
        Difficulty, Gold, Hero, HeroClass, Hp, Id, Percent, Terms, Weapon, WeaponKind,
        delve::DelveRules,
    },
    rules::{
        Action::{Attack, Go},
        Command,
        DelveAction::{Choose, Claim, Take},
        Refusal, Seed, Setup, Situation,
        delve::Floor,
    },
    state::{
        DelveEnding, DelveEvent, Depth,
        Direction::{Left, Right},
        Ending, Event, Fate, RoomContents, RunTotals, Ware,
    },
};

fn won(scene: Scene) -> Trial {
    let mut trial = scene.hp(MOG, 1).begin();
    trial.play(Attack(MOG), &hit(1));
    trial
}

fn rewards(trial: &Trial) -> Vec<Ware> {
    let RoomContents::Spoils { wares, .. } = trial.camp().contents else { panic!("no spoils") };
    wares.clone()
}

#[test]
fn a_won_fight_offers_one_of_three_rewards_which_wait_to_be_picked() {
    let mut trial = won(Scene::fight("Am"));
    let [Ware::Relic(first), _, _] = rewards(&trial)[..] else { panic!("{:?}", rewards(&trial)) };
    trial.play(Go(Left), &[]);
    trial.play(Go(Right), &[]);
    trial.play(Claim(0), &[]);
    assert!(trial.camp().party[0].holds(first));
    assert_eq!(trial.refusal(Claim(0)), Refusal::NotHere);
}

#[test]
fn a_rooms_offers_keep_their_order_and_pass_over_what_is_held() {
    let before = rewards(&won(Scene::fight("Am")));
    let Ware::Relic(first) = before[0] else { panic!("{before:?}") };
    let after = rewards(&won(Scene::fight("Am").gift(ADA, &first.to_string())));
    assert_eq!((&after[0], &after[2]), (&before[1], &before[2]));
}

#[test]
fn each_of_two_heroes_has_one_pick() {
    let mut trial = won(Scene::fight("Am B."));
    trial.play(Claim(0), &[]);
    assert_eq!(trial.send(Command::new(ADA, Claim(0).into())), Err(Refusal::AlreadyPicked));
    assert_eq!(trial.decider(), BO);
    trial.play(Claim(0), &[]);
    assert_eq!(trial.camp().contents, &RoomContents::Bones);
}

#[test]
fn a_rack_passes_over_the_kind_that_is_held_and_a_quality_goes_with_its_weapon() {
    let keen = DelveRules::built_in().catalog.trait_def(id("keen")).unwrap();
    let finer: Vec<Weapon> =
        Weapon::standard().iter().map(|it| it.clone().with_quality(keen.id, &keen.name)).collect();
    let scene = Scene::camp(RoomContents::Nothing).next_door(RoomContents::Rack(finer.clone()));
    let mut trial = scene.change(ADA, |ada| ada.weapon = Weapon::standard()[0].clone()).begin();
    trial.play(Go(Left), &[]);
    assert_eq!(trial.camp().contents, &RoomContents::Rack(finer[1..3].to_vec()));
    for is_keen in [true, false] {
        trial.play(Take(0), &[]);
        assert_eq!(trial.camp().party[0].holds(id("keen")), is_keen);
    }
}

#[test]
fn no_quality_changes_what_a_weapon_is_taken_for() {
    for quality in DelveRules::built_in().catalog.qualities() {
        assert!(
            WeaponKind::all().iter().all(|kind| !kind.is_named_in(&quality.name)),
            "{}",
            quality.id
        );
    }
}

fn incident(name: &str) -> Scene {
    Scene::camp(RoomContents::Nothing)
        .next_door(RoomContents::Incident { id: id(name), spare: Gold(0) })
}

#[test]
fn an_event_gives_one_choice_and_its_wounds_never_kill() {
    let mut trial = incident("blood_drive").hp(ADA, 3).begin();
    trial.play(Go(Left), &[]);
    assert_eq!(trial.refusal(Choose(3)), Refusal::NotOffered);
    trial.play(Choose(0), &[]);
    assert_eq!((trial.hp(ADA), trial.state().purse.gold), (1, Gold(60)));
    assert_eq!(trial.refusal(Choose(2)), Refusal::NotHere);
}

#[test]
fn an_event_refuses_what_cannot_be_paid_or_carried() {
    let full = |scene: Scene| scene.carrying("stew").carrying("stew").carrying("stew");
    for (scene, refusal) in [
        (incident("vending_machine").purse(19, 0), Refusal::TooDear(Gold(20))),
        (incident("vending_machine").purse(119, 0), Refusal::TollComesFirst),
        (full(incident("vending_machine").purse(120, 0)), Refusal::NoSlot),
        (incident("seance"), Refusal::NoElixir),
    ] {
        let mut trial = scene.begin();
        trial.play(Go(Left), &[]);
        assert_eq!(trial.refusal(Choose(0)), refusal);
    }
}

fn run(terms: Terms, seed: u64) -> Trial {
    let strong = Hero::new("Ada", hero("Ada", [4, 4, 2], "Dagger").stats(), weapon("4d6+30", 9, 7));
    let setup = Setup::delve(vec![(strong.unwrap(), HeroClass::Warrior)], terms).unwrap();
    Trial::begin(&setup, seed, &[])
}

#[test]
fn the_bell_locks_rooms_on_every_floor_and_leaves_a_way_to_the_merchant_and_to_pay_each_toll() {
    let locked: Vec<Id> =
        DelveRules::built_in().catalog.prizes().skip(20).map(|def| def.id).collect();
    let (mut bells, mut stairs, mut refused) = (0, 0, 0);
    for seed in 0..8 {
        let mut trial = run(Terms { locked: locked.clone(), ..Terms::default() }, seed);
        let mut delver = Delver::new(Policy::Mash);
        while let Some(command) = delver.decide(&trial.state()) {
            for event in trial.send(command).unwrap() {
                if let Event::Delve(DelveEvent::BellRang { ref locked }) = event {
                    bells += usize::from(!locked.is_empty());
                    let depth = trial.state().map.unwrap().depth;
                    let floor = Floor::generate(DelveRules::built_in(), Seed(seed), depth);
                    let mut shut = locked.iter().map(|&at| &floor.room(at).unwrap().contents);
                    assert!(!shut.any(|it| matches!(it, RoomContents::Merchant(_))));
                }
                stairs += usize::from(
                    matches!(event, Event::Delve(DelveEvent::FloorEntered { depth, .. }) if depth.0 > 1),
                );
            }
            if let Situation::Camp(camp) = trial.situation() {
                let doors = camp.doors().map(|door| camp.check(Command::new(ADA, Go(door))));
                refused += doors.filter(|it| *it == Err(Refusal::Locked)).count();
            }
        }
        let state = trial.state();
        assert!(!matches!(state.ending, Some(Ending::Delve(it)) if it.fate == Fate::GaveUp));
        assert!(state.ending.is_some() && !locked.iter().any(|&id| state.actors[0].holds(id)));
    }
    assert!(stairs > 0 && bells >= stairs && refused > 0, "{bells}, {stairs} and {refused}");
}

#[test]
fn each_difficulty_adds_one_rule_and_the_gentle_one_stands_alone() {
    let rules = DelveRules::built_in();
    let count = |difficulty| rules.variants(&Terms { difficulty, ..Terms::default() }).count();
    assert_eq!(Difficulty::all().map(count).collect::<Vec<_>>(), [1, 0, 1, 2, 3, 4, 5, 6, 7]);
    let hp = |level: &str| {
        Hp(run(Terms { difficulty: level.parse().unwrap(), ..Terms::default() }, 0).hp(ADA))
    };
    assert!(hp("0") > hp("1") && hp("1") > hp("8"));
}

#[test]
fn a_run_that_got_further_scores_more_and_wounds_to_the_professor_count() {
    let score = |fate, depth, is_rich: bool, wounds| {
        let most = if is_rich { u16::MAX } else { 0 };
        let totals = RunTotals { depth: Depth(depth), rooms: most, kills: most, gold: Gold(most) };
        DelveEnding::scored(fate, totals, Percent(wounds)).score
    };
    assert!((1..4).all(|depth| score(Fate::Died, depth, true, 0) < score(Fate::Died, depth + 1, false, 0)));
    assert!(score(Fate::Died, 4, true, 1) < score(Fate::Died, 4, true, 99));
    assert!(score(Fate::Died, 4, true, 99) < score(Fate::PaidFee, 4, false, 0));
    assert!(score(Fate::PaidFee, 4, true, 0) < score(Fate::BeatProfessor, 4, true, 100));
}
