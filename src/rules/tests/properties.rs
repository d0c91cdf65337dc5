//! What must hold after any commands, in every mode.

use std::sync::Arc;

use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    data::extended_rules,
    random_content::random_rules,
    replica::{assert_no_secret, offers_and_previews},
    trial::{Trial, at},
};
use crate::{
    ai::{
        delve::{Delver, Policy},
        tourney::Champion,
    },
    content::{
        Class, Hero, HeroClass, Pace, Player, Stat, Terms, Weapon,
        delve::DelveRules,
        tourney::{BestOf, MatchTerms},
    },
    present::Narrator,
    rules::{
        Action, Command, DelveAction, Host, Lookahead, Refusal, Scenario, Seed, Setup, Situation,
        Venue, engine::Dice,
    },
    state::{ActorId, Direction, Event, Size},
};

type Rng = Xoshiro256PlusPlus;

/// Enough commands for most games.
const TO_THE_END: usize = 600;

fn random_hero(name: &str, rng: &mut Rng) -> Hero {
    let weapons = Weapon::tactical();
    Hero::random(name, &weapons, rng.random()).unwrap()
}

fn random_duel(rng: &mut Rng) -> Setup {
    loop {
        let heroes = [random_hero("Ada", rng), random_hero("Bo", rng)];
        let pace = *[Pace::Classic, Pace::Quick].choose(rng).unwrap();
        let venue = *[Venue::Arena, Venue::Delve].choose(rng).unwrap();
        if let Ok(setup) = (Scenario::Duel { heroes, pace, venue }).try_into() {
            return setup;
        }
    }
}

fn random_dungeon(rng: &mut Rng) -> Setup {
    let size = Size::new(rng.random_range(1..12), rng.random_range(1..12)).unwrap();
    Setup::dungeon(*Class::ALL.choose(rng).unwrap(), size)
}

pub(super) fn random_delve(rng: &mut Rng) -> Setup {
    let names = &["Ada", "Bo"][..rng.random_range(1..=2)];
    let member = |name: &&str| (random_hero(name, rng), *HeroClass::ALL.choose(rng).unwrap());
    let party = names.iter().map(member).collect();
    // Mostly gentle, so that runs get far.
    let difficulty = [0, 0, 0, 1, 8].choose(rng).unwrap().to_string().parse().unwrap();
    let twist = DelveRules::built_in().catalog.twists.choose(rng).map(|def| def.id);
    Setup::delve(party, Terms { difficulty, twist, ..Terms::default() }).unwrap()
}

fn random_tourney(rng: &mut Rng) -> Setup {
    let fighters =
        ["Ada", "Bo"].map(|name| (random_hero(name, rng), *HeroClass::ALL.choose(rng).unwrap()));
    let terms = MatchTerms { best_of: *BestOf::ALL.choose(rng).unwrap(), ..MatchTerms::default() };
    Setup::tourney(fighters, terms).unwrap()
}

/// Any command at all: from anyone, at anyone, and often off the board.
fn wild_command(trial: &Trial, rng: &mut Rng) -> Command {
    let mut ids: Vec<ActorId> = trial.state().actors.iter().map(|actor| actor.id).collect();
    ids.push(ActorId(999));
    let target = *ids.choose(rng).unwrap();
    let actor = if rng.random_ratio(1, 8) { *ids.choose(rng).unwrap() } else { trial.decider() };
    let direction = *Direction::ALL.choose(rng).unwrap();
    let near = trial.state().actor(actor).and_then(|actor| actor.position).unwrap_or_default();
    let place = rng.random_range(0..5);
    let perks: Vec<_> = DelveRules::built_in().catalog.perks().map(|perk| perk.id).collect();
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
        DelveAction::Claim(place).into(),
        DelveAction::Choose(place).into(),
        DelveAction::Take(place).into(),
        DelveAction::Pray.into(),
        DelveAction::Descend.into(),
        DelveAction::Advance(*Stat::ALL.choose(rng).unwrap(), *perks.choose(rng).unwrap()).into(),
        DelveAction::Use(
            super::trial::id("acid_flask"),
            trial.state().actor(target).and_then(|it| it.position).unwrap_or(near),
        )
        .into(),
        DelveAction::PayFee.into(),
        DelveAction::Challenge.into(),
    ];
    let resigns = rng.random_ratio(1, 2_000);
    Command::new(actor, if resigns { Action::Resign } else { *actions.choose(rng).unwrap() })
}

/// A command that gets on with the game, so that its later parts are reached too.
fn useful_command(
    trial: &Trial,
    (delver, champion): (&mut Delver, &mut Champion),
    rng: &mut Rng,
) -> Option<Command> {
    let action = match trial.situation() {
        _ if trial.state().is_delve() => return delver.decide(&trial.state()),
        _ if trial.state().tourney.is_some() => {
            return champion.decide(Player::Novice, &trial.state(), Seed(rng.random()));
        }
        Situation::Fight(fight) => Action::Fight(fight.nearest_foe(fight.active()?)?.id),
        _ => Action::Go(*Direction::STRAIGHT.choose(rng)?),
    };
    Some(Command::new(trial.decider(), action))
}

