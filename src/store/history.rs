//! One small file for each finished game. None ever changes, so none needs a lock.

use std::path::PathBuf;

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};

use super::{
    Store,
    envelope::{self, Kind},
    error::{ReadError, WriteError},
    folder::{Folder, HISTORY, JSON},
    game_id::GameId,
    new_game::NewGame,
    recency::sort_newest_first,
    replay::Replay,
    untrusted,
};
use crate::{
    content::Gold,
    present::epilogue,
    state::{Ending, Event, GameWorld},
};

/// A finished game, as the history lists it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) game: NewGame,
    pub(crate) ending: Ending,
    /// The title of its end screen.
    #[serde(deserialize_with = "untrusted::line")]
    pub(crate) result: String,
    #[serde(deserialize_with = "untrusted::time")]
    pub(crate) finished: DateTime<Local>,
    /// The gold in hand at the end.
    pub(crate) gold: Gold,
    /// The rooms entered for the first time.
    pub(crate) rooms: usize,
    /// Follows from the record's own file name, so the data folder can move.
    #[serde(skip)]
    pub(crate) replay: PathBuf,
}

impl Record {
    /// The record of `replay`, which lies at `path`, if it has an ending.
    pub(super) fn of(replay: &Replay, path: PathBuf) -> Option<Self> {
        let replica = GameWorld::after(&replay.events);
        let state = replica.state();
        let ending = state.ending?;
        let is_new_room = |event: &&Event| matches!(event, Event::RoomEntered { first: true, .. });
        Some(Self {
            game: replay.game.clone(),
            ending,
            result: epilogue(ending, &state).title,
            finished: replay.finished,
            gold: state.purse.gold,
            rooms: replay.events.iter().filter(is_new_room).count(),
            replay: path,
        })
    }

    pub(super) fn write(&self, folder: &Folder, id: &GameId) -> Result<(), WriteError> {
        folder.disk.write(&folder.record(id), &envelope::seal(Kind::Record, self)?)
    }
}

impl Store {
    /// The finished games, newest first. This reads every record.
    pub(crate) fn history(&self) -> Vec<Record> {
        self.catch_up();
        let ids = self.folder.ids(HISTORY, JSON);
        let mut records: Vec<Record> = ids.iter().filter_map(|id| read(&self.folder, id)).collect();
        sort_newest_first(&mut records, |record| (record.finished, record.replay.clone()));
        records
    }
}

fn read(folder: &Folder, id: &GameId) -> Option<Record> {
    let decode = |bytes: &[u8]| -> Result<Record, ReadError> {
        Ok(Record { replay: folder.replay(id), ..envelope::unseal(Kind::Record, bytes)? })
    };
    let read = folder.read(&folder.record(id), &decode);
    read.inspect_err(|error| folder.report(error))
        .map_or_else(|error| error.problem.is_damage().then(|| rebuild(folder, id)).flatten(), Some)
}

/// A record's backup is its replay.
fn rebuild(folder: &Folder, id: &GameId) -> Option<Record> {
    let path = folder.replay(id);
    let record = Record::of(&Replay::read(&path).ok()?, path)?;
    if !folder.record(id).exists() && record.write(folder, id).is_ok() {
        let title = record.game.title();
        folder.notices.tell(format!("The record of \"{title}\" was made again from its replay."));
    }
    Some(record)
}
