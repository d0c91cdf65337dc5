//! Painting the art with egui, always with a whole number of screen pixels to each of its own.

use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, FontId, Mesh, Painter, Pos2, Rect, Shape, TextureHandle,
    TextureId, TextureOptions, Vec2, emath::GuiRounding, pos2, vec2,
};

use super::colours::INK;
use crate::window::art::{self, ATLAS, Figure, Picture, Stance};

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
        let corner =
            (picture.size.x as f32 / 3.0 * texel(ctx, 2.0)).min(rect.size().min_elem() / 2.0);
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

/// The size in points, near `zoom`, of one of the art's pixels.
pub(in crate::window) fn texel(ctx: &egui::Context, zoom: f32) -> f32 {
    // Halves round down, so that a picture never outgrows the room that was planned for it by much.
    (zoom * ctx.pixels_per_point() + 0.49).floor().max(1.0) / ctx.pixels_per_point()
}

pub(in crate::window) fn size(ctx: &egui::Context, picture: &Picture, zoom: f32) -> Vec2 {
    vec2(picture.size.x as f32, picture.size.y as f32) * texel(ctx, zoom)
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
    zoom: f32,
    tint: Color32,
) {
    let rect = Rect::from_center_size(centre, size(painter.ctx(), picture, zoom));
    draw(painter, picture, rect, false, tint);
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
    pub(in crate::window) fn paint(&self, painter: &Painter, rect: Rect, zoom: f32, tint: Color32) {
        let (ctx, body) = (painter.ctx(), self.figure.picture(Stance::Standing));
        let area = snapped(painter, Rect::from_center_size(rect.center(), size(ctx, body, zoom)));
        draw(painter, body, area, self.faces_left, tint);

        let Some(weapon) = self.weapon else { return };
        let hand = body.anchor("hand").unwrap_or_default();
        let offset = (hand - weapon.anchor("grip").unwrap_or_default()) * texel(ctx, zoom);
        let size = size(ctx, weapon, zoom);
        let left =
            if self.faces_left { area.right() - offset.x - size.x } else { area.left() + offset.x };
        let held = Rect::from_min_size(pos2(left, area.top() + offset.y), size);
        draw(painter, weapon, held, self.faces_left, tint);
    }
}

/// Text with a dark edge, which reads over any ground.
pub(in crate::window) fn outlined(
    painter: &Painter,
    centre: Pos2,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let edge = (font.size / 14.0).clamp(1.0, 2.0);
    let ink = INK.gamma_multiply(f32::from(colour.a()) / 255.0);
    let galley = painter.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER);
    let corner = Align2::CENTER_CENTER.anchor_size(centre, galley.size()).min;
    for offset in
        [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(0.0, 1.6)]
    {
        painter.galley(corner + offset * edge, galley.clone(), ink);
    }
    painter.galley(corner, galley, colour);
}
