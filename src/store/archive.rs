//! What follows a game's end: its replay, its record, wins and losses, feats, and the end of its save.
//!
//! These are several files, and a crash can fall between any two. So a game ends with one atomic
//! write, of its replay under a temporary name beside the save. All else follows from that file in
//! steps that are safe to repeat, and it is removed last. Whoever finds one finishes the job.

use std::{path::PathBuf, sync::Arc};

use super::{
    career::{Career, CareerFile},
    disk,
    error::{ReadError, WriteError},
    folder::{Folder, SAVES},
    game_id::GameId,
    history::Record,
    replay::Replay,
    roster::{HeroList, Roster},
    writer::WriteJob,
};
use crate::{
    present::Achievements,
    state::{ActorId, Ending, GameWorld},
};

const ENDED: &str = ".ended";

/// A game that has ended, and is not yet put away.
pub(super) struct Ended {
    pub(super) save: GameId,
    /// Differs from the save's id, because a copy of a save can be played to a second end.
    pub(super) replay: GameId,
}

impl Ended {
    pub(super) fn path(&self, folder: &Folder) -> PathBuf {
        folder.dir().join(SAVES).join(format!("{}.{}{ENDED}", self.save, self.replay))
    }
}

/// The games that are waiting to be put away.
pub(super) fn waiting(folder: &Folder) -> Vec<Ended> {
    let stems = disk::stems(&folder.dir().join(SAVES), ENDED);
    let ids = stems.iter().filter_map(|stem| stem.rsplit_once('.'));
    ids.map(|(save, replay)| Ended { save: GameId::found(save), replay: GameId::found(replay) })
        .collect()
}

/// Puts away every game that has ended, and counts its result.
pub(super) struct Archiver {
    pub(super) roster: Arc<Roster>,
    pub(super) career: Arc<CareerFile>,
}

impl Archiver {
    fn archive(&self, folder: &Folder, ended: &Ended) -> Result<(), WriteError> {
        let (path, replay_path) = (ended.path(folder), folder.replay(&ended.replay));
        let decode = |bytes: &[u8]| {
            let replay = Replay::decode(bytes)?;
            let record = Record::of(&replay, replay_path.clone());
            let record = record.ok_or_else(|| ReadError::damaged("it has no ending"))?;
            let earned =
                Achievements::of(&replay.events, &GameWorld::after(&replay.events).state());
            Ok((record, Career::of(&earned), bytes.to_vec()))
        };
        // If this is damaged, the save is still there and the last move can be played again.
        let Some((record, earned, bytes)) = folder.read_or_report(&path, &decode) else {
            return Ok(());
        };

        folder.disk.write(&replay_path, &bytes)?;
        record.write(folder, &ended.replay)?;
        folder.remove(&folder.lock()?, &folder.save(&ended.save))?;
        if !record.game.setup.heroes().is_empty() {
            self.roster.update(folder, |list| count_once(list, folder, &ended.replay, &record))?;
        }
        self.career.add(folder, &earned)?;
        folder.disk.remove(&path)
    }
}

impl WriteJob for Archiver {
    fn attempt(&self, folder: &Folder) -> Result<(), WriteError> {
        // One that fails does not hold up the others.
        let results: Vec<_> =
            waiting(folder).iter().map(|game| self.archive(folder, game)).collect();
        results.into_iter().collect()
    }
}

/// The heroes file names the games it has counted for as long as they are waiting, in the same
/// write as the count itself.
fn count_once(list: &mut HeroList, folder: &Folder, id: &GameId, record: &Record) {
    let waiting: Vec<String> = waiting(folder).iter().map(|game| game.replay.to_string()).collect();
    list.counted.retain(|counted| waiting.contains(counted));
    if !waiting.contains(&id.to_string()) || !list.counted.insert(id.to_string()) {
        return;
    }
    for (hero, actor) in
        record.game.setup.heroes().into_iter().zip([ActorId::FIRST, ActorId::SECOND])
    {
        let won = match record.ending {
            Ending::Won { winner, .. } => winner == actor,
            ending => ending.is_victory(),
        };
        if record.game.is_own(actor) {
            list.count(hero, won);
        }
    }
}
