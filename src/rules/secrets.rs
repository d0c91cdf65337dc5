//! What the host alone knows. With a game's events, it is all that a save needs.

use serde::{Deserialize, Serialize};

use super::{
    combat::pathfinding::Reach, delve::HiddenFloor, dungeon::EncounterTable, engine::Dice,
};
use crate::{
    content::{Hp, Steps, delve::DelveRules},
    state::{
        Direction, GameState, Map, Mode,
        validation::{
            ValidationError, are_distinct, check_contents, check_floor_size, check_generator,
            check_playable, require,
        },
    },
};

/// The host's resources between two commands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Secrets {
    pub(super) dice: Dice,
    pub(super) dungeon: Option<EncounterTable>,
    pub(super) delve: Option<HiddenFloor>,
}

impl Secrets {
    /// Finds whatever keeps a game in `state` from being played on with these secrets from a file.
    pub(crate) fn check(&self, state: &GameState) -> Result<(), ValidationError> {
        require(!self.dice.is_stuck(), "the dice are stuck")?;
        check_playable(state)?;
        match (state.mode, &self.dungeon, &self.delve, state.map.zip(state.delve.as_ref())) {
            (Some(Mode::Duel(_)), None, None, _) => check_duel_board(state),
            // The ropes end a bout on any board.
            (Some(Mode::Tourney), None, None, _) => Ok(()),
            (Some(Mode::Dungeon { .. }), Some(table), None, _) => check_table(table),
            (_, None, Some(hidden), Some((map, rules))) => check_floor(hidden, map, rules),
            _ => Err(ValidationError::new("its events and its state disagree")),
        }
    }
}

/// Computer players would play on for ever if one could leave, or the two could never meet.
fn check_duel_board(state: &GameState) -> Result<(), ValidationError> {
    let is_sound = state.fight_view().is_some_and(|fight| {
        let [first, second] = &fight.fighters[..] else { return false };
        let reach = Reach::new(&fight, first, Steps(u8::MAX));
        let can_meet = reach.destinations().any(|arrival| arrival.cell.touches(second.at));
        can_meet && fight.board.doors().next().is_none()
    });
    require(is_sound, "a duel's board has a door, or keeps the fighters apart")
}

fn check_table(EncounterTable { rules, monsters }: &EncounterTable) -> Result<(), ValidationError> {
    let can_appear = !monsters.is_empty() && monsters.iter().all(|kind| kind.hp > Hp(0));
    require(can_appear, "the monsters are missing or have no HP")?;
    let is_ordered = [rules.gold, rules.elixir].iter().all(|loot| loot.least <= loot.most);
    require(is_ordered && rules.total_weight() > 0, "the loot table is broken")
}

fn check_floor(
    HiddenFloor { floor, .. }: &HiddenFloor,
    map: &Map,
    rules: &DelveRules,
) -> Result<(), ValidationError> {
    check_generator(rules).and(check_floor_size(floor.size))?;
    let cells = || floor.rooms.iter().map(|room| room.at);
    let are_placed = cells().all(|cell| floor.size.contains(cell)) && are_distinct(cells());
    require(are_placed, "a room is off the map or on another")?;
    let visited = cells().filter(|&cell| map.rooms.get(cell).is_some()).count();
    let is_this_floor = floor.size == map.rooms.size() && visited == map.rooms.visited_count();
    require(is_this_floor, "its events and its state disagree")?;

    for room in &floor.rooms {
        require(are_distinct(&room.doors), "a room has two doors in one wall")?;
        let leads_back = |door: &Direction| {
            let beyond = floor.room(room.at.step(*door)).filter(|_| !door.is_diagonal());
            beyond.is_some_and(|beyond| beyond.doors.contains(&door.opposite()))
        };
        let is_as_seen = |door| map.rooms.has_door(room.at, door) == room.doors.contains(&door);
        let was_seen_so =
            map.rooms.get(room.at).is_none() || Direction::STRAIGHT.into_iter().all(is_as_seen);
        require(room.doors.iter().all(leads_back) && was_seen_so, "a door leads nowhere")?;
        let is_drawn = |id| rules.catalog.rooms.iter().any(|def| def.id == id);
        require(room.shape.is_none_or(is_drawn), "a lair's shape is not defined")?;
        check_contents(map.contents(room.at).unwrap_or(&room.contents), &rules.catalog)?;
    }
    Ok(())
}
