//! Events on their way to the screen, and the replica that they have been applied to so far.

use std::{collections::VecDeque, mem::take};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::beat::{Beat, Cue, Moment, is_barrier};
use crate::{
    odds::DuelOdds,
    present::sentence,
    state::{DelveEvent, Detail, Event, GameState, GameWorld},
    store::Speed,
    window::{
        app_state::Keyboard,
        player_data::PlayerData,
        redraw::Redraw,
        theme::colours::{DIM, EMBER, GOLD, LEAF, PARCHMENT, side_text},
    },
};

/// After a skip, only the last few events still get their numbers and sounds.
const MOST_CUES: usize = 8;

/// What the board and the panels show. It lags behind the rules while events play.
#[derive(Resource, Default)]
pub(in crate::window) struct Playback {
    replica: GameWorld,
    /// The events that have landed, details included.
    pub(in crate::window) shown: Vec<Event>,
    pub(in crate::window) log: Vec<LogLine>,
    /// The solved duel, once both fighters are known.
    pub(in crate::window) odds: Option<DuelOdds>,
    /// Changes whenever the rooms or what lies in them may have.
    pub(in crate::window) scenery: Revision,
    /// Changes whenever the board shows another place, with nothing to glide from.
    pub(in crate::window) place: Revision,
    beat: Option<Beat>,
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

/// One sentence of the log.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::window) struct LogLine {
    pub(in crate::window) text: String,
    /// Tells what kind of news it is.
    pub(in crate::window) colour: Color32,
}

impl Playback {
    /// Starts again from the state after `events`, without playing them.
    pub(super) fn reset(&mut self, events: &[Event]) {
        *self = Self { scenery: self.scenery.next(), place: self.place.next(), ..default() };
        events.iter().for_each(|event| self.apply(event.clone()));
    }

    /// Like a reset, for `events` of the same game as those shown. What both share is not worded again.
    pub(super) fn seek(&mut self, events: &[Event]) {
        let (mut shown, mut log) = (take(&mut self.shown), take(&mut self.log));
        let unseen = shown.drain(events.len().min(shown.len())..);
        log.truncate(log.len() - unseen.filter(|event| !event.is_detail()).count());
        self.reset(&[]);
        self.replica.apply(&shown);
        self.odds = DuelOdds::of(&self.state());
        (self.shown, self.log) = (shown, log);
        events[self.shown.len()..].iter().for_each(|event| self.apply(event.clone()));
    }

    pub(in crate::window) fn state(&self) -> GameState<'_> {
        self.replica.state()
    }

    /// How many events have been shown, not counting details.
    pub(in crate::window) fn position(&self) -> usize {
        self.log.len()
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

    /// Lands everything at once, and tells whether that began an encounter or passed the turn.
    pub(super) fn finish(&mut self) -> bool {
        let barrier = self.beat.iter().map(|beat| &beat.event).chain(&self.waiting).any(is_barrier);
        if let Some(beat) = self.beat.take().filter(|beat| !beat.landed) {
            self.land(beat.event);
        }
        while let Some(event) = self.waiting.pop_front() {
            self.land(event);
        }
        barrier
    }

    /// Plays on for some seconds of normal speed.
    pub(super) fn play(&mut self, mut seconds: f32) {
        loop {
            let next = self.beat.take().or_else(|| {
                let event = self.waiting.pop_front()?;
                self.cues.push(Cue { event: event.clone(), moment: Moment::Began });
                Some(Beat::new(event, &self.state()))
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
        let before = self.replica.state();
        let colour = log_colour(&event, &before);
        self.log.extend(sentence(&event, &before).map(|text| LogLine { text, colour }));
        self.replica.apply(std::slice::from_ref(&event));
        match event {
            Event::Joined { .. } => self.odds = DuelOdds::of(&self.state()),
            Event::DuelBegan { .. }
            | Event::DungeonBegan { .. }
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
                | Event::Detail(
                    Detail::ActionSpent | Detail::Undo(_) | Detail::StatusTicked { .. }
                )
        );
        if !only_moves_figures {
            self.scenery = self.scenery.next();
        }
        self.shown.push(event);
    }
}

fn log_colour(event: &Event, state: &GameState) -> Color32 {
    match *event {
        Event::TurnBegan { actor, .. } if let Some(actor) = state.actor(actor) => {
            side_text(actor.side)
        }
        Event::Attacked { damage: Some(_), .. }
        | Event::Struck { .. }
        | Event::Fell { .. }
        | Event::Delve(DelveEvent::Hurt { .. }) => PARCHMENT,
        Event::DisarmTried { turns: Some(_), .. } | Event::DisarmTicked { .. } => EMBER,
        Event::ElixirDrunk { .. }
        | Event::Delve(DelveEvent::Healed { .. } | DelveEvent::ElixirFound { .. }) => LEAF,
        Event::GoldFound { .. }
        | Event::Ended { .. }
        | Event::Delve(DelveEvent::Improved { .. } | DelveEvent::FloorEntered { .. }) => GOLD,
        _ => DIM,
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
    let paused = matches!(*keyboard, Keyboard::Page | Keyboard::Rebinding);
    if !playback.is_idle() && !paused {
        redraw.request();
        match player_data.speed() {
            Speed::Slow => playback.play(time.delta_secs() * 0.6),
            Speed::Normal => playback.play(time.delta_secs()),
            Speed::Fast => playback.play(time.delta_secs() * 2.0),
            Speed::Instant => _ = playback.finish(),
        }
    }
    if !playback.cues.is_empty() {
        let due = take(&mut playback.cues);
        let landings = (0..due.len()).filter(|&index| due[index].moment == Moment::Landed);
        let skipped = landings.rev().nth(MOST_CUES).map_or(0, |last_stale| last_stale + 1);
        cues.write_batch(due.into_iter().skip(skipped));
    }
}
