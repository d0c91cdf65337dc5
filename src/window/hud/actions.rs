//! The bottom panel while a game goes on: what the player can do now.

use bevy::prelude::*;

use super::{
    buttons::ActionButtons,
    camp, company, crawl, fight, interval,
    panel::{BottomPanel, RootUi},
    story::Story,
};
use crate::window::{
    play::{Controller, Hover, InputQueue, Playback, PointerAsleep, Previews},
    player_data::PlayerData,
    screens::Pages,
};

pub(super) fn show(
    mut root: ResMut<RootUi>,
    mut panel: ResMut<BottomPanel>,
    mut story: ResMut<Story>,
    mut hover: ResMut<Hover>,
    mut inputs: ResMut<InputQueue>,
    mut pages: ResMut<Pages>,
    playback: Res<Playback>,
    previews: Res<Previews>,
    controller: Res<Controller>,
    player_data: Res<PlayerData>,
    pointer_asleep: Res<PointerAsleep>,
) {
    let state = &playback.state();
    let mut buttons = ActionButtons {
        state,
        previews: &previews,
        bindings: player_data.bindings(),
        pointer_asleep: **pointer_asleep,
        hovered: &mut hover.action,
        inputs: &mut inputs,
    };
    panel.show(&mut root, state, |ui| {
        if let Some(peer) = &player_data.peer {
            company::show(ui, peer, controller.session(), &mut buttons)
                .into_iter()
                .for_each(|nav| pages.go(nav));
        }
        // Each situation has buttons of its own, so that the focus never passes to a stranger.
        let interval =
            state.tourney.as_ref().filter(|game| game.is_between_bouts() && state.fight.is_some());
        let picks = interval.map(|game| game.draft.as_ref().map(|draft| draft.taken.len()));
        let situation = (state.fight.is_some(), state.monsters().next().is_some(), picks);
        ui.push_id(situation, |ui| {
            if interval.is_some() {
                return interval::show(ui, &mut buttons);
            }
            if state.fight.is_some() {
                return fight::show(ui, &controller, &mut buttons);
            }
            story.show(ui, state);
            if state.is_delve() {
                camp::show(ui, controller.stat_choice(), &mut buttons);
            } else {
                crawl::show(ui, state, &mut buttons);
            }
        });
    });
}
