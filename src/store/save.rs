//! The file of an unfinished game: its set-up, the rules' snapshot and the events so far.

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};

use super::{
    envelope::{self, Kind},
    error::Defect,
    game_id::GameId,
    new_game::NewGame,
    untrusted,
};
use crate::{
    narration::count,
    rules::{Event, Snapshot, flaw::require},
    view::{MapView, Mode, View},
};

/// An unfinished game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SaveSummary {
    pub(crate) id: GameId,
    pub(crate) title: String,
    pub(crate) progress: String,
    pub(crate) played: DateTime<Local>,
}

/// An unfinished game that has passed every check.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) game: NewGame,
    pub(crate) snapshot: Snapshot,
    pub(crate) events: Vec<Event>,
    pub(super) id: GameId,
    pub(super) stamp: Stamp,
}

/// Tells one version of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stamp {
    length: usize,
    checksum: u32,
}

impl Stamp {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), checksum: crc32fast::hash(bytes) }
    }
}

/// A save's body, short of its events.
#[derive(Serialize)]
pub(super) struct State {
    pub(super) game: NewGame,
    pub(super) played: DateTime<Local>,
    pub(super) progress: String,
    pub(super) snapshot: Snapshot,
}

/// What a list needs of the body. The rest is skipped unparsed.
#[derive(Deserialize)]
struct Cover {
    game: NewGame,
    #[serde(deserialize_with = "untrusted::time")]
    played: DateTime<Local>,
    #[serde(deserialize_with = "untrusted::line")]
    progress: String,
}

/// What play needs of the body.
#[derive(Deserialize)]
struct Contents {
    game: NewGame,
    #[serde(deserialize_with = "untrusted::snapshot")]
    snapshot: Snapshot,
    #[serde(deserialize_with = "untrusted::events")]
    events: Vec<Event>,
}

impl SaveSummary {
    pub(super) fn decode(id: &GameId, bytes: &[u8]) -> Result<Self, Defect> {
        let Cover { game, played, progress } = envelope::unseal(Kind::Save, bytes)?;
        Ok(Self { id: id.clone(), title: game.title(), progress, played })
    }
}

impl SavedGame {
    pub(super) fn decode(id: &GameId, bytes: &[u8]) -> Result<Self, Defect> {
        let Contents { game, snapshot, events } = envelope::unseal(Kind::Save, bytes)?;
        snapshot.check()?;
        let view = game.checked_view(&events)?;
        require(view.ending.is_none(), "the game is already over")?;
        require(view.outline() == snapshot.outline(), "its events and its state disagree")?;
        Ok(Self { game, snapshot, events, id: id.clone(), stamp: Stamp::of(bytes) })
    }
}

/// How far a game has come, in a few words.
pub(super) fn progress(view: &View) -> String {
    let hp: Vec<String> = view.heroes().map(|hero| hero.sheet.hp().to_string()).collect();
    let (gold, map) = (view.purse.gold, view.map.as_ref());
    match view.mode {
        Some(Mode::Dungeon { goal }) => {
            let rooms = count(map.map_or(0, MapView::rooms_entered), "room");
            format!("{gold} of {goal} gp, {} HP, {rooms}", hp.concat())
        }
        Some(Mode::Delve { .. }) => {
            let depth = map.map_or(0, |map| map.depth.0);
            format!("Depth {depth}, {gold} gp, {} HP", hp.join(" and "))
        }
        Some(Mode::Duel(_)) | None => {
            let round = view.fight.as_ref().map_or(0, |fight| fight.round.0);
            format!("Round {round}, {} HP", hp.join(" to "))
        }
    }
}
