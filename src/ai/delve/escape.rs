//! Whether to leave a fight, by which door, and whether by way of the hoard.

use super::{
    estimates::points,
    route::{RunMemory, risk_behind},
};
use crate::{
    content::Hp,
    rules::{Action, combat::pathfinding::Reach},
    state::{Cell, Direction, FightView, Fighter, Map, RoomContents, Round, Side},
};

/// A party that comes into one lair more often than this is getting nowhere, and fights.
const MOST_VISITS: usize = 4;
/// After this round it fights too, so that every fight ends.
const PATIENCE: Round = Round(12);
/// These costs are in cells, so that they can be weighed against the way to a door.
const COST_OF_A_DETOUR: f64 = 8.0;
const COST_OF_ANOTHER_LAIR: f64 = 24.0;
/// A fight looks lost when the monsters have this many times the party's HP, elixirs counted.
const HOPELESS_ODDS: f64 = 2.5;

/// A way out of a fight.
#[derive(Clone, Copy)]
pub(super) struct Escape {
    hoard: Option<Cell>,
    door: Direction,
    doorstep: Cell,
}

pub(super) fn looks_lost(fight: &FightView, hero: &Fighter, elixir_heals: Hp) -> bool {
    let party = fight.fighters.iter().filter(|ally| ally.side == hero.side).map(|ally| ally.hp());
    let reserve = points(party.sum()) + f64::from(fight.game.purse.elixirs) * points(elixir_heals);
    points(fight.foes(hero).map(|foe| foe.hp()).sum()) > HOPELESS_ODDS * reserve
}

impl Escape {
    /// The best there is, unless there is none or the time for one is past.
    pub(super) fn find(
        fight: &FightView,
        hero: &Fighter,
        map: &Map,
        memory: &RunMemory,
    ) -> Option<Self> {
        let visits = map.route.iter().filter(|&&room| room == map.here).count();
        // There is no way past a guardian.
        let must_win = map.contents(map.here).is_some_and(RoomContents::is_guardians);
        if fight.round > PATIENCE || visits > MOST_VISITS || must_win && fight.exit.is_none() {
            return None;
        }
        let hoarded = fight.hoard.map(|hoard| hoard.gold).unwrap_or_default();
        let onward = memory.door_onward(map, fight.game.purse.gold + hoarded);
        let hoard = fight.hoard.map(|hoard| hoard.at);
        let is_usable = |&(door, cell): &(Direction, Cell)| {
            fight.exit.is_none_or(|exit| exit == door)
                && fight.occupant(cell).is_none_or(|other| other.side != Side::Monsters)
        };
        let priced = fight.board.doors().filter(is_usable).map(|(door, doorstep)| {
            let beyond = map.rooms.get(map.here.step(door)).map(|room| room.contents.is_lair());
            let afterwards = match beyond {
                _ if Some(door) == onward => 0.0,
                Some(true) => COST_OF_ANOTHER_LAIR * visits as f64,
                _ => COST_OF_A_DETOUR * (visits * visits) as f64,
            };
            let risk = if beyond.is_none() { risk_behind(map, door) } else { 0.0 };
            let way = f64::from(hoard.unwrap_or(hero.at).distance(doorstep).0);
            (way + afterwards + risk * COST_OF_A_DETOUR, Self { hoard, door, doorstep })
        });
        priced.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, escape)| escape)
    }

    /// The cell to make for now.
    pub(super) fn goal(self) -> Cell {
        self.hoard.unwrap_or(self.doorstep)
    }

    /// The action that gets there, if one does in this turn.
    pub(super) fn dash(self, fight: &FightView, hero: &Fighter) -> Option<Action> {
        Reach::new(fight, hero, hero.steps()).arrival(self.goal())?;
        Some(self.hoard.map_or(Action::Go(self.door), Action::MoveTo))
    }
}
