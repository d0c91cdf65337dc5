//! A small plan of the rooms around the hero.

use bevy_egui::egui::{Color32, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::{
    present::rooms,
    state::{Cell, Direction, Map},
    window::{
        art,
        hero_stats::hint_icon,
        theme::{
            colours::{GOLD, IRON, SLATE, WHITE},
            paint,
        },
    },
};

/// The least that a room takes, in points. A larger map shows only the part around the hero.
const LEAST_PITCH: f32 = 11.0;
const MOST_PITCH: f32 = 36.0;

/// Shows `map` within `room`, and `with_route` the way that was taken through it.
pub(super) fn show(ui: &mut Ui, map: &Map, room: Vec2, with_route: bool) {
    let size = vec2(map.rooms.size().width().into(), map.rooms.size().height().into());
    let pitch = (room / size).min_elem().clamp(LEAST_PITCH, MOST_PITCH).floor();
    let shown = (room / pitch).floor().min(size);
    let first = (vec2(map.here.x.into(), map.here.y.into()) - shown / 2.0)
        .ceil()
        .clamp(Vec2::ZERO, size - shown);
    let (area, _) = ui.allocate_exact_size(vec2(room.x, shown.y * pitch), Sense::hover());
    let corner = (area.center() - shown * pitch / 2.0).round();
    let centre = |cell: Cell| {
        corner + (vec2(cell.x.into(), cell.y.into()) - first + Vec2::splat(0.5)) * pitch
    };
    let painter = ui.painter_at(area);

    let cells = || {
        (0..shown.y as i16).flat_map(|y| {
            (0..shown.x as i16).map(move |x| Cell::new(first.x as i16 + x, first.y as i16 + y))
        })
    };
    for cell in cells().filter(|_| map.name.is_some()) {
        for door in Direction::STRAIGHT.into_iter().filter(|&door| map.rooms.has_door(cell, door)) {
            painter.line_segment([centre(cell), centre(cell.step(door))], (4.0, IRON));
        }
    }
    for cell in cells() {
        let (visited, hint) = (map.contents(cell), map.rooms.hint(cell));
        if visited.is_none() && hint.is_none() && map.name.is_some() {
            continue;
        }
        let square =
            Rect::from_center_size(centre(cell), Vec2::splat(pitch - (pitch / 5.0).round()));
        painter.rect_filled(square, 0.0, if visited.is_some() { IRON } else { SLATE });
        let icon = visited.map_or(hint.map(hint_icon), rooms::icon);
        if let Some(icon) = icon.filter(|_| pitch >= 16.0) {
            let zoom = if pitch >= 30.0 { 2.0 } else { 1.0 };
            paint::picture(&painter, art::picture(icon), square.center(), zoom, Color32::WHITE);
        }
        if cell == map.here {
            painter.rect_stroke(square, 0.0, (2.0, GOLD), StrokeKind::Middle);
        }
    }
    if with_route {
        for leg in map.route.windows(2) {
            painter.line_segment([centre(leg[0]), centre(leg[1])], (1.5, WHITE));
        }
    }
}