/// Plays so many random games, for so many commands at most, and returns all their events.
///
/// After every command [`Trial`] has compared the host with a replica that gets only the events'
/// JSON. Here the two must also offer and preview the same, and the events must hold no secret. A
/// second host plays along from the same seed, and is now and then restored from a save.
fn play_at_random(
    (games, commands): (u64, usize),
    random_setup: fn(&mut Rng) -> Setup,
    random_rules: fn(&mut Rng) -> Arc<DelveRules>,
) -> Vec<Event> {
    let (mut twin, mut all_events) = (Host::default(), Vec::new());
    let (lookahead, champion) = (&mut Lookahead::default(), &mut Champion::default());
    for game in 0..games {
        let rng = &mut Rng::seed_from_u64(game);
        let (setup, seed) = (random_setup(rng), Seed(game).branch(1));
        let rules = &random_rules(rng);
        let (mut trial, mut events) = Trial::begin_with(&setup, seed.0, &[], rules);
        assert_eq!(twin.begin_with(&setup, seed, Dice::new(seed), rules), events);
        assert_no_secret(&events, &trial.host, seed);
        let mut delver = Delver::new(*Policy::ALL.choose(rng).unwrap());
        let wildness = *[0.1, 0.3, 0.8].choose(rng).unwrap();

        for _ in 0..commands {
            let useful = useful_command(&trial, (&mut delver, champion), rng);
            let command = match useful {
                Some(command) if !rng.random_bool(wildness) => command,
                _ => wild_command(&trial, rng),
            };
            let result = trial.send(command);
            assert_eq!(twin.submit(command), result, "game {game}: {command:?}");
            if let Ok(news) = result {
                assert_no_secret(&news, &trial.host, seed);
                // Previews play whole rounds ahead, which is too slow for every command.
                if events.len() % 4 == 0 {
                    assert_eq!(
                        offers_and_previews(&trial.state(), lookahead),
                        offers_and_previews(&trial.host.state(), lookahead)
                    );
                }
                events.extend(news);
            }
            if trial.state().ending.is_some() {
                assert_eq!(trial.send(wild_command(&trial, rng)), Err(Refusal::GameOver));
                break;
            }
            if rng.random_ratio(1, 16) {
                let saved = serde_json::to_string(&trial.host.secrets()).unwrap();
                twin.resume(serde_json::from_str(&saved).unwrap(), &events);
                assert_eq!(twin.state(), trial.state());
            }
        }
        all_events.extend(events);
    }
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
    let events = play_at_random((30, TO_THE_END), random_duel, |_| DelveRules::built_in().clone());
    assert_reached(&events, &["TookBack", "DisarmTicked", "Spikes", "Fell", "Won"]);
}

#[test]
fn random_tourneys_stay_sound() {
    let events =
        play_at_random((12, TO_THE_END), random_tourney, |_| DelveRules::built_in().clone());
    assert_reached(&events, &["Drafted", "GiftTaken", "RopesClosed", "Unleashed", "Won"]);
}

#[test]
fn random_dungeons_stay_sound() {
    let events =
        play_at_random((60, TO_THE_END), random_dungeon, |_| DelveRules::built_in().clone());
    assert_reached(&events, &["Ran", "ElixirDrunk", "Paid", "Slain", "Exhausted"]);
}

#[test]
fn random_delves_stay_sound() {
    let events = play_at_random((24, TO_THE_END), random_delve, |_| DelveRules::built_in().clone());
    let kinds = ["Fled", "HelpedUp", "Bought", "Prayed", "AbilityUsed", "Died", "BeatProfessor"];
    assert_reached(&events, &kinds);
}

#[test]
fn random_delves_with_new_content_stay_sound() {
    let events = play_at_random((10, TO_THE_END), random_delve, |_| extended_rules());
    assert_reached(
        &events,
        &["acid_flask", "StatusTicked", "Cooldown", "Effect(Id(\"tuition_bell"],
    );
}

#[test]
fn random_delves_with_random_effects_stay_sound() {
    let events = play_at_random((24, 200), random_delve, random_rules);
    assert_reached(&events, &["Shoved", "Teleported", "TraitLost", "Fled"]);
}

#[test]
fn any_sequence_of_events_is_applied_and_is_told() {
    let mut events =
        play_at_random((2, TO_THE_END), random_delve, |_| DelveRules::built_in().clone());
    events.extend(play_at_random((2, TO_THE_END), random_duel, |_| DelveRules::built_in().clone()));
    events.extend(play_at_random((2, TO_THE_END), random_dungeon, |_| {
        DelveRules::built_in().clone()
    }));
    events.shuffle(&mut Rng::seed_from_u64(1));
    let mut narrator = Narrator::default();
    for line in events.iter().filter_map(|event| narrator.tell(event)) {
        assert!(line.ends_with('.'), "{line}");
    }
}
