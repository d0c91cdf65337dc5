//! Marks on the floor. A region is one outline, only what is pointed at shows its detail, and the
//! strongest mark is kept for the cell on which harm is about to fall.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    layout::{TILE, TileLayout, heading, pointing},
    sprites::{Layer, Sprites, colour},
};
use crate::{
    content::Range,
    present::Act,
    rules::{Deed, Plan, combat::pathfinding::Reach},
    state::{ActorId, Cell, Direction, Fight, FightView, Fighter, Ropes, Side, Terrain},
    window::{
        app_state::{AppState, UpdateSet},
        art,
        play::{Playback, Previews, Subject},
        theme::colours::{BLOOD, EMBER, GOLD, ICE, INK, ROSE, WHITE},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_marks.in_set(UpdateSet::Draw));
}

/// A set of cells.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Region {
    /// Where the hero can walk.
    Reach,
    /// What the hero's weapon reaches.
    Range,
    /// What a foe's does.
    Threat,
    /// What a blast or burning oil would.
    Blaze,
}

/// What a mark says about its cell.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(DespawnOnExit::<AppState>(AppState::Board))]
enum Mark {
    /// Within the reach of the foe that is pointed at.
    Threatened,
    /// The side of a cell at which a region ends.
    Edge(Region, Direction),
    Step,
    /// A step that draws a free blow, or is onto spikes.
    Danger,
    Goal,
    Target,
    /// Part of a monster's intended walk.
    FoeStep,
    FoeGoal,
    /// The foe that is pointed at will mark this cell next.
    Foretold,
    /// Whoever stands here is about to be attacked.
    Harm,
    /// A wound-up attack will land here.
    Heavy,
    /// The floor of such a cell, under any spikes or rubble.
    HeavyFloor,
    /// The same over flames or water, which would hide it.
    HeavyWash,
    /// The ability in hand may be aimed here.
    Aim,
    /// It would reach this cell.
    Covered,
    /// A trap would be left here.
    Trap,
    /// Fire would.
    Fire,
    /// A barrel's blast or burning oil would reach this cell.
    Blaze,
    /// Someone would be pushed or thrown through here.
    Push(Direction),
    /// Outside the ropes.
    Beyond,
    /// The side of a cell that they run along.
    Rope(Direction),
}

impl Mark {
    fn look(self) -> (&'static str, Color32, f32) {
        match self {
            Self::Threatened => ("mark-fill", BLOOD, 0.18),
            Self::Edge(Region::Reach, _) => ("mark-edge", ICE, 0.85),
            Self::Edge(Region::Range, _) => ("mark-edge", GOLD, 1.0),
            Self::Edge(Region::Threat, _) => ("mark-edge", ROSE, 1.0),
            Self::Edge(Region::Blaze, _) => ("mark-edge", EMBER, 1.0),
            Self::Step => ("mark-step", WHITE, 1.0),
            Self::Danger => ("mark-danger", Color32::WHITE, 1.0),
            Self::Goal => ("mark-goal", WHITE, 1.0),
            Self::Target => ("mark-target", GOLD, 1.0),
            Self::FoeStep => ("mark-step", ROSE, 1.0),
            Self::FoeGoal => ("mark-goal", ROSE, 1.0),
            Self::Foretold => ("mark-aim", ROSE, 1.0),
            Self::HeavyFloor => ("mark-fill", BLOOD, 0.4),
            Self::HeavyWash => ("mark-fill", BLOOD, 0.6),
            Self::Heavy => ("mark-heavy", BLOOD, 1.0),
            Self::Aim => ("mark-aim", GOLD, 1.0),
            Self::Covered => ("mark-fill", GOLD, 0.22),
            Self::Trap => ("sign-trap", Color32::WHITE, 1.0),
            Self::Fire => ("sign-burning", Color32::WHITE, 1.0),
            Self::Blaze => ("mark-fill", EMBER, 0.25),
            Self::Push(_) => ("mark-push", GOLD, 1.0),
            Self::Beyond => ("mark-fill", INK, 0.55),
            Self::Rope(_) => ("mark-rope", Color32::WHITE, 1.0),
            Self::Harm => ("mark-harm", Color32::WHITE, 1.0),
        }
    }

