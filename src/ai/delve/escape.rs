//! Whether to leave a fight, by which door, and whether by way of the hoard.

use super::{
    Delver, Policy,
    estimates::{Estimate, points, striking_distance, threat},
    melee::{self, LEAST_DANGER, PATIENCE},
    route::risk_behind,
};
use crate::{
    content::{
        Range, Steps,
        effects::{Behaviour, Property},
    },
    rules::{Action, combat::pathfinding::Reach, delve::behaviours},
    state::{Blow, Cell, Direction, FightView, Fighter, Map, Side},
};

/// A party that comes into one lair more often than this is getting nowhere, and fights.
const MOST_VISITS: usize = 4;
/// These costs are in HP, so that they can be weighed against wounds.
const COST_OF_A_DETOUR: f64 = 4.0;
const COST_OF_ANOTHER_LAIR: f64 = 12.0;
const COST_OF_A_BARRED_WAY: f64 = 40.0;
const COST_OF_A_CELL: f64 = 0.3;
const COST_OF_LEAVING_MONSTERS: f64 = 8.0;
/// The share of the party's HP that a fight may be expected to cost before it looks lost.
const BEARABLE: f64 = 0.8;

/// A way out of a fight.
#[derive(Clone, Copy)]
pub(super) struct Escape {
    hoard: Option<Cell>,
    door: Direction,
    doorstep: Cell,
}

impl Delver {
    /// The escape to make now, unless the hero fights.
    pub(super) fn way_out(&self, fight: &FightView, hero: &Fighter, map: &Map) -> Option<Escape> {
        let (policy, purse) = (self.policy, fight.game.purse);
        let visits = map.route.iter().filter(|&&room| room == map.here).count();
        if policy == Policy::Fight || fight.round > PATIENCE || visits > MOST_VISITS {
            return None;
        }
        let hoarded = fight.hoard.map(|hoard| hoard.gold).unwrap_or_default();
        let onward = self.memory.door_onward(map, purse.gold + hoarded);
        let chase = Chase::new(fight, hero);
        let cheapest = |hoard: Option<Cell>| {
            let is_usable = |&(door, cell): &(Direction, Cell)| {
                fight.exit.is_none_or(|exit| exit == door)
                    && fight.occupant(cell).is_none_or(|other| other.side != Side::Monsters)
            };
            let priced = fight.board.doors().filter(is_usable).map(|(door, doorstep)| {
                let escape = Escape { hoard, door, doorstep };
                let beyond = map.rooms.get(map.here.step(door)).map(|room| room.contents.is_lair());
                let afterwards = match beyond {
                    _ if Some(door) == onward => 0.0,
                    Some(true) => COST_OF_ANOTHER_LAIR * visits as f64,
                    _ => COST_OF_A_DETOUR * (visits * visits) as f64,
                };
                let risk = if beyond.is_none() { risk_behind(map, door) } else { 0.0 };
                (chase.cost_from_here(escape) + afterwards + risk * COST_OF_A_DETOUR, escape)
            });
            priced.min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let (cost, raid) = cheapest(fight.hoard.map(|hoard| hoard.at))?;
        if policy == Policy::Run {
            return Some(raid);
        }

        let loss = Estimate::of(fight, hero).loss;
        let party = fight.fighters.iter().filter(|ally| ally.side == hero.side);
        let hp = points(party.map(|ally| ally.hp()).sum());
        let reserve = hp + f64::from(purse.elixirs) * points(self.memory.elixir_heals) / 2.0;
        if cost + COST_OF_LEAVING_MONSTERS < loss && cost < BEARABLE * reserve {
            return Some(raid);
        }
        let (cost, retreat) = cheapest(None).filter(|_| loss > BEARABLE * reserve)?;
        (cost < loss / 2.0).then_some(retreat)
    }

    /// The next step of `escape`, unless the way is barred.
    pub(super) fn flee(&self, escape: Escape, fight: &FightView, hero: &Fighter) -> Option<Action> {
        if self.policy == Policy::Sensible
            && let Some(blow) = melee::passing_blow(fight, hero)
        {
            return Some(blow);
        }
        let goal = escape.hoard.unwrap_or(escape.doorstep);
        let reach = Reach::new(fight, hero, hero.steps());
        if reach.arrival(goal).is_some() {
            return Some(escape.hoard.map_or(Action::Go(escape.door), Action::MoveTo));
        }
        if hero.steps() < hero.speed {
            return Some(Action::EndTurn);
        }

        let chase = Chase::new(fight, hero);
        let costs = reach.destinations().filter(|arrival| arrival.cell != hero.at).map(|arrival| {
            let on_the_way = chase.danger() * f64::from(arrival.dangers);
            (on_the_way + chase.cost(escape, arrival.cell, Steps(0)), arrival.cell)
        });
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| Action::MoveTo(cell))
    }
}

