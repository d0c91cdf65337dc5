//! What must hold after any commands, in all three modes.

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use super::trial::{Trial, at};
use crate::{
    content::{Class, Hero, Pace, Stat, Trait, Weapon, delve::DelveRules},
    narration::Narrator,
    opponent::delve::{Delver, Policy},
    rules::{
        Action, ActorId, Command, DelveAction, Direction, Event, Ground, Referee, Refusal,
        Scenario, Seed, Setup, Situation, Size, headless,
    },
    view::View,
};

type Rng = Xoshiro256PlusPlus;

const MOST_COMMANDS: usize = 600;

fn random_hero(name: &str, rng: &mut Rng) -> Hero {
    let weapons = [Weapon::standard(), &DelveRules::built_in().weapons].concat();
    Hero::random(name, &weapons, rng.random()).unwrap()
}

fn random_duel(rng: &mut Rng) -> Setup {
    loop {
        let heroes = [random_hero("Ada", rng), random_hero("Bo", rng)];
        let pace = *[Pace::Classic, Pace::Quick].choose(rng).unwrap();
        let ground = *[Ground::Arena, Ground::Delve].choose(rng).unwrap();
        if let Ok(setup) = (Scenario::Duel { heroes, pace, ground }).try_into() {
            return setup;
        }
    }
}

fn random_dungeon(rng: &mut Rng) -> Setup {
    let size = Size::new(rng.random_range(1..12), rng.random_range(1..12)).unwrap();
    Setup::dungeon(*Class::ALL.choose(rng).unwrap(), size)
}

fn random_delve(rng: &mut Rng) -> Setup {
    let names = &["Ada", "Bo"][..rng.random_range(1..=2)];
    let member = |name: &&str| (random_hero(name, rng), *Class::ALL.choose(rng).unwrap());
    Scenario::Delve { party: names.iter().map(member).collect() }.try_into().unwrap()
}

/// Any command at all: from anyone, at anyone, and often off the board.
fn wild_command(trial: &Trial, rng: &mut Rng) -> Command {
    let mut ids: Vec<ActorId> = trial.view.actors.iter().map(|actor| actor.sheet.id).collect();
    ids.push(ActorId(999));
    let target = *ids.choose(rng).unwrap();
    let actor = if rng.random_ratio(1, 8) { *ids.choose(rng).unwrap() } else { trial.decider() };
    let direction = *Direction::ALL.choose(rng).unwrap();
    let near = trial.view.actor(actor).and_then(|actor| actor.at).unwrap_or_default();
    let place = rng.random_range(0..5);
    let actions = [
        Action::MoveTo(at(near.x + rng.random_range(-6..=6), near.y + rng.random_range(-6..=6))),
        Action::MoveTo(at(rng.random(), rng.random())),
        Action::Step(direction),
        Action::Attack(target),
        Action::Disarm(target),
        Action::Engage(target),
        Action::Fight(target),
        Action::TakeBack,
        Action::EndTurn,
        Action::Go(direction),
        Action::Run,
        DelveAction::Drink.into(),
        DelveAction::Buy(place).into(),
        DelveAction::Take(place).into(),
        DelveAction::Pray.into(),
        DelveAction::Descend.into(),
        DelveAction::Advance(*Stat::ALL.choose(rng).unwrap(), *Trait::PERKS.choose(rng).unwrap())
            .into(),
        DelveAction::PayFee.into(),
        DelveAction::Challenge.into(),
    ];
    let resigns = rng.random_ratio(1, 2_000);
    Command::new(actor, if resigns { Action::Resign } else { *actions.choose(rng).unwrap() })
}

/// A command that gets on with the game, so that its later parts are reached too.
fn useful_command(trial: &Trial, delver: &mut Delver, rng: &mut Rng) -> Option<Command> {
    let action = match trial.world.situation() {
        situation if trial.view.is_delve() => return delver.decide(situation, &trial.view),
        Situation::Fight(field) => Action::Fight(field.nearest_foe(field.active()?)?.id),
        _ => Action::Go(*Direction::STRAIGHT.choose(rng)?),
    };
    Some(Command::new(trial.decider(), action))
}

/// Plays random games, in which [`Trial`] checks the invariants, and returns all their events.
/// A second world plays along from the same seed, and is now and then restored from a save.
fn play_at_random(games: u64, random_setup: fn(&mut Rng) -> Setup) -> Vec<Event> {
    let (mut twin, mut all_events) = (headless(), Vec::new());
    for seed in 0..games {
        let rng = &mut Rng::seed_from_u64(seed);
        let setup = random_setup(rng);
        let mut trial = Trial::begin(&setup, seed, &[]);
        let mut events = twin.begin(&setup, Seed(seed));
        assert_eq!(View::of(&events), trial.view);

        let mut delver = Delver::new(*Policy::ALL.choose(rng).unwrap());
        let wildness = *[0.1, 0.3, 0.8].choose(rng).unwrap();
        for _ in 0..MOST_COMMANDS {
            let useful = useful_command(&trial, &mut delver, rng);
            let command = match useful {
                Some(command) if !rng.random_bool(wildness) => command,
                _ => wild_command(&trial, rng),
            };
            let result = trial.send(command);
            assert_eq!(twin.submit(command), result, "seed {seed}: {command:?}");
            events.extend(result.unwrap_or_default());
            if trial.view.ending.is_some() {
                assert_eq!(trial.send(wild_command(&trial, rng)), Err(Refusal::GameOver));
                break;
            }
            if rng.random_ratio(1, 16) {
                let saved = serde_json::to_string(&trial.world.snapshot()).unwrap();
                twin.restore(serde_json::from_str(&saved).unwrap());
                assert_eq!(twin.situation(), trial.world.situation());
            }
        }
        assert_eq!(View::checked(&events), Ok(trial.view), "seed {seed}");
        all_events.extend(events);
    }
    let saved = serde_json::to_string(&all_events).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Event>>(&saved).unwrap(), all_events);
    all_events
}

/// Guards against games that end too early to test anything.
#[track_caller]
fn assert_reached(events: &[Event], kinds: &[&str]) {
    let all = format!("{events:?}");
    let missing: Vec<_> = kinds.iter().filter(|kind| !all.contains(**kind)).collect();
    assert!(missing.is_empty(), "no game reached {missing:?}");
}

#[test]
fn random_duels_stay_sound() {
    let events = play_at_random(30, random_duel);
    assert_reached(&events, &["TookBack", "DisarmTicked", "Spikes", "Fell", "Won"]);
}

#[test]
fn random_dungeons_stay_sound() {
    let events = play_at_random(60, random_dungeon);
    assert_reached(&events, &["Ran", "ElixirDrunk", "Paid", "Slain", "Exhausted"]);
}

#[test]
fn random_delves_stay_sound() {
    let events = play_at_random(60, random_delve);
    let kinds = ["Fled", "HelpedUp", "Bought", "Prayed", "Summoned", "Died", "BeatProfessor"];
    assert_reached(&events, &kinds);
}

#[test]
fn any_sequence_of_events_folds_and_is_told() {
    let mut events = play_at_random(2, random_delve);
    events.extend(play_at_random(2, random_duel));
    events.extend(play_at_random(2, random_dungeon));
    events.shuffle(&mut Rng::seed_from_u64(1));
    let mut narrator = Narrator::default();
    assert!(events.iter().all(|event| narrator.tell(event).ends_with('.')));
}
