//! From input to events to what is on screen.
//!
//! Keys and clicks become [`Wish`]es. The [`Session`] turns those into commands for the rules, and
//! hands the events to the [`Playback`], which shows them one beat at a time. A replay's [`Reel`]
//! feeds the same playback.

mod beat;
mod input;
mod intent;
mod outlook;
mod playback;
mod reel;
mod session;
mod start;
#[cfg(test)]
mod tests;

pub(super) use beat::{Beat, Cue, Moment};
use bevy::prelude::*;
pub(super) use input::{PointerAsleep, WindowCommand, Wish, Wishes};
pub(super) use intent::{OFFER_KEYS, action_for};
pub(super) use outlook::Outlook;
pub(super) use playback::{LogLine, Playback, Revision, Tone};
pub(super) use reel::Reel;
pub(super) use session::{Refused, Session};
pub(super) use start::{Start, leave};

use super::scene::{Scene, Stage};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Wishes>()
        .init_resource::<PointerAsleep>()
        .init_resource::<Playback>()
        .init_resource::<Outlook>()
        .add_message::<Cue>()
        .add_message::<Refused>()
        .add_message::<WindowCommand>()
        .add_systems(Update, (input::listen, input::watch_pointer).in_set(Stage::Listen))
        .add_systems(
            Update,
            (
                session::obey.run_if(resource_exists::<Session>),
                reel::feed.run_if(resource_exists::<Reel>),
                playback::advance,
                outlook::survey.run_if(resource_exists::<Session>),
            )
                .chain()
                .in_set(Stage::Play)
                .run_if(in_state(Scene::Board)),
        );
}