/// A guess at how an escape would go: on open ground, with every foe in pursuit.
struct Chase<'a> {
    hero: &'a Fighter<'a>,
    pursuers: Vec<Pursuer<'a>>,
}

struct Pursuer<'a> {
    foe: &'a Fighter<'a>,
    /// What it deals on its turn, and when the hero then leaves its reach.
    blow: f64,
    parting_blow: f64,
    holds_door: bool,
}

impl<'a> Chase<'a> {
    fn new(fight: &'a FightView, hero: &'a Fighter<'a>) -> Self {
        let pursuer = |foe: &'a Fighter<'a>| {
            let parts = !foe.arms().is_missile() && !hero.has(Property::NoFreeBlows);
            let parting_blow = if parts { threat(fight, foe, hero, Blow::Free) } else { 0.0 };
            let holds_door = behaviours(fight, foe, hero).any(|each| each == Behaviour::HoldDoor);
            Pursuer { foe, blow: threat(fight, foe, hero, Blow::Action), parting_blow, holds_door }
        };
        Self { hero, pursuers: fight.foes(hero).map(pursuer).collect() }
    }

    /// What a free blow or a step on spikes is taken to cost.
    fn danger(&self) -> f64 {
        self.pursuers.iter().map(|pursuer| pursuer.parting_blow).fold(LEAST_DANGER, f64::max)
    }

    /// The HP that `escape` costs from where the hero stands.
    fn cost_from_here(&self, escape: Escape) -> f64 {
        let neighbours = self.pursuers.iter().filter(|each| each.foe.at.touches(self.hero.at));
        neighbours.map(|pursuer| pursuer.parting_blow).sum::<f64>()
            + self.cost(escape, self.hero.at, self.hero.steps())
    }

    /// The HP that `escape` costs from `at`, with some `steps` of this turn left.
    fn cost(&self, escape: Escape, mut at: Cell, Steps(mut steps): Steps) -> f64 {
        let (mut stops, mut cells) = (Vec::new(), 0.0);
        for goal in escape.hoard.into_iter().chain([escape.doorstep]) {
            cells += f64::from(at.distance(goal).0);
            while at.distance(goal).0 > steps {
                at = advance(at, goal, steps);
                stops.push(at);
                steps = self.hero.speed.0.max(1);
            }
            (at, steps) = (goal, steps - at.distance(goal).0);
        }
        let wounds = self.pursuers.iter().map(|pursuer| pursuer.wounds(escape, &stops));
        wounds.sum::<f64>() + COST_OF_A_CELL * cells
    }
}

impl Pursuer<'_> {
    /// What it deals to a hero whose turns end at `stops`.
    fn wounds(&self, escape: Escape, stops: &[Cell]) -> f64 {
        let Self { foe, blow, parting_blow, holds_door } = *self;
        let to_door = usize::from(foe.at.distance(escape.doorstep).0);
        let bars_door = holds_door && to_door <= stops.len() * usize::from(foe.speed.0);
        if bars_door || escape.hoard == Some(foe.at) {
            return COST_OF_A_BARRED_WAY;
        }
        let (mut at, mut wounds) = (foe.at, 0.0);
        for &stop in stops {
            let distance = at.distance(stop);
            if distance <= striking_distance(foe) {
                wounds += blow + parting_blow;
            }
            at = advance(at, stop, (distance - Range(1)).0.min(foe.speed.0));
        }
        wounds
    }
}

/// The cell that lies some `steps` from `from` on the way to `to`.
fn advance(from: Cell, to: Cell, steps: u8) -> Cell {
    let along = |from: i16, to: i16| to.clamp(from - i16::from(steps), from + i16::from(steps));
    Cell::new(along(from.x, to.x), along(from.y, to.y))
}
