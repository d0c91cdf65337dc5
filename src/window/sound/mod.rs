//! Sound, all of it synthesised as the game runs.

mod accompaniment;
mod device;
mod effects;
mod jukebox;
mod mixer;
mod music;
mod output;
mod speaker;
mod synth;
mod voice;

use bevy::prelude::*;
pub(super) use effects::Sound;
pub(super) use speaker::Audio;

use super::{
    app_state::{AppState, UpdateSet},
    player_data::PlayerData,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Audio::start())
        .add_systems(
            Update,
            (follow_volumes, accompaniment::follow_the_board).chain().after(UpdateSet::Play),
        )
        .add_systems(
            OnEnter(AppState::Title),
            (follow_volumes, |audio: Res<Audio>| audio.play_theme()).chain(),
        );
}

fn follow_volumes(
    audio: Res<Audio>,
    player_data: Res<PlayerData>,
    mut last: Local<Option<[u8; 2]>>,
) {
    let percents = [player_data.settings.effects_volume.0, player_data.settings.music_volume.0];
    if last.replace(percents) != Some(percents) {
        // Squared, because the ear hears the lower half of a linear slider as nearly all of it.
        let [effects, music] = percents.map(|percent| (f32::from(percent) / 100.0).powi(2));
        audio.set_volumes(effects, music);
    }
}
