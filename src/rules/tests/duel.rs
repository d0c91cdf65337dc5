//! Each rule and ruling of the duel.

use super::trial::{ADA, BO, Trial, at, hero, weapon};
use crate::{
    content::{
        ArmorClass, Hero, Pace, Range, Stats, Steps, Theme, Turns, Weapon, delve::DelveRules,
    },
    rules::{
        Action::{self, Attack, Disarm, EndTurn, Engage, Fight, MoveTo, Step, TakeBack},
        Command, Refusal, Setup, SetupError, duel_profile,
    },
    state::{Board, Cell, Direction, Ending, Event, GameWorld, Round, Terrain},
};

const ADA_FIRST: [u16; 2] = [20, 1];
const BO_FIRST: [u16; 2] = [1, 20];

/// Ada has modifiers of −1, −1 and −3, and +2 to hit. Bo has −2, −1 and −2, and +0.
fn duel(pace: Pace, initiative: &[u16]) -> Trial {
    let (ada, bo) = (hero("Ada", [4, 4, 2], "Warhammer"), hero("Bo", [3, 4, 3], "Greataxe"));
    Trial::begin(&Setup::duel(ada, bo, pace).unwrap(), 0, initiative)
}

/// Ada stands next to Bo, with her action left and no movement.
fn face_to_face(pace: Pace) -> Trial {
    let mut trial = duel(pace, &ADA_FIRST);
    trial.play(MoveTo(at(14, 12)), &[]);
    trial
}

fn armed_with(name: &str, weapon: Weapon) -> Hero {
    Hero::new(name, Stats::new(5, 5, 0).unwrap(), weapon).unwrap()
}

#[test]
fn fighters_start_six_cells_apart_with_hp_and_ac_from_their_stats() {
    for (pace, hp, armor) in [(Pace::Classic, [47, 48], 14), (Pace::Quick, [17, 18], 9)] {
        let trial = duel(pace, &ADA_FIRST);
        assert_eq!([ADA, BO].map(|id| trial.hp(id)), hp);
        assert_eq!(trial.fighter(ADA).armor, ArmorClass(armor));
        assert_eq!([ADA, BO].map(|id| trial.fighter(id).at), [at(9, 12), at(15, 12)]);
        assert_eq!(trial.fight().board.size().to_string(), "25 × 25");
    }
}

#[test]
fn initiative_adds_dex_and_a_tie_of_totals_is_rolled_again() {
    let (ada, bo) = (hero("Ada", [0, 9, 1], "Dagger"), hero("Bo", [7, 3, 0], "Dagger"));
    let setup = Setup::duel(ada, bo, Pace::Classic).unwrap();
    let trial = Trial::begin(&setup, 0, &[4, 10, 14, 20, 1, 8]);
    assert_eq!(
        trial.told[3..],
        [
            "Ada rolls initiative: 4 + 4 = 8.",
            "Bo rolls initiative: 10 − 2 = 8.",
            "Ada and Bo tie, and roll again.",
            "Ada rolls initiative: 14 + 4 = 18.",
            "Bo rolls initiative: 20 − 2 = 18.",
            "Ada and Bo tie, and roll again.",
            "Ada rolls initiative: 1 + 4 = 5.",
            "Bo rolls initiative: 8 − 2 = 6.",
            "Bo goes first.",
            "Round 1: Bo's turn.",
        ]
    );
}

#[test]
fn initiative_is_rolled_once_and_turns_alternate() {
    let mut trial = duel(Pace::Classic, &BO_FIRST);
    for expected in ["Round 1: Ada's turn.", "Round 2: Bo's turn.", "Round 2: Ada's turn."] {
        trial.play(EndTurn, &[]);
        assert_eq!(trial.told, [expected]);
    }
}

#[test]
fn whoever_wins_initiative_can_strike_first() {
    for (initiative, foe) in [(ADA_FIRST, BO), (BO_FIRST, ADA)] {
        let mut trial = duel(Pace::Classic, &initiative);
        trial.play(Engage(foe), &[1]);
        assert!(trial.says("moves 5 cells") && trial.says("attacks"));
    }
}

