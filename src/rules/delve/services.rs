//! Weapon racks, the merchant and shrines.

use bevy::prelude::*;

use super::floor::HiddenFloor;
use crate::{
    content::{Hp, Weapon},
    rules::{
        combat::damage,
        engine::{AddRule, RuleContext},
    },
    state::{
        Actor, ActorId, Cause, DelveEvent, Detail, Health, Improvement, Listing, Map, Progress,
        RoomContents, Sheet, StateQuery, Ware,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(swap_weapon).add_rule(buy).add_rule(review_wares).add_rule(pray);
}

/// Task: a hero's weapon changes places with one on the rack, so the swap can be undone.
pub(super) struct SwapWeapon(pub(super) ActorId, pub(super) usize);

/// Task: a hero buys the ware at this place on the counter.
pub(super) struct Buy(pub(super) ActorId, pub(super) usize);

/// Task: the merchant declines whatever would leave the toll out of reach.
pub(super) struct ReviewWares;

/// Task: a hero gambles at the shrine.
pub(super) struct Pray(pub(super) ActorId);

fn improve(ctx: &mut RuleContext, hero: &Actor, by: Improvement, change: impl FnOnce(&mut Sheet)) {
    let mut sheet = Box::new(hero.sheet());
    change(&mut sheet);
    ctx.report(DelveEvent::Improved { sheet, by });
}

fn wield(ctx: &mut RuleContext, hero: &Actor, weapon: Weapon, game: &Progress) {
    if let Some(rules) = &game.delve {
        let sheet = Box::new(hero.sheet().wielding(weapon, rules));
        ctx.report(DelveEvent::Improved { sheet, by: Improvement::Weapon });
    }
}

fn swap_weapon(
    In(SwapWeapon(actor, place)): In<SwapWeapon>,
    mut ctx: RuleContext,
    query: StateQuery,
    map: Single<&Map>,
) {
    let (Some(hero), Some(RoomContents::Rack(weapons))) =
        (query.actor(actor), map.contents(map.here))
    else {
        return;
    };
    let mut weapons = weapons.clone();
    wield(
        &mut ctx,
        &hero,
        std::mem::replace(&mut weapons[place], hero.weapon.clone()),
        query.progress(),
    );
    ctx.report(Detail::Room { room: map.here, contents: RoomContents::Rack(weapons) });
}

fn buy(
    In(Buy(actor, place)): In<Buy>,
    mut ctx: RuleContext,
    query: StateQuery,
    game: Single<(&Progress, &Map)>,
) {
    let (&Progress { mut purse, .. }, map) = *game;
    let (Some(hero), Some(RoomContents::Merchant(wares))) =
        (query.actor(actor), map.contents(map.here))
    else {
        return;
    };
    let mut wares = wares.clone();
    let Listing { ware, price, .. } = wares.remove(place);
    purse.gold -= price;
    purse.elixirs = purse.elixirs.saturating_add((ware == Ware::Elixir).into());
    ctx.report(DelveEvent::Bought { actor, ware: ware.clone(), price, purse });
    ctx.report(Detail::Room { room: map.here, contents: RoomContents::Merchant(wares) });
    match ware {
        Ware::Elixir => {}
        Ware::Weapon(weapon) => wield(&mut ctx, &hero, weapon, query.progress()),
        Ware::Armor => {
            improve(&mut ctx, &hero, Improvement::Armor, |sheet| sheet.armor += Ware::ARMOR)
        }
    }
    ctx.tasks.next(ReviewWares);
}

fn review_wares(
    _: In<ReviewWares>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    game: Single<(&Progress, &Map)>,
) {
    let (game, map) = *game;
    let (Some(rules), Some(RoomContents::Merchant(wares))) = (&game.delve, map.contents(map.here))
    else {
        return;
    };
    let spare = game.purse.gold + hidden.floor.gold_left(|room| map.contents(room)) - rules.toll;
    let review = |listing: &Listing| Listing { declined: listing.price > spare, ..listing.clone() };
    let reviewed: Vec<Listing> = wares.iter().map(review).collect();
    if reviewed != *wares {
        ctx.report(Detail::Room { room: map.here, contents: RoomContents::Merchant(reviewed) });
    }
}

fn pray(
    In(Pray(actor)): In<Pray>,
    mut ctx: RuleContext,
    query: StateQuery,
    game: Single<(&Progress, &Map)>,
) {
    let (game, map) = *game;
    let Some((hero, rules)) = query.actor(actor).zip(game.delve.as_ref()) else { return };
    let (die, shrine) = (ctx.dice.d20(), rules.shrine);
    ctx.report(DelveEvent::Prayed { actor, die, needs: shrine.needs });
    ctx.report(Detail::Room { room: map.here, contents: RoomContents::SpentShrine });
    if die >= shrine.needs {
        let health = Health::full(hero.health.max + shrine.blessing);
        improve(&mut ctx, &hero, Improvement::Blessing, |sheet| sheet.health = health);
    } else {
        damage::hurt(&mut ctx, &hero, shrine.curse.min(hero.hp() - Hp(1)), Cause::Curse, None);
    }
}
