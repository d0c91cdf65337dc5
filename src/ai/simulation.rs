//! Many real games, played through the rule systems on every core.

use std::{
    collections::BTreeMap,
    ops::Add,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{
    Computer,
    delve::{Delver, Policy},
};
use crate::{
    content::{Player, delve::DelveRules, keywords},
    rules::{Action, Command, Crawl, Host, Refusal, Seed, Setup, Situation},
    state::{ActorId, Blow, DelveEnding, DelveEvent, Direction, Ending, Event, GameState},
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
    #[error("a computer player was still at it after {MOST_COMMANDS} commands")]
    Endless,
}

/// Ten times as many as a long delve takes.
pub(super) const MOST_COMMANDS: usize = 10_000;

/// How often heroes took each action, by its id.
pub(crate) type ActionCounts = BTreeMap<String, u64>;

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
    pub(super) fn game(won: bool, length: u64) -> Self {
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
pub(crate) enum DungeonPolicy {
    Fight,
    Run,
}

keywords! { DungeonPolicy { Fight: "fight", Run: "run" } error: "expected fight or run" }

/// A number of games from one set-up. Each has a seed of its own, which follows from `seed`.
#[derive(Clone, Copy)]
pub(crate) struct Simulation<'a> {
    pub(crate) setup: &'a Setup,
    /// For delves.
    pub(crate) rules: &'a Arc<DelveRules>,
    pub(crate) seed: Seed,
    pub(crate) games: u64,
    /// Is told how many more games are done, from any thread.
    pub(crate) progress: &'a (dyn Fn(u64) + Sync),
}

impl Simulation<'_> {
    /// Duels between two computer players.
    pub(crate) fn duels(&self, players: [Player; 2]) -> Result<Totals, Stalled> {
        let mut computer = Computer::new(self.seed);
        self.run(move |host, seed| {
            computer.seed = seed;
            play_duel(host, players, &mut computer)
        })
    }

    /// Classic dungeons, whose hero enters a new room each turn.
    pub(crate) fn dungeons(&self, policy: DungeonPolicy) -> Result<Totals, Stalled> {
        self.run(|host, _| play_dungeon(host, policy))
    }

    /// Whole delves, and what the heroes spent their actions on.
    pub(crate) fn delves(&self, policy: Policy) -> Result<(Totals, ActionCounts), Stalled> {
        let all = Mutex::new(ActionCounts::new());
        let totals = self.run(|host, _| {
            let mut actions = Vec::new();
            let ending = play_delve(host, policy, |fighter, events, _| {
                actions.extend(fighter.and_then(|actor| action_among(events, actor)));
            })?;
            let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
            actions.into_iter().for_each(|name| *all.entry(name).or_default() += 1);
            Ok(Totals::game(ending.fate.is_victory(), ending.totals.rooms.into()))
        })?;
        Ok((totals, all.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Whole delves, of which `watch` sees what each command has come to, from any thread.
    pub(super) fn watched_delves(
        &self,
        policy: Policy,
        watch: impl Fn(&[Event], &GameState) + Sync,
    ) -> Result<Totals, Stalled> {
        self.run(|host, _| {
            let ending = play_delve(host, policy, |_, events, state| watch(events, state))?;
            Ok(Totals::game(ending.fate.is_victory(), ending.totals.rooms.into()))
        })
    }

    /// Begins each game and has `play` finish it. A thread keeps one host and one copy of `play`.
    fn run(
        &self,
        play: impl FnMut(&mut Host, Seed) -> Result<Totals, Stalled> + Clone + Sync,
    ) -> Result<Totals, Stalled> {
        let taken = AtomicU64::new(0);
        let shares = rayon::broadcast(|_| -> Result<Totals, Stalled> {
            let (mut host, mut play) = (Host::default(), play.clone());
            let mut totals = Totals::default();
            loop {
                let first = taken.fetch_add(BATCH, Ordering::Relaxed);
                if first >= self.games {
                    return Ok(totals);
                }
                let count = BATCH.min(self.games - first);
                for seed in (first..first + count).map(|game| self.seed.branch(game)) {
                    host.begin_by(self.setup, seed, self.rules);
                    totals = totals + play(&mut host, seed)?;
                }
                (self.progress)(count);
            }
        });
        shares.into_iter().try_fold(Totals::default(), |sum, share| Ok(sum + share?))
    }
}

fn play_duel(host: &mut Host, players: [Player; 2], ai: &mut Computer) -> Result<Totals, Stalled> {
    loop {
        let state = host.state();
        if let Some((ending, fight)) = state.ending.zip(state.fight) {
            let won = matches!(ending, Ending::Won { winner: ActorId::FIRST, .. });
            return Ok(Totals::game(won, fight.round.0.into()));
        }
        let player = players[state.active().ok_or(Stalled::Undecided)?.id.seat()];
        let command = ai.decide(player, &state).ok_or(Stalled::Undecided)?;
        host.submit(command)?;
    }
}

fn play_dungeon(host: &mut Host, policy: DungeonPolicy) -> Result<Totals, Stalled> {
    while let Situation::Crawl(crawl) = Situation::of(&host.state()) {
        let action = match (crawl.monster, policy) {
            (Some(monster), DungeonPolicy::Fight) => Action::Attack(monster),
            (Some(_), DungeonPolicy::Run) => Action::Run,
            (None, _) => Action::Go(onward(crawl)),
        };
        host.submit(Command::new(crawl.hero, action))?;
    }
    let state = host.state();
    let ending = state.ending.ok_or(Stalled::Undecided)?;
    Ok(Totals::game(ending.is_victory(), state.totals.rooms.into()))
}

/// The id of what `actor` spent an action on, by the `events` of its command in a fight.
pub(super) fn action_among(events: &[Event], actor: ActorId) -> Option<String> {
    let mut own = events.iter().take_while(|event| !matches!(event, Event::TurnBegan { .. }));
    own.find_map(|event| match *event {
        Event::Delve(
            DelveEvent::AbilityUsed { ability, .. } | DelveEvent::WoundUp { ability, .. },
        ) => Some(ability.to_string()),
        Event::Attacked { attacker, blow: Blow::Action, .. } if attacker == actor => {
            Some("attack".to_owned())
        }
        Event::DisarmTried { .. } => Some("disarm".to_owned()),
        Event::ElixirDrunk { .. } => Some("drink".to_owned()),
        _ => None,
    })
}

/// `watch` gets whose turn in a fight each command was in, its events, and the state after them.
pub(super) fn play_delve(
    host: &mut Host,
    policy: Policy,
    mut watch: impl FnMut(Option<ActorId>, &[Event], &GameState),
) -> Result<DelveEnding, Stalled> {
    let mut delver = Delver::new(policy);
    for _ in 0..MOST_COMMANDS {
        if let Some(Ending::Delve(ending)) = host.state().ending {
            return Ok(ending);
        }
        let command = delver.decide(&host.state()).ok_or(Stalled::Undecided)?;
        let fighter = host.state().fight.map(|_| command.actor);
        let events = host.submit(command)?;
        watch(fighter, &events, &host.state());
    }
    Err(Stalled::Endless)
}

/// The door to a new room, for a hero who goes along each row and back along the next.
fn onward(Crawl { room, size, .. }: Crawl) -> Direction {
    let along = if room.y % 2 == 0 { Direction::Right } else { Direction::Left };
    if size.contains(room.step(along)) { along } else { Direction::Down }
}