#[test]
fn a_command_out_of_turn_is_refused() {
    let mut trial = duel(Pace::Classic, &ADA_FIRST);
    assert_eq!(trial.send(Command::new(BO, EndTurn)), Err(Refusal::NotYourTurn));
    assert_eq!(trial.refusal(Attack(ADA)), Refusal::NoSuchFoe);
    assert_eq!(trial.refusal(Action::Run), Refusal::NotHere);
}

#[test]
fn a_save_whose_duellists_could_never_meet_is_refused() {
    let setup =
        Setup::duel(hero("Ada", [4, 4, 2], "Dagger"), hero("Bo", [4, 4, 2], "Dagger"), Pace::Quick);
    let (trial, mut events) = Trial::begin_with(&setup.unwrap(), 0, &[], DelveRules::built_in());
    let wall = |cell: Cell| if cell.x == 12 { Terrain::Pillar } else { Terrain::Floor };
    let board = Board::from_fn(Board::arena().size(), Theme::Arena, wall);
    events[0] = Event::DuelBegan { pace: Pace::Quick, board };
    let refusal = trial.host.secrets().check(&GameWorld::after(&events).state()).unwrap_err();
    assert!(refusal.to_string().contains("keeps the fighters apart"));
}

#[test]
fn five_steps_go_in_any_of_eight_directions() {
    for direction in Direction::ALL {
        let mut trial = duel(Pace::Classic, &ADA_FIRST);
        for _ in 0..5 {
            trial.play(Step(direction), &[]);
        }
        let (dx, dy) = direction.offset();
        assert_eq!(trial.fighter(ADA).at, at(9 + 5 * dx, 12 + 5 * dy));
        assert_eq!(trial.refusal(Step(direction.opposite())), Refusal::NoMovement);
    }
}

#[test]
fn a_walk_is_at_most_five_cells_and_never_off_the_grid() {
    let mut trial = duel(Pace::Classic, &ADA_FIRST);
    assert_eq!(trial.refusal(MoveTo(at(3, 12))), Refusal::TooFar(Steps(5)));
    assert_eq!(trial.refusal(MoveTo(at(9, 12))), Refusal::AlreadyThere);
    for action in [MoveTo(at(4, 7)), EndTurn, EndTurn, MoveTo(at(0, 7))] {
        trial.play(action, &[]);
    }
    assert_eq!(trial.refusal(Step(Direction::Left)), Refusal::OffGrid);
    assert_eq!(trial.refusal(MoveTo(at(0, 25))), Refusal::OffGrid);
}

#[test]
fn a_path_goes_round_a_fighter_and_never_onto_one() {
    let mut trial = face_to_face(Pace::Classic);
    trial.play(EndTurn, &[]);
    assert_eq!(trial.refusal(Step(Direction::Left)), Refusal::Occupied);
    assert_eq!(trial.refusal(MoveTo(at(14, 12))), Refusal::Occupied);
    trial.play(Step(Direction::UpLeft), &[]);
    trial.play(EndTurn, &[]);
    trial.play(Step(Direction::Left), &[]);
    trial.play(EndTurn, &[]);
    // Ada stands on the only path of five steps along this diagonal.
    assert_eq!(trial.refusal(MoveTo(at(9, 16))), Refusal::TooFar(Steps(5)));
    trial.play(MoveTo(at(10, 15)), &[]);
    assert_eq!(trial.fighter(BO).steps(), Steps(0));
}

#[test]
fn movement_splits_around_the_one_action_and_leaving_costs_nothing() {
    let mut trial = face_to_face(Pace::Classic);
    trial.play(EndTurn, &[]);
    trial.play(Step(Direction::Up), &[]);
    trial.play(Attack(ADA), &[1]);
    assert_eq!(trial.refusal(Attack(ADA)), Refusal::ActionUsed);
    assert_eq!(trial.refusal(Disarm(ADA)), Refusal::ActionUsed);
    trial.play(MoveTo(at(19, 11)), &[]);
    assert_eq!(trial.told, ["Bo moves 4 cells to (19, 11), with 0 movement left."]);
    assert_eq!(trial.decider(), BO, "a turn never ends by itself");
}

