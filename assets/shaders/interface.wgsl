// egui's meshes. A tint is made linear once for each corner, and not again for each pixel.

struct Placement {
    scale: vec2<f32>,
    translation: vec2<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var picture: texture_2d<f32>;

@vertex
fn vs_main(
    @location(0) point: vec2<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) srgba: vec4<f32>,
) -> Corner {
    let curve = pow((srgba.rgb + 0.055) / 1.055, vec3(2.4));
    let tint = select(curve, srgba.rgb / 12.92, srgba.rgb < vec3(0.04045));
    return Corner(vec4(point * placement.scale + placement.translation, 0.0, 1.0), uv, vec4(tint, srgba.a));
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    // Art and glyphs lie on whole pixels, so filtering would only cost time.
    let pixel = corner.uv * vec2<f32>(textureDimensions(picture));
    return textureLoad(picture, vec2<i32>(pixel), 0) * corner.tint;
}