    fn transform(self, centre: Vec2) -> Transform {
        match self {
            Self::Edge(_, side) => Layer::Mark
                .at(centre + heading(side) * (TILE / 2.0 - 3.0))
                .with_rotation(pointing(side)),
            Self::Rope(side) => {
                Layer::Mark.at(centre + heading(side) * TILE / 2.0).with_rotation(pointing(side))
            }
            Self::Push(way) => {
                Layer::Effect.at(centre - heading(way) * TILE / 2.0).with_rotation(pointing(way))
            }
            Self::Beyond | Self::HeavyFloor | Self::Threatened | Self::Covered | Self::Blaze => {
                Layer::Stain.at(centre)
            }
            // In a corner and on top, since the hero may still stand there.
            Self::Trap | Self::Fire => Layer::Effect.at(centre + Vec2::new(-9.5, -5.5)),
            _ => Layer::Mark.at(centre),
        }
    }
}

fn update_marks(
    mut commands: Commands,
    mut laid: Local<Vec<(Vec2, Mark)>>,
    old: Query<Entity, With<Mark>>,
    previews: Res<Previews>,
    playback: Res<Playback>,
    sprites: Res<Sprites>,
) {
    let Some(layout) = TileLayout::of(&playback.state()) else { return };
    let cells = match (layout, &previews.onlooker()) {
        (TileLayout::Board(_), Some((fight, hero))) if previews.is_current => {
            on_board(fight, hero, &previews)
        }
        (TileLayout::Board(_), _) => {
            let marks = |fight| wound_up(fight, previews.own.or(previews.actor));
            playback.state().fight_view().iter().flat_map(marks).collect()
        }
        _ if !previews.is_current => Vec::new(),
        (TileLayout::Map(_), _) => walk(&previews.route, |_| Mark::Step, Mark::Goal).collect(),
    };
    let ropes = playback.state().fight.map(ropes).unwrap_or_default();
    let marks: Vec<_> =
        ropes.into_iter().chain(cells).map(|(cell, mark)| (layout.centre(cell), mark)).collect();
    if marks == *laid && old.count() == marks.len() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (order, &(centre, mark)) in marks.iter().enumerate() {
        let (picture, tint, alpha) = mark.look();
        let mut transform = mark.transform(centre);
        transform.translation.z += 0.9 * order as f32 / marks.len() as f32;
        let sprite = sprites.tinted(art::picture(picture), colour(tint, alpha));
        commands.spawn((mark, sprite, transform));
    }
    *laid = marks;
}

/// From the lowest up.
fn on_board(fight: &FightView, hero: &Fighter, previews: &Previews) -> Vec<(Cell, Mark)> {
    let plan = previews.plan.as_ref();
    let mut marks = heavy(fight, previews.forecast.marked());
    marks.extend(
        wound_up(fight, Some(hero.id)).into_iter().filter(|&(_, mark)| mark == Mark::Covered),
    );
    marks.extend(match previews.subject {
        _ if let Some(aim) = &previews.aim => {
            aim.cells.iter().map(|&cell| (cell, Mark::Aim)).collect()
        }
        Some(Subject::Foe(foe)) if let Some(foe) = fight.fighter(foe) => {
            foe_marks(fight, foe, previews)
        }
        // Pointing at an attack, or at the hero, asks how far the weapon reaches.
        Some(subject)
            if hero.arms().range > Range(1)
                && (matches!(subject, Subject::Action(_)) || subject == Subject::Cell(hero.at)) =>
        {
            let shooter = plan.map_or(*hero, |plan| plan.arrived(fight, hero));
            outline(fight, &in_range(fight, hero, &[shooter.at]), Region::Range)
        }
        _ if previews.reach.len() > 1 => outline(fight, &previews.reach, Region::Reach),
        _ => Vec::new(),
    });
    for intent in &previews.forecast.intents {
        let Some(victim) = intent.victim().and_then(|id| fight.fighter(id)) else { continue };
        let mark = (previews.destination(victim), Mark::Harm);
        marks.extend((!marks.contains(&mark)).then_some(mark));
    }
    marks.extend(results(fight, hero, previews));
    marks.extend(plan.into_iter().flat_map(|plan| path(fight, hero, plan)));
    let cell_of = |id| Some(fight.fighter(id)?.at);
    let target = match plan.and_then(|plan| plan.deed) {
        Some(Deed::Use(_, at)) => Some(at),
        Some(Deed::Attack(target) | Deed::Disarm(target)) => cell_of(target),
        _ if let Some(Subject::Foe(foe)) = previews.subject => cell_of(foe),
        _ => previews.target.filter(|_| fight.foes(hero).count() > 1).and_then(cell_of),
    };
    marks.extend(target.map(|cell| (cell, Mark::Target)));
    marks
}

