//! Arriving on a floor: at the start of a run, or by the stairs with a stat point and a perk.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    floor::{Floor, HiddenFloor},
    gains::Undergo,
};
use crate::{
    content::{Hero, HeroClass, Hp, Id, Stat, Terms, delve::DelveRules},
    rules::{
        combat::damage,
        engine::{AddRule, Dice, RuleContext},
    },
    state::{
        ActorId, Cause, DelveEvent, Depth, Detail, Event, Improvement, Promotion, Sheet, StateQuery,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(open_delve).add_rule(descend).add_rule(advance);
}

const PERKS_OFFERED: usize = 3;

/// Task: a run begins.
pub(in crate::rules) struct OpenDelve {
    pub(in crate::rules) party: Vec<(Hero, HeroClass)>,
    pub(in crate::rules) terms: Terms,
    pub(in crate::rules) rules: Arc<DelveRules>,
}

/// Task: pay the toll and take the stairs.
pub(super) struct Descend;

/// Task: a hero has chosen.
pub(super) struct Advance {
    pub(super) actor: ActorId,
    pub(super) stat: Stat,
    pub(super) perk: Id,
}

fn open_delve(
    In(OpenDelve { party, terms, rules }): In<OpenDelve>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
) {
    let (elixirs, terms) = (rules.starting_elixirs, Box::new(terms));
    ctx.report(DelveEvent::Began { rules: rules.clone(), elixirs, terms });
    for ((hero, class), id) in party.iter().zip([ActorId::FIRST, ActorId::SECOND]) {
        let sheet = Box::new(Sheet::of_delver(id, hero, *class, &rules));
        let held = sheet.traits.iter().filter_map(|&id| rules.catalog.trait_def(id));
        held.flat_map(|def| &def.pickup).for_each(|&it| ctx.tasks.last(Undergo(id, it)));
        ctx.report(Event::Joined { sheet, at: None });
    }
    arrive(&mut ctx, &hidden.floor, Depth(1), &rules);
}

fn arrive(ctx: &mut RuleContext, floor: &Floor, depth: Depth, rules: &DelveRules) {
    let Some(start) = floor.rooms.first() else { return };
    let (name, theme, size) = (floor.name.clone(), floor.theme, floor.size);
    ctx.report(DelveEvent::FloorEntered { depth, name, theme, size, start: start.at });
    ctx.report(floor.survey(start, start.contents.clone()));
    rules.floor(depth.0).into_iter().for_each(|plan| ctx.report(Detail::DoorsLeft(plan.doors)));
}

fn descend(
    _: In<Descend>,
    mut ctx: RuleContext,
    mut hidden: ResMut<HiddenFloor>,
    query: StateQuery,
) {
    let state = query.state();
    let Some(rules) = &state.delve else { return };
    ctx.report(DelveEvent::Paid { amount: rules.toll, left: state.purse.gold - rules.toll });
    let depth = Depth(state.totals.depth.0.saturating_add(1));
    *hidden = HiddenFloor::generate(rules, hidden.seed, depth);
    arrive(&mut ctx, &hidden.floor, depth, rules);

    let mut dice = Dice::new(hidden.seed.branch(depth.0.into()).branch(0));
    let mut promotions = Vec::new();
    for hero in state.heroes() {
        let share = Hp(rules.descent_heals_percent.of(hero.health.max.0));
        damage::heal(&mut ctx, hero, share, Cause::Rest);
        let mut perks: Vec<Id> = rules.catalog.perks().map(|perk| perk.id).collect();
        dice.shuffle(&mut perks);
        perks.retain(|&id| !hero.holds(id));
        perks.truncate(PERKS_OFFERED);
        promotions.extend((!perks.is_empty()).then_some(Promotion { actor: hero.id, perks }));
    }
    ctx.report(Detail::Promotions(promotions));
}

fn advance(
    In(Advance { actor, stat, perk }): In<Advance>,
    mut ctx: RuleContext,
    query: StateQuery,
) {
    let state = query.state();
    let Some((hero, rules)) = state.actor(actor).zip(state.delve.as_ref()) else { return };
    let Some(mut sheet) = hero.sheet().raised(stat, rules.heroes) else { return };
    sheet.traits.push(perk);
    let by = Improvement::Descent { stat, perk };
    ctx.report(DelveEvent::Improved { sheet: Box::new(sheet), by });
    let others = state.promotions.iter().filter(|promotion| promotion.actor != actor);
    ctx.report(Detail::Promotions(others.cloned().collect()));
}
