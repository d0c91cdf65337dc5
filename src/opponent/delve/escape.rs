//! Whether to leave a fight, by which door, and whether by way of the hoard.

use super::{
    Policy,
    appraisal::{Outlook, points, striking_distance, threat},
    melee::{self, PATIENCE},
    route::{Memory, risk_behind},
};
use crate::{
    content::{Range, Trait},
    rules::{
        Action, Blow, Cell, Command, Direction, Field, Fighter, Orders, Side, reach::head_for,
    },
    view::{Find, View},
};

/// A party that comes into one lair more often than this is getting nowhere, and fights.
const MOST_VISITS: usize = 4;
/// These costs are in HP, so that they can be weighed against wounds.
const COST_OF_A_DETOUR: f64 = 3.0;
const COST_OF_ANOTHER_LAIR: f64 = 12.0;
const COST_OF_A_BARRED_DOOR: f64 = 40.0;
const COST_OF_LEAVING_MONSTERS: f64 = 1.0;
/// The share of the party's HP that a fight may be expected to cost before it looks lost.
const BEARABLE: f64 = 0.8;

/// A way out of a fight.
#[derive(Clone, Copy)]
pub(super) struct Escape {
    hoard: Option<Cell>,
    door: Direction,
    doorstep: Cell,
}

/// The escape that `policy` makes now, unless it fights.
pub(super) fn choose(
    policy: Policy,
    field: &Field,
    hero: &Fighter,
    view: &View,
    memory: &Memory,
) -> Option<Escape> {
    let map = view.map.as_ref()?;
    let visits = map.route.iter().filter(|&&room| room == map.here).count();
    if policy == Policy::Fight || field.round > PATIENCE || visits > MOST_VISITS {
        return None;
    }
    let hoarded = field.hoard.map(|hoard| hoard.gold).unwrap_or_default();
    let onward = memory.door_onward(map, view.purse.gold + hoarded);
    let cheapest = |hoard: Option<Cell>| {
        let is_usable = |&(door, cell): &(Direction, Cell)| {
            field.exit.is_none_or(|exit| exit == door)
                && field.occupant(cell).is_none_or(|other| other.side != Side::Monsters)
        };
        let priced = field.board.doors().filter(is_usable).map(|(door, doorstep)| {
            let escape = Escape { hoard, door, doorstep };
            let beyond = map.rooms.get(map.here.step(door)).map(|room| room.find);
            let afterwards = match beyond {
                _ if Some(door) == onward => 0.0,
                Some(Find::Lair) => COST_OF_ANOTHER_LAIR * visits as f64,
                _ => COST_OF_A_DETOUR * (visits * visits) as f64,
            };
            let risk = if beyond.is_none() { risk_behind(map, door) } else { 0.0 };
            (escape.wounds(field, hero) + afterwards + risk * COST_OF_A_DETOUR, escape)
        });
        priced.min_by(|a, b| a.0.total_cmp(&b.0))
    };
    let (cost, raid) = cheapest(field.hoard.map(|hoard| hoard.at))?;
    if policy == Policy::Run {
        return Some(raid);
    }

    let loss = Outlook::of(field, hero).loss;
    let party = field.fighters.iter().filter(|ally| ally.side == hero.side);
    let hp = points(party.map(|ally| ally.health.current).sum());
    let reserve = hp + f64::from(field.elixirs) * points(memory.elixir_heals) / 2.0;
    if cost + COST_OF_LEAVING_MONSTERS < loss && cost < BEARABLE * reserve {
        return Some(raid);
    }
    let (cost, retreat) = cheapest(None).filter(|_| loss > BEARABLE * reserve)?;
    (cost < loss / 2.0).then_some(retreat)
}

impl Escape {
    /// The HP that this escape would cost on open ground, with every foe in pursuit.
    fn wounds(self, field: &Field, hero: &Fighter) -> f64 {
        let mut stops = Vec::new();
        let (mut at, mut steps) = (hero.at, hero.steps().0);
        for goal in self.hoard.into_iter().chain([self.doorstep]) {
            while at != goal {
                if steps == 0 {
                    stops.push(at);
                    steps = hero.speed.0.max(1);
                }
                (at, steps) = (advance(at, goal, 1), steps - 1);
            }
        }
        field.foes(hero).map(|foe| self.wounds_from(field, hero, foe, &stops)).sum()
    }

    /// What one foe deals to a hero who ends its turns at `stops`.
    fn wounds_from(self, field: &Field, hero: &Fighter, foe: &Fighter, stops: &[Cell]) -> f64 {
        let is_stopped = self.hoard == Some(foe.at)
            || foe.has(Trait::Doorkeeper)
                && !foe.health.is_half_or_less()
                && usize::from(foe.at.distance(self.doorstep).0)
                    <= stops.len() * usize::from(foe.speed.0);
        if is_stopped {
            return COST_OF_A_BARRED_DOOR;
        }
        let parting = if foe.arms.is_missile() || hero.has(Trait::GhostStep) {
            0.0
        } else {
            threat(field, foe, hero, Blow::Free)
        };
        let blow = threat(field, foe, hero, Blow::Action);
        let mut wounds = if field.threatens(foe, hero.at) { parting } else { 0.0 };
        let mut at = foe.at;
        for &stop in stops {
            let distance = at.distance(stop);
            if distance <= striking_distance(foe) {
                wounds += blow + parting;
            }
            at = advance(at, stop, (distance - Range(1)).0.min(foe.speed.0));
        }
        wounds
    }

    /// The next step of this escape, unless the way is barred.
    pub(super) fn next_action(
        self,
        policy: Policy,
        field: &Field,
        hero: &Fighter,
    ) -> Option<Action> {
        if policy == Policy::Sensible
            && let Some(blow) = melee::passing_blow(field, hero)
        {
            return Some(blow);
        }
        let leave = Action::Go(self.door);
        if self.hoard.is_none() && Orders::of(field, Command::new(hero.id, leave)).is_ok() {
            return Some(leave);
        }
        let goal = self.hoard.unwrap_or(self.doorstep);
        match head_for(field, hero, goal, |cell| cell == goal).last() {
            Some(&cell) => Some(Action::MoveTo(cell)),
            None => (hero.steps() < hero.speed).then_some(Action::EndTurn),
        }
    }
}

/// The cell that lies some `steps` from `from` on the way to `to`.
fn advance(from: Cell, to: Cell, steps: u8) -> Cell {
    (0..steps).fold(from, |at, _| at.towards(to).map_or(at, |way| at.step(way)))
}