fn ropes(fight: &Fight) -> Vec<(Cell, Mark)> {
    if fight.ropes == Ropes(0) {
        return Vec::new();
    }
    let mut marks = Vec::new();
    for cell in fight.board.size().cells() {
        if fight.is_within_the_ropes(cell) {
            let ends = Direction::STRAIGHT
                .into_iter()
                .filter(|&side| !fight.is_within_the_ropes(cell.step(side)));
            marks.extend(ends.map(|side| (cell, Mark::Rope(side))));
        } else if !fight.board.is(cell, Terrain::Wall) {
            marks.push((cell, Mark::Beyond));
        }
    }
    marks
}

/// The marks of all who are winding up. Those of the `viewer`'s own side are no danger, and look it.
fn wound_up(fight: &FightView, viewer: Option<ActorId>) -> Vec<(Cell, Mark)> {
    let own_side = viewer.and_then(|id| fight.fighter(id)).map_or(Side::First, |it| it.side);
    let marks = fight.fighters.iter().filter_map(|owner| Some((owner, fight.marks(owner)?.cells)));
    let laid = |(owner, cells): (&Fighter, Vec<Cell>)| match owner.side == own_side {
        true => cells.into_iter().map(|cell| (cell, Mark::Covered)).collect(),
        false => heavy(fight, cells.into_iter()),
    };
    marks.flat_map(laid).collect()
}

fn heavy(fight: &FightView, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, Mark)> {
    let fill = |cell| match fight.board.terrain(cell) {
        Some(Terrain::Fire | Terrain::Sluice(_)) => Mark::HeavyWash,
        _ => Mark::HeavyFloor,
    };
    cells.flat_map(|cell| [(cell, fill(cell)), (cell, Mark::Heavy)]).collect()
}

/// What the plan would reach, and where it would put whom.
fn results(fight: &FightView, hero: &Fighter, previews: &Previews) -> Vec<(Cell, Mark)> {
    let forecast = &previews.forecast;
    let mut marks: Vec<_> = forecast.blaze.iter().map(|&cell| (cell, Mark::Blaze)).collect();
    marks.extend(edges(fight, |cell| forecast.blaze.contains(&cell), Region::Blaze));
    marks.extend(forecast.laid.iter().filter_map(|&(cell, terrain)| match terrain {
        Terrain::Floor => None,
        Terrain::Trap => Some((cell, Mark::Trap)),
        Terrain::Fire => Some((cell, Mark::Fire)),
        _ => Some((cell, Mark::Covered)),
    }));
    if let Some(Deed::Use(ability, at)) = previews.plan.as_ref().and_then(|plan| plan.deed)
        && let Some(def) = fight.game.catalog().ability(ability)
        && !def.effects.is_empty()
    {
        let cells = fight.board.cells_of(def.shape, hero.at, at);
        for covered in cells.into_iter().map(|cell| (cell, Mark::Covered)) {
            marks.extend((!marks.contains(&covered)).then_some(covered));
        }
        // What lands later has to be aimed at where they are going.
        let walks = forecast.intents.iter().filter(|_| def.winds_up);
        marks.extend(walks.flat_map(|intent| walk(&intent.path, |_| Mark::FoeStep, Mark::FoeGoal)));
    }
    for outcome in &forecast.outcomes {
        let Some(moved) = fight.fighter(outcome.actor) else { continue };
        let end = outcome.collides_with.or(outcome.moved_to).filter(|_| moved.id != hero.id);
        if let Some((end, way)) = end.and_then(|end| Some((end, moved.at.line_to(end)?))) {
            marks.extend(
                moved
                    .at
                    .ray(way)
                    .take(moved.at.distance(end).0.into())
                    .map(|cell| (cell, Mark::Push(way))),
            );
        }
        marks.extend(
            outcome
                .moved_to
                .map(|to| (to, if moved.side == hero.side { Mark::Goal } else { Mark::FoeGoal })),
        );
    }
    marks.extend(forecast.washed_to.map(|cell| (cell, Mark::Goal)));
    marks.extend(forecast.dropped.map(|cell| (cell, Mark::Aim)));
    marks
}

