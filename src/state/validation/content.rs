//! Whether Delve's rules from a file are safe to play by, down to the floors that they generate.

use super::limits::{
    Check, MOST_FIGHTERS, ValidationError, check_fight_rules, check_floor_size, check_sheet,
    require,
};
use crate::{
    content::{
        Catalog, Furnishing, Gold, Id, Theme,
        delve::{DelveRules, FloorPlan},
    },
    state::{
        ActorId, Board, BoardRows, Cell, Direction, FightRules, Rank, RoomContents, Sheet, Size,
        Terrain, Ware, doorstep,
    },
};

const MOST_FLOORS: usize = 20;
pub(super) const MOST_DEFINITIONS: usize = 1_000;
/// The most weapons, or packs of one floor.
pub(super) const LONGEST_LIST: usize = 300;
/// Leaves room on the board for the party, and for those who are summoned.
const LARGEST_PACK: usize = MOST_FIGHTERS / 2;
/// The most weapons on a rack, or wares at a merchant's.
const MOST_ON_OFFER: usize = 9;
/// The most cells that a floor may furnish in one lair.
const MOST_FURNISHED: usize = 40;
/// The most gold in one room.
const LARGEST_HOARD: Gold = Gold(10_000);

/// What must hold before the rules are shown.
pub(super) fn check_rules(rules: &DelveRules) -> Check {
    let floors = rules.floors.len();
    require((1..=MOST_FLOORS).contains(&floors), "the number of floors is out of range")?;
    let are_few =
        rules.weapons.len() <= LONGEST_LIST && rules.catalog.ids().count() <= MOST_DEFINITIONS;
    require(are_few, "there are too many definitions")?;
    rules.check_references().map_err(ValidationError::new)
}

/// What must hold before floors and fights are made from them.
pub(crate) fn check_generator(rules: &DelveRules) -> Check {
    check_fight_rules(FightRules::delve(rules))?;
    for def in &rules.catalog.monsters {
        check_sheet(&Sheet::of_monster(ActorId::FIRST, def, 1, rules), &rules.catalog)?;
    }
    check_pack(&rules.study.monsters)?;
    check_furnishings(&rules.study.furnishings)?;
    let shapes = rules.catalog.rooms.iter().map(|def| &def.rows);
    require(shapes.len() > 0, "there is no shape for a lair")?;
    shapes.chain([&rules.study.rows]).try_for_each(|rows| check_shape(rows))?;
    rules.floors.iter().try_for_each(check_plan)
}

fn check_shape(rows: &[String]) -> Check {
    let board = Board::try_from(BoardRows::new(Theme::default(), rows.to_vec()));
    let board = board.map_err(ValidationError::new)?;
    let is_floor = |&cell: &Cell| board.is(cell, Terrain::Floor);
    let has_entry = |wall: Direction| {
        let door = doorstep(board.size(), wall);
        is_floor(&door) && [2, -2].iter().any(|&turn| is_floor(&door.step(wall.turned(turn))))
    };
    require(Direction::STRAIGHT.into_iter().all(has_entry), "a lair has no room at a door")?;
    let is_roomy = board.size().cells().filter(is_floor).count() >= 2 * LARGEST_PACK;
    let has_doors =
        board.size().cells().any(|at| matches!(board.terrain(at), Some(Terrain::Door(_))));
    require(is_roomy && !has_doors && board.is_connected(), "a lair is cramped, or falls apart")
}

fn check_furnishings(furnishings: &[Furnishing]) -> Check {
    let cells: usize =
        furnishings.iter().map(|it| usize::from(it.cells[0].max(it.cells[1])) + 1).sum();
    require(cells <= MOST_FURNISHED, "a lair has too many furnishings")
}

fn check_plan(plan: &FloorPlan) -> Check {
    let size = Size::clamped(plan.size[0].into(), plan.size[1].into());
    check_floor_size(size)?;
    require(plan.room_count() <= size.area(), "a floor has more rooms than fit on it")?;
    require(plan.weapon_grade.0 >= 0, "a weapon's grade is out of range")?;
    let is_sound = |[least, most]: [Gold; 2]| least <= most && most <= LARGEST_HOARD;
    require(is_sound(plan.hoard) && is_sound(plan.loose_gold), "a floor's gold is out of range")?;
    require(
        plan.elite_bonus.max(plan.guardian_bonus) <= LARGEST_HOARD - plan.hoard[1],
        "a floor's gold is out of range",
    )?;
    require(
        plan.packs.len() + plan.elite_packs.len() <= LONGEST_LIST,
        "a floor has too many packs",
    )?;
    check_furnishings(&plan.furnishings)?;
    plan.packs
        .iter()
        .chain(&plan.elite_packs)
        .chain([&plan.guardian])
        .try_for_each(|it| check_pack(it))
}

fn check_pack(pack: &[Id]) -> Check {
    require((1..=LARGEST_PACK).contains(&pack.len()), "a pack is empty or too large")
}

/// What must hold of a room that the party can still enter.
pub(crate) fn check_contents(contents: &RoomContents, catalog: &Catalog) -> Check {
    require(contents.gold() <= LARGEST_HOARD, "a room's gold is out of range")?;
    let wares: Vec<Ware> = match *contents {
        RoomContents::Lair { ref monsters, rank, .. } => {
            let habit = if let Rank::Elite(habit) = rank { Some(habit) } else { None };
            let defined =
                catalog.check_monsters(monsters).and(catalog.check_held(habit.as_slice()));
            return check_pack(monsters).and(defined.map_err(ValidationError::new));
        }
        RoomContents::Incident { id, .. } => {
            return require(catalog.incident(id).is_some(), "a room's event is not defined");
        }
        RoomContents::Rack(ref weapons) => weapons.iter().cloned().map(Ware::Weapon).collect(),
        RoomContents::Merchant(ref listings) => listings.iter().map(|it| it.ware.clone()).collect(),
        RoomContents::Spoils { ref wares, .. } => wares.clone(),
        _ => Vec::new(),
    };
    require(wares.len() <= MOST_ON_OFFER, "a room has too much on offer")?;
    let defined = wares.iter().try_for_each(|ware| match *ware {
        Ware::Relic(id) => catalog.check_held(&[id]),
        Ware::Item(id) => catalog.check_item(id),
        Ware::Elixir | Ware::Weapon(_) | Ware::Armor => Ok(()),
    });
    defined.map_err(ValidationError::new)
}
