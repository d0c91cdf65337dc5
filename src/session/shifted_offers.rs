//! A pick names an offer by its place, and a friend's pick can change what lies there.

use std::time::{Duration, Instant};

use super::Session;
use crate::{
    rules::{Action, DelveAction},
    state::{DelveEvent, Event, Improvement, RoomContents},
};

/// For so long after the friend has taken an offer, a pick was most likely meant for the list as it was.
const SECOND_LOOK: Duration = Duration::from_millis(1500);
pub(crate) const OFFERS_SHIFTED: &str =
    "Your friend was quicker, and things have changed. Choose again.";

/// The friend's last pick.
pub(super) struct Shift {
    at: Instant,
    /// How many of the first offers have kept their places.
    kept: usize,
}

impl Session {
    /// Whether `action`, if made at `time`, was most likely meant for another offer than it now names.
    pub(crate) fn is_stale_pick(&self, action: Action, time: Instant) -> bool {
        let Action::Delve(DelveAction::Claim(place) | DelveAction::Take(place)) = action else {
            return false;
        };
        let is_recent = |shift: &&Shift| time.saturating_duration_since(shift.at) < SECOND_LOOK;
        let shift = self.company.as_ref().and_then(|company| company.shift.as_ref());
        shift.filter(is_recent).is_some_and(|shift| place >= shift.kept)
    }

    /// What the room holds, if the friend is about to take from it in `events`.
    pub(super) fn offers_before(&self, events: &[Event]) -> Option<RoomContents> {
        let own = self.own_hero()?;
        let is_friends_pick = |event: &Event| match event {
            Event::Delve(DelveEvent::Claimed { actor, .. }) => *actor != own,
            Event::Delve(DelveEvent::Improved { sheet, by: Improvement::Weapon }) => {
                sheet.id != own
            }
            _ => false,
        };
        events.iter().any(is_friends_pick).then(|| self.room().cloned())?
    }

    pub(super) fn note_shift(&mut self, before: &RoomContents) {
        use RoomContents::{Rack, Spoils};
        let kept = match (before, self.room()) {
            (Spoils { wares: old, .. }, Some(Spoils { wares: new, .. })) => alike(old, new),
            (Rack(old), Some(Rack(new))) => alike(old, new),
            _ => return,
        };
        if let Some(company) = &mut self.company {
            company.shift = Some(Shift { at: Instant::now(), kept });
        }
    }

    fn room(&self) -> Option<&RoomContents> {
        self.state().map.and_then(|map| map.contents(map.here))
    }
}

fn alike<T: PartialEq>(old: &[T], new: &[T]) -> usize {
    old.iter().zip(new).take_while(|(old, new)| old == new).count()
}
