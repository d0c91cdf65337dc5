//! One hero's turn in a fight: drink, strike, and stand where the fewest blows fall.

use super::estimates::{Estimate, attacks_to_slay, points, striking_distance, threat};
use crate::{
    content::{
        Hp, Range, Steps,
        effects::{EffectKind, Property, Trigger},
    },
    rules::{
        Action, DelveAction,
        combat::{
            attack, disarm,
            pathfinding::{Arrival, Reach, close_in},
        },
    },
    state::{Blow, Cell, FightView, Fighter, Round, disarm_chance},
};

/// After this round a hero stops giving ground, so that every fight ends.
pub(super) const PATIENCE: Round = Round(12);
/// A hero drinks when this many average rounds of blows would be fatal.
const SAFE_ROUNDS: f64 = 1.3;
/// In HP. It keeps a hero from moving for next to nothing.
const COST_OF_A_STEP: f64 = 0.05;
/// In HP, about what spikes deal.
pub(super) const LEAST_DANGER: f64 = 3.0;
/// A disarm must look this much better than an attack, because it lengthens the fight.
const DISARM_MARGIN: f64 = 1.3;

/// What the foes who can get at `cell` would deal there in a round.
fn exposure(threats: &[(&Fighter, f64)], cell: Cell) -> f64 {
    let reaches = |foe: &Fighter| foe.at.distance(cell) <= striking_distance(foe);
    threats.iter().filter(|(foe, _)| foe.is_armed() && reaches(foe)).map(|(_, harm)| harm).sum()
}

fn threats<'a>(fight: &'a FightView, hero: &Fighter) -> Vec<(&'a Fighter<'a>, f64)> {
    fight.foes(hero).map(|foe| (foe, threat(fight, foe, hero, Blow::Action))).collect()
}

/// Drinks if that costs nothing, or if the next blows could be the last.
pub(super) fn drink(fight: &FightView, hero: &Fighter, heals: Hp, flees: bool) -> Option<Action> {
    if fight.game.purse.elixirs == 0 || hero.health.missing() < heals {
        return None;
    }
    let is_free = hero.has(Property::FreeDrinks);
    if !is_free && !hero.turn?.action_left {
        return None;
    }
    let harm = exposure(&threats(fight, hero), hero.at);
    let in_danger = points(hero.hp()) <= SAFE_ROUNDS * harm + 4.0;
    let is_idle = is_free || flees || !hero.is_armed();
    (in_danger || is_idle && hero.health.is_half_or_less()).then_some(DelveAction::Drink.into())
}

/// The best attack from where the hero stands, if there is any.
pub(super) fn passing_blow(fight: &FightView, hero: &Fighter) -> Option<Action> {
    let in_range = fight.foes(hero).filter(|foe| attack::check(fight, hero, foe).is_ok());
    in_range.min_by_key(|foe| foe.hp()).map(|foe| Action::Attack(foe.id))
}

/// The next action of a hero who means to win the fight.
pub(super) fn next_action(fight: &FightView, hero: &Fighter) -> Action {
    let free_blows = fight.foes(hero).map(|foe| threat(fight, foe, hero, Blow::Free));
    let danger = free_blows.fold(LEAST_DANGER, f64::max);
    let reach = Reach::new(fight, hero, hero.steps());
    let turn = TurnPlanner { fight, hero, reach, threats: threats(fight, hero), danger };
    let action = if attack::check_ready(hero).is_ok() {
        turn.strike().or_else(|| turn.approach())
    } else {
        turn.give_ground()
    };
    action.unwrap_or(Action::EndTurn)
}

struct TurnPlanner<'a> {
    fight: &'a FightView<'a>,
    hero: &'a Fighter<'a>,
    reach: Reach,
    threats: Vec<(&'a Fighter<'a>, f64)>,
    /// What a free blow or a step on spikes is taken to cost.
    danger: f64,
}

impl TurnPlanner<'_> {
    fn cost(&self, arrival: &Arrival) -> f64 {
        self.danger * f64::from(arrival.dangers) + COST_OF_A_STEP * f64::from(arrival.steps.0)
    }

    fn walk_to(&self, cell: Cell) -> Option<Action> {
        (cell != self.hero.at).then_some(Action::MoveTo(cell))
    }

    /// Goes to where an attack saves the most HP, and makes it.
    fn strike(&self) -> Option<Action> {
        let Self { fight, hero, .. } = *self;
        let rounds = Estimate::of(fight, hero).rounds;
        let mut best: Option<(f64, Cell, &Fighter)> = None;
        for arrival in self.reach.destinations() {
            let there = hero.after_walk(arrival.cell, arrival.steps);
            for &(foe, harm) in &self.threats {
                if attack::check(fight, &there, foe).is_ok() {
                    let saved = (harm + 1.0) * rounds / attacks_to_slay(fight, &there, foe);
                    let worth = saved - self.cost(arrival);
                    if best.is_none_or(|(known, ..)| worth > known) {
                        best = Some((worth, arrival.cell, foe));
                    }
                }
            }
        }
        let (_, cell, foe) = best?;
        self.walk_to(cell).or_else(|| self.disarm()).or(Some(Action::Attack(foe.id)))
    }

    /// A disarm that spares more blows than the round which it adds to the fight.
    fn disarm(&self) -> Option<Action> {
        let Self { fight, hero, .. } = *self;
        let party = fight.fighters.iter().filter(|ally| ally.side == hero.side).count() as f64;
        let round: f64 = self.threats.iter().map(|(_, harm)| harm / party).sum();
        let keeps_action =
            hero.effects_on(Trigger::Disarm).any(|each| each == EffectKind::RegainAction);
        let pays = |foe: &Fighter, harm: f64| {
            let chance = disarm_chance(hero.stats, foe.stats);
            let delay = if keeps_action { 1.0 - chance } else { 1.0 };
            chance * harm * f64::from(fight.rules.disarm_turns.0) > DISARM_MARGIN * delay * round
                && attacks_to_slay(fight, hero, foe) > 2.0 * party
        };
        let worthwhile =
            |&&(foe, harm): &&(&Fighter, f64)| disarm::check(hero, foe).is_ok() && pays(foe, harm);
        self.threats.iter().find(worthwhile).map(|(foe, _)| Action::Disarm(foe.id))
    }

    /// Closes in. At first it stops short of the foes' reach, so as to strike the first blow.
    fn approach(&self) -> Option<Action> {
        let Self { fight, hero, .. } = *self;
        let foe = fight.nearest_foe(hero)?;
        let path = close_in(fight, hero, foe);
        let is_ambush = |cell: &Cell| {
            fight.round <= Round(2)
                && exposure(&self.threats, *cell) == 0.0
                && cell.distance(foe.at) <= striking_distance(hero) + Range(foe.speed.0 / 2)
        };
        let ambush = std::iter::once(hero.at).chain(path.iter().copied()).rfind(is_ambush);
        self.walk_to(ambush.or(path.last().copied())?)
    }

    /// With nothing left to strike with, steps out of harm's way if that is worth the free blows.
    fn give_ground(&self) -> Option<Action> {
        if self.fight.round > PATIENCE || self.hero.steps() == Steps(0) {
            return None;
        }
        let harm = |arrival: &Arrival| self.cost(arrival) + exposure(&self.threats, arrival.cell);
        let harms = self.reach.destinations().map(|arrival| (harm(arrival), arrival.cell));
        self.walk_to(harms.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }
}
