//! What must hold after any commands, in all three modes.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::trial::{ADA, BO, Trial, at};
use crate::{
    content::{Class, Hero, Hp, Pace, Stat, Trait, Turns, Weapon, delve::DelveRules},
    rules::{
        Action, ActorId, Command, DelveAction, Direction, Event, Ground, Referee, Scenario, Seed,
        Setup, Situation, Size, Snapshot, headless,
    },
    view::View,
};

type Rng = Xoshiro256PlusPlus;

const GAMES: u64 = 24;
const MOST_COMMANDS: usize = 500;

fn random_hero(name: &str, rng: &mut Rng) -> Hero {
    let weapons = [Weapon::standard(), &DelveRules::built_in().weapons].concat();
    Hero::random(name, &weapons, rng.random()).unwrap()
}

fn random_duel(rng: &mut Rng) -> Setup {
    loop {
        let heroes = [random_hero("Ada", rng), random_hero("Bo", rng)];
        let pace = *Pace::ALL.choose(rng).unwrap();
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
fn useful_command(trial: &Trial, rng: &mut Rng) -> Option<Command> {
    let action = match trial.world.situation() {
        Situation::Fight(field) => Action::Fight(field.nearest_foe(field.active()?)?.id),
        Situation::Crawl(_) => Action::Go(*Direction::STRAIGHT.choose(rng)?),
        Situation::Camp(camp) => Action::Go(*camp.doors.choose(rng)?),
        Situation::Over => return None,
    };
    Some(Command::new(trial.decider(), action))
}

fn assert_sound(snapshot: &Snapshot, situation: &Situation) {
    for actor in &snapshot.actors {
        assert!(actor.sheet.health.current <= actor.sheet.health.max);
    }
    assert_eq!(*situation == Situation::Over, snapshot.ending.is_some());
    let Situation::Fight(field) = situation else { return };
    let cells: HashSet<_> = field.fighters.iter().map(|fighter| fighter.at).collect();
    assert_eq!(cells.len(), field.fighters.len(), "two fighters share a cell");
    assert!(cells.iter().all(|&cell| field.board.is_open(cell)));
    assert!(field.fighters.iter().all(|fighter| fighter.health.current > Hp(0)));
    let turns: Vec<_> = snapshot.actors.iter().filter(|actor| actor.turn.is_some()).collect();
    assert!(matches!(turns[..], [actor] if [ADA, BO].contains(&actor.sheet.id)
        && actor.position.is_some()
        && actor.sheet.side != crate::rules::Side::Monsters));
}

fn assert_view_agrees(view: &View, snapshot: &Snapshot) {
    for actor in &snapshot.actors {
        let seen = view.actor(actor.sheet.id).expect("every entity is in the view");
        assert_eq!(seen.sheet, actor.sheet);
        assert_eq!(seen.fallen, actor.sheet.health.is_down());
        if !seen.fallen {
            assert_eq!(seen.at, actor.position.map(|position| position.0));
            assert_eq!(seen.disarmed, actor.disarmed.map_or(Turns(0), |timer| timer.0));
            assert_eq!(seen.braced, actor.braced);
        }
        if let Some(purse) = actor.purse {
            assert_eq!(view.purse, purse);
        }
    }
    let standing = snapshot.actors.iter().filter(|actor| !actor.sheet.health.is_down());
    assert_eq!(view.actors.iter().filter(|actor| !actor.fallen).count(), standing.count());

    let turn = snapshot.actors.iter().find_map(|actor| Some((actor.sheet.id, actor.turn?)));
    assert_eq!(
        view.turn().map(|turn| (turn.actor, turn.steps_left, turn.action_left)),
        turn.map(|(id, turn)| (id, turn.steps_left, turn.action_left))
    );
    assert_eq!(
        view.fight.as_ref().map(|fight| (&fight.board, fight.round, fight.hoard)),
        snapshot.arena.as_ref().map(|arena| (&arena.board, arena.round, arena.hoard))
    );
    if let Some(expedition) = &snapshot.expedition {
        let map = view.map.as_ref().unwrap();
        assert_eq!((map.depth, map.here), (expedition.depth, expedition.at));
    }
    assert_eq!(view.ending, snapshot.ending);
}

/// Plays random games. A second world plays along, and is now and then restored from a save.
fn play_at_random(random_setup: fn(&mut Rng) -> Setup) -> Vec<Event> {
    let (mut twin, mut all_events) = (headless(), Vec::new());
    for seed in 0..GAMES {
        let rng = &mut Rng::seed_from_u64(seed);
        let setup = random_setup(rng);
        let mut trial = Trial::begin(&setup, seed, &[]);
        assert_eq!(View::of(&twin.begin(&setup, Seed(seed))), trial.view);

        for _ in 0..MOST_COMMANDS {
            let useful = useful_command(&trial, rng).filter(|_| rng.random_bool(0.5));
            let command = useful.unwrap_or_else(|| wild_command(&trial, rng));
            let result = trial.send(command);
            assert_eq!(twin.submit(command), result, "seed {seed}: {command:?}");
            all_events.extend(result.unwrap_or_default());

            let snapshot = trial.world.snapshot();
            assert_sound(&snapshot, trial.world.situation());
            assert_view_agrees(&trial.view, &snapshot);
            if snapshot.ending.is_some() {
                break;
            }
            if rng.random_ratio(1, 16) {
                let saved = serde_json::to_string(&snapshot).unwrap();
                twin.restore(serde_json::from_str(&saved).unwrap());
                assert_eq!(twin.situation(), trial.world.situation());
            }
        }
    }
    let saved = serde_json::to_string(&all_events).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Event>>(&saved).unwrap(), all_events);
    all_events
}

fn endings(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Ended { .. })).count()
}

#[test]
fn random_duels_stay_sound() {
    assert!(endings(&play_at_random(random_duel)) > 10);
}

#[test]
fn random_dungeons_stay_sound() {
    assert!(endings(&play_at_random(random_dungeon)) > 10);
}

#[test]
fn random_delves_stay_sound() {
    assert!(endings(&play_at_random(random_delve)) > 10);
}
