//! Who has beaten whom, and how far each hero has climbed the ladder. Both follow from the history, so
//! they need no file of their own, and two copies of the game lose neither.

use std::collections::BTreeMap;

use super::{SavedHero, Store, history::Record};
use crate::{
    content::{Hero, Name, Player, Rival},
    state::{ActorId, Ending},
};

/// One hero's results against one foe in one mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HeadToHead {
    pub(crate) foe: String,
    pub(crate) mode: String,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
}

/// The history, under the names that its heroes have now.
pub(crate) struct Standings {
    records: Vec<Record>,
    roster: Vec<SavedHero>,
}

impl Store {
    pub(crate) fn standings(&self) -> Standings {
        Standings { records: self.history(), roster: self.heroes() }
    }
}

impl Standings {
    /// The duels and matches of the hero with this name, by foe and then by mode.
    pub(crate) fn head_to_head(&self, hero: &Name) -> Vec<HeadToHead> {
        let mut results: BTreeMap<(String, String), [u32; 2]> = BTreeMap::new();
        for record in &self.records {
            let names = self.names_in(record);
            if let Ending::Won { winner, .. } = record.ending
                && let Some(seat) = names.iter().position(|&each| each == hero)
                && record.game.is_own([ActorId::FIRST, ActorId::SECOND][seat])
                && let Some(foe) = names.get(usize::from(seat == 0))
            {
                let tally = results.entry((foe.to_string(), record.game.mode())).or_default();
                tally[usize::from(winner.seat() != seat)] += 1;
            }
        }
        let row =
            |((foe, mode), [wins, losses]): (_, [u32; 2])| HeadToHead { foe, mode, wins, losses };
        results.into_iter().map(row).collect()
    }

    /// How many rivals the hero with this name has beaten in person, from the bottom up.
    pub(crate) fn rungs_climbed(&self, hero: &Name) -> usize {
        let has_beaten = |rival: &&Rival| {
            self.records.iter().any(|record @ Record { game, ending, .. }| {
                matches!(ending, Ending::Won { winner: ActorId::FIRST, .. })
                    && game.rival().is_some_and(|it| it.id == rival.id)
                    && game.players == [Player::Human, rival.player]
                    && self.names_in(record).first() == Some(&hero)
            })
        };
        Rival::all().iter().take_while(has_beaten).count()
    }

    /// A game belongs to whoever was the next to give its hero's name up. Failing that, it is the name's
    /// present bearer's, or else that of a hero who was renamed while the game went on.
    fn names_in<'a>(&'a self, record: &'a Record) -> Vec<&'a Name> {
        let name_now = |hero: &'a Hero| {
            let renamings = self.roster.iter().flat_map(|saved| {
                let its = saved.former_names.iter().filter(|former| former.name == *hero.name());
                its.map(|former| (former.until, saved.hero.name()))
            });
            let (later, earlier): (Vec<_>, Vec<_>) =
                renamings.partition(|&(until, _)| until >= record.finished);
            let is_borne = self.roster.iter().any(|saved| saved.hero.name() == hero.name());
            let last = earlier.into_iter().max_by_key(|&(until, _)| until).filter(|_| !is_borne);
            let bearer = later.into_iter().min_by_key(|&(until, _)| until).or(last);
            bearer.map_or(hero.name(), |(_, name)| name)
        };
        record.game.setup.heroes().into_iter().map(name_now).collect()
    }
}
