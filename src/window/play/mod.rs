//! From input to events to what is on screen.
//!
//! Keys and clicks become [`Input`]s. The [`Controller`] turns those into commands for the rules, and
//! hands the events to the [`Playback`], which shows them one beat at a time. A replay's [`ReplayPlayer`]
//! feeds the same playback.

mod aiming;
mod beat;
mod controller;
mod input;
mod input_map;
mod journal;
mod last_press;
mod last_warning;
mod playback;
mod pointing;
mod previews;
mod replay;
mod start;
#[cfg(test)]
mod tests;

pub(super) use aiming::{Aim, keyed_abilities};
pub(super) use beat::{Beat, Cue, Moment};
use bevy::prelude::*;
pub(super) use controller::{Controller, Refused};
pub(super) use input::{Input, InputQueue, Ping, WindowCommand};
pub(super) use input_map::{OFFER_KEYS, action_for};
pub(super) use journal::LogLine;
pub(super) use last_press::{Gesture, LastPress, Verdict};
pub(super) use playback::{Playback, Revision};
pub(super) use pointing::{Hover, PointerAsleep};
pub(super) use previews::{Previews, Subject};
pub(super) use replay::ReplayPlayer;
pub(super) use start::{Start, go_on_alone, leave, put_on_board};

use super::app_state::{AppState, UpdateSet};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<PointerAsleep>()
        .init_resource::<aiming::Aiming>()
        .init_resource::<LastPress>()
        .init_resource::<Playback>()
        .init_resource::<Previews>()
        .init_resource::<Hover>()
        .add_message::<Cue>()
        .add_message::<Ping>()
        .add_message::<Refused>()
        .add_message::<WindowCommand>()
        .add_systems(Update, (input::read_keys, pointing::watch_pointer).in_set(UpdateSet::Input))
        .add_systems(
            Update,
            (
                controller::update.run_if(resource_exists::<Controller>),
                replay::feed.run_if(resource_exists::<ReplayPlayer>),
                playback::advance,
                aiming::follow_pointer,
                previews::update.run_if(resource_exists::<Controller>),
            )
                .chain()
                .in_set(UpdateSet::Play)
                .run_if(in_state(AppState::Board)),
        );
}
