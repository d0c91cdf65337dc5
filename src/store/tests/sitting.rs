//! What the tests share: a data folder, some games, and a player who records them.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use tempfile::TempDir;

use crate::{
    ai::delve::{Delver, Policy},
    content::{Class, Hero, HeroClass, Pace, Player, Stats, Terms, Weapon, tourney::MatchTerms},
    present::Narrator,
    rules::{Action, Command, Host, Seed, Setup, Situation},
    state::{Direction, Event, GameState, Size},
    store::{LogTarget, NewGame, Recorder, SavedGame, Store},
};

/// A data folder that is deleted afterwards.
pub(super) struct Home(TempDir);

impl Home {
    pub(super) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Each call is like another copy of the game.
    pub(super) fn store(&self) -> Store {
        Store::open(Some(self.0.path().to_owned()))
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Every file, however deep.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        files_in(self.0.path())
    }

    /// The contents of the files whose path within the folder holds `part`.
    pub(super) fn contents(&self, part: &str) -> Vec<Vec<u8>> {
        let name = |path: &Path| path.strip_prefix(&self.0).unwrap().display().to_string();
        let files = self.files().into_iter().filter(|path| name(path).contains(part));
        files.map(|path| fs::read(path).unwrap()).collect()
    }
}

pub(super) fn files_in(dir: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

pub(super) fn fill_disk(store: &Store) {
    store.folder.disk.fail_after(0, ErrorKind::StorageFull);
}

/// Waits for another thread. The limit only keeps a broken test from hanging.
pub(super) fn eventually(holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Asserts that exactly one new notice holds `words`.
#[track_caller]
pub(super) fn assert_told(store: &Store, words: &str) {
    let notices = store.take_notices();
    let count = notices.iter().filter(|notice| notice.contains(words)).count();
    assert_eq!(count, 1, "{words:?} in {notices:?}");
}

pub(super) fn hero(name: &str) -> Hero {
    Hero::new(name, Stats::new(5, 5, 0).unwrap(), Weapon::standard()[1].clone()).unwrap()
}

/// Each saved hero's name, wins and losses.
pub(super) fn roster(store: &Store) -> Vec<String> {
    let heroes = store.heroes().into_iter();
    heroes.map(|saved| format!("{} {}-{}", saved.hero.name(), saved.wins, saved.losses)).collect()
}

pub(super) fn game(setup: Setup, seed: u64) -> NewGame {
    NewGame::new(setup, Seed(seed), [Player::Human; 2])
}

pub(super) fn duel_between(first: &str, second: &str, seed: u64) -> NewGame {
    game(Setup::duel(hero(first), hero(second), Pace::Quick).unwrap(), seed)
}

pub(super) fn duel(seed: u64) -> NewGame {
    duel_between("Ada", "Bo", seed)
}

pub(super) fn dungeon(class: Class, side: u16, seed: u64) -> NewGame {
    game(Setup::dungeon(class, Size::new(side, side).unwrap()), seed)
}

pub(super) fn tourney(seed: u64) -> NewGame {
    let fighters = [(hero("Ada"), HeroClass::Scholar), (hero("Bo"), HeroClass::Caretaker)];
    game(Setup::tourney(fighters, MatchTerms::default()).unwrap(), seed)
}

pub(super) fn delve(classes: &[Class], seed: u64) -> NewGame {
    let party = ["Ada", "Bo"]
        .into_iter()
        .map(hero)
        .zip(classes.iter().map(|&class| class.into()))
        .collect();
    game(Setup::delve(party, Terms::default()).unwrap(), seed)
}

/// The one unfinished game.
pub(super) fn only_save(store: &Store) -> SavedGame {
    let [summary] = &store.unfinished()[..] else { panic!("{:?}", store.unfinished()) };
    store.load(&summary.id).unwrap()
}

/// Makes varied commands in any mode. Some are refused.
pub(super) struct Dabbler {
    rng: Xoshiro256PlusPlus,
    delver: Delver,
}

impl Dabbler {
    pub(super) fn new(seed: Seed) -> Self {
        let policy = Policy::ALL[seed.0 as usize % Policy::ALL.len()];
        Self { rng: Xoshiro256PlusPlus::seed_from_u64(seed.0), delver: Delver::new(policy) }
    }

    pub(super) fn decide(&mut self, state: &GameState) -> Option<Command> {
        let (situation, rng) = (Situation::of(state), &mut self.rng);
        if state.is_delve() && rng.random_ratio(7, 8) {
            return self.delver.decide(state);
        }
        let (step, door) = (*Direction::ALL.choose(rng)?, *Direction::STRAIGHT.choose(rng)?);
        let actions = match &situation {
            Situation::Fight(fight) => {
                let foe = fight.nearest_foe(fight.active()?)?.id;
                let blows = [Action::Fight(foe), Action::Engage(foe), Action::Disarm(foe)];
                [blows, [Action::Step(step), Action::TakeBack, Action::EndTurn]].concat()
            }
            Situation::Crawl(crawl) => match crawl.monster {
                Some(monster) => vec![Action::Attack(monster), Action::Run],
                None => vec![Action::Go(door)],
            },
            Situation::Interval(interval) => {
                interval.offers().into_iter().map(Action::from).collect()
            }
            Situation::Camp(_) | Situation::Over => vec![Action::Go(door)],
        };
        Some(Command::new(situation.decider()?, *actions.choose(rng)?))
    }
}

/// A game that is played and recorded,  as a session does it.
pub(super) struct Sitting {
    pub(super) host: Host,
    pub(super) recorder: Recorder,
    pub(super) events: Vec<Event>,
    narrator: Narrator,
    pub(super) dabbler: Dabbler,
}

impl Sitting {
    pub(super) fn begin(store: &Store, game: NewGame) -> Self {
        Self::begin_logged(store, game, &LogTarget::default())
    }

    pub(super) fn begin_logged(store: &Store, game: NewGame, log: &LogTarget) -> Self {
        let mut host = Host::default();
        let events = host.begin(&game.setup, game.seed);
        let mut sitting = Self::new(host, Recorder::begin(store, game, log), Vec::new());
        sitting.record(events);
        sitting
    }

    pub(super) fn resume(store: &Store, saved: &SavedGame) -> Self {
        let mut host = Host::default();
        host.resume(saved.secrets.clone(), &saved.events);
        Self::new(host, Recorder::resume(store, saved, &LogTarget::default()), saved.events.clone())
    }

    fn new(host: Host, recorder: Recorder, events: Vec<Event>) -> Self {
        let (narrator, dabbler) = (Narrator::after(&events), Dabbler::new(recorder.game().seed));
        Self { host, recorder, events, narrator, dabbler }
    }

    /// Tells whether the command was accepted.
    pub(super) fn send(&mut self, command: Command) -> bool {
        let Ok(events) = self.host.submit(command) else { return false };
        self.record(events);
        true
    }

    fn record(&mut self, events: Vec<Event>) {
        let sentences = self.narrator.tell_all(&events);
        self.recorder.record(&events, &sentences, &self.host.state(), self.host.secrets());
        self.events.extend(events);
    }

    pub(super) fn state(&self) -> GameState<'_> {
        self.narrator.state()
    }

    pub(super) fn act(&mut self, action: Action) {
        let actor = Situation::of(&self.state()).decider().unwrap();
        assert!(self.send(Command::new(actor, action)), "{action:?} was refused");
    }

    /// Plays until `holds`, and tells whether it did so before the game ended.
    pub(super) fn play_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> bool {
        while let Some(command) = self.dabbler.decide(&self.host.state()) {
            if self.send(command) && self.state().ending.is_none() && holds(self) {
                return true;
            }
        }
        false
    }

    pub(super) fn play_one(&mut self) {
        assert!(self.play_until(|_| true));
    }

    pub(super) fn finish(&mut self) {
        self.play_until(|_| false);
    }
}
