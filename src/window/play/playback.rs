//! Events on their way to the screen, and the replica that they have been applied to so far.

use std::{collections::VecDeque, mem::take};

use bevy::prelude::*;

use super::{
    beat::{Barrier, Beat, Cue, Moment, Tempo},
    journal::Journal,
};
use crate::{
    odds::DuelOdds,
    state::{DelveEvent, Detail, Event, GameState, GameWorld, TourneyEvent},
    store::Speed,
    window::{app_state::Keyboard, player_data::PlayerData, redraw::Redraw},
};

/// After a skip, only the last few events still get their numbers and sounds.
const MOST_CUES: usize = 8;

/// What the board and the panels show. It lags behind the rules while events play.
#[derive(Resource, Default)]
pub(in crate::window) struct Playback {
    replica: GameWorld,
    /// The events that have landed, details included.
    pub(in crate::window) shown: Vec<Event>,
    pub(in crate::window) journal: Journal,
    /// The solved duel, once both fighters are known.
    pub(in crate::window) odds: Option<DuelOdds>,
    /// Changes whenever the rooms or what lies in them may have.
    pub(in crate::window) scenery: Revision,
    /// Changes whenever the board shows another place, with nothing to glide from.
    pub(in crate::window) place: Revision,
    pub(in crate::window) juncture: Juncture,
    beat: Option<Beat>,
    tempo: Tempo,
    waiting: VecDeque<Event>,
    cues: Vec<Cue>,
}

/// Tells one state of something from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::window) struct Revision(u32);

impl Revision {
    fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// Tells the situation on screen from those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::window) struct Juncture {
    /// Changes when the same key or place comes to mean something else.
    pub(super) scene: Revision,
    turn: Revision,
}

impl Juncture {
    pub(super) fn next_scene(self) -> Self {
        Self { scene: self.scene.next(), ..self }
    }

    pub(super) fn next_turn(self) -> Self {
        Self { turn: self.turn.next(), ..self }
    }
}

impl Playback {
    /// Starts again from the state after `events`, without playing them.
    pub(super) fn reset(&mut self, events: &[Event]) {
        let (scenery, place) = (self.scenery.next(), self.place.next());
        *self = Self { scenery, place, juncture: self.juncture.next_scene(), ..default() };
        events.iter().for_each(|event| self.apply(event.clone()));
    }

    /// Like a reset, for `events` of the same game as those shown. What both share is not worded again.
    pub(super) fn seek(&mut self, events: &[Event]) {
        let (mut shown, mut journal) = (take(&mut self.shown), take(&mut self.journal));
        shown.truncate(events.len());
        journal.truncate(events.len());
        self.reset(&[]);
        self.replica.apply(&shown);
        self.odds = DuelOdds::of(&self.state());
        (self.shown, self.journal) = (shown, journal);
        events[self.shown.len()..].iter().for_each(|event| self.apply(event.clone()));
    }

