//! Batches of whole runs, with more noted of each than `simulate delve` reports.

use std::{
    env, fs,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use rayon::prelude::*;

use crate::{
    ai::{
        delve::{Delver, Policy},
        simulation::{MOST_COMMANDS, action_among},
    },
    content::{
        DELVE_DEFINITIONS, DELVE_NUMBERS, DataFile, Difficulty, Hero, HeroClass, Id, Stats, Terms,
        Weapon, delve::DelveRules,
    },
    rules::{Command, Host, Seed, Setup},
    state::{Actor, DelveEnding, DelveEvent, Ending, Event, GameState},
};

/// Whoever gives a run's commands.
pub(super) trait Decider {
    fn decide(&mut self, state: &GameState) -> Option<Command>;
}

impl Decider for Delver {
    fn decide(&mut self, state: &GameState) -> Option<Command> {
        Self::decide(self, state)
    }
}

/// What happened in one run.
pub(super) struct Run {
    pub(super) ending: DelveEnding,
    /// Each fight's rounds, and whether it was left by a door.
    pub(super) fights: Vec<(u32, bool)>,
    /// Each action in a fight, and all that its hero had to choose from.
    pub(super) actions: Vec<(String, Vec<String>)>,
    pub(super) longest_thought: Duration,
    /// The relics and perks that were held at the end.
    pub(super) relics: Vec<Id>,
    /// The boss or the lair that a lost run ended at.
    pub(super) end: String,
}

impl Run {
    fn play(host: &mut Host, mut decider: impl Decider) -> Self {
        let (mut fights, mut actions, mut longest_thought) =
            (Vec::new(), Vec::new(), Duration::ZERO);
        for _ in 0..MOST_COMMANDS {
            let (state, asked) = (host.state(), Instant::now());
            if let Some(Ending::Delve(ending)) = state.ending {
                let held = state.heroes().flat_map(|hero| hero.traits.iter());
                let relics = held.filter(|def| def.is_prize()).map(|def| def.id).collect();
                let end = state
                    .boss()
                    .map_or(format!("floor {}", ending.totals.depth.0), |it| it.name.to_string());
                return Self { ending, fights, actions, longest_thought, relics, end };
            }
            let command = decider.decide(&state).unwrap();
            longest_thought = longest_thought.max(asked.elapsed());
            let (round, held) =
                (state.fight.map(|fight| fight.round.0), state.active().map(buttons));
            let events = host.submit(command).unwrap();
            actions.extend(action_among(&events, command.actor).zip(held));
            let fled = events.iter().find_map(|event| match *event {
                Event::Delve(DelveEvent::FightEnded { won }) => Some(!won),
                Event::Ended { .. } => Some(false),
                _ => None,
            });
            fights.extend(round.zip(fled));
        }
        panic!(
            "the run never ends: {:?}",
            host.state().map.map(|map| map.route.iter().rev().take(6).collect::<Vec<_>>())
        );
    }

    pub(super) fn is_won(&self) -> bool {
        self.ending.fate.is_victory()
    }
}

fn buttons(hero: &Actor) -> Vec<String> {
    ["attack", "disarm", "drink"]
        .map(String::from)
        .into_iter()
        .chain(hero.abilities().map(|id| id.to_string()))
        .collect()
}

/// Runs to be played.
#[derive(Clone)]
pub(super) struct Batch {
    pub(super) party: Vec<(Hero, HeroClass)>,
    pub(super) rules: Arc<DelveRules>,
    pub(super) difficulty: Difficulty,
    pub(super) seeds: u64,
}

impl Batch {
    /// The default hero as a Warrior, by the compiled rules.
    pub(super) fn quick(seeds: u64) -> Self {
        let party = vec![(hero([4, 4, 2], "Longsword"), HeroClass::Warrior)];
        Self {
            party,
            rules: DelveRules::built_in().clone(),
            difficulty: Difficulty::STANDARD,
            seeds,
        }
    }

    /// The same by the data files as they are now, so that tuning needs no build, for
    /// `GROANHOLD_SEEDS` seeds.
    pub(super) fn long() -> Self {
        let read = |file: DataFile| {
            fs::read_to_string(Path::new("assets/data/delve").join(file.name)).unwrap()
        };
        let (numbers, definitions) = (read(DELVE_NUMBERS), DELVE_DEFINITIONS.map(read).join("\n"));
        let numbers = DataFile { text: &numbers, ..DELVE_NUMBERS };
        let rules =
            DelveRules::read(numbers, &[DataFile { name: "definitions", text: &definitions }]);
        let seeds = env::var("GROANHOLD_SEEDS").map_or(300, |seeds| seeds.parse().unwrap());
        Self { rules: rules.unwrap().into(), ..Self::quick(seeds) }
    }

    pub(super) fn of(&self, stats: [u8; 3], weapon: &str, class: HeroClass) -> Self {
        Self { party: vec![(hero(stats, weapon), class)], ..self.clone() }
    }

    /// With a Thief beside the hero.
    pub(super) fn paired(&self) -> Self {
        let second = Hero::new("Bo", Stats::new(3, 4, 3).unwrap(), weapon("Shortsword")).unwrap();
        Self { party: vec![self.party[0].clone(), (second, HeroClass::Thief)], ..self.clone() }
    }

    pub(super) fn play(&self, policy: Policy) -> Vec<Run> {
        self.play_with(|| Delver::new(policy))
    }

    pub(super) fn play_with<D: Decider>(&self, decider: impl Fn() -> D + Sync) -> Vec<Run> {
        let terms = Terms { difficulty: self.difficulty, ..Terms::default() };
        let setup = Setup::delve(self.party.clone(), terms).unwrap();
        let play = |host: &mut Host, seed| {
            host.begin_by(&setup, Seed(seed), &self.rules);
            Run::play(host, decider())
        };
        (0..self.seeds).into_par_iter().map_init(Host::default, play).collect()
    }
}

fn weapon(name: &str) -> Weapon {
    let weapons = [Weapon::standard(), &DelveRules::built_in().weapons].concat();
    Weapon::named(&weapons, name).unwrap().clone()
}

fn hero(stats: [u8; 3], name: &str) -> Hero {
    Hero::new("Ada", Stats::try_from(stats).unwrap(), weapon(name)).unwrap()
}

/// The share of `items` that count, to the nearest whole percent.
pub(super) fn percent<T>(items: impl IntoIterator<Item = T>, counts: impl Fn(T) -> bool) -> usize {
    let (counted, all) = items
        .into_iter()
        .fold((0, 0), |(counted, all), item| (counted + usize::from(counts(item)), all + 1));
    (100 * counted + all / 2) / all.max(1)
}
