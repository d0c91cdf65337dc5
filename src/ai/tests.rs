//! The computer's duellists, in real games.

use proptest::{prelude::*, sample::select};

use super::{
    Computer,
    simulation::{Simulation, Totals},
};
use crate::{
    content::{Hero, Pace, Player, delve::DelveRules},
    odds::{
        Review, odds,
        tests::{ada_and_bo, any_hero, hero, seeded, standard, weapon},
    },
    rules::{Host, Scenario, Seed, Setup, Situation, Venue},
    state::{ActorId, Event},
};

const COMPUTERS: [Player; 3] = [Player::Novice, Player::Brawler, Player::Master];
/// A walk, an action, another walk and the end of the turn.
const MOST_COMMANDS_IN_A_TURN: usize = 4;
/// Far longer than any of these fighters goes without rolling to hit by chance alone.
const MOST_ROUNDS_WITHOUT_A_THREAT: u32 = 150;

/// Plays a duel to its end, and fails on any refusal or sign of stalling.
fn play(host: &mut Host, setup: &Setup, seed: u64, players: [Player; 2]) -> Vec<Event> {
    let mut events = host.begin(setup, Seed(seed));
    let mut computer = Computer::new(Seed(seed));
    let (mut commands, mut last_threat) = (0, 0);
    while let Situation::Fight(fight) = Situation::of(&host.state()) {
        let (round, active) = (fight.round.0, fight.active().unwrap().id);
        let command = computer.decide(players[active.0 as usize], &host.state()).unwrap();
        commands += 1;
        assert!(commands <= MOST_COMMANDS_IN_A_TURN, "round {round} drags on with {command:?}");
        assert!(round - last_threat <= MOST_ROUNDS_WITHOUT_A_THREAT, "stalled since {last_threat}");

        for event in host.submit(command).unwrap() {
            match event {
                Event::TurnBegan { .. } => commands = 0,
                Event::Attacked { roll, armor, .. }
                    if roll.total() - i16::from(roll.die()) + 20 >= armor.0 =>
                {
                    last_threat = round;
                }
                _ => {}
            }
            events.push(event);
        }
    }
    events
}

fn quick([first, second]: [Hero; 2]) -> Setup {
    Setup::duel(first, second, Pace::Quick).unwrap()
}

fn simulate(setup: &Setup, games: u64, players: [Player; 2]) -> Totals {
    Simulation { setup, rules: DelveRules::built_in(), seed: Seed(1), games, progress: &|_| () }
        .duels(players)
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_duel_between_computers_ends(
        heroes in [any_hero("Ada"), any_hero("Bo")],
        players in prop_oneof![Just([Player::Master; 2]), [select(&COMPUTERS[..]), select(&COMPUTERS[..])]],
        venue in select(&[Venue::Arena, Venue::Delve][..]),
        seed: u64,
    ) {
        let setup = Setup::try_from(Scenario::Duel { heroes, pace: Pace::Quick, venue });
        prop_assume!(setup.is_ok());
        let events = play(&mut Host::default(), &setup?, seed, players);
        prop_assert!(matches!(events.last(), Some(Event::Ended { .. })), "{:?}", events.last());
    }
}

#[test]
fn nobody_decides_for_a_person() {
    let mut host = Host::default();
    host.begin(&quick(ada_and_bo()), Seed(1));

    assert_eq!(Computer::new(Seed(1)).decide(Player::Human, &host.state()), None);
}

#[test]
fn a_computer_that_takes_over_plays_as_one_that_was_there_all_along() {
    let (mut host, mut veteran) = (Host::default(), Computer::new(Seed(5)));
    let [ada, bo] = ada_and_bo();
    for heroes in [[ada.clone(), bo.clone()], [bo, ada]] {
        host.begin(&quick(heroes), Seed(5));
        while host.state().ending.is_none() {
            let commands = COMPUTERS.map(|player| veteran.decide(player, &host.state()));
            assert_eq!(
                commands,
                COMPUTERS.map(|player| Computer::new(Seed(5)).decide(player, &host.state()))
            );
            host.submit(commands[0].unwrap()).unwrap();
        }
    }
}

#[test]
fn the_review_finds_mistakes_by_the_novice_and_none_by_the_master() {
    let (mut host, setup) = (Host::default(), quick(ada_and_bo()));
    let mut review = |seed, players| Review::of(&play(&mut host, &setup, seed, players)).unwrap();
    let mut blamed = Vec::new();
    for seed in 0..30 {
        assert!(review(seed, [Player::Master; 2]).choices.abs() < 1e-9, "seed {seed}");
        blamed.extend(review(seed, [Player::Master, Player::Novice]).mistakes);
    }
    assert!(!blamed.is_empty() && blamed.iter().all(|mistake| mistake.actor == ActorId::SECOND));
}

#[test]
fn with_equal_builds_the_brawler_beats_the_novice() {
    let twins = ["Ada", "Bo"].map(|name| hero(name, [4, 4, 2], standard("Longsword")));
    let [least, _] = simulate(&quick(twins), 1500, [Player::Brawler, Player::Novice]).interval();
    assert!(least > 0.5, "{least}");
}

#[test]
fn a_master_with_a_bow_shoots_and_backs_away_until_the_wall() {
    let archer = hero("Ada", [4, 4, 2], weapon("1d4", 0, 7));
    let setup = quick([archer, hero("Bo", [4, 4, 2], standard("Greataxe"))]);
    let ada_leads = Event::OrderSettled { order: vec![ActorId::FIRST, ActorId::SECOND] };
    let shots_before_the_first_reply = |player| {
        let mut games =
            (0..).map(|seed| play(&mut Host::default(), &setup, seed, [player, Player::Brawler]));
        let events = games.find(|events| events.contains(&ada_leads)).unwrap();
        let attackers = events.into_iter().filter_map(|event| match event {
            Event::Attacked { attacker, .. } | Event::DisarmTried { attacker, .. } => {
                Some(attacker)
            }
            _ => None,
        });
        attackers.take_while(|&attacker| attacker == ActorId::FIRST).count()
    };
    assert_eq!([Player::Brawler, Player::Master].map(shots_before_the_first_reply), [1, 3]);
}

#[test]
fn a_master_with_the_longer_weapon_beats_its_toe_to_toe_odds() {
    let [archer, swordsman] = [("Ada", 7), ("Bo", 1)]
        .map(|(name, range)| hero(name, [4, 4, 2], weapon("1d12", 2, range)));
    let [toe_to_toe, _] = odds(&archer, &swordsman, Pace::Quick);
    let [least, _] = simulate(&quick([archer, swordsman]), 500, [Player::Master; 2]).interval();
    assert!(least > toe_to_toe.win, "{least}");
}

#[test]
fn the_interval_is_wilsons_even_without_a_win() {
    let hopeless =
        [hero("Ada", [5, 5, 0], weapon("1d6", -100, 1)), hero("Bo", [5, 5, 0], standard("Dagger"))];
    let totals = simulate(&quick(hopeless), 20, [Player::Master; 2]);
    assert_eq!(totals.interval().map(|end| format!("{end:.4}")), ["0.0000", "0.1611"]);
}

#[test]
fn players_are_read_as_they_are_written() {
    for player in Player::ALL {
        assert_eq!(player.to_string().to_uppercase().parse(), Ok(player));
    }
    assert!("wizard".parse::<Player>().is_err());
}
