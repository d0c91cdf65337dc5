//! The cells that abilities and wound-up attacks cover.

use super::{
    actor::Fighter,
    board::{Board, Terrain},
    conditions::Circumstances,
    fight::FightView,
    geometry::Cell,
};
use crate::content::{AbilityDef, Range, Shape};

impl Board {
    /// The cells of a `shape` that is aimed `from` one cell `at` another. A line has the nearest first.
    pub(crate) fn cells_of(&self, shape: Shape, from: Cell, at: Cell) -> Vec<Cell> {
        let way = from.towards(at);
        let line = |length: Range| {
            let mut is_blocked = false;
            let ray = way.into_iter().flat_map(move |way| from.ray(way)).take(length.0.into());
            ray.take_while(move |&cell| {
                self.is_in_view(cell)
                    && !std::mem::replace(&mut is_blocked, self.is(cell, Terrain::Barrel))
            })
        };
        let mut cells: Vec<Cell> = match shape {
            Shape::Cell => vec![at],
            Shape::Arc(width) => {
                let turns = -i16::from(width.min(3))..=width.min(3).into();
                turns.filter_map(|turn| Some(from.step(way?.turned(turn)))).collect()
            }
            Shape::Line(length) => line(length).collect(),
            Shape::Lane(length) => {
                line(length).take_while(|&cell| !self.is(cell, Terrain::Pit)).collect()
            }
            Shape::Path => line(from.distance(at) - Range(1)).collect(),
            Shape::Ring(inner, outer) => {
                self.around(from, outer).filter(|cell| cell.distance(from) >= inner).collect()
            }
            Shape::Square(radius) => self.around(at, radius).collect(),
            Shape::Cross(radius) => {
                self.around(at, radius).filter(|cell| cell.x == at.x || cell.y == at.y).collect()
            }
            Shape::Star(radius) => {
                let is_in_line = |&cell: &Cell| cell == at || at.line_to(cell).is_some();
                self.around(at, radius).filter(is_in_line).collect()
            }
            Shape::Cone(length) => {
                self.around(from, length).filter(|&cell| is_in_cone(from, at, cell)).collect()
            }
            Shape::Chequer => {
                let is_alike = |&cell: &Cell| (cell.x ^ cell.y ^ at.x ^ at.y) & 1 == 0;
                self.size().cells().filter(is_alike).collect()
            }
        };
        cells.retain(|&cell| self.is_in_view(cell));
        cells
    }

    /// The board's cells within `radius` of a `centre`, row by row.
    pub(crate) fn around(&self, centre: Cell, radius: Range) -> impl Iterator<Item = Cell> + use<> {
        let span = |middle: i16, side: u16| {
            let radius = i16::from(radius.0);
            middle.saturating_sub(radius).max(0)
                ..=middle.saturating_add(radius).min(side.cast_signed() - 1)
        };
        let columns = span(centre.x, self.size().width());
        span(centre.y, self.size().height())
            .flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }
}

/// Whether `cell`, as seen `from` one cell, is within 45° of `at`.
fn is_in_cone(from: Cell, at: Cell, cell: Cell) -> bool {
    let lengths = u128::from(from.crow_distance(at)) * u128::from(from.crow_distance(cell));
    u128::try_from(from.alignment(at, cell)).is_ok_and(|dot| dot > 0 && 2 * dot * dot >= lengths)
}

/// A wound-up attack as the board stands now.
pub(crate) struct Marks<'a> {
    pub(crate) ability: &'a AbilityDef,
    pub(crate) aim: Cell,
    pub(crate) cells: Vec<Cell>,
}

impl Marks<'_> {
    /// Whether the attack would touch any foe of its `owner`.
    pub(crate) fn catch_a_foe(&self, fight: &FightView, owner: &Fighter) -> bool {
        let other = fight.occupant(self.aim);
        let around =
            Circumstances { marked: &self.cells, ..Circumstances::new(fight, owner, other) };
        let mut touched =
            self.ability.effects.iter().flat_map(|it| around.targets(it.to, self.aim));
        touched.any(|target| target.side != owner.side)
    }
}

impl<'a> FightView<'a> {
    pub(crate) fn marks(&self, owner: &Fighter) -> Option<Marks<'a>> {
        let wind_up = owner.wind_up?;
        let ability = self.game.catalog().ability(wind_up.ability)?;
        let aim = wind_up.at.shifted(wind_up.from, owner.at);
        Some(Marks { ability, aim, cells: self.board.cells_of(ability.shape, owner.at, aim) })
    }

    /// Every cell on which a wound-up attack that `fighter` minds will land: a monster's, or a rival's.
    pub(crate) fn marked_by_others(&self, fighter: &Fighter) -> Vec<Cell> {
        let minds =
            |other: &Fighter| !other.is_hero() || fighter.is_hero() && other.side != fighter.side;
        let others = self.fighters.iter().filter(|other| other.id != fighter.id && minds(other));
        others.filter_map(|other| self.marks(other)).flat_map(|marks| marks.cells).collect()
    }
}
