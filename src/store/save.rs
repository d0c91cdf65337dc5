//! The file of an unfinished game: its set-up, the host's secrets and the events so far.

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};

use super::{
    envelope::{self, Kind},
    error::ReadError,
    format1,
    game_id::{GameId, MeetingId},
    new_game::NewGame,
    untrusted,
};
use crate::{
    present::{count, tourney::tally},
    rules::Secrets,
    state::{Event, GameState, Map, Mode},
};

/// An unfinished game, as a list shows it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SaveSummary {
    pub(crate) id: GameId,
    pub(crate) title: String,
    pub(crate) progress: String,
    pub(crate) played: DateTime<Local>,
    pub(super) meeting: Option<MeetingId>,
}

/// An unfinished game that has passed every check.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) game: NewGame,
    pub(crate) secrets: Secrets,
    pub(crate) events: Vec<Event>,
    pub(super) progress: String,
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
pub(super) struct Snapshot {
    pub(super) game: NewGame,
    pub(super) played: DateTime<Local>,
    pub(super) progress: String,
    pub(super) secrets: Secrets,
}

/// What a list needs of the body. The rest is skipped unparsed.
#[derive(Deserialize)]
struct SaveHeader {
    game: NewGame,
    #[serde(deserialize_with = "untrusted::time")]
    played: DateTime<Local>,
    #[serde(deserialize_with = "untrusted::line")]
    progress: String,
}

/// What play needs of the body.
#[derive(Deserialize)]
struct SaveContents {
    #[serde(deserialize_with = "untrusted::secrets")]
    secrets: Secrets,
    #[serde(deserialize_with = "untrusted::events")]
    events: Vec<Event>,
}

impl SaveSummary {
    pub(super) fn decode(id: &GameId, bytes: &[u8]) -> Result<Self, ReadError> {
        let SaveHeader { game, played, progress } = envelope::unseal(Kind::Save, bytes)?;
        Ok(Self {
            id: id.clone(),
            title: game.title(),
            progress,
            played,
            meeting: game.shared.map(|it| it.meeting),
        })
    }
}

impl SavedGame {
    pub(super) fn decode(id: &GameId, bytes: &[u8]) -> Result<Self, ReadError> {
        let (version, body) = envelope::open(Kind::Save, bytes)?;
        let SaveHeader { game, progress, .. } = serde_json::from_str(body)?;
        let (secrets, events) = match version {
            1 => format1::save(body)?,
            _ => serde_json::from_str(body)
                .map(|SaveContents { secrets, events }| (secrets, events))?,
        };
        secrets.check(&game.check_events(&events)?.state())?;
        Ok(Self { game, secrets, events, progress, id: id.clone(), stamp: Stamp::of(bytes) })
    }
}

/// How far a game has come, in a few words.
pub(super) fn progress(state: &GameState) -> String {
    let hp: Vec<String> = state.heroes().map(|hero| hero.hp().to_string()).collect();
    let (gold, map) = (state.purse.gold, state.map);
    match state.mode {
        Some(Mode::Dungeon { goal }) => {
            let rooms = count(map.map_or(0, Map::rooms_entered), "room");
            format!("{gold} of {goal} gp, {} HP, {rooms}", hp.concat())
        }
        Some(Mode::Delve) => {
            let depth = map.map_or(0, |map| map.depth.0);
            format!("Depth {depth}, {gold} gp, {} HP", hp.join(" and "))
        }
        _ if let Some(game) = &state.tourney => {
            format!("Bout {}, {}, {} HP", game.boards.len(), tally(game.score()), hp.join(" to "))
        }
        Some(Mode::Duel(_) | Mode::Tourney) | None => {
            let round = state.fight.map_or(0, |fight| fight.round.0);
            format!("Round {round}, {} HP", hp.join(" to "))
        }
    }
}
