//! The pass that draws egui's meshes, with the pipeline and the textures of bevy_egui.

use std::ops::Range;

use bevy::{
    asset::load_internal_asset,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{
            BufferUsages, CachedRenderPipelineId, IndexFormat, PipelineCache, RawBufferVec,
            RenderPassDescriptor, SpecializedRenderPipelines,
        },
        renderer::{RenderContext, RenderDevice, RenderQueue},
        view::ExtractedView,
    },
};
use bevy_egui::{
    EguiPixelsPerPoint, EguiRenderOutput,
    egui::{
        ClippedPrimitive, TextureId,
        epaint::{Primitive, Vertex},
    },
    render::{
        EGUI_SHADER_HANDLE, EguiPipeline, EguiPipelineKey,
        systems::{EguiTextureBindGroups, EguiTextureId, EguiTransforms},
    },
};

use super::{
    batching::{Footprint, drawing_order},
    canvas::Canvas,
};

pub(super) fn plugin(app: &mut App) {
    // bevy_egui's own shader converts each pixel to sRGB and back, which doubles its cost.
    load_internal_asset!(
        app,
        EGUI_SHADER_HANDLE,
        "../../../assets/shaders/interface.wgsl",
        Shader::from_wgsl
    );
    app.sub_app_mut(RenderApp)
        .init_resource::<Meshes>()
        .add_systems(Render, prepare.in_set(RenderSystems::PrepareResources))
        .add_systems(InterfacePass, draw);
}

/// The render schedule of egui's camera.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::window) struct InterfacePass;

/// All that egui has painted in this frame.
#[derive(Resource)]
struct Meshes {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    batches: Vec<Batch>,
    pipeline: Option<CachedRenderPipelineId>,
}

/// Triangles that share a texture and a clip.
struct Batch {
    indices: Range<u32>,
    texture: EguiTextureId,
    /// In physical pixels, and within the window.
    clip: URect,
}

impl Default for Meshes {
    fn default() -> Self {
        Self {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            batches: Vec::new(),
            pipeline: None,
        }
    }
}

fn prepare(
    mut meshes: ResMut<Meshes>,
    views: Query<(&ExtractedView, &EguiRenderOutput, &EguiPixelsPerPoint)>,
    mut pipelines: ResMut<SpecializedRenderPipelines<EguiPipeline>>,
    (cache, pipeline): (Res<PipelineCache>, Res<EguiPipeline>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    let Meshes { vertices, indices, batches, pipeline: specialised } = &mut *meshes;
    vertices.clear();
    indices.clear();
    batches.clear();
    let Ok((view, output, scale)) = views.single() else { return };
    let key = EguiPipelineKey { target_format: view.target_format };
    *specialised = Some(pipelines.specialize(&cache, &pipeline, key));

    let window = URect::from_corners(UVec2::ZERO, view.viewport.zw());
    // The game paints no callbacks, and gives egui no textures of Bevy's.
    let (footprints, painted): (Vec<_>, Vec<_>) = (output.paint_jobs.iter())
        .filter_map(|ClippedPrimitive { clip_rect, primitive }| {
            let Primitive::Mesh(mesh) = primitive else { return None };
            let TextureId::Managed(texture) = mesh.texture_id else { return None };
            let bounds = mesh.calc_bounds();
            let [min, max] = [clip_rect.min, clip_rect.max]
                .map(|at| (Vec2::new(at.x, at.y) * scale.pixels_per_point).round().as_uvec2());
            // Meshes that need no clipping can share a batch.
            let clip = if clip_rect.contains_rect(bounds) {
                window
            } else {
                URect { min, max }.intersect(window)
            };
            let footprint =
                Footprint { area: bounds.intersect(*clip_rect), texture: mesh.texture_id };
            (!clip.is_empty()).then_some((footprint, (mesh, texture, clip)))
        })
        .unzip();
    for (mesh, texture, clip) in drawing_order(&footprints).into_iter().map(|place| painted[place])
    {
        let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
        vertices.extend(mesh.vertices.iter().copied());
        indices.extend(mesh.indices.iter().map(|index| first_vertex + index));
        let texture = EguiTextureId::Managed(view.retained_view_entity.main_entity, texture);
        let end = indices.len() as u32;
        match batches.last_mut().filter(|last| last.texture == texture && last.clip == clip) {
            Some(last) => last.indices.end = end,
            None => batches.push(Batch { indices: first_index..end, texture, clip }),
        }
    }
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
}

fn draw(
    canvas: Canvas,
    meshes: Res<Meshes>,
    cache: Res<PipelineCache>,
    (transforms, textures): (Res<EguiTransforms>, Res<EguiTextureBindGroups>),
    mut context: RenderContext,
) {
    if let Some(pipeline) = meshes.pipeline.and_then(|id| cache.get_render_pipeline(id))
        && let Some((vertices, indices)) = meshes.vertices.buffer().zip(meshes.indices.buffer())
        && let Some((_, transform)) = &transforms.bind_group
        && let Some(window) = canvas.attachment()
    {
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            label: Some("interface"),
            color_attachments: &[Some(window)],
            ..default()
        });
        pass.set_render_pipeline(pipeline);
        // There is one egui context, so its transform is the buffer's first.
        pass.set_bind_group(0, transform, &[0]);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        for Batch { indices, texture, clip } in &meshes.batches {
            let Some((texture, _)) = textures.get(texture) else { continue };
            pass.set_bind_group(1, texture, &[]);
            pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
            pass.draw_indexed(indices.clone(), 0, 0..1);
        }
    }
}
