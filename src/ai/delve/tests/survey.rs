//! Measures the shape of runs, which `simulate delve` does not report, for `docs/delve.md`.

use rayon::prelude::*;

use super::{percent, setup};
use crate::{
    ai::delve::{Delver, Policy},
    content::{BUILT_IN, Class},
    rules::{Host, Seed, Setup},
    state::{Actor, DelveEvent, Ending, Event, Fate, GameState, GameWorld},
};

const SEEDS: u64 = 2_000;

/// What happened in one run.
#[derive(Default)]
struct Run {
    fate: Option<Fate>,
    /// Each fight's rounds, and whether it was left by a door.
    fights: Vec<(u32, bool)>,
    /// Whether each of the heroes' attacks hit.
    attacks: Vec<bool>,
}

impl Run {
    fn play(host: &mut Host, setup: &Setup, seed: Seed) -> Self {
        let (mut run, mut delver) = (Self::default(), Delver::new(Policy::Sensible));
        let mut replica = GameWorld::after(&host.begin(setup, seed));
        while let Some(command) = delver.decide(&replica.state()) {
            for event in host.submit(command).unwrap() {
                run.note(&event, &replica.state());
                replica.apply(&[event]);
            }
        }
        run
    }

    fn note(&mut self, event: &Event, state: &GameState) {
        let rounds = state.fight.map(|fight| fight.round.0);
        match *event {
            Event::Attacked { attacker, damage, .. }
                if state.actor(attacker).is_some_and(Actor::is_hero) =>
            {
                self.attacks.push(damage.is_some());
            }
            Event::Delve(DelveEvent::FightEnded { won }) => {
                self.fights.extend(rounds.zip(Some(!won)))
            }
            Event::Ended { ending: Ending::Delve(ending) } => {
                self.fights.extend(rounds.zip(Some(false)));
                self.fate = Some(ending.fate);
            }
            _ => {}
        }
    }
}

#[test]
#[ignore = "plays 6,000 runs"]
fn survey_of_runs() {
    use Class::{Thief, Warrior};
    for classes in [&[Warrior][..], &[Thief], &[Warrior, Thief]] {
        let setup = setup(BUILT_IN.heroes.iter().cloned().zip(classes.iter().copied()).collect());
        let play = |host: &mut _, seed| Run::play(host, &setup, Seed(seed));
        let runs: Vec<Run> = (0..SEEDS).into_par_iter().map_init(Host::default, play).collect();

        let fates: Vec<Fate> = runs.iter().filter_map(|run| run.fate).collect();
        let [paid, beaten] =
            [Fate::PaidFee, Fate::BeatProfessor].map(|fate| percent(&fates, |each| each == fate));
        let wins = || runs.iter().filter(|run| run.fate.is_some_and(Fate::is_victory));
        let length =
            wins().map(|run| run.fights.len()).sum::<usize>() as f64 / wins().count() as f64;
        let fights: Vec<(u32, bool)> = runs.iter().flat_map(|run| run.fights.clone()).collect();
        let fought: Vec<(u32, bool)> = fights.iter().copied().filter(|&(_, fled)| !fled).collect();
        let fled = percent(&fights, |(_, fled)| fled);
        let [brisk, brisk_if_fought] = [&fights, &fought]
            .map(|fights| percent(fights, |(rounds, _)| (3..=6).contains(&rounds)));
        let attacks: Vec<bool> = runs.iter().flat_map(|run| run.attacks.clone()).collect();
        let hits = percent(&attacks, |hit| hit);

        println!(
            "{classes:?}: paid {paid}%, beat him {beaten}%, {length:.1} fights in a won run, fled {fled}%, \
             3 to 6 rounds {brisk}% ({brisk_if_fought}% of those not fled), hits {hits}%"
        );
        assert!(!fates.contains(&Fate::GaveUp));
        assert!((35..=70).contains(&(paid + beaten)) && brisk_if_fought > 50 && hits > 50);
    }
}
