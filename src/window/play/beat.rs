//! One event's time on screen.

use bevy::prelude::*;

use crate::{
    present::terrain::lamp_user,
    state::{Cell, DelveEvent, Ending, Event, GameState, Side, TourneyEvent},
};

/// An event while it plays. Figures are posed from this and the state alone, so skipping it is safe.
#[derive(Clone, Debug)]
pub(in crate::window) struct Beat {
    pub(in crate::window) event: Event,
    /// The cell or room that whoever moves in it started from.
    pub(in crate::window) origin: Option<Cell>,
    /// How long it plays at normal speed.
    pub(super) seconds: f32,
    /// The share of that time after which it takes effect in the state.
    pub(super) impact: f32,
    /// Seconds at normal speed.
    pub(super) elapsed: f32,
    pub(super) landed: bool,
}

/// Tells effects and sounds that an event has reached a moment.
#[derive(Message, Clone, Debug)]
pub(in crate::window) struct Cue {
    pub(in crate::window) event: Event,
    pub(in crate::window) moment: Moment,
}

/// A point in a beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::window) enum Moment {
    /// Left out when the event is skipped.
    Began,
    Landed,
}

impl Beat {
    /// When a blow lands, as a share of its beat.
    pub(in crate::window) const BLOW: f32 = 0.5;

    pub(super) fn new(event: Event, state: &GameState, tempo: Tempo) -> Self {
        let origin = match event {
            Event::RoomEntered { .. } => state.map.map(|map| map.here),
            Event::Moved { actor, .. }
            | Event::TookBack { actor, .. }
            | Event::Delve(
                DelveEvent::Shoved { actor, .. }
                | DelveEvent::Washed { actor, .. }
                | DelveEvent::Dashed { actor, .. }
                | DelveEvent::Swapped { actor, .. },
            ) => state.actor(actor).and_then(|actor| actor.position),
            _ => None,
        };
        let (seconds, impact) = timing(&event, state);
        Self { event, origin, seconds: seconds * tempo.0, impact, elapsed: 0.0, landed: false }
    }

    /// From 0 to 1.
    pub(in crate::window) fn progress(&self) -> f32 {
        if self.seconds > 0.0 { (self.elapsed / self.seconds).min(1.0) } else { 1.0 }
    }
}

/// The share of their usual time that beats take. A move with many parts is hurried to fit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tempo(f32);

impl Default for Tempo {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Tempo {
    pub(super) const LONGEST_MOVE: f32 = 0.8;

    /// The tempo for `event`, if this was that of the one before it.
    pub(super) fn at<'a>(
        self,
        event: &'a Event,
        coming: impl Iterator<Item = &'a Event>,
        state: &GameState,
    ) -> Self {
        match event {
            Event::Delve(DelveEvent::AbilityUsed { .. } | DelveEvent::Unleashed { .. }) => {
                let parts = coming.take_while(|next| !ends_a_move(next)).chain([event]);
                let seconds: f32 = parts.map(|part| timing(part, state).0).sum();
                Self((Self::LONGEST_MOVE / seconds).min(1.0))
            }
            _ if ends_a_move(event) => Self::default(),
            _ => self,
        }
    }
}

/// Whether `event` is no part of a move that came before it. A fall has a moment of its own.
fn ends_a_move(event: &Event) -> bool {
    matches!(
        event,
        Event::TurnBegan { .. }
            | Event::Moved { .. }
            | Event::Fell { .. }
            | Event::Delve(
                DelveEvent::WoundUp { .. }
                    | DelveEvent::ActionRegained { .. }
                    | DelveEvent::Became { .. }
            )
    )
}