    pub(in crate::window) fn state(&self) -> GameState<'_> {
        self.replica.state()
    }

    /// How many events have been shown, not counting details.
    pub(in crate::window) fn position(&self) -> usize {
        self.journal.log.len()
    }

    pub(super) fn enqueue(&mut self, events: impl IntoIterator<Item = Event>) {
        self.waiting.extend(events);
    }

    pub(in crate::window) fn beat(&self) -> Option<&Beat> {
        self.beat.as_ref()
    }

    /// Whether the state has caught up with the rules.
    pub(in crate::window) fn is_idle(&self) -> bool {
        self.beat.is_none() && self.waiting.is_empty()
    }

    /// Whether the scene that ends the game is playing.
    pub(in crate::window) fn is_in_finale(&self) -> bool {
        self.beat.as_ref().is_some_and(|beat| matches!(beat.event, Event::Ended { .. }))
    }

    /// Lands everything at once.
    pub(super) fn finish(&mut self) {
        if let Some(beat) = self.beat.take().filter(|beat| !beat.landed) {
            self.land(beat.event);
        }
        while let Some(event) = self.waiting.pop_front() {
            self.land(event);
        }
        self.tempo = Tempo::default();
    }

    /// Skips what is playing, and tells whether that has led to a new situation. The last scene takes
    /// a press of its own.
    pub(super) fn skip(&mut self) -> bool {
        let mut skipped = self.beat.iter().map(|beat| &beat.event).chain(&self.waiting);
        let barrier = skipped.any(|event| Barrier::of(event, &self.state()).is_some());
        if self.is_in_finale() {
            self.finish();
            self.juncture = self.juncture.next_scene();
        } else {
            let end = self.waiting.iter().position(|event| matches!(event, Event::Ended { .. }));
            let finale = self.waiting.split_off(end.unwrap_or(self.waiting.len()));
            self.finish();
            self.waiting = finale;
        }
        barrier
    }

    /// Plays on for some seconds of normal speed.
    pub(super) fn play(&mut self, mut seconds: f32) {
        loop {
            let next = self.beat.take().or_else(|| {
                let event = self.waiting.pop_front()?;
                self.cues.push(Cue { event: event.clone(), moment: Moment::Began });
                self.tempo = self.tempo.at(&event, self.waiting.iter(), &self.replica.state());
                Some(Beat::new(event, &self.state(), self.tempo))
            });
            let Some(mut beat) = next else { return };
            beat.elapsed += seconds;
            if !beat.landed && beat.progress() >= beat.impact {
                beat.landed = true;
                self.land(beat.event.clone());
            }
            seconds = beat.elapsed - beat.seconds;
            if seconds < 0.0 {
                self.beat = Some(beat);
                return;
            }
        }
    }

    fn land(&mut self, event: Event) {
        self.cues.push(Cue { event: event.clone(), moment: Moment::Landed });
        self.apply(event);
        while let Some(detail) = self.waiting.pop_front_if(|next| next.is_detail()) {
            self.apply(detail);
        }
    }

    fn apply(&mut self, event: Event) {
        self.journal.note(self.shown.len(), &event, &self.replica.state());
        self.juncture = match Barrier::of(&event, &self.state()) {
            Some(Barrier::Turn) => self.juncture.next_turn(),
            Some(Barrier::Scene) => self.juncture.next_scene(),
            None => self.juncture,
        };
        self.replica.apply(std::slice::from_ref(&event));
        match event {
            Event::Joined { .. } => self.odds = DuelOdds::of(&self.state()),
            Event::DuelBegan { .. }
            | Event::DungeonBegan { .. }
            | Event::Tourney(TourneyEvent::BoutBegan { .. })
            | Event::Delve(
                DelveEvent::FloorEntered { .. }
                | DelveEvent::FightBegan { .. }
                | DelveEvent::FightEnded { .. },
            ) => {
                self.place = self.place.next();
                self.cues.retain(|cue| cue.event == event);
            }
            _ => {}
        }
        let only_moves_figures = matches!(
            event,
            Event::TurnBegan { .. }
                | Event::Moved { .. }
                | Event::Attacked { .. }
                | Event::DisarmTried { .. }
                | Event::Struck { .. }
                | Event::TookBack { .. }
                | Event::InitiativeRolled { .. }
                | Event::DisarmTicked { .. }
                | Event::Delve(
                    DelveEvent::Hurt { .. }
                        | DelveEvent::Shoved { .. }
                        | DelveEvent::WoundUp { .. }
                        | DelveEvent::Unleashed { .. }
                        | DelveEvent::StatusGained { .. }
                )
                | Event::Detail(
                    Detail::ActionSpent
                        | Detail::Steps(_)
                        | Detail::Cooldown { .. }
                        | Detail::Undo(_)
                        | Detail::StatusTicked { .. }
                )
        );
        if !only_moves_figures {
            self.scenery = self.scenery.next();
        }
        self.shown.push(event);
    }
}

pub(super) fn advance(
    mut playback: ResMut<Playback>,
    mut cues: MessageWriter<Cue>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time>,
    player_data: Res<PlayerData>,
    keyboard: Res<Keyboard>,
) {
    if !playback.is_idle() && keyboard.is_playing() {
        redraw.request();
        match player_data.speed() {
            Speed::Slow => playback.play(time.delta_secs() * 0.6),
            Speed::Normal => playback.play(time.delta_secs()),
            Speed::Fast => playback.play(time.delta_secs() * 2.0),
            Speed::Instant => playback.finish(),
        }
    }
    if !playback.cues.is_empty() {
        let due = take(&mut playback.cues);
        let landings = (0..due.len()).filter(|&index| due[index].moment == Moment::Landed);
        let skipped = landings.rev().nth(MOST_CUES).map_or(0, |last_stale| last_stale + 1);
        cues.write_batch(due.into_iter().skip(skipped));
    }
}
