//! What a hero could do with a turn: each legal deed, from the few cells that suit it best.

use crate::{
    content::{AbilityDef, Aim, Range},
    rules::{
        Deed, Plan,
        combat::{
            attack, disarm,
            pathfinding::{Arrival, Reach},
        },
        effects::abilities,
    },
    state::{Cell, Direction, FightView, Fighter, Terrain},
};

/// From so many cells at most, a deed is tried that comes to the same from all of them.
const STANDS_PER_DEED: usize = 3;

/// The cells that a hero can walk to, the likeliest first. The order only saves looking at the rest.
pub(super) struct Stands {
    reach: Reach,
    best_first: Vec<Arrival>,
}

impl Stands {
    /// `pull` is the cost of being on a cell for what lies beyond this turn.
    pub(super) fn new(fight: &FightView, hero: &Fighter, pull: impl Fn(Cell) -> f64) -> Self {
        let (reach, marked) = (Reach::new(fight, hero, hero.steps()), fight.marked_by_others(hero));
        let cost = |arrival: &Arrival| {
            let marks = marked.iter().filter(|&&cell| cell == arrival.cell).count();
            let closeness = |foe: &Fighter| 1.0 / f64::from(foe.at.distance(arrival.cell).0.max(1));
            let crowd: f64 = fight.foes(hero).map(closeness).sum();
            8.0 * marks as f64 + 3.0 * f64::from(arrival.dangers) + crowd + pull(arrival.cell)
        };
        let mut costs: Vec<(f64, Arrival)> =
            reach.destinations().map(|each| (cost(each), *each)).collect();
        costs.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        Self { reach, best_first: costs.into_iter().map(|(_, arrival)| arrival).collect() }
    }

    pub(super) fn best_walk(&self) -> Plan {
        self.walks().next().unwrap_or_default()
    }

    /// The likeliest first.
    pub(super) fn walks(&self) -> impl Iterator<Item = Plan> {
        self.best_first.iter().map(|arrival| Plan::walk(self.reach.path(arrival)))
    }

    /// The plans that are worth a look.
    pub(super) fn plans(&self, fight: &FightView, hero: &Fighter, may_drink: bool) -> Vec<Plan> {
        let ready: Vec<&AbilityDef> = fight
            .usable_by(hero)
            .filter_map(|id| abilities::check_ready(fight, hero, id).ok())
            .collect();
        let mut tried: Vec<(Option<Deed>, Option<Direction>)> = Vec::new();
        let mut plans = Vec::new();
        for (place, arrival) in self.best_first.iter().enumerate() {
            let there = &hero.after_walk(arrival.cell, arrival.steps);
            let mut offer = |deed: Option<Deed>, like: Option<Deed>, way, most| {
                if tried.iter().filter(|&&each| each == (like, way)).count() < most {
                    tried.push((like, way));
                    plans.push(Plan { deed, ..Plan::walk(self.reach.path(arrival)) });
                }
            };
            let mut offer_plain = |deed| offer(deed, deed, None, STANDS_PER_DEED);
            offer_plain(None);
            if may_drink {
                offer_plain(Some(Deed::Drink));
            }
            for foe in fight.foes(hero) {
                if attack::check(fight, there, foe).is_ok() {
                    offer_plain(Some(Deed::Attack(foe.id)));
                }
                if disarm::check(there, foe).is_ok() {
                    offer_plain(Some(Deed::Disarm(foe.id)));
                }
            }
            for def in ready.iter().filter(|def| !def.is_item || place == 0) {
                for at in worthwhile_aims(fight, there, def) {
                    let deed = Some(Deed::Use(def.id, at));
                    match def.aim {
                        Aim::Own => {
                            offer(deed, Some(Deed::Use(def.id, hero.at)), None, STANDS_PER_DEED)
                        }
                        Aim::Cell if def.winds_up => offer(deed, deed, None, 1),
                        Aim::EmptyFloor => offer(deed, deed, None, 1),
                        // Pushes and lines differ with the side that they come from.
                        _ => offer(deed, deed, there.at.towards(at), 1),
                    }
                }
            }
        }
        plans
    }
}

/// The legal aims that have anything to do with a foe.
fn worthwhile_aims(fight: &FightView, user: &Fighter, def: &AbilityDef) -> Vec<Cell> {
    let is_near_foe =
        |cell: Cell, cells| fight.foes(user).any(|foe| foe.at.distance(cell) <= Range(cells));
    let around = fight.board.around(user.at, def.range.unwrap_or(user.arms().range));
    let matters = |&at: &Cell| match def.aim {
        Aim::Own => is_near_foe(at, if def.winds_up { 4 } else { 2 }),
        // What lands later should land where the foes are going, which is to the user.
        Aim::Cell => is_near_foe(at, 0) || def.winds_up && at == user.at,
        // To lay an obstacle pays only with a second move, which the search does not see.
        Aim::EmptyFloor => def.lays.is_none() && is_near_foe(at, 1),
        Aim::FloorInLine => user.at.line_to(at).is_some() && is_near_foe(at, 1),
        Aim::Foe | Aim::FoeOrBarrel | Aim::InLine | Aim::RunUp => {
            fight.board.is(at, Terrain::Barrel) || is_near_foe(at, 0)
        }
    };
    around
        .filter(matters)
        .filter(|&at| abilities::check_aim(fight, user, def, at).is_ok())
        .collect()
}

/// Tells of each plan that it is shown how many of its kind of deed it has now seen.
pub(super) fn count_by_kind() -> impl FnMut(&Plan) -> usize {
    let mut kinds = Vec::new();
    move |plan| {
        let kind = plan.deed.map(Deed::kind);
        kinds.push(kind);
        kinds.iter().filter(|&&each| each == kind).count()
    }
}

/// What a deed does to the foes' turns shows only later, so the best of each kind is kept first.
pub(super) fn keep_the_best(rated: &mut Vec<(f64, Plan)>, most: usize) {
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut count = count_by_kind();
    rated.sort_by_cached_key(|(_, plan)| count(plan) > 1);
    rated.truncate(most);
}
