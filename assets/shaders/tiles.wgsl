// Floors and walls. Whole units of `uv.x` count the tileset's layers.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var tileset: texture_2d_array<f32>;

@fragment
fn fragment(corner: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = fract(corner.uv) * vec2<f32>(textureDimensions(tileset));
    return textureLoad(tileset, vec2<i32>(pixel), i32(corner.uv.x), 0) * corner.color;
}
