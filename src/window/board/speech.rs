//! Who is speaking on the board, and for how long.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    finale::Finale,
    lines::{self, Line, Prompt},
    pose::Stage,
    props::professor_at_desk,
};
use crate::{
    content::Look,
    state::{Actor, ActorId, DelveEvent, Event, RoomContents, TourneyEvent},
    window::{
        app_state::UpdateSet,
        art::Figure,
        play::{Cue, Moment, Playback, Revision},
        redraw::Redraw,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>().add_systems(Update, speak.in_set(UpdateSet::Draw));
}

/// Long enough to read a line twice.
const SPAN: Duration = Duration::from_millis(3_200);

/// What is being said. One speaks at a time.
#[derive(Resource, Default)]
pub(in crate::window) struct Speech {
    pub(in crate::window) line: Option<Line>,
    /// Whom the bubble follows.
    speaker: Option<ActorId>,
    until: Duration,
    place: Revision,
}

fn speak(
    mut speech: ResMut<Speech>,
    mut cues: MessageReader<Cue>,
    mut redraw: ResMut<Redraw>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
) {
    let Some(stage) = &Stage::of(&playback) else { return };
    if let Some(finale) = Finale::of(stage) {
        *speech = Speech { line: finale.line(playback.position()), ..default() };
        return;
    }
    if time.elapsed() > speech.until || speech.place != playback.place {
        *speech = default();
    }
    // A monster that is run from is gone by the time that lands.
    let is_due =
        |cue: &&Cue| (cue.moment == Moment::Began) == matches!(cue.event, Event::Ran { .. });
    for Cue { event, .. } in cues.read().filter(is_due) {
        if let Some((speaker, line)) = line_for(event, stage, playback.position()) {
            let (until, place) = (time.elapsed() + SPAN, playback.place);
            *speech = Speech { line: Some(line), speaker, until, place };
        } else if matches!(event, Event::RoomEntered { .. }) {
            *speech = default();
        }
    }
    let feet = speech.speaker.and_then(|speaker| stage.ground(stage.state.actor(speaker)?));
    if let Some(line) = &mut speech.line {
        line.feet = feet.unwrap_or(line.feet);
        redraw.keep_ticking();
    }
}

fn line_for(event: &Event, stage: &Stage, position: usize) -> Option<(Option<ActorId>, Line)> {
    let state = &stage.state;
    if let Some(rival) = state.tourney.as_ref().and_then(|game| game.rival()) {
        let words = match *event {
            Event::OrderSettled { .. } if state.tourney.as_ref()?.winners.is_empty() => {
                &rival.greets
            }
            Event::Tourney(TourneyEvent::BoutWon { winner }) => {
                rival.after(winner == ActorId::SECOND)
            }
            _ => return None,
        };
        let feet = stage.ground(state.actor(ActorId::SECOND)?)?;
        return Some((Some(ActorId::SECOND), Line { feet, headroom: 0.0, words }));
    }
    let toughest = || {
        state
            .actors
            .iter()
            .filter(|actor| !actor.is_hero())
            .max_by_key(|monster| monster.health.max)
    };
    let (speaker, prompt): (&Actor, _) = match *event {
        Event::Joined { ref sheet, .. } if state.fight.is_none() => {
            (state.actor(sheet.id)?, Prompt::Meets)
        }
        Event::OrderSettled { .. } => (toughest()?, Prompt::Meets),
        // In a pack, only the toughest has last words.
        Event::Fell { actor } => (toughest().filter(|monster| monster.id == actor)?, Prompt::Falls),
        Event::Delve(DelveEvent::AbilityUsed { actor, .. } | DelveEvent::Became { actor, .. }) => {
            (state.actor(actor)?, Prompt::Casts)
        }
        Event::Ran { monster, .. } => (state.actor(monster)?, Prompt::Left),
        Event::Delve(DelveEvent::Surveyed { room, contents: RoomContents::Study, .. }) => {
            return Some((
                None,
                Line {
                    feet: professor_at_desk(room),
                    headroom: 0.0,
                    words: lines::of_study(position)?,
                },
            ));
        }
        _ => return None,
    };
    let own = if let Look::Kind(kind) = *speaker.look {
        lines::of_kind(kind, prompt, position)
    } else {
        None
    };
    let words = own.or_else(|| lines::of_monster(&Figure::of(speaker), prompt, position))?;
    let line = Line { feet: stage.ground(speaker)?, headroom: 0.0, words };
    (!speaker.is_hero()).then_some((Some(speaker.id), line))
}
