//! What a position is worth to the party, in HP. It knows what is good to have, and no rule.

use super::estimates::points;
use crate::{
    content::{Range, effects::Property},
    state::{Actor, ActorId, Cell, Event, GameState},
};

/// A monster costs this for each time that it must be felled, and this for each HP that it has left.
const PRESENCE: f64 = 5.0;
const PER_MONSTER_HP: f64 = 0.6;
/// Monsters cost this share more times the square of the round, or dodging would look better than ending it.
const IMPATIENCE: f64 = 0.025;
/// The summoned and the split cost only this share, or nobody would wound what makes them.
const A_HANGER_ON: f64 = 0.4;
const VICTORY: f64 = 12.0;
const A_FALL: f64 = 60.0;
/// The fewer HP are left, the more each is worth.
const FRAILTY: f64 = 200.0;
const A_WIND_UP: f64 = 1.5;
const A_TURN_DISARMED: f64 = 1.5;
const A_TURN_OF_COOLDOWN: f64 = 0.45;
/// An elixir is worth this beyond what it heals, so it is kept until the need is great.
const THRIFT: f64 = 4.0;
const AN_ITEM: f64 = 8.0;
const A_GOLD_PIECE: f64 = 0.3;
const A_CELL_TO_THE_FOE: f64 = 0.35;
const A_CELL_TO_THE_WAY_OUT: f64 = 3.0;

/// What the party is after.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Victory,
    /// A hoard or a door.
    Reach(Cell),
}

impl Goal {
    /// The cost of being on a cell, for one who strikes so far, with foes on some others.
    pub(super) fn pull(self, at: Cell, range: Range, foes: impl Iterator<Item = Cell>) -> f64 {
        match self {
            Self::Victory => {
                let gap = foes.map(|foe| at.distance(foe) - range).min().unwrap_or_default();
                A_CELL_TO_THE_FOE * f64::from(gap.0)
            }
            Self::Reach(goal) => A_CELL_TO_THE_WAY_OUT * f64::from(at.distance(goal).0),
        }
    }
}

/// The `state` that `events` have led to, in which monsters' attacks were taken to hit.
pub(super) fn appraise(state: &GameState, events: &[Event], goal: Goal) -> f64 {
    let elixir = state.delve.as_ref().map_or(0.0, |rules| points(rules.elixir_heals) + THRIFT);
    let mut worth = elixir * f64::from(state.purse.elixirs);
    worth += AN_ITEM * state.purse.items().count() as f64;
    worth += A_GOLD_PIECE * gold_in_prospect(state, events);
    for hero in state.heroes() {
        let (spared, certainty) = luck(hero.id, events);
        let hp = points(hero.hp()) + spared;
        worth += hp - FRAILTY / (hp + 5.0) + condition(hero);
        worth -= if hero.fallen { A_FALL * certainty } else { 0.0 };
        let foes = state.monsters().filter_map(|monster| monster.position);
        worth -= hero.position.map_or(0.0, |at| goal.pull(at, hero.arms().range, foes));
    }
    if state.is_fight_won() {
        return worth + VICTORY;
    }
    let round = f64::from(state.fight.map_or(0, |fight| fight.round.0));
    let urgency = 1.0 + IMPATIENCE * round * round;
    let has_leader = state.monsters().any(|monster| !monster.has(Property::NoReward));
    for monster in state.monsters() {
        let lives = [Some(monster.hp()), monster.second_wind()].into_iter().flatten();
        let left: f64 = lives.map(|hp| PRESENCE + PER_MONSTER_HP * points(hp)).sum();
        let is_hanger_on = monster.has(Property::NoReward) && has_leader;
        worth -= left * if is_hanger_on { A_HANGER_ON } else { urgency } + condition(monster);
    }
    worth
}

/// The gold that `events` have brought, and the hoard, which a win brings anyway.
fn gold_in_prospect(state: &GameState, events: &[Event]) -> f64 {
    let found = events.iter().filter_map(|event| match *event {
        Event::GoldFound { found, .. } => Some(found),
        _ => None,
    });
    let hoard = state.fight.and_then(|fight| fight.hoard).map(|hoard| hoard.gold);
    found.chain(hoard).map(|gold| f64::from(gold.0)).sum()
}

/// What an actor's statuses, wind-up and readiness are worth to it.
fn condition(actor: &Actor) -> f64 {
    let statuses =
        actor.statuses.iter().map(|held| f64::from(held.def.ai.worth) * f64::from(held.turns.0));
    let waits =
        actor.cooldowns.iter().filter(|_| actor.is_hero()).map(|&(_, turns)| f64::from(turns.0));
    statuses.sum::<f64>() + A_WIND_UP * f64::from(actor.wind_up.is_some())
        - A_TURN_DISARMED * f64::from(actor.disarmed.0)
        - A_TURN_OF_COOLDOWN * waits.sum::<f64>()
}

/// The HP that misses would spare `hero` on average, and the chance that there is no miss.
fn luck(hero: ActorId, events: &[Event]) -> (f64, f64) {
    events.iter().fold((0.0, 1.0), |(spared, certainty), event| match *event {
        Event::Attacked { target, roll, armor, damage: Some(damage), .. } if target == hero => {
            let chance = roll.chance_to_reach(armor);
            (spared + (1.0 - chance) * points(damage.total()), certainty * chance)
        }
        _ => (spared, certainty),
    })
}
