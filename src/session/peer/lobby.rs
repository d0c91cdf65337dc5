//! Before a game, and between two: the rules in force, both heroes, and who is ready.

use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Difficulty, Hero, HeroClass, HeroLook, Id, Lists, Pace, Terms, Unscored,
        delve::DelveRules,
        tourney::{BestOf, MatchTerms, TourneyRules},
    },
    present::reference,
    rules::{Scenario, Setup, Venue},
    store::Entrant,
};

/// What is played. The dungeon has one hero, and the daily delve is played alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SharedMode {
    Duel { pace: Pace, venue: Venue },
    Tourney { best_of: BestOf, board: Option<Id> },
    Delve { difficulty: Difficulty },
}

impl SharedMode {
    /// Each with its usual options, and the usual one first.
    pub(crate) fn all() -> [Self; 4] {
        let duel = |pace| Self::Duel { pace, venue: Venue::Arena };
        [
            Self::Delve { difficulty: Difficulty::STANDARD },
            Self::Tourney { best_of: BestOf::default(), board: None },
            duel(Pace::Quick),
            duel(Pace::Classic),
        ]
    }

    /// That of `setup`, if two computers can play it, with what its host brought.
    pub(super) fn of(setup: &Setup) -> Option<(Self, (Hero, HeroClass))> {
        match setup.scenario().clone() {
            Scenario::Duel { heroes: [first, _], pace, venue } => {
                Some((Self::Duel { pace, venue }, (first, HeroClass::Warrior)))
            }
            Scenario::Tourney { fighters: [first, _], terms } => {
                Some((Self::Tourney { best_of: terms.best_of, board: terms.board }, first))
            }
            Scenario::Delve { party, terms } if party.len() == 2 => {
                Some((Self::Delve { difficulty: terms.difficulty }, party[0].clone()))
            }
            Scenario::Delve { .. } | Scenario::Dungeon { .. } => None,
        }
    }

    /// Whose weapons it allows.
    pub(crate) fn venue(self) -> Venue {
        match self {
            Self::Duel { venue, .. } => venue,
            Self::Tourney { .. } | Self::Delve { .. } => Venue::Delve,
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Duel { pace, .. } => pace.to_string(),
            Self::Tourney { .. } => "Tourney".to_owned(),
            Self::Delve { .. } => "Delve".to_owned(),
        }
    }

    pub(crate) fn has_classes(self) -> bool {
        !matches!(self, Self::Duel { .. })
    }

    /// The rules in force, in a sentence or two.
    pub(crate) fn terms(self) -> String {
        match self {
            Self::Duel { pace, venue: Venue::Arena } => format!("{pace}, in the arena."),
            Self::Duel { pace, venue: Venue::Delve } => {
                format!("{pace}, on one of Delve's boards.")
            }
            Self::Tourney { best_of, board } => {
                let board = board.and_then(|id| TourneyRules::built_in().board(id));
                let board = board.map_or("the dice choose", |def| def.name.as_str());
                format!("Tourney, {best_of}. First board: {board}.")
            }
            Self::Delve { difficulty } => {
                let rules = reference::rules_of(difficulty, DelveRules::built_in());
                format!("Delve together, on difficulty {difficulty}. {rules}")
            }
        }
    }
}

/// The host keeps it, and the guest has a copy. Pairs have the host's first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    pub(crate) mode: SharedMode,
    pub(crate) entrants: [Option<Entrant>; 2],
    pub(crate) ready: [bool; 2],
    /// Counts the changes, so that nobody is ready for what they have not seen.
    pub(super) revision: u32,
    obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Obstacle {
    HostsWeapon,
    GuestsWeapon,
    Stalemate,
}

impl Lobby {
    pub(super) fn new(mode: SharedMode, host: Entrant) -> Self {
        Self { mode, entrants: [Some(host), None], ready: [false; 2], revision: 0, obstacle: None }
    }

