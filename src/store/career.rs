//! What a player has earned, met and tried in Delve. It only ever grows, so two copies of the game
//! merge theirs into the file and neither loses any, and to write the same twice does no harm.

use std::{collections::BTreeSet, sync::Mutex};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    Store,
    envelope::{self, Kind},
    error::{ReadError, WriteError},
    folder::Folder,
    new_game::NewGame,
    notices::hold,
    writer::WriteJob,
};
use crate::{
    content::{Difficulty, FeatDef, HeroClass, Id, Terms, Unscored, delve::DelveRules},
    present::{Achievements, met_in},
    rules::Scenario,
    state::{Event, GameState},
};

/// The body of the progress file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Career {
    feats: BTreeSet<Id>,
    /// Entries of the codex.
    met: BTreeSet<Id>,
    won: BTreeSet<Difficulty>,
    /// The days whose daily delve has had its scored try.
    dailies: BTreeSet<NaiveDate>,
}

impl Career {
    pub(super) fn of(Achievements { feats, won }: &Achievements) -> Self {
        Self {
            feats: feats.iter().map(|def| def.id).collect(),
            won: won.iter().copied().collect(),
            ..Self::default()
        }
    }

    fn absorb(&mut self, other: &Self) {
        self.feats.extend(&other.feats);
        self.met.extend(&other.met);
        self.won.extend(&other.won);
        self.dailies.extend(&other.dailies);
    }

    /// Whether it has earned this feat, or met this entry.
    pub(crate) fn knows(&self, id: Id) -> bool {
        self.feats.contains(&id) || self.met.contains(&id)
    }

    /// The hardest difficulty that is open.
    pub(crate) fn opened(&self) -> Difficulty {
        let next = self.won.last().map(|&won| won.harder().unwrap_or(won));
        next.unwrap_or_default().max(Difficulty::STANDARD)
    }

    /// The feat that `class` still waits for.
    pub(crate) fn lock_on(&self, class: HeroClass) -> Option<&'static FeatDef> {
        self.unearned().find(|def| def.class == Some(class))
    }

    pub(crate) fn has_tried(&self, day: NaiveDate) -> bool {
        self.dailies.contains(&day)
    }

    fn unearned(&self) -> impl Iterator<Item = &'static FeatDef> {
        DelveRules::built_in().catalog.feats.iter().filter(|def| !self.feats.contains(&def.id))
    }

    /// `terms` with how far this player has come.
    pub(super) fn noted_in(&self, terms: Terms) -> Terms {
        let feats = DelveRules::built_in().catalog.feats.iter().map(|def| def.id);
        let earned = feats.filter(|id| self.feats.contains(id)).collect();
        Terms { earned, opened: self.opened(), ..terms }
    }

    /// `game` with what this player has unlocked, and with whether it counts.
    fn admit(&self, mut game: NewGame) -> NewGame {
        let Scenario::Delve { party, terms } = game.setup.scenario().clone() else { return game };
        // Each of two friends has unlocked classes of their own, and their lobby has weighed both.
        let is_locked = match game.shared {
            Some(_) => terms.unscored == Some(Unscored::LockedClass),
            None => party.iter().any(|&(_, class)| self.lock_on(class).is_some()),
        };
        let unscored = match game.daily {
            Some(day) => terms.unscored.or(self.has_tried(day).then_some(Unscored::DailyTried)),
            None if is_locked => Some(Unscored::LockedClass),
            None => (terms.difficulty > self.opened()).then_some(Unscored::LockedDifficulty),
        };
        let locked = self.unearned().filter(|_| game.daily.is_none()).flat_map(|def| &def.relics);
        let locked = locked.copied().collect();
        game.setup.set_terms(self.noted_in(Terms { locked, unscored, ..terms }));
        game
    }
}

/// What the file does not hold yet.
#[derive(Default)]
pub(super) struct CareerFile(Mutex<Career>);

impl Store {
    /// With what another copy of the game has added.
    pub(crate) fn career(&self) -> Career {
        self.catch_up();
        let unwritten = hold(&self.career.0);
        let mut career =
            self.folder.read_or_report(&self.folder.career(), &decode).unwrap_or_default();
        career.absorb(&unwritten);
        career
    }

    /// Settles the terms of a delve that is about to begin. A daily's one try is used up by that.
    pub(crate) fn admit(&self, game: NewGame) -> NewGame {
        if game.setup.terms().is_none() {
            return game;
        }
        let game = self.career().admit(game);
        let counts = game.setup.terms().is_some_and(|terms| terms.unscored.is_none());
        if let Some(day) = game.daily.filter(|_| counts) {
            self.add_to_career(&Career { dailies: [day].into(), ..Career::default() });
        }
        game
    }

    /// Opens the entries of the codex that `events` show, but for those `noted` in this game already.
    pub(super) fn note_met(&self, events: &[Event], state: &GameState, noted: &mut BTreeSet<Id>) {
        let met = events.iter().filter(|_| state.is_delve()).flat_map(met_in);
        let met: BTreeSet<Id> = met.filter(|&id| noted.insert(id)).collect();
        if !met.is_empty() {
            self.add_to_career(&Career { met, ..Career::default() });
        }
    }

    fn add_to_career(&self, more: &Career) {
        hold(&self.career.0).absorb(more);
        self.writer.schedule(self.career.clone());
    }
}

impl CareerFile {
    /// What has only been met is not worth keeping a player from leaving.
    pub(super) fn has_unwritten_feat(&self) -> bool {
        let unwritten = hold(&self.0);
        !unwritten.feats.is_empty() || !unwritten.won.is_empty()
    }

    /// Writes `more`, and whatever else is waiting.
    pub(super) fn add(&self, folder: &Folder, more: &Career) -> Result<(), WriteError> {
        hold(&self.0).absorb(more);
        self.attempt(folder)
    }
}

impl WriteJob for CareerFile {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        // A copy, so that play is not held up while the disk works.
        let (written, path) = (hold(&self.0).clone(), folder.career());
        if written == Career::default() {
            return Ok(());
        }
        let lock = folder.lock()?;
        let Some(before) = folder.read_to_replace(&lock, &path, "Feats", &decode)? else {
            return Ok(());
        };
        let mut career = before.clone();
        career.absorb(&written);
        if career != before {
            let staged = folder.disk.stage(&path, &envelope::seal(Kind::Progress, &career)?)?;
            folder.replace(&lock, &path, staged)?;
        }
        let mut unwritten = hold(&self.0);
        if *unwritten == written {
            *unwritten = Career::default();
        }
        Ok(())
    }
}

fn decode(bytes: &[u8]) -> Result<Career, ReadError> {
    envelope::unseal(Kind::Progress, bytes)
}
