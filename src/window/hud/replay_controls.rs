//! The controls of a replay.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    buttons::{keyed, send},
    panel::{BottomPanel, RootUi},
    review::{self, ReviewCache},
};
use crate::{
    state::Direction,
    store::Speed,
    window::{
        keys::Control,
        play::{Input, InputQueue, Playback, ReplayPlayer},
        player_data::PlayerData,
        screens::{Nav, Pages},
        theme::{button::Button, text, widgets},
    },
};

pub(super) fn show(
    mut root: ResMut<RootUi>,
    mut panel: ResMut<BottomPanel>,
    mut reviews: ResMut<ReviewCache>,
    mut player: ResMut<ReplayPlayer>,
    mut inputs: ResMut<InputQueue>,
    mut pages: ResMut<Pages>,
    mut player_data: ResMut<PlayerData>,
    playback: Res<Playback>,
) {
    let state = &playback.state();
    let (mut position, playing) = (playback.position(), player.playing);
    panel.show(&mut root, state, |ui| {
        let title = format!("Replay · {}", player.replay.game.title());
        widgets::truncated(ui, text::subheading(title));
        ui.horizontal(|ui| seek_bar(ui, &mut player, &mut position));
        ui.horizontal_wrapped(|ui| {
            buttons(ui, playing, &mut player_data, &mut inputs);
            if Button::new("Main menu").icon("icon-menu").pressed(ui) {
                pages.go(Nav::Title);
            }
        });
        if let Some(review) = reviews.get(&player.replay.events)
            && let Some(nav) = review::show(ui, review, state, Some(position))
        {
            pages.go(nav);
        }
    });
}

fn seek_bar(ui: &mut Ui, player: &mut ReplayPlayer, position: &mut usize) {
    let length = player.last_position();
    ui.spacing_mut().slider_width = ui.available_width() - 128.0;
    if widgets::slider(ui, "Position", position, 0..=length, 1.0).changed() {
        (player.seek, player.playing) = (Some(*position), false);
        ui.ctx().request_repaint();
    }
    ui.label(text::strong(format!("{position} / {length}")));
}

fn buttons(ui: &mut Ui, playing: bool, player_data: &mut PlayerData, inputs: &mut InputQueue) {
    ui.spacing_mut().item_spacing.x = 5.0;
    let (label, icon) = if playing { ("Pause", "icon-pause") } else { ("Play", "icon-play") };
    for (label, icon, control) in [
        ("Step back", "icon-step-back", Control::Step(Direction::Left)),
        (label, icon, Control::EndTurn),
        ("Step on", "icon-step-on", Control::Step(Direction::Right)),
    ] {
        if keyed(player_data.bindings(), label, icon, control).icon_only(true).pressed(ui) {
            send(ui, inputs, Input::Press(control));
        }
    }
    let speed = player_data.speed();
    if Button::new(format!("Speed: {speed}")).width(140.0).pressed(ui) {
        player_data.speed_override =
            Speed::ALL.into_iter().cycle().skip_while(|&other| other != speed).nth(1);
    }
}
