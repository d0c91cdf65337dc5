//! All that is chosen before a game begins.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::game_id::MeetingId;
use crate::{
    content::{Difficulty, Hero, HeroClass, Player, Rival, Terms},
    rules::{Scenario, Seed, Setup, seed_with_text},
    state::{
        ActorId, Ending, Event,
        validation::{ValidationError, Validator, require},
    },
};

/// A game to play, or to play again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NewGame {
    #[serde(deserialize_with = "Setup::deserialize_recorded")]
    pub(crate) setup: Setup,
    #[serde(flatten, with = "seed_with_text")]
    pub(crate) seed: Seed,
    /// Who decides for each duellist.
    pub(crate) players: [Player; 2],
    /// The day whose daily delve this is.
    pub(crate) daily: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) shared: Option<Share>,
}

/// This computer's part in a game between two. None of it is secret.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Share {
    pub(crate) meeting: MeetingId,
    pub(crate) own: ActorId,
}

impl NewGame {
    /// One that is played at this computer alone, and is no daily delve.
    pub(crate) fn new(setup: Setup, seed: Seed, players: [Player; 2]) -> Self {
        Self { setup, seed, players, daily: None, shared: None }
    }

    /// The same set-up once more. It no longer counts as a daily delve.
    pub(crate) fn again(&self, seed: Seed) -> Self {
        let mut again = Self::new(self.setup.clone(), seed, self.players);
        let difficulty = self.setup.terms().map(|terms| terms.difficulty).unwrap_or_default();
        again.setup.set_terms(Terms { difficulty, ..Terms::default() });
        again
    }

    /// The same after this `ending`, which a Tourney counts towards its running score.
    pub(crate) fn rematch(&self, seed: Seed, ending: Ending) -> Self {
        let mut again = self.again(seed);
        if let Ending::Won { winner, .. } = ending {
            again.setup.count_win(winner.seat());
        }
        again
    }

    /// A delve's terms, unless they tell how far a host on another computer had come.
    pub(crate) fn own_terms(&self) -> Option<&Terms> {
        self.setup.terms().filter(|_| self.shared.is_none_or(|share| share.own == ActorId::FIRST))
    }

    /// Whom it is played against, on the ladder.
    pub(crate) fn rival(&self) -> Option<&'static Rival> {
        let Scenario::Tourney { terms, .. } = self.setup.scenario() else { return None };
        Rival::find(terms.rival?)
    }

    /// The first part of its title.
    pub(crate) fn mode(&self) -> String {
        mode(&self.setup, self.daily)
    }

    /// Such as `Quick duel: Ada and Bo`.
    pub(crate) fn title(&self) -> String {
        title(&self.setup, self.daily)
    }

    /// The title, with the computer's part in it: `Quick duel: Ada and Bo (novice computer)`.
    pub(crate) fn billing(&self) -> String {
        if !matches!(self.setup.scenario(), Scenario::Duel { .. } | Scenario::Tourney { .. })
            || self.rival().is_some()
        {
            return self.title();
        }
        let name = |seat: usize| match self.setup.scenario() {
            Scenario::Tourney { fighters, .. } => {
                format!("{} the {}", fighters[seat].0.name(), fighters[seat].1)
            }
            _ => self.setup.heroes()[seat].name().to_string(),
        };
        let [first, second] = [0, 1].map(|seat| match self.players[seat] {
            Player::Human => name(seat),
            player => format!("{} ({player} computer)", name(seat)),
        });
        format!("{}: {first} and {second}", self.mode())
    }

    /// The replica after `events` from a file, if they are sound and are those of this game.
    pub(super) fn check_events(&self, events: &[Event]) -> Result<Validator, ValidationError> {
        let replica = Validator::after(events)?;
        let is_this_game = self.setup.is_played_in(&replica.state());
        require(is_this_game, "its events are those of another game").map(|()| replica)
    }

    /// Whether `actor` is played at this computer, and so is one of its own heroes.
    pub(super) fn is_own(&self, actor: ActorId) -> bool {
        self.shared.is_none_or(|share| share.own == actor)
    }
}

fn mode(setup: &Setup, daily: Option<NaiveDate>) -> String {
    match setup.scenario() {
        Scenario::Duel { pace, .. } => pace.to_string(),
        Scenario::Dungeon { .. } => "Dungeon".to_owned(),
        Scenario::Delve { .. } => {
            daily.map_or("Delve".to_owned(), |day| format!("Daily delve {day}"))
        }
        Scenario::Tourney { terms, .. } if terms.rival.is_some() => "Ladder".to_owned(),
        Scenario::Tourney { .. } => "Tourney".to_owned(),
    }
}

pub(super) fn title(setup: &Setup, daily: Option<NaiveDate>) -> String {
    let member = |(hero, class): &(Hero, HeroClass)| format!("{} the {class}", hero.name());
    let cast = match setup.scenario() {
        Scenario::Duel { heroes: [first, second], .. }
        | Scenario::Tourney { fighters: [(first, _), (second, _)], .. } => {
            format!("{} and {}", first.name(), second.name())
        }
        Scenario::Dungeon { class, size, .. } => format!("{class}, {size}"),
        Scenario::Delve { party, terms } => {
            let party: Vec<String> = party.iter().map(member).collect();
            let level = Some(terms.difficulty).filter(|&level| level != Difficulty::STANDARD);
            let level = level.map(|level| format!(", difficulty {level}")).unwrap_or_default();
            format!("{}{level}", party.join(" and "))
        }
    };
    format!("{}: {cast}", mode(setup, daily))
}
