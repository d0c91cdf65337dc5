//! What the window keeps of the events shown, beside the state that they lead to.

use crate::{
    present::{FeedEntry, sentence},
    state::{ActorId, Cell, Event, GameState},
};

/// One sentence of the log.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) struct LogLine {
    /// Its event's place among those shown.
    event: usize,
    pub(in crate::window) text: String,
    /// Whether the feed has it too.
    pub(in crate::window) is_news: bool,
}

/// The feed's newest line, as of one event. Each step of a walk takes the place of the one before.
struct FeedLine {
    event: usize,
    entry: FeedEntry,
    /// The place of the line above it.
    above: Option<usize>,
}

/// A weapon that was knocked to the floor. A classic duel gives it no place, so the window does.
#[derive(Clone, Copy, Debug, PartialEq)]
struct DroppedWeapon {
    event: usize,
    owner: ActorId,
    at: Cell,
}

#[derive(Default)]
pub(in crate::window) struct Journal {
    pub(in crate::window) log: Vec<LogLine>,
    feed: Vec<FeedLine>,
    dropped: Vec<DroppedWeapon>,
}

impl Journal {
    /// Notes the event at `index`, given the state just `before` it.
    pub(super) fn note(&mut self, index: usize, event: &Event, before: &GameState) {
        let entry = FeedEntry::of(event, before);
        let is_news = entry.is_some();
        self.log.extend(sentence(event, before).map(|text| LogLine {
            event: index,
            text,
            is_news,
        }));
        if let Some(entry) = entry {
            let walk =
                self.feed.last().and_then(|last| Some((entry.joined_to(&last.entry)?, last.above)));
            let (entry, above) = walk.unwrap_or((entry, self.feed.len().checked_sub(1)));
            self.feed.push(FeedLine { event: index, entry, above });
        }
        if let Event::DisarmTried { attacker, target, turns: Some(_), .. } = *event
            && let Some(at) = landing(attacker, target, before)
        {
            self.dropped.push(DroppedWeapon { event: index, owner: target, at });
        }
    }

    /// Forgets all but the first so many `events`.
    pub(super) fn truncate(&mut self, events: usize) {
        self.log.truncate(self.log.partition_point(|line| line.event < events));
        self.feed.truncate(self.feed.partition_point(|line| line.event < events));
        self.dropped.truncate(self.dropped.partition_point(|weapon| weapon.event < events));
    }

    /// The feed from the newest entry back, each with its event's place.
    pub(in crate::window) fn feed(&self) -> impl Iterator<Item = (usize, &FeedEntry)> {
        let lines = std::iter::successors(self.feed.last(), |line| self.feed.get(line.above?));
        lines.map(|line| (line.event, &line.entry))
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
