//! Many real games, played through the rule systems on every core.

use std::{
    ops::Add,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::ecs::world::World;

use super::{
    Computer, Player,
    delve::{Policy, play_run},
};
use crate::rules::{
    Action, ActorId, Command, Crawl, Direction, Ending, Event, Referee, Refusal, Seed, Setup,
    Situation, headless,
};

/// How many games a thread takes at a time.
const BATCH: u64 = 16;
/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z_95: f64 = 1.959_964;

/// A simulated game that could not be played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Stalled {
    #[error("a computer player's command was refused: {0}")]
    Refused(#[from] Refusal),
    #[error("a computer player found nothing to do")]
    Undecided,
}

/// The results of some games. Whole numbers add up the same in any order, and so on any threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) games: u64,
    /// By the first fighter, or the hero.
    pub(crate) wins: u64,
    /// Rounds fought, or rooms entered.
    length: u64,
}

impl Totals {
    /// The result of one game.
    fn game(won: bool, length: u64) -> Self {
        Self { games: 1, wins: won.into(), length }
    }

    /// The same games from the other side.
    pub(crate) fn reversed(self) -> Self {
        Self { wins: self.games - self.wins, ..self }
    }

    pub(crate) fn win_rate(self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    /// The mean of the rounds fought, or of the rooms entered.
    pub(crate) fn mean_length(self) -> f64 {
        self.length as f64 / self.games as f64
    }

    /// Wilson's 95% confidence interval for the win rate, which holds up near 0 and 1 too.
    pub(crate) fn interval(self) -> [f64; 2] {
        let (games, rate, z2) = (self.games as f64, self.win_rate(), Z_95 * Z_95);
        let middle = (self.wins as f64 + z2 / 2.0) / (games + z2);
        let margin = Z_95 * (games * rate * (1.0 - rate) + z2 / 4.0).sqrt() / (games + z2);
        [(middle - margin).clamp(0.0, rate), (middle + margin).clamp(rate, 1.0)]
    }
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            length: self.length + other.length,
        }
    }
}

/// What the simulated hero of the classic dungeon does about a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    Fight,
    Run,
}

/// A number of games from one set-up. Each has a seed of its own, which follows from `seed`.
pub(crate) struct Simulation<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) seed: Seed,
    pub(crate) games: u64,
    /// Is told how many more games are done, from any thread.
    pub(crate) progress: &'a (dyn Fn(u64) + Sync),
}

impl Simulation<'_> {
    /// Duels between two computer players.
    pub(crate) fn duels(&self, players: [Player; 2]) -> Result<Totals, Stalled> {
        let mut computer = Computer::new(self.seed);
        self.run(move |world, seed| {
            computer.reseed(seed);
            play_duel(world, self.setup, seed, players, &mut computer)
        })
    }

    /// Classic dungeons, whose hero enters a new room each turn.
    pub(crate) fn dungeons(&self, habit: Habit) -> Result<Totals, Stalled> {
        self.run(|world, seed| play_dungeon(world, self.setup, seed, habit))
    }

    /// Whole delves.
    pub(crate) fn delves(&self, policy: Policy) -> Result<Totals, Stalled> {
        self.run(|world, seed| {
            let ending = play_run(world, self.setup, seed, policy);
            Ok(Totals::game(ending.fate.is_victory(), ending.tally.rooms.into()))
        })
    }

    /// Plays every game. Each thread has one world, and its own copy of `play`, for all its games.
    fn run(
        &self,
        play: impl FnMut(&mut World, Seed) -> Result<Totals, Stalled> + Clone + Sync,
    ) -> Result<Totals, Stalled> {
        let taken = AtomicU64::new(0);
        let shares = rayon::broadcast(|_| -> Result<Totals, Stalled> {
            let (mut world, mut play, mut totals) = (headless(), play.clone(), Totals::default());
            loop {
                let first = taken.fetch_add(BATCH, Ordering::Relaxed);
                if first >= self.games {
                    return Ok(totals);
                }
                let count = BATCH.min(self.games - first);
                for game in first..first + count {
                    totals = totals + play(&mut world, self.seed.branch(game))?;
                }
                (self.progress)(count);
            }
        });
        shares.into_iter().try_fold(Totals::default(), |sum, share| Ok(sum + share?))
    }
}

fn play_duel(
    world: &mut World,
    setup: &Setup,
    seed: Seed,
    [first, second]: [Player; 2],
    computer: &mut Computer,
) -> Result<Totals, Stalled> {
    let (mut events, mut rounds) = (world.begin(setup, seed), 0);
    while let Situation::Fight(field) = world.situation() {
        rounds = field.round.0;
        let is_first = field.active().is_some_and(|active| active.id == ActorId::FIRST);
        let command = computer.decide(if is_first { first } else { second }, field);
        events = world.submit(command.ok_or(Stalled::Undecided)?)?;
    }
    let won = matches!(ending(&events)?, Ending::Won { winner: ActorId::FIRST, .. });
    Ok(Totals::game(won, rounds.into()))
}

fn play_dungeon(
    world: &mut World,
    setup: &Setup,
    seed: Seed,
    habit: Habit,
) -> Result<Totals, Stalled> {
    let (mut events, mut rooms) = (world.begin(setup, seed), 0);
    while let &Situation::Crawl(crawl) = world.situation() {
        let action = match (crawl.monster, habit) {
            (Some(monster), Habit::Fight) => Action::Attack(monster),
            (Some(_), Habit::Run) => Action::Run,
            (None, _) => {
                rooms += 1;
                Action::Go(onward(crawl))
            }
        };
        events = world.submit(Command::new(crawl.hero, action))?;
    }
    Ok(Totals::game(ending(&events)?.is_victory(), rooms))
}

/// The door to a new room, for a hero who goes along each row and back along the next.
fn onward(Crawl { room, size, .. }: Crawl) -> Direction {
    let along = if room.y % 2 == 0 { Direction::Right } else { Direction::Left };
    if size.contains(room.step(along)) { along } else { Direction::Down }
}

fn ending(last_events: &[Event]) -> Result<Ending, Stalled> {
    match last_events.last() {
        Some(&Event::Ended { ending }) => Ok(ending),
        _ => Err(Stalled::Undecided),
    }
}
