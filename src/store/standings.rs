//! Who has beaten whom, and how far each hero has climbed the ladder. Both follow from the history, so
//! they need no file of their own, and two copies of the game lose neither.

use std::collections::BTreeMap;

use super::history::Record;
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

/// The duels and matches of the hero with this name, by foe and then by mode.
pub(crate) fn head_to_head(records: &[Record], hero: &Name) -> Vec<HeadToHead> {
    let mut results: BTreeMap<(String, String), [u32; 2]> = BTreeMap::new();
    for record in records {
        let heroes: Vec<&Hero> = record.game.heroes();
        if let Ending::Won { winner, .. } = record.ending
            && let Some(seat) = heroes.iter().position(|each| each.name() == hero)
            && let Some(&foe) = heroes.get(usize::from(seat == 0))
        {
            let tally = results.entry((foe.name().to_string(), record.game.mode())).or_default();
            tally[usize::from(winner.seat() != seat)] += 1;
        }
    }
    let row = |((foe, mode), [wins, losses]): (_, [u32; 2])| HeadToHead { foe, mode, wins, losses };
    results.into_iter().map(row).collect()
}

/// How many rivals the hero with this name has beaten in person, from the bottom up.
pub(crate) fn rungs_climbed(records: &[Record], hero: &Name) -> usize {
    let has_beaten = |rival: &&Rival| {
        records.iter().any(|Record { game, ending, .. }| {
            matches!(ending, Ending::Won { winner: ActorId::FIRST, .. })
                && game.rival().is_some_and(|it| it.id == rival.id)
                && game.players == [Player::Human, rival.player]
                && game.heroes().first().is_some_and(|own| own.name() == hero)
        })
    };
    Rival::all().iter().take_while(has_beaten).count()
}
