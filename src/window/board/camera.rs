//! The cameras: one for the board, in the part of the window that the panels leave, and one for egui.
//!
//! On a software driver a frame costs what it fills. So nothing is drawn under the panels, and their
//! background is the colour that the window is cleared to.

use bevy::{
    camera::{CameraUpdateSystems, Viewport, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::camera::CameraRenderGraph,
};
use bevy_egui::{EguiGlobalSettings, EguiPostUpdateSet, PrimaryEguiContext, egui};

use super::sprites::colour;
use crate::window::{
    app_state::AppState,
    render::{BoardPass, InterfacePass},
    theme::colours::PANEL,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>()
        .init_resource::<FreeArea>()
        .insert_resource(ClearColor(colour(PANEL, 1.0)))
        .add_systems(Startup, spawn_cameras)
        .add_systems(
            PostUpdate,
            update_camera
                .after(EguiPostUpdateSet::EndPass)
                .before(CameraUpdateSystems)
                .before(TransformSystems::Propagate),
        );
}

/// The physical pixels that no panel covers, as the panels last reported them.
#[derive(Resource, Default, Deref)]
pub(in crate::window) struct FreeArea(pub(in crate::window) Rect);

/// How the art's pixels map onto the window's physical ones.
#[derive(Resource, Clone, Copy, Debug)]
pub(in crate::window) struct BoardCamera {
    /// The point at the window's top left.
    origin: Vec2,
    pub(in crate::window) scale: f32,
    window: Vec2,
}

impl Default for BoardCamera {
    fn default() -> Self {
        Self { origin: Vec2::ZERO, scale: 1.0, window: Vec2::ONE }
    }
}

impl BoardCamera {
    pub(in crate::window) fn to_screen(self, point: Vec2) -> Vec2 {
        (point - self.origin) * self.scale
    }

    /// Where a point of the board is among egui's.
    pub(in crate::window) fn to_egui(self, ctx: &egui::Context, point: Vec2) -> egui::Pos2 {
        let at = self.to_screen(point) / ctx.pixels_per_point();
        egui::pos2(at.x, at.y)
    }

    pub(in crate::window) fn to_world(self, pixel: Vec2) -> Vec2 {
        self.origin + pixel / self.scale
    }

    pub(super) fn visible(self) -> Rect {
        Rect::from_corners(self.origin, self.to_world(self.window))
    }

    /// Puts `point` at a pixel, or at the nearest place where the art's pixels line up with the screen's.
    pub(super) fn showing(point: Vec2, at_pixel: Vec2, scale: f32, window: &Window) -> Self {
        let origin = (point * scale - at_pixel).round() / scale;
        Self { origin, scale, window: window.physical_size().as_vec2().max(Vec2::ONE) }
    }
}

fn spawn_cameras(mut commands: Commands, mut egui: ResMut<EguiGlobalSettings>) {
    egui.auto_create_primary_context = false;
    // The window has one sample for each pixel, and pixel art gains nothing from more.
    let plain = || (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    commands.spawn((Name::new("Board camera"), plain(), CameraRenderGraph::new(BoardPass)));
    commands.spawn((
        Name::new("Interface camera"),
        plain(),
        CameraRenderGraph::new(InterfacePass),
        Camera { order: 1, ..default() },
        PrimaryEguiContext,
        RenderLayers::none(),
    ));
}

fn update_camera(
    board_camera: Res<BoardCamera>,
    free: Res<FreeArea>,
    app_state: Res<State<AppState>>,
    window: Single<&Window>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), Without<PrimaryEguiContext>>,
) {
    let (mut camera, mut transform, mut projection) = camera.into_inner();
    let whole = URect::from_corners(UVec2::ZERO, window.physical_size());
    let area = free.inflate(1.0).as_urect().intersect(whole);
    let area = if *app_state.get() == AppState::Title || area.is_empty() { whole } else { area };
    camera.viewport = (area != whole).then(|| Viewport {
        physical_position: area.min,
        physical_size: area.size(),
        ..default()
    });

    let centre = board_camera.to_world(area.as_rect().center());
    transform.translation = Vec3::new(centre.x, -centre.y, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = window.scale_factor() / board_camera.scale;
    }
}