#[test]
fn movement_can_be_taken_back_until_dice_are_rolled_or_the_turn_ends() {
    let mut trial = duel(Pace::Classic, &ADA_FIRST);
    assert_eq!(trial.refusal(TakeBack), Refusal::NothingToTakeBack);
    for action in [Step(Direction::Up), Step(Direction::Up), TakeBack] {
        trial.play(action, &[]);
    }
    assert_eq!((trial.fighter(ADA).at, trial.fighter(ADA).steps()), (at(9, 12), Steps(5)));

    trial.play(MoveTo(at(14, 12)), &[]);
    trial.play(EndTurn, &[]);
    assert_eq!(trial.refusal(TakeBack), Refusal::NothingToTakeBack);
    trial.play(Step(Direction::Up), &[]);
    trial.play(Disarm(ADA), &[1, 20]);
    assert_eq!(trial.refusal(TakeBack), Refusal::NothingToTakeBack);
    trial.play(Step(Direction::Up), &[]);
    trial.play(TakeBack, &[]);
    assert_eq!((trial.fighter(BO).at, trial.fighter(BO).steps()), (at(15, 11), Steps(4)));
}

#[test]
fn a_total_equal_to_ac_hits_and_one_less_misses() {
    let mut trial = face_to_face(Pace::Classic);
    trial.play(Attack(BO), &[13, 6]);
    let hit =
        "Ada attacks Bo: 13 − 1 + 2 = 14 against AC 14, a hit for 5 (1d8: 6 − 1), leaving 43 HP.";
    assert_eq!(trial.told, [hit]);

    let mut trial = face_to_face(Pace::Classic);
    trial.play(Attack(BO), &[12]);
    assert_eq!(trial.told, ["Ada attacks Bo: 12 − 1 + 2 = 13 against AC 14, a miss."]);
    assert_eq!(trial.hp(BO), 48);
}

#[test]
fn a_hit_deals_at_least_one() {
    let mut trial = face_to_face(Pace::Classic);
    trial.play(EndTurn, &[]);
    trial.play(Attack(ADA), &[20, 1]);
    assert!(trial.says("a hit for 1 (1d12: 1 − 2, at least 1), leaving 46 HP."));
}

#[test]
fn a_natural_1_or_20_is_not_special() {
    let (ada, bo) = (hero("Ada", [10, 0, 0], "Dagger"), hero("Bo", [0, 10, 0], "Dagger"));
    let mut trial = Trial::begin(&Setup::duel(ada, bo, Pace::Classic).unwrap(), 0, &ADA_FIRST);
    trial.play(Fight(BO), &[20]);
    assert!(trial.says("20 − 5 + 4 = 19 against AC 20, a miss"));
    trial.play(Fight(ADA), &[1, 4]);
    assert!(trial.says("1 + 5 + 4 = 10 against AC 10, a hit"));
}

#[test]
fn some_pairings_cannot_hit_but_standard_weapons_never_make_a_stalemate() {
    let builds: Vec<Hero> = Stats::all_splits()
        .flat_map(|stats| Weapon::standard().iter().map(move |weapon| (stats, weapon.clone())))
        .map(|(stats, weapon)| Hero::new("Ada", stats, weapon).unwrap())
        .collect();
    let is_harmless = |a, b| duel_profile(a, b, Pace::Classic).hit_chance() == 0.0;
    let pairings = || builds.iter().flat_map(|a| builds.iter().map(move |b| (a, b)));
    let lopsided = pairings().filter(|&(a, b)| is_harmless(a, b) || is_harmless(b, a)).count();
    assert_eq!(format!("{:.1}", 100.0 * lopsided as f64 / (330.0 * 330.0)), "6.6");
    assert!(!pairings().any(|(a, b)| is_harmless(a, b) && is_harmless(b, a)));
}

