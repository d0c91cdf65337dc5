//! Plates with a tail that points at a figure: the odds at a target, and speech.

use bevy::math;
use bevy_egui::egui::{Color32, Painter, Rect, Vec2, vec2};

use super::{overlay::Overlay, placement::Placement};
use crate::{
    present::{
        Forecast, percent,
        words::{damage_span, span},
    },
    rules::{Deed, Plan},
    state::{Blow, Cell, FightView, Fighter},
    window::{
        board::{Line, TILE, TileLayout},
        play::Previews,
        theme::{
            colours::{GOLD, INK, PARCHMENT, ROSE, SEPIA, WHITE},
            paint, text,
        },
    },
};

const TAIL: f32 = 6.0;
const LINE: f32 = 18.0;
const WIDEST_LINE: f32 = 230.0;

/// A tag on each fighter whom the plan would touch, and on the hero what the monsters would then do.
/// Tells whether there were any.
pub(super) fn odds(overlay: &Overlay, placement: &mut Placement, previews: &Previews) -> bool {
    let Some(((fight, hero), plan)) =
        &previews.fighter().zip(previews.plan.as_ref()).filter(|_| previews.is_current)
    else {
        return false;
    };
    let colour_for = |touched: &Fighter| if touched.side == hero.side { ROSE } else { GOLD };
    let of_others = previews.forecast.with_delayed(plan).filter(|each| each.actor != hero.id);
    let outcomes = of_others.filter_map(|each| {
        let is_delayed = !previews.forecast.outcomes.contains(each);
        let later = previews.forecast.later_cell(each.actor).filter(|_| is_delayed);
        let touched = fight.fighter(each.actor)?;
        Some((later.unwrap_or(touched.at), each.tags(), colour_for(touched)))
    });
    let mut tags: Vec<_> = outcomes.collect();
    for news in previews.forecast.parting_news(fight) {
        let Some(touched) = fight.fighter(news.actor).filter(|it| it.id != hero.id) else {
            continue;
        };
        let line = format!("then {}", news.tags().join(", "));
        match tags.iter_mut().find(|(cell, ..)| *cell == touched.at) {
            Some((_, lines, _)) => lines.push(line),
            None => tags.push((touched.at, vec![line], colour_for(touched))),
        }
    }
    tags.extend(duel_odds(fight, hero, plan).map(|(cell, lines)| (cell, lines, GOLD)));
    tags.push((previews.destination(hero), own_cost(&previews.forecast, hero), ROSE));
    tags.retain(|(_, lines, _)| !lines.is_empty());
    for (cell, lines, colour) in &tags {
        let anchor =
            overlay.area(TileLayout::Board(&fight.board).centre(*cell), math::Vec2::splat(TILE));
        tag(&overlay.painter, placement, anchor, lines, *colour);
    }
    !tags.is_empty()
}

/// What the plan does to the hero, and all that she then stands to lose.
fn own_cost(forecast: &Forecast, hero: &Fighter) -> Vec<String> {
    let own = forecast.outcomes.iter().filter(|each| each.actor == hero.id);
    let loss = forecast.incoming(hero.id).map(|it| format!("lose {}", span((it.certain, it.most))));
    loss.into_iter().chain(own.flat_map(|each| each.notes.clone())).collect()
}

fn duel_odds(fight: &FightView, hero: &Fighter, plan: &Plan) -> Option<(Cell, Vec<String>)> {
    let deed = plan.deed.filter(|_| !fight.game.is_tactical())?;
    let (Deed::Attack(target) | Deed::Disarm(target)) = deed else { return None };
    let target = fight.fighter(target)?;
    let attack = fight.attack_profile(&plan.arrived(fight, hero), target, Blow::Action);
    let (chance, effect) = match deed {
        Deed::Attack(_) => (attack.hit_chance(), damage_span(&attack)),
        _ => (fight.disarm_chance(hero, target), "disarm".to_owned()),
    };
    Some((target.at, vec![percent(chance), effect]))
}

/// The first of its `lines` has the `colour` of its edge.
fn tag(
    painter: &Painter,
    placement: &mut Placement,
    anchor: Rect,
    lines: &[String],
    colour: Color32,
) {
    let colours = std::iter::once(colour).chain(std::iter::repeat(WHITE));
    let lay_out = |(words, colour): (&String, _)| {
        painter.layout_no_wrap(words.clone(), text::label_font(), colour)
    };
    let lines: Vec<_> = lines.iter().zip(colours).map(lay_out).collect();
    let width = lines.iter().map(|line| line.size().x).fold(0.0, f32::max);
    let plate = plate(
        painter,
        placement,
        anchor,
        vec2(width, LINE * lines.len() as f32) + Vec2::splat(8.0),
        [INK, colour],
    );
    for (row, line) in lines.into_iter().enumerate() {
        painter.galley(
            plate.center_top() + vec2(1.0 - line.size().x / 2.0, 4.0 + LINE * row as f32),
            line,
            WHITE,
        );
    }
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
    // In a crowd another figure may stand between the two.
    let gap = (anchor.clamp(root) - root).abs().max_elem();
    if gap > anchor.height() / 2.0 {
        for along in (18..gap as usize + 12).step_by(8) {
            let dot = Rect::from_center_size((root + way * along as f32).round(), Vec2::splat(4.0));
            painter.rect_filled(dot.expand(1.0), 0.0, fill);
            painter.rect_filled(dot, 0.0, edge);
        }
    }
    tail.iter().for_each(|step| _ = painter.rect_filled(step.expand(2.0), 0.0, edge));
    paint::plate(painter, plate, fill, edge);
    tail.iter().for_each(|&step| _ = painter.rect_filled(step, 0.0, fill));
    plate
}