/// What a foe can strike on its turn: a monster with what it intends, and a rival from anywhere.
fn foe_marks(fight: &FightView, foe: &Fighter, previews: &Previews) -> Vec<(Cell, Mark)> {
    let intent = previews.forecast.intent(foe.id);
    let path = intent.map_or(&[][..], |intent| &intent.path);
    let stand = previews.forecast.later_cell(foe.id).unwrap_or(previews.destination(foe));
    let walk = walk(path, |_| Mark::FoeStep, Mark::FoeGoal);
    let cells = match intent.map(|intent| intent.act) {
        Some(Some(Act::WindUp(ability, at)))
            if let Some(def) = fight.game.catalog().ability(ability) =>
        {
            // Red floor is kept for what lands in this round.
            let next = fight.board.cells_of(def.shape, stand, at);
            return next.into_iter().map(|cell| (cell, Mark::Foretold)).chain(walk).collect();
        }
        Some(Some(Act::Attack { .. } | Act::Disarm(_))) => in_range(fight, foe, &[stand]),
        None if foe.is_hero() && foe.can_strike() => {
            let reach = Reach::new(fight, foe, foe.movement());
            in_range(
                fight,
                foe,
                &reach.destinations().map(|arrival| arrival.cell).collect::<Vec<_>>(),
            )
        }
        _ => Vec::new(),
    };
    let fill = cells.iter().map(|&cell| (cell, Mark::Threatened));
    fill.chain(outline(fight, &cells, Region::Threat)).chain(walk).collect()
}

/// The cells that a fighter's weapon reaches from any of its `stands`.
fn in_range(fight: &FightView, fighter: &Fighter, stands: &[Cell]) -> Vec<Cell> {
    let reaches =
        |from: Cell, cell| from == cell || fight.in_range(fighter.arms().range, from, cell);
    let open = fight.board.size().cells().filter(|&cell| fight.board.is_open(cell));
    open.filter(|&cell| stands.iter().any(|&from| reaches(from, cell))).collect()
}

/// The line around some cells. It takes in the pillars and figures among them.
fn outline(fight: &FightView, cells: &[Cell], region: Region) -> Vec<(Cell, Mark)> {
    let is_enclosed = |blocked: Cell| {
        let around = Direction::STRAIGHT.map(|side| blocked.step(side));
        let inside = around.iter().filter(|cell| cells.contains(cell)).count();
        let outside =
            around.iter().filter(|&&cell| fight.is_free(cell) && !cells.contains(&cell)).count();
        inside > outside || outside == 0 && cells.iter().any(|cell| cell.touches(blocked))
    };
    let is_obstacle = |cell| {
        !fight.is_free(cell)
            && !matches!(fight.board.terrain(cell), Some(Terrain::Wall | Terrain::Pit))
    };
    edges(fight, |cell| cells.contains(&cell) || is_obstacle(cell) && is_enclosed(cell), region)
}

/// Each side on which the cells that are `inside` end.
fn edges(fight: &FightView, inside: impl Fn(Cell) -> bool, region: Region) -> Vec<(Cell, Mark)> {
    let inside: Vec<Cell> = fight.board.size().cells().filter(|&cell| inside(cell)).collect();
    let sides = inside.iter().flat_map(|&cell| Direction::STRAIGHT.map(|side| (cell, side)));
    let edges = sides.filter(|&(cell, side)| !inside.contains(&cell.step(side)));
    edges.map(|(cell, side)| (cell, Mark::Edge(region, side))).collect()
}

fn path(fight: &FightView, fighter: &Fighter, plan: &Plan) -> Vec<(Cell, Mark)> {
    let risky: Vec<Cell> = plan.perils(fight, fighter).filter_map(|(to, _)| to).collect();
    let step = |cell| if risky.contains(&cell) { Mark::Danger } else { Mark::Step };
    walk(&plan.path, step, Mark::Goal).collect()
}

fn walk(
    path: &[Cell],
    step: impl Fn(Cell) -> Mark,
    goal: Mark,
) -> impl Iterator<Item = (Cell, Mark)> {
    path.iter().map(move |&cell| (cell, step(cell))).chain(path.last().map(|&end| (end, goal)))
}
