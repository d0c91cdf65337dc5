//! What a game starts from.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{
    content::{
        BUILT_IN, Class, DungeonMonster, Hero, HeroClass, Lists, Name, Pace, Terms, Weapon,
        tourney::MatchTerms,
    },
    state::{AttackProfile, GameState, Mode, Size},
};

/// A game that is ready to begin. With a seed, it decides everything but the players' choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Scenario")]
pub struct Setup(Scenario);

/// The choices behind a [`Setup`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Scenario {
    Duel {
        heroes: [Hero; 2],
        pace: Pace,
        #[serde(rename = "ground")]
        venue: Venue,
    },
    Dungeon {
        class: Class,
        size: Size,
        monsters: Arc<[DungeonMonster]>,
    },
    Delve {
        party: Vec<(Hero, HeroClass)>,
        #[serde(default)]
        terms: Terms,
    },
    Tourney {
        fighters: [(Hero, HeroClass); 2],
        terms: MatchTerms,
    },
}

/// Where a duel is fought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Venue {
    /// The open 25 × 25 grid.
    #[default]
    Arena,
    /// One of Delve's boards, generated from the seed.
    Delve,
}

impl Venue {
    /// The weapons that are allowed there.
    pub(crate) fn weapons(self, lists: &Lists) -> Vec<Weapon> {
        match self {
            Self::Arena => lists.weapons.clone(),
            Self::Delve => lists.delve_weapons(),
        }
    }
}

/// Why a game cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// Two heroes share a name.
    #[error("two heroes cannot share a name")]
    SameName,
    /// The duel could never end.
    #[error("neither fighter can ever hit the other")]
    Stalemate,
    /// The list of monsters is empty.
    #[error("a dungeon needs at least one kind of monster")]
    NoMonsters,
    /// The party is too small or too large.
    #[error("a party has one or two heroes")]
    PartySize,
}

impl Setup {
    /// A duel in the arena.
    pub fn duel(first: Hero, second: Hero, pace: Pace) -> Result<Self, SetupError> {
        Scenario::Duel { heroes: [first, second], pace, venue: Venue::Arena }.try_into()
    }

    /// A dungeon with the four standard monsters.
    pub fn dungeon(class: Class, size: Size) -> Self {
        Self(Scenario::Dungeon { class, size, monsters: BUILT_IN.monsters.as_slice().into() })
    }

    pub(crate) fn delve(party: Vec<(Hero, HeroClass)>, terms: Terms) -> Result<Self, SetupError> {
        Scenario::Delve { party, terms }.try_into()
    }

    pub(crate) fn tourney(
        fighters: [(Hero, HeroClass); 2],
        terms: MatchTerms,
    ) -> Result<Self, SetupError> {
        Scenario::Tourney { fighters, terms }.try_into()
    }

    /// Counts a won match towards the running score of a Tourney.
    pub(crate) fn count_win(&mut self, seat: usize) {
        if let Scenario::Tourney { terms, .. } = &mut self.0 {
            terms.series[seat] = terms.series[seat].saturating_add(1);
        }
    }

    /// Only a delve has any.
    pub(crate) fn terms(&self) -> Option<&Terms> {
        if let Scenario::Delve { terms, .. } = &self.0 { Some(terms) } else { None }
    }

    pub(crate) fn set_terms(&mut self, new: Terms) {
        if let Scenario::Delve { terms, .. } = &mut self.0 {
            *terms = new;
        }
    }

    /// Reads the set-up of a game that has begun, perhaps under other rules than today's.
    pub(crate) fn deserialize_recorded<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Self, D::Error> {
        let scenario = Scenario::deserialize(from)?;
        // Heroes whose names differ only by invisible characters could once meet.
        scenario.check_shape(Name::is_spelled).map_err(D::Error::custom)?;
        Ok(Self(scenario))
    }

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.0
    }

    /// The created heroes who take part, in the order of their actor ids.
    pub(crate) fn heroes(&self) -> Vec<&Hero> {
        match &self.0 {
            Scenario::Duel { heroes, .. } => heroes.iter().collect(),
            Scenario::Dungeon { .. } => Vec::new(),
            Scenario::Delve { party, .. } => party.iter().map(|(hero, _)| hero).collect(),
            Scenario::Tourney { fighters, .. } => fighters.iter().map(|(hero, _)| hero).collect(),
        }
    }

    /// Whether `state`, which anyone may have made up, could be one of this game.
    pub(crate) fn is_played_in(&self, state: &GameState) -> bool {
        let has_its_heroes = || {
            let names = state.heroes().map(|hero| hero.name);
            names.eq(self.heroes().into_iter().map(Hero::name))
        };
        match (&self.0, state.mode) {
            (Scenario::Duel { pace, .. }, Some(Mode::Duel(played))) => {
                *pace == played && has_its_heroes()
            }
            (Scenario::Dungeon { size, .. }, Some(Mode::Dungeon { .. })) => {
                state.map.is_some_and(|map| map.rooms.size() == *size)
            }
            (Scenario::Delve { .. }, Some(Mode::Delve)) => has_its_heroes(),
            (Scenario::Tourney { terms, .. }, Some(Mode::Tourney)) => {
                state.tourney.as_ref().is_some_and(|game| game.terms == *terms) && has_its_heroes()
            }
            _ => false,
        }
    }
}

/// How `attacker` attacks `target` in a duel.
pub(crate) fn duel_profile(attacker: &Hero, target: &Hero, pace: Pace) -> AttackProfile {
    AttackProfile::plain(
        attacker.stats(),
        attacker.weapon().arms(),
        pace.rules().armor(target.stats()),
    )
}

impl Scenario {
    /// What must hold whatever the rules' numbers are.
    fn check_shape(&self, is_same: fn(&Name, &str) -> bool) -> Result<(), SetupError> {
        let share_a_name =
            |first: &Hero, second: &Hero| is_same(first.name(), second.name().as_str());
        match self {
            Self::Duel { heroes: [first, second], .. }
            | Self::Tourney { fighters: [(first, _), (second, _)], .. }
                if share_a_name(first, second) =>
            {
                Err(SetupError::SameName)
            }
            Self::Dungeon { monsters, .. } if monsters.is_empty() => Err(SetupError::NoMonsters),
            Self::Duel { .. } | Self::Dungeon { .. } | Self::Tourney { .. } => Ok(()),
            Self::Delve { party, .. } => match party.as_slice() {
                [(first, _), (second, _)] if share_a_name(first, second) => {
                    Err(SetupError::SameName)
                }
                [_] | [_, _] => Ok(()),
                _ => Err(SetupError::PartySize),
            },
        }
    }
}

impl TryFrom<Scenario> for Setup {
    type Error = SetupError;

    fn try_from(scenario: Scenario) -> Result<Self, SetupError> {
        scenario.check_shape(Name::is)?;
        if let Scenario::Duel { heroes: [first, second], pace, .. } = &scenario {
            let can_hit =
                |attacker, target| duel_profile(attacker, target, *pace).hit_chance() > 0.0;
            if !can_hit(first, second) && !can_hit(second, first) {
                return Err(SetupError::Stalemate);
            }
        }
        Ok(Self(scenario))
    }
}
