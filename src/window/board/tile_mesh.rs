//! Tiles as one mesh of quads, drawn as cheaply as can be.
//!
//! Bevy's `TilemapChunk` fills every pixel of its rectangle, and tests its depth. Without a GPU that
//! took half of each frame.

use bevy::{
    asset::{RenderAssetUsages, load_internal_asset, uuid_handle},
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dKey, Material2dPlugin},
};

use super::{layout::TILE, tileset::Piece};

const SHADER: Handle<Shader> = uuid_handle!("5d0f3c0e-6b0a-4f57-9a43-1c7be2d8a916");

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../assets/shaders/tiles.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<TileMaterial>::default());
}

/// Draws a [`mesh`] with the pieces of one theme.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct TileMaterial {
    #[texture(0, dimension = "2d_array")]
    pub(super) tileset: Handle<Image>,
}

impl Material2d for TileMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// Tiles are drawn first, and hide nothing.
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(depth) = &mut pipeline.depth_stencil {
            depth.depth_write_enabled = Some(false);
            depth.depth_compare = Some(CompareFunction::Always);
        }
        Ok(())
    }
}

/// One tile of a mesh.
pub(super) struct Quad {
    /// In tiles from the mesh's origin, with y growing downwards.
    pub(super) at: IVec2,
    pub(super) piece: Piece,
    pub(super) tint: Color,
}

/// Anticlockwise on the screen.
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X];
/// Keeps rounding from carrying a pixel over to the next layer.
const INSET: f32 = 1.0 / 1024.0;

pub(super) fn mesh(quads: &[Quad]) -> Mesh {
    fn each<T>(quads: &[Quad], value: impl Fn(&Quad, Vec2) -> T) -> Vec<T> {
        quads.iter().flat_map(|quad| CORNERS.map(|corner| value(quad, corner))).collect()
    }
    let positions =
        each(quads, |quad, corner| ((quad.at.as_vec2() + corner) * vec2(TILE, -TILE)).extend(0.0));
    let uvs = each(quads, |quad, corner| {
        corner * (1.0 - 2.0 * INSET) + INSET + Vec2::X * f32::from(quad.piece.layer())
    });
    let tints = each(quads, |quad, _| quad.tint.to_linear().to_f32_array());
    let indices =
        (0..quads.len() as u32).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|it| 4 * quad + it));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, tints)
        .with_inserted_indices(Indices::U32(indices.collect()))
}
