//! Finding room on the board for a tag, a bubble or a die.

use bevy::math;
use bevy_egui::egui::{Rect, Vec2, vec2};

use super::overlay::Overlay;
use crate::{
    state::{Cell, GameState, Terrain},
    window::{
        board::{ActorSprite, TILE, TileLayout},
        play::Previews,
    },
};

/// How much it matters that each kind of thing stays in sight.
const FIGURE: f32 = 30.0;
const PATH: f32 = 9.0;
const TERRAIN: f32 = 1.0;

/// Something that had better not be covered.
#[derive(Clone, Copy)]
struct Obstacle {
    area: Rect,
    weight: f32,
}

/// What is on the board in this frame, and so what room is left.
pub(super) struct Placement {
    within: Rect,
    obstacles: Vec<Obstacle>,
}

impl Placement {
    pub(super) fn new<'a>(
        overlay: &Overlay,
        state: &GameState,
        previews: &Previews,
        sprites: impl Iterator<Item = &'a ActorSprite>,
    ) -> Self {
        let within = overlay.painter.clip_rect().shrink(4.0);
        let Some(layout @ TileLayout::Board(board)) = TileLayout::of(state) else {
            let obstacle = |feet| Obstacle { area: overlay.around(feet), weight: FIGURE };
            return Self {
                within,
                obstacles: sprites.filter_map(|sprite| sprite.feet).map(obstacle).collect(),
            };
        };
        let area = |cell: Cell| overlay.area(layout.centre(cell), math::Vec2::splat(TILE));
        let weighing = |weight| move |cell| Obstacle { area: area(cell), weight };
        // By their cells, which hold still while they lunge and flinch.
        let present = state.actors.iter().filter(|actor| actor.is_hero() || !actor.fallen);
        let figures = present.filter_map(|actor| actor.position).map(weighing(FIGURE));
        let plan = previews.plan.iter().filter(|_| previews.is_current);
        let moves = previews
            .forecast
            .outcomes
            .iter()
            .flat_map(|each| [each.moved_to, each.collides_with])
            .flatten();
        let path = plan.flat_map(|plan| plan.path.iter().copied()).chain(moves).map(weighing(PATH));
        let rough =
            board.size().cells().filter(|&cell| board.terrain(cell) != Some(Terrain::Floor));
        let terrain =
            rough.chain(state.fight.and_then(|fight| Some(fight.hoard?.at))).map(weighing(TERRAIN));
        Self { within, obstacles: figures.chain(path).chain(terrain).collect() }
    }

    /// Takes up the best room of this `size` next to `anchor`.
    pub(super) fn claim(&mut self, anchor: Rect, size: Vec2) -> Rect {
        self.obstacles.push(Obstacle { area: anchor, weight: FIGURE });
        let area = beside(anchor, size, self.within, &self.obstacles);
        self.obstacles.push(Obstacle { area, weight: FIGURE });
        area
    }
}

/// The place of this `size` next to `anchor` that covers least, and above it if all are as good.
fn beside(anchor: Rect, size: Vec2, within: Rect, obstacles: &[Obstacle]) -> Rect {
    let (clear, flush) = ((anchor.size() + size) / 2.0, (size - anchor.size()).abs() / 2.0);
    let sliding = [0.0, flush.x, -flush.x];
    let over_and_under =
        [-1.0, 1.0].into_iter().flat_map(|y| sliding.map(|x| vec2(x, y * clear.y)));
    let sides = [0.0, -1.0, 1.0].into_iter().flat_map(|y| [1.0, -1.0].map(|x| vec2(x, y) * clear));
    // In a crowd there may be no room nearer than a cell away.
    let far = [-1.0, 1.0].map(|y| vec2(0.0, y * (clear.y + anchor.height())));
    let place = |offset| {
        let spare = (within.size() - size).max(Vec2::ZERO);
        let corner = anchor.center() + offset - size / 2.0;
        Rect::from_min_size(corner.clamp(within.min, within.min + spare), size)
    };
    let cost = |place: &Rect| {
        let covered = |Obstacle { area, weight }: &Obstacle| {
            let shared = area.shrink(1.0).intersect(*place).size().max(Vec2::ZERO);
            shared.x * shared.y * weight
        };
        obstacles.iter().map(covered).sum::<f32>()
    };
    let places = over_and_under.chain(sides).chain(far).map(place);
    places.min_by(|one, other| cost(one).total_cmp(&cost(other))).unwrap_or(anchor)
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    fn cell(x: u8, y: u8) -> Rect {
        Rect::from_min_size(pos2(x.into(), y.into()) * 56.0, Vec2::splat(56.0))
    }

    #[test]
    fn a_tag_covers_nobody_in_any_crowd_that_leaves_a_cell_free() {
        let around = [(2, 2), (3, 2), (4, 2), (2, 3), (4, 3), (2, 4), (3, 4), (4, 4)];
        for crowd in 0..255 {
            let taken = (0..8).filter(|bit| crowd >> bit & 1 == 1).map(|bit| around[bit]);
            let obstacles: Vec<_> = taken
                .chain([(3, 3)])
                .map(|(x, y)| Obstacle { area: cell(x, y), weight: 1.0 })
                .collect();
            let tag =
                beside(cell(3, 3), vec2(54.0, 44.0), cell(0, 0).union(cell(6, 6)), &obstacles);
            assert!(
                obstacles.iter().all(|other| !other.area.shrink(1.5).intersects(tag)),
                "{crowd:08b}"
            );
            assert!(cell(3, 3).expand(1.0).intersects(tag), "{crowd:08b}");
        }
    }

    #[test]
    fn a_bubble_stays_on_the_board() {
        let board = cell(0, 0).union(cell(6, 6));
        assert!(board.contains_rect(beside(cell(0, 0), vec2(200.0, 60.0), board, &[])));
    }
}
