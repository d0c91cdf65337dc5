//! Painting over the board.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect};

use super::panel::RootUi;
use crate::window::{
    art::Picture,
    board::{BoardCamera, FOOTING, TILE},
    theme::paint,
};

pub(super) struct Overlay {
    pub(super) painter: Painter,
    camera: BoardCamera,
}

impl Overlay {
    pub(super) fn new(root: &RootUi, camera: BoardCamera) -> Self {
        Self { painter: root.painter_at(root.available_rect_before_wrap()), camera }
    }

    /// Where a point of the board is.
    pub(super) fn at(&self, point: Vec2) -> Pos2 {
        self.camera.to_egui(self.painter.ctx(), point)
    }

    /// A rectangle of the board.
    pub(super) fn area(&self, centre: Vec2, size: Vec2) -> Rect {
        Rect::from_two_pos(self.at(centre - size / 2.0), self.at(centre + size / 2.0))
    }

    /// The cell that a figure with these `feet` fills.
    pub(super) fn around(&self, feet: Vec2) -> Rect {
        self.area(feet - Vec2::Y * FOOTING, Vec2::splat(TILE))
    }

    /// A picture with the board's own size of pixel.
    pub(super) fn picture(&self, picture: &Picture, centre: Vec2, tint: Color32) {
        let pixel = self.camera.scale / self.painter.pixels_per_point();
        paint::scenery(&self.painter, picture, self.at(centre), pixel, tint);
    }
}
