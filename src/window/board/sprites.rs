//! Sprites cut from the art's atlas, and the order in which they are stacked.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::Color32;

use crate::window::art::{ATLAS, Picture};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sprites>();
}

/// The textures of all sprites.
#[derive(Resource)]
pub(super) struct Sprites {
    atlas: Handle<Image>,
    glow: Handle<Image>,
}

/// The side of the glow's picture, which is as coarse as the rest of the art.
const GLOW: u32 = 56;

impl FromWorld for Sprites {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let glow = (0..GLOW * GLOW).flat_map(|index| {
            let pixel = UVec2::new(index % GLOW, index / GLOW).as_vec2();
            let from_centre = (pixel + 0.5) / (GLOW as f32 / 2.0) - 1.0;
            let strength = (1.0 - from_centre.length()).max(0.0).powi(2);
            [255, 255, 255, ((strength * 8.0).round() * 31.0) as u8]
        });
        Self {
            atlas: images.add(image(ATLAS.size.extend(1), ATLAS.rgba.clone())),
            glow: images.add(image(UVec3::new(GLOW, GLOW, 1), glow.collect())),
        }
    }
}

/// An image, or with a depth above 1 an array of them.
pub(super) fn image(size: UVec3, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: size.z };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, rgba, format, RenderAssetUsages::RENDER_WORLD)
}

impl Sprites {
    pub(super) fn of(&self, picture: &Picture) -> Sprite {
        Sprite { image: self.atlas.clone(), rect: Some(area(picture)), ..default() }
    }

    pub(super) fn tinted(&self, picture: &Picture, color: Color) -> Sprite {
        Sprite { color, ..self.of(picture) }
    }

    /// A soft round pool of light.
    pub(super) fn glow(&self, color: Color) -> Sprite {
        let custom_size = Some(Vec2::splat(GLOW as f32));
        Sprite { image: self.glow.clone(), color, custom_size, ..default() }
    }
}

/// A picture's part of the atlas.
pub(super) fn area(picture: &Picture) -> Rect {
    URect::from_corners(picture.corner, picture.corner + picture.size).as_rect()
}

/// One of the interface's colours, for a sprite.
pub(super) fn colour(colour: Color32, alpha: f32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b()).with_alpha(alpha)
}

/// What lies over what, from the floor up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Layer {
    Tiles,
    /// A colour of the floor itself.
    Stain,
    /// Flat on the floor or a wall.
    Decal,
    Glow,
    Mark,
    Shadow,
    /// Upright, and in front of whatever stands farther north than this.
    Standing(f32),
    Effect,
}

impl Layer {
    /// A place on this layer. Points are in the art's pixels, with y growing downwards as on a grid.
    pub(super) fn at(self, point: Vec2) -> Transform {
        let z = match self {
            Self::Tiles => 0.0,
            Self::Stain => 0.05,
            Self::Decal => 1.0,
            Self::Glow => 2.0,
            Self::Mark => 3.0,
            Self::Shadow => 4.0,
            Self::Standing(y) => 10.0 + y / 200.0,
            Self::Effect => 900.0,
        };
        Transform::from_xyz(point.x, -point.y, z)
    }
}
