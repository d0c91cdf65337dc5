//! What it takes to meet a friend again. These files alone hold keys and invitations, and they lie in
//! a folder of their own that only the player can read.

use std::{collections::BTreeMap, path::PathBuf, sync::Mutex};

use chrono::{DateTime, Local};
use serde::{Deserialize, Serialize};

use super::{
    Store,
    envelope::{self, Kind},
    error::{LoadError, WriteError},
    folder::{Folder, JSON, MEETINGS},
    game_id::{GameId, MeetingId},
    notices::hold,
    untrusted,
    writer::WriteJob,
};
use crate::{
    content::{Hero, HeroClass},
    net::{Bind, Invitation, Key, PeerId, Post},
};

/// What a player brings to a game with a friend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) hero: Hero,
    /// A duel has no use for it.
    pub(crate) class: HeroClass,
    /// Whether its player has yet to unlock that class in Delve.
    pub(crate) is_locked: bool,
}

/// The body of a file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Meeting {
    Hosted(Box<Hosted>),
    Joined(Box<Joined>),
}

/// A host's. The game itself is an ordinary save, and later a replay.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hosted {
    pub(crate) key: Key,
    pub(crate) post: Post,
    pub(crate) guest: PeerId,
}

/// A guest's, which is all that it saves: the host tells it the game again.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Joined {
    pub(crate) key: Key,
    pub(crate) invitation: Invitation,
    pub(crate) bind: Bind,
    pub(crate) entrant: Entrant,
    /// As the host calls it, once it has begun.
    pub(crate) game: Option<MeetingId>,
    /// How many of its events are in the log.
    pub(crate) logged: usize,
    #[serde(deserialize_with = "untrusted::line")]
    pub(super) title: String,
    #[serde(deserialize_with = "untrusted::line")]
    pub(super) progress: String,
    #[serde(deserialize_with = "untrusted::time")]
    pub(super) began: DateTime<Local>,
    #[serde(deserialize_with = "untrusted::time")]
    pub(super) played: DateTime<Local>,
}

impl Joined {
    /// Before any game.
    pub(crate) fn new(key: Key, invitation: Invitation, bind: Bind, entrant: Entrant) -> Self {
        let (title, progress) = ("A friend's game".to_owned(), "About to begin".to_owned());
        let (began, played) = (Local::now(), Local::now());
        Self {
            key,
            invitation,
            bind,
            entrant,
            game: None,
            logged: 0,
            title,
            progress,
            began,
            played,
        }
    }
}

/// The changes that are not on the disk yet. Nothing in place of a meeting deletes its file.
#[derive(Default)]
pub(super) struct MeetingFiles(Mutex<BTreeMap<MeetingId, Option<Meeting>>>);

impl Store {
    pub(crate) fn entrant(&self, hero: Hero, class: HeroClass) -> Entrant {
        Entrant { hero, class, is_locked: self.career().lock_on(class).is_some() }
    }

    pub(crate) fn keep_meeting(&self, id: MeetingId, meeting: Meeting) {
        self.change_meeting(id, Some(meeting));
    }

    pub(crate) fn forget_meeting(&self, id: MeetingId) {
        self.change_meeting(id, None);
    }

    fn change_meeting(&self, id: MeetingId, meeting: Option<Meeting>) {
        hold(&self.meetings.0).insert(id, meeting);
        self.writer.schedule(self.meetings.clone());
    }

    /// All that can be read. The player is told of the others.
    pub(crate) fn meetings(&self) -> Vec<(MeetingId, Meeting)> {
        self.writer.finish_new_work();
        let mut ids: Vec<_> = hold(&self.meetings.0).keys().copied().collect();
        ids.extend(self.folder.ids(MEETINGS, JSON).iter().filter_map(MeetingId::named));
        ids.sort_unstable();
        ids.dedup();
        let read =
            |id| Some((id, self.meeting(id).inspect_err(|it| self.folder.report(it)).ok()??));
        ids.into_iter().filter_map(read).collect()
    }

    pub(crate) fn meeting(&self, id: MeetingId) -> Result<Option<Meeting>, LoadError> {
        let (unwritten, path) = (hold(&self.meetings.0).get(&id).cloned(), path(&self.folder, id));
        match unwritten {
            Some(meeting) => Ok(meeting),
            None if !path.exists() => Ok(None),
            None => {
                self.folder.read(&path, &|bytes| envelope::unseal(Kind::Meeting, bytes)).map(Some)
            }
        }
    }
}

pub(super) fn path(folder: &Folder, id: MeetingId) -> PathBuf {
    folder.dir().join(MEETINGS).join(format!("{}{JSON}", GameId::from(id)))
}

impl MeetingFiles {
    pub(super) fn has_unwritten_meeting(&self) -> bool {
        hold(&self.0).values().any(Option::is_some)
    }
}

impl WriteJob for MeetingFiles {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        let seal = |meeting: &Option<Meeting>| {
            meeting.as_ref().map(|meeting| envelope::seal(Kind::Meeting, meeting)).transpose()
        };
        // A copy, so that play is not held up while the disk works.
        let changes = hold(&self.0).clone();
        for (id, meeting) in changes {
            let (path, bytes) = (path(folder, id), seal(&meeting)?);
            if let Some(bytes) = &bytes {
                folder.disk.create_private_folder(&folder.dir().join(MEETINGS))?;
                let staged = folder.disk.stage(&path, bytes)?;
                folder.replace(&folder.lock()?, &path, staged)?;
            } else {
                folder.remove(&folder.lock()?, &path)?;
            }
            let mut unwritten = hold(&self.0);
            if unwritten.get(&id).map(seal).transpose()? == Some(bytes) {
                unwritten.remove(&id);
            }
        }
        Ok(())
    }
}