/// A beat's `seconds` and `impact`.
fn timing(event: &Event, state: &GameState) -> (f32, f32) {
    match event {
        Event::Joined { sheet, .. } if sheet.side == Side::Monsters && state.fight.is_none() => {
            (0.4, 0.0)
        }
        Event::Joined { at: Some(_), .. } if state.fight.is_some() => (0.15, 0.0),
        Event::InitiativeRolled { .. } if state.is_delve() => (0.1, 0.0),
        Event::InitiativeRolled { .. } => (0.55, 0.0),
        Event::InitiativeTied { .. } | Event::OrderSettled { .. } => {
            (if state.is_delve() { 0.3 } else { 0.6 }, 0.0)
        }
        Event::TurnBegan { .. } => (0.1, 0.0),
        Event::Moved { path, .. } => (0.06 + 0.07 * path.len() as f32, 1.0),
        Event::TookBack { .. } | Event::Delve(DelveEvent::Shoved { .. }) => (0.15, 1.0),
        Event::Attacked { .. } if state.is_tactical() => (0.4, Beat::BLOW),
        Event::Attacked { .. } => (0.48, Beat::BLOW),
        Event::Struck { .. } => (0.29, Beat::BLOW),
        Event::DisarmTried { .. } => (0.58, Beat::BLOW),
        Event::DisarmTicked { turns_left, .. } if turns_left.0 == 0 => (0.3, 1.0),
        Event::Fell { .. } | Event::Ran { .. } => (0.4, 1.0),
        Event::RoomEntered { .. } => (0.42, 0.4),
        Event::GoldFound { .. } | Event::ElixirDrunk { .. } => (0.35, 0.4),
        Event::Ended { ending: Ending::Won { .. } } => (3.6, 0.0),
        Event::Ended { .. } => (5.0, 0.0),
        Event::Delve(
            DelveEvent::Bought { .. }
            | DelveEvent::Improved { .. }
            | DelveEvent::FloorEntered { .. },
        ) => (0.3, 0.0),
        Event::Delve(DelveEvent::PlayedDead { .. }) => (0.5, 0.0),
        Event::Delve(DelveEvent::Fled { .. }) => (0.3, 1.0),
        Event::Delve(DelveEvent::FightEnded { .. }) => (0.4, 1.0),
        Event::Delve(DelveEvent::AbilityUsed { actor, .. })
            if state.heroes().any(|hero| hero.id == *actor) =>
        {
            (0.2, 0.7)
        }
        Event::Delve(DelveEvent::AbilityUsed { .. } | DelveEvent::Unleashed { .. }) => (0.4, 0.5),
        Event::Delve(
            DelveEvent::WoundUp { .. } | DelveEvent::PushTried { .. } | DelveEvent::Burst { .. },
        ) => (0.3, 0.3),
        Event::Delve(
            DelveEvent::Dashed { .. }
            | DelveEvent::Washed { .. }
            | DelveEvent::Swapped { .. }
            | DelveEvent::BarrelRolled { .. },
        ) => (0.2, 1.0),
        // Its cue looks for the lamp, which must still burn then.
        Event::Delve(DelveEvent::Laid { cells, .. }) if lamp_user(cells, state).is_some() => {
            (0.4, 1.0)
        }
        Event::Delve(
            DelveEvent::Collided { .. }
            | DelveEvent::Ignited { .. }
            | DelveEvent::Laid { .. }
            | DelveEvent::Hurt { .. },
        ) => (0.15, 0.0),
        Event::Delve(DelveEvent::BellRang { .. } | DelveEvent::Became { .. }) => (0.9, 0.0),
        Event::Delve(DelveEvent::Prayed { .. }) => (0.7, 1.0),
        Event::Delve(
            DelveEvent::ElixirFound { .. } | DelveEvent::ItemFound { .. } | DelveEvent::Paid { .. },
        ) => (0.35, 0.4),
        Event::Delve(DelveEvent::Healed { .. } | DelveEvent::FightBegan { .. }) => (0.25, 0.0),
        Event::Tourney(TourneyEvent::BoutBegan { .. } | TourneyEvent::Drafted { .. }) => (0.9, 0.0),
        Event::Tourney(TourneyEvent::RopesClosed { .. }) => (0.7, 0.0),
        Event::Tourney(TourneyEvent::BoutWon { .. }) => (1.2, 0.0),
        Event::Tourney(TourneyEvent::GiftLanded { .. } | TourneyEvent::GiftTaken { .. }) => {
            (0.25, 0.0)
        }
        _ => (0.0, 0.0),
    }
}

/// An event after which input that was meant for the time before it must not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Barrier {
    /// The same choices come again.
    Turn,
    /// Other choices take their place.
    Scene,
}

impl Barrier {
    pub(super) fn of(event: &Event, state: &GameState) -> Option<Self> {
        match event {
            Event::TurnBegan { .. } => Some(Self::Turn),
            Event::Joined { sheet, .. } if sheet.side == Side::Monsters => {
                let is_summoned = state.fight.is_some_and(|fight| fight.round.0 > 0);
                (!is_summoned).then_some(Self::Scene)
            }
            Event::Fell { .. } | Event::Ran { .. } if !state.is_delve() => Some(Self::Scene),
            Event::Ended { .. }
            | Event::Tourney(
                TourneyEvent::BoutBegan { .. }
                | TourneyEvent::DraftOpened { .. }
                | TourneyEvent::Drafted { .. },
            )
            | Event::Delve(
                DelveEvent::FightEnded { .. }
                | DelveEvent::FloorEntered { .. }
                | DelveEvent::Bought { .. }
                | DelveEvent::Claimed { .. }
                | DelveEvent::Chose { .. }
                | DelveEvent::Prayed { .. }
                | DelveEvent::Improved { .. },
            ) => Some(Self::Scene),
            _ => None,
        }
    }
}
