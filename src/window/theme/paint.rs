//! Painting the art with egui, always with a whole number of screen pixels to each of its own.

use bevy_egui::egui::{
    self, Color32, ColorImage, Mesh, Painter, Pos2, Rect, Shape, TextureHandle, TextureId,
    TextureOptions, Vec2, emath::GuiRounding, pos2, vec2,
};

use crate::window::art::{self, ATLAS, Figure, Picture, Stance};

/// The size in points of one of the art's pixels, all over the interface.
pub(in crate::window) const PIXEL: f32 = 2.0;

/// A nine-slice frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::window) enum Skin {
    Panel,
    Parchment,
    Inset,
    Button,
    Hovered,
    Pressed,
    Off,
    Primary,
    PrimaryHovered,
    Chosen,
}

impl Skin {
    fn picture(self) -> &'static Picture {
        art::picture(match self {
            Self::Panel => "frame-panel",
            Self::Parchment => "frame-parchment",
            Self::Inset => "frame-inset",
            Self::Button => "frame-button",
            Self::Hovered => "frame-button-hover",
            Self::Pressed => "frame-button-down",
            Self::Off => "frame-button-off",
            Self::Primary => "frame-button-primary",
            Self::PrimaryHovered => "frame-button-primary-hover",
            Self::Chosen => "frame-button-chosen",
        })
    }

    /// This frame around `rect`, its middle filled.
    pub(in crate::window) fn shape(self, ctx: &egui::Context, rect: Rect) -> Shape {
        self.slices(ctx, rect, &[0, 1, 2, 3, 4, 5, 6, 7, 8])
    }

    /// This frame around `rect`, its middle left as it is.
    pub(in crate::window) fn border(self, ctx: &egui::Context, rect: Rect) -> Shape {
        self.slices(ctx, rect, &[0, 1, 2, 3, 5, 6, 7, 8])
    }

    fn slices(self, ctx: &egui::Context, rect: Rect, slices: &[usize]) -> Shape {
        let (picture, rect) = (self.picture(), rect.round_to_pixels(ctx.pixels_per_point()));
        let corner = (picture.size.x as f32 / 3.0 * pixel(ctx)).min(rect.size().min_elem() / 2.0);
        let uv = uv(picture);
        let cut = |area: Rect, corner: Vec2, at: usize| {
            [area.min, area.min + corner, area.max - corner, area.max][at]
        };
        let piece = |area: Rect, corner: Vec2, x: usize, y: usize| {
            let at = |x, y| pos2(cut(area, corner, x).x, cut(area, corner, y).y);
            Rect::from_min_max(at(x, y), at(x + 1, y + 1))
        };
        let mut mesh = Mesh::with_texture(texture(ctx));
        for (x, y) in slices.iter().map(|index| (index % 3, index / 3)) {
            let area = piece(rect, Vec2::splat(corner), x, y);
            mesh.add_rect_with_uv(area, piece(uv, uv.size() / 3.0, x, y), Color32::WHITE);
        }
        mesh.into()
    }
}

fn texture(ctx: &egui::Context) -> TextureId {
    let id = egui::Id::new("art");
    if let Some(handle) = ctx.data(|data| data.get_temp::<TextureHandle>(id)) {
        return handle.id();
    }
    let size = [ATLAS.size.x as usize, ATLAS.size.y as usize];
    let image = ColorImage::from_rgba_unmultiplied(size, &ATLAS.rgba);
    let handle = ctx.load_texture("art", image, TextureOptions::NEAREST);
    ctx.data_mut(|data| data.insert_temp(id, handle.clone()));
    handle.id()
}

fn uv(picture: &Picture) -> Rect {
    let [corner, size] =
        [picture.corner, picture.size].map(|pixels| pixels.as_vec2() / ATLAS.size.as_vec2());
    Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.x, size.y))
}

/// The size near [`PIXEL`] that is a whole number of the screen's pixels.
pub(in crate::window) fn pixel(ctx: &egui::Context) -> f32 {
    // Halves round down, so that a picture never outgrows the room that was planned for it by much.
    (PIXEL * ctx.pixels_per_point() + 0.49).floor().max(1.0) / ctx.pixels_per_point()
}

pub(in crate::window) fn size(ctx: &egui::Context, picture: &Picture) -> Vec2 {
    vec2(picture.size.x as f32, picture.size.y as f32) * pixel(ctx)
}

fn draw(painter: &Painter, picture: &Picture, rect: Rect, mirrored: bool, tint: Color32) {
    let mut uv = uv(picture);
    if mirrored {
        std::mem::swap(&mut uv.min.x, &mut uv.max.x);
    }
    painter.image(texture(painter.ctx()), snapped(painter, rect), uv, tint);
}

/// Moved onto the screen's pixels, at the same size.
fn snapped(painter: &Painter, rect: Rect) -> Rect {
    Rect::from_min_size(rect.min.round_to_pixels(painter.pixels_per_point()), rect.size())
}

pub(in crate::window) fn picture(
    painter: &Painter,
    picture: &Picture,
    centre: Pos2,
    tint: Color32,
) {
    scenery(painter, picture, centre, pixel(painter.ctx()), tint);
}

/// A picture that belongs to the scene behind the interface, whose pixels are so many points wide.
pub(in crate::window) fn scenery(
    painter: &Painter,
    picture: &Picture,
    centre: Pos2,
    pixel: f32,
    tint: Color32,
) {
    let size = vec2(picture.size.x as f32, picture.size.y as f32) * pixel;
    draw(painter, picture, Rect::from_center_size(centre, size), false, tint);
}

/// A figure and what it holds.
#[derive(Clone)]
pub(in crate::window) struct Portrait {
    pub(in crate::window) figure: Figure,
    pub(in crate::window) weapon: Option<&'static Picture>,
    pub(in crate::window) faces_left: bool,
}

impl Portrait {
    /// One that faces right.
    pub(in crate::window) fn new(figure: Figure, weapon: Option<&'static Picture>) -> Self {
        Self { figure, weapon, faces_left: false }
    }

    /// Paints it standing in the middle of `rect`.
    pub(in crate::window) fn paint(&self, painter: &Painter, rect: Rect) {
        let (ctx, body) = (painter.ctx(), self.figure.picture(Stance::Standing));
        let area = snapped(painter, Rect::from_center_size(rect.center(), size(ctx, body)));
        draw(painter, body, area, self.faces_left, Color32::WHITE);

        let Some(weapon) = self.weapon else { return };
        let hand = body.anchor("hand").unwrap_or_default();
        let offset = (hand - weapon.anchor("grip").unwrap_or_default()) * pixel(ctx);
        let size = size(ctx, weapon);
        let left =
            if self.faces_left { area.right() - offset.x - size.x } else { area.left() + offset.x };
        let held = Rect::from_min_size(pos2(left, area.top() + offset.y), size);
        draw(painter, weapon, held, self.faces_left, Color32::WHITE);
    }
}

/// A flat plate with an edge, and its corners cut.
pub(in crate::window) fn plate(painter: &Painter, rect: Rect, fill: Color32, edge: Color32) {
    let (rect, pixel) = (rect.round_to_pixels(painter.pixels_per_point()), pixel(painter.ctx()));
    let inside = rect.shrink(pixel);
    for outwards in [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN] {
        let beyond = inside.translate(outwards * inside.size());
        painter.rect_filled(beyond.intersect(rect), 0.0, edge);
    }
    painter.rect_filled(inside, 0.0, fill);
}
