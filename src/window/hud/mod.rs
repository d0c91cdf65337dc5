//! The panels around the board, and the words over it. They show the same view as the board does.

mod actions;
mod annotations;
mod camp;
mod cards;
mod crawl;
mod ending;
mod fight;
mod forecast;
mod hints;
mod log;
mod minimap;
mod option_cards;
mod pointer;
mod promotion;
mod replay_controls;
mod review;
mod side;
mod story;
mod toast;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Panel, ScrollArea, Ui},
};

use super::{
    app_state::{AppState, UiSet},
    board::{ActorSprite, BoardCamera, CameraControl, FloatingText, FreeArea, Lifetime},
    keys::Control,
    play::{
        Controller, InputQueue, Playback, PointerAsleep, Previews, Refused, ReplayPlayer,
        WindowCommand,
    },
    player_data::PlayerData,
    screens::Pages,
    theme::{self, button::Button, paint::Skin, widgets},
};
use crate::odds::Review;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Memory>().add_systems(OnEnter(AppState::Board), forget).add_systems(
        EguiPrimaryContextPass,
        show.in_set(UiSet::Hud).run_if(in_state(AppState::Board)),
    );
}

/// The frames' border, and a little air.
const MARGIN: i8 = 14;

/// What the panels remember during one game.
#[derive(Resource, Default)]
struct Memory {
    bottom_height: f32,
    toast: Option<toast::Toast>,
    /// The store's latest news.
    notices: Vec<String>,
    story_read: bool,
    /// How many more screenfuls of the log have been asked for.
    log_batches: usize,

    review: Option<Option<Review>>,
}

/// All that the panels read, and the few ways in which they answer.
#[derive(SystemParam)]
struct Hud<'w, 's> {
    playback: Res<'w, Playback>,
    controller: Option<Res<'w, Controller>>,
    replay_player: Option<ResMut<'w, ReplayPlayer>>,
    previews: ResMut<'w, Previews>,
    pointer_asleep: Res<'w, PointerAsleep>,
    camera: Res<'w, BoardCamera>,
    free: ResMut<'w, FreeArea>,
    camera_control: ResMut<'w, CameraControl>,
    actor_sprites: Query<'w, 's, &'static ActorSprite>,
    floating_texts: Query<'w, 's, (&'static FloatingText, &'static Lifetime)>,
    refusals: MessageReader<'w, 's, Refused>,
    window_commands: MessageWriter<'w, WindowCommand>,
    inputs: ResMut<'w, InputQueue>,
    pages: ResMut<'w, Pages>,
    player_data: ResMut<'w, PlayerData>,
    memory: ResMut<'w, Memory>,
}

fn forget(mut memory: ResMut<Memory>, mut context: Query<&mut EguiContext>) {
    *memory = Memory::default();
    // Or the bars would slide over from where the last game left them.
    context.iter_mut().for_each(|mut context| context.get_mut().clear_animations());
}

fn show(mut context: Single<&mut EguiContext>, mut hud: Hud) {
    let ctx = context.get_mut();
    if !theme::has_room(ctx) {
        return;
    }
    let mut root = theme::root(ctx);
    let room = ctx.content_rect().size();
    hud.previews.button = None;

    let width = (room.x * 0.3).clamp(236.0, 312.0);
    panel(&mut root, Panel::right("side").exact_size(width), |ui| hud.side(ui));

    let tallest = if hud.playback.view.ending.is_some() { 0.72 } else { 0.56 };
    let height = hud.memory.bottom_height.clamp(60.0, room.y * tallest);
    panel(
        &mut root,
        Panel::bottom("bottom").exact_size(height + 2.0 * f32::from(MARGIN - 3)),
        |ui| {
            let scroll = widgets::scrolling(
                ui,
                ScrollArea::vertical()
                    .id_salt(hud.playback.view.ending.is_some())
                    .auto_shrink(false)
                    .min_scrolled_height(0.0),
                |ui| hud.bottom(ui),
            );
            if (scroll.content_size.y - hud.memory.bottom_height).abs() > 0.5 {
                hud.memory.bottom_height = scroll.content_size.y;
                ctx.request_discard("the bottom panel follows its contents");
                ctx.request_repaint();
            }
        },
    );

    let board = root.available_rect_before_wrap();
    hud.point(&mut root, board);
    hud.annotate(&root.painter_at(board));
    hud.show_toast(&root.painter_at(board));
}

fn panel(root: &mut Ui, panel: Panel, contents: impl FnOnce(&mut Ui)) {
    panel.frame(egui::Frame::NONE).resizable(false).show_separator_line(false).show(root, |ui| {
        let rect = ui.max_rect();
        ui.painter().add(Skin::Panel.border(ui.ctx(), rect));
        contents(
            &mut ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(f32::from(MARGIN - 3)))),
        );
        ui.advance_cursor_after_rect(rect);
    });
}

impl Hud<'_, '_> {
    fn bottom(&mut self, ui: &mut Ui) {
        if self.replay_player.is_some() {
            return self.replay_controls(ui);
        }
        let view = &self.playback.view;
        match view.ending {
            Some(ending) if self.playback.is_idle() => self.ending(ui, ending),
            // The last scene plays over an empty panel, which keeps its height.
            Some(_) => ui.set_height(self.memory.bottom_height - 6.0),
            None if view.fight.is_some() => self.fight_actions(ui),
            None => {
                self.story(ui);
                if self.playback.view.is_delve() { self.camp(ui) } else { self.crawl_actions(ui) }
            }
        }
    }

    /// A button that shows the key of `control`.
    fn keyed(&self, label: &str, icon: &str, control: Control) -> Button {
        Button::new(label).icon(icon).key(self.player_data.bindings().label(control))
    }

    /// Where a point of the board is among egui's.
    fn on_screen(&self, ctx: &egui::Context, point: Vec2) -> egui::Pos2 {
        let at = self.camera.to_screen(point) / ctx.pixels_per_point();
        egui::pos2(at.x, at.y)
    }
}
