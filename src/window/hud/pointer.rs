//! The pointer over the board. Its clicks come from egui, so a click on a panel never gets here.

use bevy::{math::Rect as PixelRect, prelude::*};
use bevy_egui::egui::{self, Sense};

use super::{buttons::send, panel::RootUi};
use crate::window::{
    board::{BoardCamera, CameraControl, FreeArea, TileLayout},
    play::{Hover, Input, InputQueue, Playback, PointerAsleep},
    screens::Pages,
};

fn to_pixels(ctx: &egui::Context, point: egui::Vec2) -> Vec2 {
    Vec2::new(point.x, point.y) * ctx.pixels_per_point()
}

/// Tells the camera what the panels have left.
pub(super) fn measure_board(root: Res<RootUi>, mut free: ResMut<FreeArea>) {
    let (ctx, area) = (root.ctx(), root.available_rect_before_wrap());
    let [min, max] = [area.min, area.max].map(|corner| to_pixels(ctx, corner.to_vec2()));
    if std::mem::replace(&mut free.0, PixelRect { min, max }) != free.0 {
        ctx.request_repaint();
    }
}

pub(super) fn update(
    root: Res<RootUi>,
    mut hover: ResMut<Hover>,
    mut inputs: ResMut<InputQueue>,
    mut camera_control: ResMut<CameraControl>,
    camera: Res<BoardCamera>,
    playback: Res<Playback>,
    pages: Res<Pages>,
    pointer_asleep: Res<PointerAsleep>,
) {
    let (state, ctx) = (&playback.state(), root.ctx());
    // Not focusable: Tab has no business here.
    let response = root.interact(
        root.available_rect_before_wrap(),
        "board".into(),
        Sense::CLICK | Sense::DRAG,
    );
    let Some(layout) = TileLayout::of(state).filter(|_| !pages.is_open()) else { return };
    let cell_at = |at: egui::Pos2| layout.cell_at(camera.to_world(to_pixels(ctx, at.to_vec2())));

    if !response.dragged() && !**pointer_asleep {
        hover.cell = response.hover_pos().map(cell_at).or(hover.cell);
    }
    if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        send(&root, &mut inputs, Input::Point(cell_at(at)));
    }
    if response.secondary_clicked() {
        send(&root, &mut inputs, Input::Cancel);
    }
    if response.dragged() {
        camera_control.drag_by(to_pixels(ctx, response.drag_delta()));
    }
    if response.hovered() {
        let notches = ctx.input(|input| input.events.iter().map(wheel_notches).sum::<f32>());
        if notches != 0.0 {
            camera_control.zoom_by(notches);
        }
    }
}

fn wheel_notches(event: &egui::Event) -> f32 {
    match event {
        egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => delta.y / 60.0,
        egui::Event::MouseWheel { delta, .. } => delta.y.clamp(-1.0, 1.0),
        _ => 0.0,
    }
}
