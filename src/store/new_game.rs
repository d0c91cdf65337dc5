//! All that is chosen before a game begins.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    content::Hero,
    opponent::Player,
    rules::{Scenario, Seed, Setup},
};

/// A game to play, or to play again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NewGame {
    #[serde(deserialize_with = "Setup::deserialize_recorded")]
    pub(crate) setup: Setup,
    pub(crate) seed: Seed,
    /// Who decides for each duellist.
    pub(crate) players: [Player; 2],
    /// The day whose daily delve this is.
    pub(crate) daily: Option<NaiveDate>,
}

impl NewGame {
    /// Such as `Quick duel: Ada and Bo`.
    pub(crate) fn title(&self) -> String {
        match self.setup.scenario() {
            Scenario::Duel { heroes: [first, second], pace, .. } => {
                format!("{pace}: {} and {}", first.name(), second.name())
            }
            Scenario::Dungeon { class, size, .. } => format!("Dungeon: {class}, {size}"),
            Scenario::Delve { party } => {
                let party: Vec<String> = party
                    .iter()
                    .map(|(hero, class)| format!("{} the {class}", hero.name()))
                    .collect();
                let kind =
                    self.daily.map_or("Delve".to_owned(), |day| format!("Daily delve {day}"));
                format!("{kind}: {}", party.join(" and "))
            }
        }
    }

    /// The created heroes who take part, in the order of their actor ids.
    pub(super) fn heroes(&self) -> Vec<&Hero> {
        match self.setup.scenario() {
            Scenario::Duel { heroes, .. } => heroes.iter().collect(),
            Scenario::Dungeon { .. } => Vec::new(),
            Scenario::Delve { party } => party.iter().map(|(hero, _)| hero).collect(),
        }
    }
}
