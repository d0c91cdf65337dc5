//! The pass that draws the tiles and then the sprites. Nothing is alpha-masked, so that phase is left out.

use bevy::{
    core_pipeline::core_2d::{Opaque2d, Transparent2d},
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        RenderApp,
        camera::ExtractedCamera,
        render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases},
        render_resource::{RenderPassDescriptor, StoreOp},
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewDepthTexture},
    },
};

use super::canvas::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp).add_systems(BoardPass, draw);
}

/// The render schedule of the board's camera.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::window) struct BoardPass;

fn draw(
    world: &World,
    canvas: Canvas,
    camera: ViewQuery<(Entity, &ExtractedCamera, &ExtractedView, &ViewDepthTexture)>,
    opaque: Res<ViewBinnedRenderPhases<Opaque2d>>,
    transparent: Res<ViewSortedRenderPhases<Transparent2d>>,
    mut context: RenderContext,
) {
    let (entity, camera, view, depth) = camera.into_inner();
    let Some(window) = canvas.attachment() else { return };
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("board"),
        color_attachments: &[Some(window)],
        depth_stencil_attachment: Some(depth.get_attachment(StoreOp::Discard)),
        ..default()
    });
    if let Some(viewport) = &camera.viewport {
        pass.set_camera_viewport(viewport);
    }
    let view = &view.retained_view_entity;
    let tiles = opaque.get(view).map(|phase| phase.render(&mut pass, world, entity));
    let sprites = transparent.get(view).map(|phase| phase.render(&mut pass, world, entity));
    for error in [tiles, sprites].into_iter().flatten().filter_map(Result::err) {
        error!("Part of the board was not drawn: {error}");
    }
}