#[test]
fn a_duel_needs_two_names_and_someone_who_can_hit() {
    let duel = |second, bonus| {
        let [ada, other] = ["Ada", second].map(|name| armed_with(name, weapon("1d6", bonus, 1)));
        Setup::duel(ada, other, Pace::Classic).err()
    };
    assert_eq!(duel("Bo", -5), None);
    assert_eq!(duel("Bo", -6), Some(SetupError::Stalemate));
    assert_eq!(duel("ADA", 0), Some(SetupError::SameName));
}

#[test]
fn an_attack_needs_the_weapons_range_and_a_disarm_always_needs_one() {
    let [ada, bo] =
        [("Ada", 2), ("Bo", 1)].map(|(name, range)| armed_with(name, weapon("2d4+1", 0, range)));
    let mut trial = Trial::begin(&Setup::duel(ada, bo, Pace::Classic).unwrap(), 0, &ADA_FIRST);
    trial.play(MoveTo(at(12, 12)), &[]);
    assert_eq!(trial.refusal(Attack(BO)), Refusal::OutOfRange(Range(2)));
    trial.play(Step(Direction::Right), &[]);
    assert_eq!(trial.refusal(Disarm(BO)), Refusal::OutOfRange(Range(1)));
    trial.play(Fight(BO), &[15, 3, 4]);
    assert!(trial.says("15 + 0 = 15 against AC 15, a hit for 8 (2d4: 7 + 1)"));
    assert_eq!(trial.refusal(Attack(ADA)), Refusal::OutOfRange(Range(1)));
}

#[test]
fn a_tied_disarm_fails_and_spends_the_action() {
    let mut trial = face_to_face(Pace::Classic);
    trial.play(Disarm(BO), &[10, 11]);
    assert_eq!(
        trial.told,
        ["Ada tries to disarm Bo: 10 − 1 = 9 against 11 − 2 = 9, and Bo holds on."]
    );
    assert_eq!(trial.refusal(Attack(BO)), Refusal::ActionUsed);
}

#[test]
fn a_disarm_lasts_the_targets_next_two_turns_under_both_turn_orders() {
    for initiative in [ADA_FIRST, BO_FIRST] {
        let mut trial = duel(Pace::Classic, &initiative);
        if trial.decider() == BO {
            trial.play(EndTurn, &[]);
        }
        trial.play(MoveTo(at(14, 12)), &[]);
        trial.play(Disarm(BO), &[10, 10]);
        trial.play(EndTurn, &[]);

        assert_eq!(trial.refusal(Attack(ADA)), Refusal::Disarmed(Turns(2)));
        assert_eq!(trial.refusal(Disarm(ADA)), Refusal::Disarmed(Turns(2)));
        trial.play(Step(Direction::Up), &[]);
        trial.play(EndTurn, &[]);
        assert_eq!(trial.refusal(Disarm(BO)), Refusal::AlreadyDisarmed);
        trial.play(EndTurn, &[]);

        assert_eq!(trial.refusal(Attack(ADA)), Refusal::Disarmed(Turns(1)));
        trial.play(Fight(ADA), &[]);
        assert_eq!(trial.told[0], "Bo recovers the Greataxe.");
        trial.play(Disarm(BO), &[1, 20]);
        trial.play(EndTurn, &[]);
        trial.play(Attack(ADA), &[1]);
    }
}

#[test]
fn a_fighter_stands_at_1_hp_and_loses_at_0() {
    let mut trial = face_to_face(Pace::Quick);
    for faces in [8, 8, 4] {
        trial.play(Fight(BO), &[20, faces]);
        trial.play(EndTurn, &[]);
    }
    assert_eq!((trial.hp(BO), trial.fight().round), (1, Round(4)));
    trial.play(Fight(BO), &[20, 8]);
    assert_eq!(trial.hp(BO), 0);
    assert_eq!(trial.told[1..], ["Bo falls.", "Ada wins the duel in round 4."]);
    assert_eq!(trial.refusal(EndTurn), Refusal::GameOver);
}

#[test]
fn a_player_may_resign() {
    let mut trial = duel(Pace::Classic, &ADA_FIRST);
    trial.play(Action::Resign, &[]);
    assert_eq!(trial.state().ending, Some(Ending::Won { winner: BO, loser: ADA, resigned: true }));
}
