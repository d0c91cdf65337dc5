//! The space that the panels share out, and the frame around each.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{self, Panel, ScrollArea, Ui},
};

use crate::{
    state::GameState,
    window::{
        screens::Pages,
        theme::{self, paint::Skin, widgets},
    },
};

/// The frames' border, and a little air.
const MARGIN: f32 = 11.0;

/// The whole window, from which each panel takes its part. It exists only during egui's pass.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct RootUi(Ui);

pub(super) fn open_root(
    mut commands: Commands,
    mut context: Single<&mut EguiContext>,
    pages: Res<Pages>,
) {
    let ctx = context.get_mut();
    if theme::has_room(ctx) {
        let mut root = theme::root(ctx);
        // Nothing under a page takes a click. The page dims it all alike.
        if pages.is_open() {
            root.disable();
            root.set_opacity(1.0);
        }
        commands.insert_resource(RootUi(root));
    }
}

pub(super) fn close_root(mut commands: Commands) {
    commands.remove_resource::<RootUi>();
}

pub(super) fn show(root: &mut Ui, panel: Panel, contents: impl FnOnce(&mut Ui)) {
    panel.frame(egui::Frame::NONE).resizable(false).show_separator_line(false).show(root, |ui| {
        let rect = ui.max_rect();
        ui.painter().add(Skin::Panel.border(ui.ctx(), rect));
        contents(&mut ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(MARGIN))));
        ui.advance_cursor_after_rect(rect);
    });
}

/// The panel under the board, which is as tall as its contents last were.
#[derive(Resource, Default)]
pub(super) struct BottomPanel {
    pub(super) height: f32,
}

impl BottomPanel {
    pub(super) fn show(
        &mut self,
        root: &mut Ui,
        state: &GameState,
        contents: impl FnOnce(&mut Ui),
    ) {
        let tallest = if state.ending.is_some() { 0.72 } else { 0.56 };
        let height = self.height.clamp(60.0, root.ctx().content_rect().height() * tallest);
        show(root, Panel::bottom("bottom").exact_size(height + 2.0 * MARGIN), |ui| {
            let area = ScrollArea::vertical()
                .id_salt(state.ending.is_some())
                .auto_shrink(false)
                .min_scrolled_height(0.0);
            let needed = widgets::scrolling(ui, area, contents).content_size.y;
            if (needed - self.height).abs() > 0.5 {
                self.height = needed;
                ui.ctx().request_discard("the bottom panel follows its contents");
                ui.ctx().request_repaint();
            }
        });
    }
}
