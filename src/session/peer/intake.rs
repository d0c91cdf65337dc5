//! A host's events on their way into a guest, checked as those of a shared file are.

use crate::{
    rules::Setup,
    state::{
        Event,
        validation::{Validator, check_playable},
    },
    store::MeetingId,
};

/// Of one game: what a save can hold, and many times what a delve needs.
pub(super) const MOST_EVENTS: usize = 200_000;
pub(super) const MOST_BYTES: usize = 32 << 20;

/// One game, over one connection. Each method gives nothing if the host has sent nonsense.
pub(super) struct Intake {
    pub(super) game: MeetingId,
    pub(super) setup: Setup,
    validator: Validator,
    /// How many events come before the waiting ones.
    settled: usize,
    waiting: Vec<Event>,
    bytes: usize,
}

impl Intake {
    /// For whatever follows the `known` events.
    pub(super) fn after(game: MeetingId, setup: Setup, known: &[Event]) -> Option<Self> {
        let mut validator = Validator::default();
        known.iter().try_for_each(|event| validator.admit(event)).ok()?;
        Some(Self { game, setup, validator, settled: known.len(), waiting: Vec::new(), bytes: 0 })
    }

    /// `bytes` is the size of the message that held them.
    pub(super) fn add(&mut self, events: Vec<Event>, bytes: usize) -> Option<()> {
        self.bytes += bytes;
        let fits = self.bytes <= MOST_BYTES
            && self.settled + self.waiting.len() + events.len() <= MOST_EVENTS;
        fits.then(|| events.iter().try_for_each(|event| self.validator.admit(event)))?.ok()?;
        self.waiting.extend(events);
        Some(())
    }

    /// Hands over the waiting events, if they bring the game to `total` and to a decision or its end.
    pub(super) fn settle(&mut self, total: usize, is_over: bool) -> Option<Vec<Event>> {
        let state = self.validator.state();
        let is_sound = total == self.settled + self.waiting.len()
            && self.validator.check_begun().is_ok()
            && self.setup.is_played_in(&state)
            && is_over == state.ending.is_some()
            && (is_over || check_playable(&state).is_ok());
        self.settled = total;
        is_sound.then(|| std::mem::take(&mut self.waiting))
    }
}
