//! What a position in a bout is worth to one fighter, in HP. It knows what is good to have, and no rule.

use crate::{
    content::Range,
    state::{ActorId, Blow, Cell, Event, FightView, Fighter, GameState, Ropes, Terrain},
};

const A_WIN: f64 = 45.0;
/// The fewer HP are left, the more each is worth.
const FRAILTY: f64 = 60.0;
/// For marks on every cell that the foe can get to, and less for fewer.
const NO_WAY_OUT: f64 = 12.0;
/// For marks that leave the foe no safe cell to strike from.
const NO_WAY_IN: f64 = 4.0;
const A_TURN_DISARMED: f64 = 2.0;
const A_TURN_OF_COOLDOWN: f64 = 0.35;
/// Of an attack that the fighter to move can get to, this share counts.
const A_THREAT: f64 = 0.8;
/// The same for the foe, who strikes only after that.
const A_LATER_THREAT: f64 = 0.35;
const A_GIFT: f64 = 6.0;
const A_CELL_FROM_THE_MIDDLE: f64 = 0.3;
const BEYOND_THE_NEXT_ROPES: f64 = 1.0;
/// For having a pit, a barrel or spikes at one's side, to be pushed into.
const A_BRINK: f64 = 0.7;

/// The `state` that `events` have led to, for `own` and against its opponent.
pub(super) fn appraise(state: &GameState, events: &[Event], own: ActorId) -> f64 {
    let Some(fight) = &state.fight_view() else { return 0.0 };
    let worth = |id: ActorId| {
        let hp = state.actor(id).map_or(0.0, |it| f64::from(it.hp().0)) + spared(id, events);
        let place = match fight.fighter(id) {
            Some(fighter) => condition(fighter) + standing(fight, fighter) + puzzle(fight, fighter),
            // Of two who fall at once, the one whose turn it is loses.
            None if state.active().is_some_and(|it| it.id == id) => -2.0 * A_WIN,
            None => -A_WIN,
        };
        hp - FRAILTY / (hp + 6.0) + place
    };
    (worth(own) - worth(own.opponent())).clamp(-4.0 * A_WIN, 4.0 * A_WIN)
}

/// What a fighter's statuses and readiness are worth to it.
fn condition(fighter: &Fighter) -> f64 {
    let statuses = fighter.statuses.iter().map(|held| {
        // What is good to have is mostly used up at once, and what is bad lasts.
        let turns = if held.def.ai.worth > 0 { 1.5 } else { f64::from(held.turns.0) };
        f64::from(held.def.ai.worth) * turns
    });
    let waits: f64 = fighter.cooldowns.iter().map(|&(_, turns)| f64::from(turns.0)).sum();
    statuses.sum::<f64>()
        - A_TURN_DISARMED * f64::from(fighter.disarmed.0)
        - A_TURN_OF_COOLDOWN * waits
}

/// What its cell is worth, with the attack that it can get to from there.
fn standing(fight: &FightView, fighter: &Fighter) -> f64 {
    let reach = fighter.arms().range + Range(fighter.steps().0);
    let foe = fight.foes(fighter).find(|foe| fighter.at.distance(foe.at) <= reach);
    let threat = foe.filter(|_| !fighter.has_acted()).map_or(0.0, |foe| {
        let attack = fight.attack_profile(fighter, foe, Blow::Action);
        let (least, most) = attack.damage_range();
        attack.hit_chance() * f64::from(least.0).midpoint(most.0.into())
    });
    let share = if fighter.turn.is_some() { A_THREAT } else { A_LATER_THREAT };
    share * threat - cost_of(fight, fighter.at)
}

/// What the marks of `owner` are worth while the foe has yet to answer them.
fn puzzle(fight: &FightView, owner: &Fighter) -> f64 {
    let Some((marks, foe)) = fight.marks(owner).zip(fight.foes(owner).next()) else { return 0.0 };
    let stands = fight.board.around(foe.at, Range(foe.steps().0));
    let (mut all, mut marked, mut can_strike) = (0.0, 0.0, false);
    for cell in stands.filter(|&cell| cell == foe.at || fight.is_free(cell)) {
        let is_marked = marks.cells.contains(&cell);
        (all, marked) = (all + 1.0, marked + f64::from(is_marked));
        can_strike |= !is_marked && cell.distance(owner.at) <= foe.arms().range;
    }
    let is_near = owner.at.distance(foe.at) <= foe.arms().range + Range(foe.steps().0);
    NO_WAY_OUT * marked / f64::max(all, 1.0) + NO_WAY_IN * f64::from(is_near && !can_strike)
}

/// What it costs to stand on a cell, whoever does.
fn cost_of(fight: &FightView, cell: Cell) -> f64 {
    let size = fight.board.size();
    let is_beyond = !Ropes(fight.ropes.0.saturating_add(1)).hold(cell, size);
    let is_brink = |&near: &Cell| {
        matches!(fight.board.terrain(near), Some(Terrain::Pit | Terrain::Barrel | Terrain::Spikes))
    };
    let brinks = fight.board.around(cell, Range(1)).filter(is_brink).count().min(2);
    let nearest_gift = fight.gifts.iter().map(|gift| gift.at.distance(cell).0).min();
    A_CELL_FROM_THE_MIDDLE * f64::from(cell.distance(size.middle()).0)
        + BEYOND_THE_NEXT_ROPES * f64::from(is_beyond)
        + A_BRINK * brinks as f64
        - nearest_gift.map_or(0.0, |cells| A_GIFT / f64::from(cells + 4))
}

/// The same at a glance, to tell which cells are worth playing out.
pub(super) fn rough_cost_of(fight: &FightView, cell: Cell) -> f64 {
    let pelting = fight.game.tourney.as_ref().filter(|_| !fight.is_within_the_ropes(cell));
    cost_of(fight, cell) + pelting.map_or(0.0, |game| fight.ropes.damage(game.rules.ropes).0.into())
        - fight.gift_at(cell).map_or(0.0, |_| A_GIFT)
}

/// The HP that `fighter` would keep on average, because free blows and ripostes were all taken to hit.
fn spared(fighter: ActorId, events: &[Event]) -> f64 {
    let spared = |event: &Event| match *event {
        Event::Attacked { target, blow, roll, armor, damage: Some(damage), .. }
            if target == fighter && blow != Blow::Action =>
        {
            (1.0 - roll.chance_to_reach(armor)) * f64::from(damage.total().0)
        }
        _ => 0.0,
    };
    events.iter().map(spared).sum()
}
