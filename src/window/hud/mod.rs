//! The panels around the board, and the words over it. They show the same moment as the board.

mod actions;
mod annotations;
mod bubbles;
mod buttons;
mod camp;
mod captions;
mod cards;
mod chart;
mod company;
mod crawl;
mod details;
mod ending;
mod feed;
mod fight;
mod hints;
mod interval;
mod log;
mod map;
mod option_cards;
mod overlay;
mod panel;
mod pings;
mod placement;
mod pointer;
mod promotion;
mod replay_controls;
mod review;
mod scoreboard;
mod side;
mod stale_presses;
mod story;
mod toast;
mod tutor;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use self::panel::{BottomPanel, RootUi};
use super::{
    app_state::{AppState, UiSet, UpdateSet},
    play::{Controller, Hover, Playback, ReplayPlayer},
};

pub(super) fn plugin(app: &mut App) {
    // Only one of these runs in a pass.
    let bottom_panel = (
        (actions::show.run_if(not(has_ended)), ending::show.run_if(has_ended))
            .run_if(resource_exists::<Controller>),
        replay_controls::show.run_if(resource_exists::<ReplayPlayer>),
    );
    let board = (
        (pointer::update, annotations::show, captions::show, pings::show)
            .chain()
            .run_if(not(map::is_shown_whole)),
        map::show_whole.run_if(map::is_shown_whole),
    );
    // Each takes its space from what the one before has left, and Tab follows the same order.
    let parts = (
        clear_hover,
        side::show,
        bottom_panel,
        pointer::measure_board,
        board,
        pings::click,
        toast::show,
        follow_hover,
    )
        .chain()
        .run_if(resource_exists::<RootUi>);
    app.add_systems(
        Update,
        (side::obey_keys, stale_presses::remove, tutor::find_lesson).in_set(UpdateSet::Draw),
    );
    app.init_resource::<pings::Pings>().add_systems(
        Update,
        (pings::send.run_if(resource_exists::<Controller>), pings::keep)
            .chain()
            .in_set(UpdateSet::Draw),
    );
    app.add_systems(OnEnter(AppState::Board), reset).add_systems(
        EguiPrimaryContextPass,
        (panel::open_root, parts, panel::close_root)
            .chain()
            .in_set(UiSet::Hud)
            .run_if(in_state(AppState::Board)),
    );
}

/// What the panels remember lasts for one game.
fn reset(mut commands: Commands, mut context: Query<&mut EguiContext>) {
    commands.insert_resource(side::SidePanel::default());
    commands.insert_resource(BottomPanel::default());
    commands.insert_resource(story::Story::default());
    commands.insert_resource(review::ReviewCache::default());
    commands.insert_resource(ending::News::default());
    commands.insert_resource(tutor::Tutor::default());
    commands.insert_resource(toast::ActiveToast::default());
    // Or the bars would slide over from where the last game left them.
    context.iter_mut().for_each(|mut context| context.get_mut().clear_animations());
}

fn has_ended(playback: Res<Playback>) -> bool {
    playback.state().ending.is_some()
}

fn clear_hover(mut hover: ResMut<Hover>) {
    *hover = Hover::default();
}

/// The previews take up what is pointed at in the next frame, so there must be one.
fn follow_hover(root: Res<RootUi>, hover: Res<Hover>, mut last: Local<Hover>) {
    if std::mem::replace(&mut *last, *hover) != *hover {
        root.ctx().request_repaint();
    }
}
