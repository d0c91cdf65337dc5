//! The rivals of Tourney's ladder, as `assets/data/tourney/ladder.toml` holds them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Hero, HeroClass, HeroLook, Id, Name, Percent, Player, Stats, Weapon};

static LADDER: LazyLock<Ladder> = LazyLock::new(|| {
    let read = toml::from_str(include_str!("../../assets/data/tourney/ladder.toml"));
    read.unwrap_or_else(|error| panic!("assets/data/tourney/ladder.toml: {error}"))
});

#[derive(Deserialize)]
struct Ladder {
    rivals: Vec<Rival>,
}

/// One rung.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rival {
    pub(crate) id: Id,
    pub(crate) name: Name,
    /// Its style, in a sentence.
    pub(crate) text: String,
    look: HeroLook,
    stats: Stats,
    weapon: String,
    pub(crate) class: HeroClass,
    pub(crate) player: Player,
    /// The share of its turns that it plays as a brawler would.
    #[serde(default)]
    pub(crate) lapses: Percent,
    /// The ability that it overrates.
    pub(crate) favours: Option<Id>,
    #[serde(default)]
    pub(crate) relics: Vec<Id>,
    pub(crate) home: Id,
    /// What it says as the match begins, and as it wins or loses a bout.
    pub(crate) greets: String,
    wins: String,
    loses: String,
}

impl Rival {
    /// From the bottom.
    pub(crate) fn all() -> &'static [Self] {
        &LADDER.rivals
    }

    pub(crate) fn find(id: Id) -> Option<&'static Self> {
        Self::all().iter().find(|rival| rival.id == id)
    }

    /// From 1.
    pub(crate) fn rung(&self) -> usize {
        1 + Self::all().iter().take_while(|other| other.id != self.id).count()
    }

    /// What it says after a bout.
    pub(crate) fn after(&self, has_won: bool) -> &str {
        if has_won { &self.wins } else { &self.loses }
    }

    pub(crate) fn hero(&self) -> Hero {
        let weapons = Weapon::tactical();
        let weapon = Weapon::named(&weapons, &self.weapon).expect("a test reads every rival");
        let hero = Hero::new(self.name.as_str(), self.stats, weapon.clone());
        hero.expect("a test reads every rival").with_look(self.look)
    }
}
