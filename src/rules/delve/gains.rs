//! What a hero gains or loses between fights: wares, and the consequences of choices.

use bevy::prelude::*;

use super::{floor::HiddenFloor, relic_order::relics_here};
use crate::{
    content::Consequence,
    rules::{
        combat::damage,
        engine::{AddRule, Refusal, RuleContext},
        loot::TakeGold,
    },
    state::{
        Actor, ActorId, Cause, DelveEvent, Detail, Improvement, Progress, Purse, Sheet, StateQuery,
        Ware,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(receive).add_rule(undergo);
}

/// Task: a ware is this hero's.
pub(super) struct Receive(pub(super) ActorId, pub(super) Ware);

/// Task: something happens to this hero.
pub(super) struct Undergo(pub(super) ActorId, pub(super) Consequence);

/// What it comes to, unless it is a weapon.
pub(crate) fn consequence_of(ware: &Ware) -> Option<Consequence> {
    match *ware {
        Ware::Elixir => Some(Consequence::Elixir),
        Ware::Armor => Some(Consequence::Armor),
        Ware::Relic(id) => Some(Consequence::Relic(id)),
        Ware::Item(id) => Some(Consequence::Item(id)),
        Ware::Weapon(_) => None,
    }
}

/// Whether it can happen to `hero`, so that nothing is paid for and then lost.
pub(super) fn check(
    game: &Progress,
    hero: &Actor,
    consequence: Consequence,
) -> Result<(), Refusal> {
    match consequence {
        Consequence::Pay(price) if game.purse.gold < price => Err(Refusal::TooDear(price)),
        Consequence::GiveElixir if game.purse.elixirs == 0 => Err(Refusal::NoElixir),
        Consequence::Item(_) if !game.purse.slots.contains(&None) => Err(Refusal::NoSlot),
        Consequence::Relic(id) if hero.holds(id) => Err(Refusal::AlreadyHeld),
        Consequence::Stat(stat) if hero.stats.raised(stat).is_none() => {
            Err(Refusal::StatAtItsHighest)
        }
        _ => Ok(()),
    }
}

pub(super) fn improve(ctx: &mut RuleContext, sheet: Sheet, by: Improvement) {
    ctx.report(DelveEvent::Improved { sheet: Box::new(sheet), by });
}

fn receive(In(Receive(actor, ware)): In<Receive>, mut ctx: RuleContext, query: StateQuery) {
    ctx.tasks.next_all(Vec::from_iter(consequence_of(&ware).map(|it| Undergo(actor, it))));
    if let (Ware::Weapon(weapon), Some(hero), Some(rules)) =
        (ware, query.actor(actor), &query.progress().delve)
    {
        improve(&mut ctx, hero.sheet().wielding(weapon, rules), Improvement::Weapon);
    }
}

fn undergo(
    In(Undergo(actor, consequence)): In<Undergo>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    query: StateQuery,
) {
    let (state, ctx) = (query.state(), &mut ctx);
    let (Some(hero), Some(rules), Some(map)) = (state.actor(actor), &state.delve, state.map) else {
        return;
    };
    let (purse, mut sheet) = (state.purse, hero.sheet());
    match consequence {
        Consequence::Gold(found) => ctx.tasks.next(TakeGold { actor, found }),
        Consequence::Pay(amount) => {
            ctx.report(DelveEvent::Paid { amount, left: purse.gold - amount })
        }
        Consequence::Heal(hp) => damage::heal(ctx, hero, hp, Cause::Incident),
        Consequence::Wound(hp) => damage::wound_short_of_death(ctx, hero, hp, Cause::Incident),
        Consequence::MaxHp(by) => improve(ctx, sheet.invigorated(by), Improvement::Vigour),
        Consequence::Stat(stat) => {
            let raised = sheet.raised(stat, rules.heroes);
            raised.into_iter().for_each(|sheet| improve(ctx, sheet, Improvement::Stat(stat)));
        }
        Consequence::Armor => {
            sheet.armor += Ware::ARMOR;
            improve(ctx, sheet, Improvement::Armor);
        }
        Consequence::Elixir => {
            ctx.report(DelveEvent::ElixirFound { carried: purse.elixirs.saturating_add(1) });
        }
        Consequence::GiveElixir => {
            ctx.report(Detail::Purse(Purse { elixirs: purse.elixirs.saturating_sub(1), ..purse }));
        }
        Consequence::Item(item) => {
            let packed = purse.exchanging(None, Some(item));
            packed.into_iter().for_each(|purse| ctx.report(DelveEvent::ItemFound { item, purse }));
        }
        Consequence::Relic(id) => {
            sheet.traits.push(id);
            improve(ctx, sheet, Improvement::Relic(id));
            let pickup = rules.catalog.trait_def(id).into_iter().flat_map(|def| &def.pickup);
            ctx.tasks.next_all(pickup.map(|&it| Undergo(actor, it)).collect());
        }
        Consequence::AnyRelic => {
            let first = relics_here(&state, &hidden, map).0.into_iter().next();
            first.into_iter().for_each(|id| ctx.tasks.next(Undergo(actor, Consequence::Relic(id))));
        }
        Consequence::Doors(more) => {
            let doors = map.doors_left.map(|doors| doors.saturating_add(more));
            doors.into_iter().for_each(|doors| ctx.report(Detail::DoorsLeft(doors)));
        }
    }
}
