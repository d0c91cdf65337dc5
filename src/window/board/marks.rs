//! Marks on the floor: reach, path, targets, range and threats. Each kind has a shape of its own.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{
    layout::{TileLayout, pointing},
    sprites::{Layer, Sprites, colour},
};
use crate::{
    content::Range,
    rules::{Deed, Plan, Situation},
    state::{Cell, Direction, FightView, Fighter, Map},
    window::{
        app_state::{AppState, UpdateSet},
        art,
        play::{Hover, Playback, Previews},
        theme::colours::{BLOOD, EMBER, GOLD, ICE, ROSE, WHITE},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_marks.in_set(UpdateSet::Draw));
}

/// What a mark says about its cell.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(DespawnOnExit::<AppState>(AppState::Board))]
enum Mark {
    Reach,
    /// The side of a cell at which the reach ends.
    Rim(Direction),
    /// In reach, past a free blow or spikes.
    RiskyReach,
    /// Leaving this cell gives a monster a free blow.
    Threat,
    Range,
    Step,
    Danger,
    Goal,
    Target,
    /// Part of a monster's intended walk.
    FoeStep,
    FoeGoal,
}

impl Mark {
    fn look(self) -> (&'static str, Color32, f32) {
        match self {
            Self::Reach => ("mark-reach", ICE, 0.09),
            Self::Rim(_) => ("mark-rim", ICE, 0.9),
            Self::RiskyReach => ("mark-reach-risky", EMBER, 0.6),
            Self::Threat => ("mark-threat", BLOOD, 1.0),
            Self::Range => ("mark-range", GOLD, 0.75),
            Self::Step => ("mark-step", WHITE, 1.0),
            Self::Danger => ("mark-danger", EMBER, 1.0),
            Self::Goal => ("mark-goal", WHITE, 1.0),
            Self::Target => ("mark-target", GOLD, 1.0),
            Self::FoeStep => ("mark-step", ROSE, 0.9),
            Self::FoeGoal => ("mark-goal", ROSE, 0.9),
        }
    }
}

fn update_marks(
    mut commands: Commands,
    mut laid: Local<Vec<(Vec2, Mark)>>,
    old: Query<Entity, With<Mark>>,
    previews: Res<Previews>,
    hover: Res<Hover>,
    playback: Res<Playback>,
    sprites: Res<Sprites>,
) {
    let Some(layout) = TileLayout::of(&playback.state()) else { return };
    let cells = match (layout, &previews.fighter()) {
        _ if !previews.is_current => Vec::new(),
        (TileLayout::Board(_), Some((fight, hero))) => on_board(fight, hero, &previews, &hover),
        (TileLayout::Board(_), None) => Vec::new(),
        (TileLayout::Map(map), _) => on_map(map, &previews, &hover).unwrap_or_default(),
    };
    let marks: Vec<_> = cells.into_iter().map(|(cell, mark)| (layout.centre(cell), mark)).collect();
    if marks == *laid && old.count() == marks.len() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (order, &(centre, mark)) in marks.iter().enumerate() {
        let (picture, tint, alpha) = mark.look();
        let mut transform = Layer::Mark.at(centre);
        transform.translation.z += 0.9 * order as f32 / marks.len() as f32;
        if let Mark::Rim(side) = mark {
            transform.rotation = pointing(side);
        }
        let sprite = sprites.tinted(art::picture(picture), colour(tint, alpha));
        commands.spawn((mark, sprite, transform));
    }
    *laid = marks;
}

fn on_board(
    fight: &FightView,
    fighter: &Fighter,
    previews: &Previews,
    hover: &Hover,
) -> Vec<(Cell, Mark)> {
    let reach = |&(cell, risky)| (cell, if risky { Mark::RiskyReach } else { Mark::Reach });
    let mut marks: Vec<(Cell, Mark)> = previews.reach.iter().map(reach).collect();
    let is_beyond = |cell| fight.is_free(cell) && previews.reach.iter().all(|&(at, _)| at != cell);
    for &(cell, _) in &previews.reach {
        let rims = Direction::STRAIGHT.into_iter().filter(|&side| is_beyond(cell.step(side)));
        marks.extend(rims.map(|side| (cell, Mark::Rim(side))));
    }
    let open_cells = || fight.board.size().cells().filter(|&cell| fight.board.is_open(cell));
    let is_threatened =
        |&cell: &Cell| fight.foes(fighter).any(|foe| fight.threatens(foe, cell) && foe.at != cell);
    marks.extend(open_cells().filter(is_threatened).map(|cell| (cell, Mark::Threat)));

    let plan = previews.plan.as_ref();
    let pointed_at = hover.cell.and_then(|cell| fight.occupant(cell));
    // A range is shown from where the walk would end, or for a foe who shoots while it is pointed at.
    let shooter =
        pointed_at.filter(|foe| foe.arms().range > Range(1) && foe.side != fighter.side).copied();
    let shooter =
        shooter.unwrap_or_else(|| plan.map_or(*fighter, |plan| plan.arrived(fight, fighter)));
    // Among Delve's other marks, a bow's range is too much to show all the time.
    let asked = previews.intents.is_empty() || pointed_at.is_some() || hover.action.is_some();
    if shooter.arms().range > Range(1) && shooter.is_armed() && asked {
        let in_range = open_cells().filter(|&cell| {
            cell != shooter.at && fight.in_range(shooter.arms().range, shooter.at, cell)
        });
        marks.extend(in_range.map(|cell| (cell, Mark::Range)));
    }

    if let Some(plan) = plan {
        marks.extend(path(fight, fighter, plan));
    }
    if let Some(intent) = pointed_at.and_then(|foe| previews.intent(foe.id)) {
        marks.extend(intent.plan.path.iter().map(|&cell| (cell, Mark::FoeStep)));
        marks.extend(intent.plan.path.last().map(|&cell| (cell, Mark::FoeGoal)));
    }
    let monsters = fight.fighters.iter().filter(|other| !other.is_hero()).count();
    let target = match plan.and_then(|plan| plan.deed) {
        Some(Deed::Attack(target) | Deed::Disarm(target)) => Some(target),
        _ => previews.target.filter(|_| monsters > 1),
    };
    marks.extend(target.and_then(|target| Some((fight.fighter(target)?.at, Mark::Target))));
    marks
}

fn path(fight: &FightView, fighter: &Fighter, plan: &Plan) -> Vec<(Cell, Mark)> {
    let risky: Vec<Cell> = plan.perils(fight, fighter).filter_map(|(to, _)| to).collect();
    let mark = |&cell| (cell, if risky.contains(&cell) { Mark::Danger } else { Mark::Step });
    let marks = plan.path.iter().map(mark);
    marks.chain(plan.path.last().map(|&goal| (goal, Mark::Goal))).collect()
}

/// The way to the room that is pointed at, if there is one.
fn on_map(map: &Map, previews: &Previews, hover: &Hover) -> Option<Vec<(Cell, Mark)>> {
    let may_walk = match &previews.situation() {
        Situation::Crawl(crawl) => crawl.monster.is_none(),
        Situation::Camp(camp) => camp.promotion.is_none(),
        Situation::Fight(_) | Situation::Over => false,
    };
    let goal = hover
        .cell
        .filter(|&room| may_walk && room != map.here && map.rooms.size().contains(room))?;
    let doors = map.rooms.route(map.here, |room| room == goal)?;
    let rooms = doors.into_iter().scan(map.here, |room, door| {
        *room = room.step(door);
        Some((*room, Mark::Step))
    });
    Some(rooms.chain([(goal, Mark::Goal)]).collect())
}
