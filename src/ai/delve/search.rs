//! Choosing a turn by playing it: each option on a copy of the fight, and the best few through the
//! monsters' answers.

use super::appraisal::{Goal, appraise};
use crate::{
    ai::{
        chances::least_chance,
        options::{Stands, keep_the_best},
    },
    rules::{Action, Assumption, Command, DelveAction, Faces, Lookahead, Plan, Rehearsal},
    state::{FightView, Fighter},
};

/// The most options that are played, and the most that are played on through the monsters' turns.
/// Counts and not a clock, so that every machine chooses alike.
const MOST_OPTIONS: usize = 60;
const MOST_ANSWERED: usize = 8;
/// Below this chance, a roll's failure is played out too.
const LIKELY: f64 = 0.7;
/// In HP, for an action that is there again after the deed.
const ANOTHER_ACTION: f64 = 5.0;
/// In HP. At a glance, standing on marks is taken to cost this.
const A_MARK: f64 = 9.0;

const ALL_GOES_WELL: Assumption =
    Assumption { own_succeed: true, foes_succeed: true, faces: Faces::Mean, own_endure: false };
const HERO_FAILS: Assumption = Assumption { own_succeed: false, ..ALL_GOES_WELL };

/// The best walk and deed for the active `hero`.
pub(super) fn best_plan(
    lookahead: &mut Lookahead,
    fight: &FightView,
    hero: &Fighter,
    goal: Goal,
) -> Plan {
    let Some(rehearsal) = lookahead.at(fight) else { return Plan::default() };
    let before = appraise(&rehearsal.state(), &[], goal);
    let mut search = Search { rehearsal, hero, goal, before };
    let may_drink = hero.health.is_half_or_less()
        && Plan::of(fight, Command::new(hero.id, Action::Delve(DelveAction::Drink))).is_ok();
    let plans = stands(fight, hero, goal).plans(fight, hero, may_drink);

    let mut glanced: Vec<(f64, Plan)> =
        plans.into_iter().take(MOST_OPTIONS).map(|plan| (search.glance(&plan), plan)).collect();
    keep_the_best(&mut glanced, MOST_ANSWERED);
    let answered = glanced.into_iter().map(|(_, plan)| (search.weigh(&plan), plan));
    answered
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, plan)| plan)
        .unwrap_or_default()
}

fn stands(fight: &FightView, hero: &Fighter, goal: Goal) -> Stands {
    Stands::new(fight, hero, |cell| {
        goal.pull(cell, hero.arms().range, fight.foes(hero).map(|foe| foe.at))
    })
}

struct Search<'a> {
    rehearsal: Rehearsal<'a>,
    hero: &'a Fighter<'a>,
    goal: Goal,
    /// What the real position is worth.
    before: f64,
}

impl Search<'_> {
    fn worth(&self) -> f64 {
        appraise(&self.rehearsal.state(), self.rehearsal.events(), self.goal)
    }

    /// Plays `plan` from the real position, and returns the chance that it goes so.
    fn begin(&mut self, plan: &Plan, dice: Assumption) -> f64 {
        self.rehearsal.rewind();
        self.rehearsal.play(plan, dice);
        least_chance(self.hero.id, self.rehearsal.events())
    }

    /// What `plan` gains at once, and who then stands on marks.
    fn glance(&mut self, plan: &Plan) -> f64 {
        let chance = self.begin(plan, ALL_GOES_WELL);
        let state = self.rehearsal.state();
        let gain = appraise(&state, self.rehearsal.events(), self.goal) - self.before;
        let Some(fight) = state.fight_view() else { return gain };
        let marked =
            fight.fighters.iter().filter_map(|owner| Some((owner.id, fight.marks(owner)?.cells)));
        let caught = marked.map(|(owner, cells)| {
            let caught =
                fight.fighters.iter().filter(|each| each.id != owner && cells.contains(&each.at));
            caught.map(|each| if each.is_hero() { -A_MARK } else { A_MARK / 2.0 }).sum::<f64>()
        });
        chance * gain + caught.sum::<f64>()
    }

    /// What `plan` is worth once the monsters have answered it.
    fn weigh(&mut self, plan: &Plan) -> f64 {
        let chance = self.begin(plan, ALL_GOES_WELL);
        let gain = (self.worth() - self.before).max(0.0);
        let success = self.answer(plan);
        let failure = if chance < LIKELY {
            self.begin(plan, HERO_FAILS);
            self.answer(plan)
        } else {
            success - gain
        };
        chance * success + (1.0 - chance) * failure
    }

    /// Uses up any movement that the deed has left, and lets the monsters play.
    fn answer(&mut self, plan: &Plan) -> f64 {
        let fight = self.rehearsal.state().fight_view().filter(|_| plan.deed.is_some());
        let rest = fight.as_ref().and_then(|fight| {
            let hero = fight.active()?;
            let walk = (hero.steps().0 > 0).then(|| stands(fight, hero, self.goal).best_walk());
            Some((walk, !hero.has_acted()))
        });
        let (walk, acts_again) = rest.unwrap_or_default();
        walk.iter().for_each(|walk| self.rehearsal.play(walk, ALL_GOES_WELL));
        self.rehearsal.pass(ALL_GOES_WELL);
        self.worth() + ANOTHER_ACTION * f64::from(acts_again)
    }
}
