//! Arriving on a floor: at the start of a run, or by the stairs with a stat point and a perk.

use std::sync::Arc;

use bevy::prelude::*;

use super::floor::{Floor, HiddenFloor};
use crate::{
    content::{Class, Hero, Hp, Id, Stat, delve::DelveRules},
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
    pub(in crate::rules) party: Vec<(Hero, Class)>,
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
    In(OpenDelve { party, rules }): In<OpenDelve>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
) {
    ctx.report(DelveEvent::Began { rules: rules.clone(), elixirs: rules.starting_elixirs });
    for ((hero, class), id) in party.iter().zip([ActorId::FIRST, ActorId::SECOND]) {
        let sheet = Box::new(Sheet::of_delver(id, hero, *class, &rules));
        ctx.report(Event::Joined { sheet, at: None });
    }
    arrive(&mut ctx, &hidden.floor, Depth(1));
}

fn arrive(ctx: &mut RuleContext, floor: &Floor, depth: Depth) {
    let Some(start) = floor.rooms.first() else { return };
    let (name, theme, size) = (floor.name.clone(), floor.theme, floor.size);
    ctx.report(DelveEvent::FloorEntered { depth, name, theme, size, start: start.at });
    ctx.report(floor.survey(start));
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
    arrive(&mut ctx, &hidden.floor, depth);

    let mut dice = Dice::new(hidden.seed.branch(depth.0.into()).branch(0));
    let mut promotions = Vec::new();
    for hero in state.heroes() {
        let share = Hp(rules.descent_heals_percent.of(hero.health.max.0));
        damage::heal(&mut ctx, hero, share, Cause::Rest);
        let is_new = |id: &Id| hero.traits.iter().all(|known| known.id != *id);
        let mut perks: Vec<Id> = rules.catalog.perks().map(|perk| perk.id).filter(is_new).collect();
        dice.shuffle(&mut perks);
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
