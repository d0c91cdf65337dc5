//! Loot: gold, which a Thief finds more of, and elixirs, which never heal past the maximum.

use bevy::prelude::*;

use super::{
    combat::spending::spend_action,
    engine::{AddRule, Refusal, RuleContext},
};
use crate::{
    content::{Gold, Hp, effects::Property},
    state::{Actor, ActorId, Detail, Event, Health, Progress, Purse, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(take_gold).add_rule(take_elixir).add_rule(drink);
}

/// Task: a hero picks up a pile.
pub(super) struct TakeGold {
    pub(super) actor: ActorId,
    pub(super) found: Gold,
}

/// Task: an elixir takes effect.
pub(super) struct TakeElixir {
    pub(super) actor: ActorId,
    pub(super) strength: Hp,
}

/// Task: a hero drinks one of the elixirs that the party carries.
pub(super) struct Drink(pub(super) ActorId);

fn take_gold(In(TakeGold { actor, found }): In<TakeGold>, mut ctx: RuleContext, query: StateQuery) {
    let state = query.state();
    let taken = state.gold_from(found);
    ctx.report(Event::GoldFound { actor, found, taken, total: state.purse.gold + taken });
}

fn take_elixir(
    In(TakeElixir { actor, strength }): In<TakeElixir>,
    mut ctx: RuleContext,
    actors: Query<(&ActorId, &Health)>,
) {
    let Some((_, health)) = actors.iter().find(|(id, _)| **id == actor) else { return };
    let (healed, hp) = health.healing(strength);
    ctx.report(Event::ElixirDrunk { actor, strength, healed, hp });
}

/// Whether `hero` may drink, in a fight or out of one.
pub(super) fn check_drink(game: &Progress, hero: &Actor) -> Result<(), Refusal> {
    if game.purse.elixirs == 0 {
        Err(Refusal::NoElixir)
    } else if hero.health.missing() == Hp(0) {
        Err(Refusal::Unhurt)
    } else if hero.has_acted() && !hero.has(Property::FreeDrinks) {
        Err(Refusal::ActionUsed)
    } else {
        Ok(())
    }
}

fn drink(In(Drink(actor)): In<Drink>, mut ctx: RuleContext, query: StateQuery) {
    let state = query.state();
    let Some((hero, rules)) = state.actor(actor).zip(state.delve.as_ref()) else { return };
    if let Some(fight) = query.fight().filter(|_| !hero.has(Property::FreeDrinks)) {
        spend_action(&mut ctx, &fight);
    }
    let elixirs = state.purse.elixirs.saturating_sub(1);
    ctx.tasks.next(Detail::Purse(Purse { elixirs, ..state.purse }));
    ctx.tasks.next(TakeElixir { actor, strength: hero.elixir_heals(rules) });
}