    /// Makes a change, after which both must say again that they are ready. `lists` are the host's.
    pub(super) fn change(&mut self, lists: &Lists, change: impl FnOnce(&mut Self)) {
        change(self);
        (self.ready, self.revision) = ([false; 2], self.revision.wrapping_add(1));
        let weapons = self.mode.venue().weapons(lists);
        let is_illegal = |it: &Entrant| !weapons.contains(it.hero.weapon());
        self.obstacle = match &self.entrants {
            [Some(host), _] if is_illegal(host) => Some(Obstacle::HostsWeapon),
            [_, Some(guest)] if is_illegal(guest) => Some(Obstacle::GuestsWeapon),
            [Some(_), Some(_)] if self.setup([0; 2]).is_none() => Some(Obstacle::Stalemate),
            _ => None,
        };
    }

    /// Why these heroes cannot play this, as part of a sentence.
    pub(crate) fn obstacle(&self) -> Option<String> {
        let seat = match self.obstacle? {
            Obstacle::Stalemate => {
                return Some("neither fighter could ever hit the other".to_owned());
            }
            Obstacle::HostsWeapon => 0,
            Obstacle::GuestsWeapon => 1,
        };
        let hero = &self.entrants[seat].as_ref()?.hero;
        let (name, weapon) = (hero.name(), hero.weapon().name());
        Some(format!("{name}'s {weapon} is not among the weapons that this game allows"))
    }

    pub(crate) fn is_playable(&self) -> bool {
        self.obstacle.is_none() && self.entrants.iter().all(Option::is_some)
    }

    /// Whether a locked class keeps a delve from setting a record.
    pub(crate) fn is_unscored(&self) -> bool {
        matches!(self.mode, SharedMode::Delve { .. })
            && self.entrants.iter().flatten().any(|it| it.is_locked)
    }

    /// Whether the next game would be the one that `last` was the set-up of.
    pub(crate) fn repeats(&self, last: &Setup) -> bool {
        let classes = |setup: &Setup| match setup.scenario() {
            Scenario::Tourney { fighters, .. } => fighters.iter().map(|it| it.1).collect(),
            Scenario::Delve { party, .. } => party.iter().map(|it| it.1).collect(),
            Scenario::Duel { .. } | Scenario::Dungeon { .. } => Vec::new(),
        };
        let is_alike =
            |next: Setup| next.heroes() == last.heroes() && classes(&next) == classes(last);
        SharedMode::of(last).is_some_and(|(mode, _)| mode == self.mode)
            && self.setup([0; 2]).is_some_and(is_alike)
    }

    /// The two as they will play: a guest with the name or the look of its host gets another.
    pub(crate) fn cast(&self) -> [Option<(Hero, HeroClass)>; 2] {
        let [host, mut guest] = self.entrants.clone().map(|it| it.map(|it| (it.hero, it.class)));
        if let (Some((host, _)), Some((guest, _))) = (&host, &mut guest) {
            let look = HeroLook::least_worn([host.look()]);
            let look = if guest.look() == host.look() { look } else { guest.look() };
            *guest = guest.clone().told_from(host.name()).with_look(look);
        }
        [host, guest]
    }

    /// `series` is the running score of a Tourney.
    pub(super) fn setup(&self, series: [u16; 2]) -> Option<Setup> {
        let [Some(host), Some(guest)] = self.cast() else { return None };
        match self.mode {
            SharedMode::Duel { pace, venue } => {
                Scenario::Duel { heroes: [host.0, guest.0], pace, venue }.try_into()
            }
            SharedMode::Tourney { best_of, board } => {
                Setup::tourney([host, guest], MatchTerms { best_of, board, rival: None, series })
            }
            SharedMode::Delve { difficulty } => {
                let unscored = self.is_unscored().then_some(Unscored::LockedClass);
                Setup::delve(vec![host, guest], Terms { difficulty, unscored, ..Terms::default() })
            }
        }
        .ok()
    }
}
