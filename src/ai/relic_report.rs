//! What each relic is worth, and who does the killing, from runs on the same seeds.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use serde::Serialize;

use super::{
    delve::Policy,
    simulation::{Simulation, Stalled},
};
use crate::{
    content::{Change, Id, Look, effects::Property},
    present::killer,
    state::{DelveEvent, Detail, Ending, Event, Fate, GameState, Improvement, RoomContents, Ware},
};

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) games: u64,
    /// With no relic granted.
    pub(crate) wins: u64,
    pub(crate) relics: Vec<RelicRow>,
    pub(crate) deaths: Vec<DeathRow>,
}

#[derive(Serialize)]
pub(crate) struct RelicRow {
    pub(crate) id: Id,
    /// As a reward or on the stairs, in the runs with none granted.
    pub(crate) offered: u64,
    pub(crate) picked: u64,
    /// With this one granted at the start.
    pub(crate) wins: u64,
}

#[derive(Serialize)]
pub(crate) struct DeathRow {
    /// A monster's id, or else what it was.
    pub(crate) killer: String,
    pub(crate) is_boss: bool,
    /// In all the runs.
    pub(crate) deaths: u64,
}

#[derive(Default)]
struct Counts {
    offered: BTreeMap<Id, u64>,
    picked: BTreeMap<Id, u64>,
    deaths: BTreeMap<(String, bool), u64>,
}

impl Report {
    /// Plays `batch` once as it is, and once more for each relic.
    pub(crate) fn of(batch: &Simulation, policy: Policy) -> Result<Self, Stalled> {
        let counts = Mutex::new(Counts::default());
        let counts = || counts.lock().unwrap_or_else(PoisonError::into_inner);
        let plain = batch.watched_delves(policy, |events, state| {
            counts().note_offers(events);
            counts().note_death(state);
        })?;
        let mut relics = Vec::new();
        for id in batch.rules.catalog.prizes().map(|def| def.id) {
            let mut rules = (**batch.rules).clone();
            rules.change(Change::HeroTrait(id));
            let granted = Simulation { rules: &Arc::new(rules), ..*batch };
            let wins = granted.watched_delves(policy, |_, state| counts().note_death(state))?.wins;
            let Counts { offered, picked, .. } = &*counts();
            let [offered, picked] = [offered, picked].map(|all| all.get(&id).copied().unwrap_or(0));
            relics.push(RelicRow { id, offered, picked, wins });
        }
        let row = |((killer, is_boss), deaths)| DeathRow { killer, is_boss, deaths };
        let mut deaths: Vec<DeathRow> = counts().deaths.clone().into_iter().map(row).collect();
        deaths.sort_by_key(|row| std::cmp::Reverse(row.deaths));
        Ok(Self { games: plain.games, wins: plain.wins, relics, deaths })
    }
}

impl Counts {
    fn note_offers(&mut self, events: &[Event]) {
        let has = |is_meant: fn(&DelveEvent) -> bool| {
            events.iter().any(|event| matches!(event, Event::Delve(it) if is_meant(it)))
        };
        // Both lists are reported again as they shrink, so only their first sight counts.
        let is_first =
            has(|it| matches!(it, DelveEvent::FightEnded { .. } | DelveEvent::FloorEntered { .. }));
        let relic = |ware: &Ware| if let Ware::Relic(id) = *ware { Some(id) } else { None };
        for event in events {
            let (counts, ids): (_, Vec<Id>) = match event {
                Event::Detail(Detail::Room {
                    contents: RoomContents::Spoils { wares, .. },
                    ..
                }) if is_first => (&mut self.offered, wares.iter().filter_map(relic).collect()),
                Event::Detail(Detail::Promotions(all)) if is_first => {
                    (&mut self.offered, all.iter().flat_map(|it| it.perks.clone()).collect())
                }
                Event::Delve(
                    DelveEvent::Claimed { ware: Ware::Relic(id), .. }
                    | DelveEvent::Improved { by: Improvement::Descent { perk: id, .. }, .. },
                ) => (&mut self.picked, vec![*id]),
                _ => continue,
            };
            ids.into_iter().for_each(|id| *counts.entry(id).or_default() += 1);
        }
    }

    fn note_death(&mut self, state: &GameState) {
        if !matches!(state.ending, Some(Ending::Delve(ending)) if ending.fate == Fate::Died) {
            return;
        }
        let source = state.last_harm.and_then(|(_, source)| state.actor(source?));
        let key = match source.map(|it| (*it.look, it.has(Property::Boss))) {
            Some((Look::Kind(kind), is_boss)) => (kind.to_string(), is_boss),
            _ => (killer(state), false),
        };
        *self.deaths.entry(key).or_default() += 1;
    }
}
