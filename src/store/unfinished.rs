//! The games that can be continued: those in files, and those that a failing disk has left in memory.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, Mutex, Weak},
};

use super::{
    Store, archive,
    autosave::{Autosave, Unsaved},
    error::{LoadError, ReadError, WriteError},
    folder::{JSON, JSON_BACKUP, SAVES},
    game_id::{GameId, MeetingId},
    history::Record,
    meeting::{self, Hosted, Joined, Meeting},
    notices::hold,
    recency::sort_newest_first,
    replay::Replay,
    save::{SaveSummary, SavedGame},
};

/// Something to continue.
#[derive(Clone)]
pub(crate) enum Unfinished {
    Alone(SavedGame),
    Hosted(MeetingId, Hosted, SavedGame),
    /// A hosted game that ended while its guest was away, with where its replay lies.
    Undelivered(MeetingId, Hosted, Replay, PathBuf),
    Joined(MeetingId, Joined),
}

/// The games that a recorder or the writer still holds.
pub(super) type OpenGames = Mutex<Vec<Weak<Autosave>>>;

impl Store {
    /// The games that can be continued, the one played last first. This reads every save.
    pub(crate) fn unfinished(&self) -> Vec<SaveSummary> {
        self.catch_up();
        let folder = &self.folder;
        let mut ids: BTreeSet<GameId> = self.in_memory().iter().map(|game| game.id()).collect();
        ids.extend([JSON, JSON_BACKUP].into_iter().flat_map(|end| folder.ids(SAVES, end)));
        for ended in archive::waiting(folder) {
            ids.remove(&ended.save);
        }
        let summary = |id| {
            let summary = self.read_save(id, SaveSummary::decode);
            summary.inspect_err(|error| folder.report(error)).ok()
        };
        let mut summaries: Vec<SaveSummary> = ids.iter().filter_map(summary).collect();
        self.add_meetings(&mut summaries);
        sort_newest_first(&mut summaries, |summary| (summary.played, folder.save(&summary.id)));
        summaries
    }

    /// Marks the saves that a friend has a seat in, and adds the meetings that have no save.
    fn add_meetings(&self, summaries: &mut Vec<SaveSummary>) {
        for (id, meeting) in self.meetings() {
            let (title, progress, played) = match meeting {
                Meeting::Joined(it) => {
                    (it.title, format!("{}, as a guest", it.progress), it.played)
                }
                _ if let Some(save) =
                    summaries.iter_mut().find(|save| save.meeting == Some(id)) =>
                {
                    save.progress += ", as the host";
                    continue;
                }
                _ if let Some(record) = self.record_of(id) => {
                    let progress = "Over, but your friend has yet to see the end".to_owned();
                    (record.game.title(), progress, record.finished)
                }
                Meeting::Hosted(_) => continue,
            };
            summaries.push(SaveSummary {
                id: id.into(),
                title,
                progress,
                played,
                meeting: Some(id),
            });
        }
    }

    fn record_of(&self, id: MeetingId) -> Option<Record> {
        self.history()
            .into_iter()
            .find(|it| it.game.shared.is_some_and(|share| share.meeting == id))
    }

    /// Anything that [`unfinished`](Self::unfinished) lists.
    pub(crate) fn reopen(&self, id: &GameId) -> Result<Unfinished, LoadError> {
        if let Some(id) = MeetingId::named(id) {
            return match self.meeting(id)? {
                Some(Meeting::Joined(joined)) => Ok(Unfinished::Joined(id, *joined)),
                Some(Meeting::Hosted(hosted))
                    if let Some(Record { replay, .. }) = self.record_of(id) =>
                {
                    Ok(Unfinished::Undelivered(id, *hosted, Replay::read(&replay)?, replay))
                }
                _ => Err(ReadError::Missing.of(&meeting::path(&self.folder, id))),
            };
        }
        let saved = self.load(id)?;
        let Some(id) = saved.game.shared.map(|share| share.meeting) else {
            return Ok(Unfinished::Alone(saved));
        };
        Ok(match self.meeting(id)? {
            Some(Meeting::Hosted(hosted)) => Unfinished::Hosted(id, *hosted, saved),
            _ => Unfinished::Alone(saved),
        })
    }

    pub(crate) fn load(&self, id: &GameId) -> Result<SavedGame, LoadError> {
        self.catch_up();
        *hold(&self.loading) = Some(id.clone());
        let loaded = self.read_save(id, SavedGame::decode);
        *hold(&self.loading) = None;
        loaded
    }

    /// Deletes an unfinished game for good.
    pub(crate) fn discard(&self, id: &GameId) -> Result<(), WriteError> {
        let hosted = || self.read_save(id, SaveSummary::decode).ok()?.meeting;
        MeetingId::named(id).or_else(hosted).into_iter().for_each(|it| self.forget_meeting(it));
        for game in self.in_memory().iter().filter(|game| game.id() == *id) {
            game.discard();
            hold(&self.open_games).retain(|other| other.as_ptr() != Arc::as_ptr(game));
        }
        let path = self.folder.save(id);
        let removed = self.folder.lock().and_then(|lock| self.folder.remove(&lock, &path));
        // A game that never reached a failing disk is gone already.
        removed.or_else(|error| if path.exists() { Err(error) } else { Ok(()) })
    }

    /// Starts saving a new game, or one that goes on from `saved`.
    pub(super) fn start_autosave(&self, saved: Option<&SavedGame>) -> Arc<Autosave> {
        let autosave = Arc::new(Autosave::new(self.archiver.clone(), saved));
        let mut games = hold(&self.open_games);
        games.retain(|game| game.strong_count() > 0);
        games.push(Arc::downgrade(&autosave));
        autosave
    }

    /// Has a game written again if its file, or the whole folder, has been deleted meanwhile.
    pub(super) fn replace_if_missing(&self, game: &Arc<Autosave>) {
        if game.notice_missing_file(&self.folder) {
            self.writer.schedule(game.clone());
        }
    }

    pub(super) fn in_memory(&self) -> Vec<Arc<Autosave>> {
        hold(&self.open_games).iter().filter_map(Weak::upgrade).collect()
    }

    fn read_save<T>(
        &self,
        id: &GameId,
        decode: fn(&GameId, &[u8]) -> Result<T, ReadError>,
    ) -> Result<T, LoadError> {
        let (path, games) = (self.folder.save(id), self.in_memory());
        match games.iter().filter(|game| game.id() == *id).find_map(|game| game.unsaved()) {
            Some(Unsaved::Progress(bytes)) => {
                decode(id, &bytes).map_err(|problem| problem.of(&path))
            }
            Some(Unsaved::Ending) => Err(ReadError::Missing.of(&path)),
            None => self.folder.read(&path, &|bytes| decode(id, bytes)),
        }
    }
}
