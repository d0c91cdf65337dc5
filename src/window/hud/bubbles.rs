//! Plates with a tail that points at a figure: the odds at a target, and speech.

use bevy::math;
use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};

use super::{overlay::Overlay, placement::Placement};
use crate::{
    present::{percent, words::damage_span},
    rules::Deed,
    state::{Blow, disarm_chance},
    window::{
        board::{Line, TILE, TileLayout},
        play::Previews,
        theme::{
            colours::{GOLD, INK, PARCHMENT, SEPIA, WHITE},
            paint, text,
        },
    },
};

const TAIL: f32 = 6.0;
const WIDEST_LINE: f32 = 230.0;

/// The chance and the damage of the attack that is being previewed, if one is.
pub(super) fn odds(
    overlay: &Overlay,
    placement: &mut Placement,
    previews: &Previews,
) -> Option<()> {
    let (fight, hero) = &previews.fighter().filter(|_| previews.is_current)?;
    let plan = previews.plan.as_ref()?;
    let (Deed::Attack(target) | Deed::Disarm(target)) = plan.deed? else { return None };
    let target = fight.fighter(target)?;
    let attack = fight.attack_profile(&plan.arrived(fight, hero), target, Blow::Action);
    let (chance, effect) = match plan.deed? {
        Deed::Attack(_) => (attack.hit_chance(), damage_span(&attack)),
        _ => (disarm_chance(hero.stats, target.stats), "disarm".to_owned()),
    };
    let painter = &overlay.painter;
    let lines = [(percent(chance), GOLD), (effect, WHITE)]
        .map(|(words, colour)| painter.layout_no_wrap(words, text::label_font(), colour));
    let size = vec2(lines[0].size().x.max(lines[1].size().x) + 8.0, 44.0);
    let anchor =
        overlay.area(TileLayout::Board(&fight.board).centre(target.at), math::Vec2::splat(TILE));
    let plate = plate(painter, placement, anchor, size, [INK, GOLD]);
    for (line, top) in lines.into_iter().zip([4.0, 22.0]) {
        painter.galley(plate.center_top() + vec2(1.0 - line.size().x / 2.0, top), line, WHITE);
    }
    Some(())
}

pub(super) fn speech(overlay: &Overlay, placement: &mut Placement, line: Line) {
    let (painter, Line { feet, headroom, words }) = (&overlay.painter, line);
    let galley = painter.layout(words.to_owned(), text::label_font(), SEPIA, WIDEST_LINE);
    let speaker = overlay.around(feet).union(overlay.around(feet - math::Vec2::Y * headroom));
    let plate =
        plate(painter, placement, speaker, galley.size() + vec2(18.0, 12.0), [PARCHMENT, INK]);
    painter.galley(plate.min + vec2(10.0, 7.0), galley, SEPIA);
}

fn plate(
    painter: &Painter,
    placement: &mut Placement,
    anchor: Rect,
    size: Vec2,
    [fill, edge]: [Color32; 2],
) -> Rect {
    let plate = placement.claim(anchor, size + Vec2::splat(2.0 * TAIL)).shrink(TAIL);
    let root = plate.shrink(4.0).clamp(anchor.center());
    let way = anchor.center() - root;
    let way = way / way.abs().max_elem().max(1.0);
    let tail = [(2.0, 10.0), (6.0, 6.0), (10.0, 2.0)].map(|(along, side)| {
        Rect::from_center_size((root + way * along).round(), Vec2::splat(side))
    });
    tail.iter().for_each(|step| _ = painter.rect_filled(step.expand(2.0), 0.0, edge));
    paint::plate(painter, plate, fill, edge);
    tail.iter().for_each(|&step| _ = painter.rect_filled(step, 0.0, fill));
    plate
}
