//! Choosing a turn by playing it: each option on a copy of the bout, and the best few through the
//! foe's best answer, on a copy of that copy.

use super::appraisal::{appraise, rough_cost_of};
use crate::{
    ai::{
        chances::least_chance,
        options::{Stands, count_by_kind, keep_the_best},
    },
    content::{Id, Steps},
    rules::{Assumption, Deed, Faces, Lookahead, Plan, Rehearsal},
    state::{ActorId, FightView, Fighter},
};

/// Counts and not a clock, so that every machine chooses alike.
const MOST_OPTIONS: usize = 60;
const MOST_ANSWERED: usize = 10;
const MOST_ANSWERS: usize = 20;
/// Among the options, so many are walks with no deed.
const WALKS: usize = 10;
/// Above this chance, a roll's failure is not played out.
const SURE: f64 = 0.9;
/// In HP, for the move that a rival overrates.
const A_FAVOURITE: f64 = 1.5;

const ALL_HIT: Assumption =
    Assumption { own_succeed: true, foes_succeed: true, faces: Faces::Mean, own_endure: false };
const OWN_FAIL: Assumption = Assumption { own_succeed: false, ..ALL_HIT };

/// How far a player looks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Foresight {
    /// To the end of its own turn.
    Glance,
    /// To the end of the foe's.
    Answer,
}

/// A world for each of the two turns.
#[derive(Default)]
pub(super) struct Search {
    own: Lookahead,
    foes: Lookahead,
}

impl Search {
    /// The best walk and deed for `own`, whose turn it is.
    pub(super) fn best_plan(
        &mut self,
        fight: &FightView,
        own: &Fighter,
        foresight: Foresight,
        favours: Option<Id>,
    ) -> Plan {
        let Some(rehearsal) = &mut self.own.at(fight) else { return Plan::default() };
        let liking = |plan: &Plan| match plan.deed {
            Some(Deed::Use(ability, _)) if Some(ability) == favours => A_FAVOURITE,
            _ => 0.0,
        };
        let glance = |plan: Plan| {
            let rate = &mut |it: &Rehearsal, _| worth(it, own.id);
            (expect(rehearsal, own.id, &plan, f64::NEG_INFINITY, rate) + liking(&plan), plan)
        };
        let mut rated: Vec<(f64, Plan)> =
            options(fight, own, MOST_OPTIONS).into_iter().map(glance).collect();
        if foresight == Foresight::Answer && rated.len() > 1 {
            keep_the_best(&mut rated, MOST_ANSWERED);
            let mut foe = Answerer { lookahead: &mut self.foes, sharpest: None };
            let mut best = f64::NEG_INFINITY;
            for (rating, plan) in &mut rated {
                let answered = &mut |it: &Rehearsal, bar| foe.answer(it, own.id, bar);
                *rating =
                    expect(rehearsal, own.id, plan, best - liking(plan), answered) + liking(plan);
                best = best.max(*rating);
            }
        }
        let best = rated.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best });
        best.map(|(_, plan)| plan).unwrap_or_default()
    }
}

/// Walks and deeds, each kind with its share of the `most`. One who has walked already stays, unless a
/// deed or a gift has sent it on.
fn options(fight: &FightView, own: &Fighter, most: usize) -> Vec<Plan> {
    let has_walked = own.turn.is_some_and(|turn| turn.undo.is_some());
    let own = &own.after_walk(own.at, if has_walked { own.steps() } else { Steps(0) });
    let stands = Stands::new(fight, own, |cell| rough_cost_of(fight, cell));
    let deeds = stands.plans(fight, own, false).into_iter().filter(|plan| plan.deed.is_some());
    let mut plans: Vec<Plan> = stands.walks().take(WALKS).chain(deeds).collect();
    plans.sort_by_cached_key(count_by_kind());
    plans.truncate(most);
    plans
}

fn worth(rehearsal: &Rehearsal, to: ActorId) -> f64 {
    appraise(&rehearsal.state(), rehearsal.events(), to)
}

/// The mean of `rate` after a whole turn of `plan`, over the success and the failure of its roll. As
/// in alpha-beta search, both may stop short as soon as the result is sure not to clear their `bar`.
fn expect(
    rehearsal: &mut Rehearsal,
    actor: ActorId,
    plan: &Plan,
    bar: f64,
    rate: &mut dyn FnMut(&Rehearsal, f64) -> f64,
) -> f64 {
    let mut play = |dice, bar| {
        rehearsal.rewind();
        rehearsal.play(plan, dice);
        let chance = least_chance(actor, rehearsal.events());
        if plan.deed.is_some() {
            walk_on(rehearsal, dice);
        }
        rehearsal.pass(dice);
        (chance, rate(rehearsal, bar))
    };
    let (chance, success) = play(ALL_HIT, bar);
    if chance > SURE || success <= bar {
        return success;
    }
    let (share, rest) = (chance * success, 1.0 - chance);
    share + rest * play(OWN_FAIL, (bar - share) / rest).1
}

/// Uses up any movement that a deed has left.
fn walk_on(rehearsal: &mut Rehearsal, dice: Assumption) {
    let state = rehearsal.state();
    if state.active().is_some_and(|it| it.steps() > Steps(0) && !state.is_fight_decided())
        && let Some(fight) = &state.fight_view()
        && let Some(own) = fight.active()
    {
        let walk = Stands::new(fight, own, |cell| rough_cost_of(fight, cell)).best_walk();
        rehearsal.play(&walk, dice);
    }
}

/// The foe's side of the search.
struct Answerer<'a> {
    lookahead: &'a mut Lookahead,
    /// The deed that answered the last option best. It often answers the next as well.
    sharpest: Option<Deed>,
}

impl Answerer<'_> {
    /// What the position is worth to `own` once the foe has done its best with it, or enough to bring
    /// it down to the `bar`.
    fn answer(&mut self, position: &Rehearsal, own: ActorId, bar: f64) -> f64 {
        let (state, now) = (position.state(), worth(position, own));
        let fight = state.fight_view().filter(|_| !state.is_fight_decided());
        let Some(fight) = &fight else { return now };
        let Some((foe, mut rehearsal)) = fight.active().zip(self.lookahead.at(fight)) else {
            return now;
        };
        // The second copy knows nothing of the free blows that may have missed in the first.
        let luck = now - appraise(&state, &[], own);
        let mut answers = options(fight, foe, MOST_ANSWERS);
        answers.sort_by_key(|plan| plan.deed.map(Deed::kind) != self.sharpest.map(Deed::kind));
        let mut best = f64::NEG_INFINITY;
        for plan in &answers {
            let rating = expect(&mut rehearsal, foe.id, plan, best, &mut |it, _| worth(it, foe.id));
            if rating > best {
                (best, self.sharpest) = (rating, plan.deed);
            }
            if luck - best <= bar {
                break;
            }
        }
        if answers.is_empty() { now } else { luck - best }
    }
}
