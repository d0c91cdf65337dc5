//! Weapon racks, the merchant, shrines and events.

use bevy::prelude::*;

use super::{
    floor::HiddenFloor,
    gains::{Receive, Undergo, improve},
};
use crate::{
    rules::{
        combat::damage,
        engine::{AddRule, RuleContext},
    },
    state::{
        ActorId, Cause, DelveEvent, Detail, Health, Improvement, Listing, Map, Progress, Purse,
        RoomContents, Sheet, StateQuery, Ware,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(swap_weapon).add_rule(buy).add_rule(review_prices).add_rule(pray).add_rule(choose);
}

/// Task: a hero's weapon changes places with one on the rack, so the swap can be undone.
pub(super) struct SwapWeapon(pub(super) ActorId, pub(super) usize);

/// Task: a hero buys the ware at this place on the counter.
pub(super) struct Buy(pub(super) ActorId, pub(super) usize);

/// Task: the room declines any payment that would leave the toll out of reach.
pub(super) struct ReviewPrices;

/// Task: a hero gambles at the shrine.
pub(super) struct Pray(pub(super) ActorId);

/// Task: a hero takes the choice at this place in an event's list.
pub(super) struct Choose(pub(super) ActorId, pub(super) usize);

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
    let taken = std::mem::replace(&mut weapons[place], hero.weapon.clone());
    ctx.tasks.next(Receive(actor, Ware::Weapon(taken)));
    ctx.report(Detail::Room { room: map.here, contents: RoomContents::Rack(weapons) });
}

fn buy(In(Buy(actor, place)): In<Buy>, mut ctx: RuleContext, game: Single<(&Progress, &Map)>) {
    let (&Progress { purse, .. }, map) = *game;
    let Some(RoomContents::Merchant(mut wares)) = map.contents(map.here).cloned() else { return };
    let Listing { ware, price, .. } = wares.remove(place);
    let purse = Purse { gold: purse.gold - price, ..purse };
    ctx.report(DelveEvent::Bought { actor, ware: ware.clone(), price, purse });
    ctx.report(Detail::Room { room: map.here, contents: RoomContents::Merchant(wares) });
    ctx.tasks.next(ReviewPrices);
    ctx.tasks.next(Receive(actor, ware));
}

fn review_prices(
    _: In<ReviewPrices>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    game: Single<(&Progress, &Map)>,
) {
    let (game, map) = *game;
    let Some((rules, before)) = game.delve.as_ref().zip(map.contents(map.here)) else { return };
    let left = game.purse.gold + hidden.gold_left(map) - rules.toll;
    let mut contents = before.clone();
    match &mut contents {
        RoomContents::Merchant(wares) => {
            wares.iter_mut().for_each(|it| it.declined = it.price > left)
        }
        RoomContents::Incident { spare, .. } => *spare = left,
        _ => {}
    }
    if contents != *before {
        ctx.report(Detail::Room { room: map.here, contents });
    }
}

fn choose(
    In(Choose(actor, choice)): In<Choose>,
    mut ctx: RuleContext,
    game: Single<(&Progress, &Map)>,
) {
    let (game, map) = *game;
    let Some(&RoomContents::Incident { id, .. }) = map.contents(map.here) else { return };
    let Some(chosen) = game.catalog().incident(id).and_then(|def| def.choices.get(choice)) else {
        return;
    };
    ctx.report(DelveEvent::Chose { actor, incident: id, choice });
    ctx.report(Detail::Room { room: map.here, contents: RoomContents::Nothing });
    ctx.tasks.next_all(chosen.brings.iter().map(|&it| Undergo(actor, it)).collect());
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
        improve(&mut ctx, Sheet { health, ..hero.sheet() }, Improvement::Blessing);
    } else {
        damage::wound_short_of_death(&mut ctx, &hero, shrine.curse, Cause::Curse);
    }
}
