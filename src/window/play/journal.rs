//! What the window keeps of the events shown, beside the state that they lead to.

use crate::{
    present::{FeedEntry, sentence},
    state::{ActorId, Cell, Event, GameState},
};

/// One sentence of the log.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) struct LogLine {
    /// Its event's place among those shown.
    pub(in crate::window) event: usize,
    pub(in crate::window) text: String,
    /// The same in short, if it is news enough for the feed.
    pub(in crate::window) entry: Option<FeedEntry>,
}

/// A weapon that was knocked to the floor. The rules give it no place, so the window does.
#[derive(Clone, Copy, Debug, PartialEq)]
struct DroppedWeapon {
    event: usize,
    owner: ActorId,
    at: Cell,
}

#[derive(Default)]
pub(in crate::window) struct Journal {
    pub(in crate::window) log: Vec<LogLine>,
    dropped: Vec<DroppedWeapon>,
}

impl Journal {
    /// Notes the event at `index`, given the state just `before` it.
    pub(super) fn note(&mut self, index: usize, event: &Event, before: &GameState) {
        let entry = FeedEntry::of(event, before);
        self.log.extend(sentence(event, before).map(|text| LogLine { event: index, text, entry }));
        if let Event::DisarmTried { attacker, target, turns: Some(_), .. } = *event
            && let Some(at) = landing(attacker, target, before)
        {
            self.dropped.push(DroppedWeapon { event: index, owner: target, at });
        }
    }

    /// Forgets all but the first so many `events`.
    pub(super) fn truncate(&mut self, events: usize) {
        self.log.truncate(self.log.partition_point(|line| line.event < events));
        self.dropped.truncate(self.dropped.partition_point(|weapon| weapon.event < events));
    }

    /// The feed from the newest entry back, each with its event's place. The steps of a walk are one.
    pub(in crate::window) fn feed(&self) -> impl Iterator<Item = (usize, FeedEntry)> {
        let lines = self.log.iter().rev();
        let mut entries =
            lines.filter_map(|line| Some((line.event, line.entry.as_ref()?))).peekable();
        std::iter::from_fn(move || {
            let (event, entry) = entries.next()?;
            let mut entry = entry.clone();
            while let Some(joined) =
                entries.peek().and_then(|(_, earlier)| entry.joined_to(earlier))
            {
                entry = joined;
                entries.next();
            }
            Some((event, entry))
        })
    }

    /// Where the weapon that `owner` lost last came to lie.
    pub(in crate::window) fn dropped_weapon(&self, owner: ActorId) -> Option<Cell> {
        self.dropped.iter().rev().find(|weapon| weapon.owner == owner).map(|weapon| weapon.at)
    }
}

/// The free cell beside `target` that is most nearly behind it.
fn landing(attacker: ActorId, target: ActorId, state: &GameState) -> Option<Cell> {
    let fight = state.fight_view()?;
    let (from, at) = (fight.fighter(attacker)?.at, fight.fighter(target)?.at);
    let behind = at.step(from.towards(at)?);
    let beside = fight.board.size().cells().filter(|&cell| cell.touches(at) && fight.is_free(cell));
    Some(beside.min_by_key(|cell| cell.crow_distance(behind)).unwrap_or(at))
}
