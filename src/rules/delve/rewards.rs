//! What a room offers the party, and picking a reward.

use bevy::prelude::*;

use super::{floor::HiddenFloor, gains::Receive, relic_order::relics_here};
use crate::{
    content::{Weapon, WeaponKind},
    rules::engine::{AddRule, RuleContext},
    state::{
        ActorId, DelveEvent, Detail, GameState, Listing, Map, Rank, RoomContents, StateQuery, Ware,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(leave_spoils).add_rule(claim);
}

const REWARDS_OFFERED: usize = 3;
const ON_A_RACK: usize = 2;

/// Task: a lair of this rank has been cleared.
pub(super) struct LeaveSpoils(pub(super) Rank);

/// Task: a hero picks the reward at this place.
pub(super) struct Claim(pub(super) ActorId, pub(super) usize);

/// The `contents` of the present room as the party finds them.
pub(super) fn as_offered(
    contents: &RoomContents,
    state: &GameState,
    hidden: &HiddenFloor,
    map: &Map,
) -> RoomContents {
    match (contents.clone(), &state.delve) {
        (RoomContents::Rack(weapons), _) => {
            let kind = |weapon: &Weapon| &WeaponKind::of(weapon).kind;
            let is_new = |new: &Weapon| state.heroes().all(|hero| kind(hero.weapon) != kind(new));
            RoomContents::Rack(weapons.into_iter().filter(is_new).take(ON_A_RACK).collect())
        }
        (RoomContents::Merchant(mut wares), Some(rules)) => {
            let listing = |&id| Listing {
                ware: Ware::Relic(id),
                price: rules.merchant.relic,
                declined: false,
            };
            wares.extend(relics_here(state, hidden, map).0.first().map(listing));
            RoomContents::Merchant(wares)
        }
        (contents, _) => contents,
    }
}

fn leave_spoils(
    In(LeaveSpoils(rank)): In<LeaveSpoils>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    query: StateQuery,
) {
    let state = query.state();
    let Some(map) = state.map else { return };
    let picks = if matches!(rank, Rank::Elite(_)) { 2 } else { 1 };
    let takers: Vec<ActorId> = state.heroes().flat_map(|hero| vec![hero.id; picks]).collect();
    let (relics, mut dice) = relics_here(&state, &hidden, map);
    let items: Vec<Ware> = state.catalog().items().map(|def| Ware::Item(def.id)).collect();
    let item = dice.pick(&items).filter(|_| dice.chance(2, 3)).cloned();
    let supply = (rank == Rank::Common).then(|| item.unwrap_or(Ware::Elixir));

    let count = REWARDS_OFFERED.max(takers.len() + 1) - supply.iter().len();
    let wares = relics.into_iter().map(Ware::Relic).take(count).chain(supply).collect();
    ctx.report(Detail::Room { room: map.here, contents: spoils(wares, takers) });
}

fn spoils(wares: Vec<Ware>, takers: Vec<ActorId>) -> RoomContents {
    if wares.is_empty() || takers.is_empty() {
        return RoomContents::Bones;
    }
    RoomContents::Spoils { wares, takers }
}

fn claim(In(Claim(actor, place)): In<Claim>, mut ctx: RuleContext, map: Single<&Map>) {
    let Some(RoomContents::Spoils { mut wares, mut takers }) = map.contents(map.here).cloned()
    else {
        return;
    };
    let Some(turn) = takers.iter().position(|&taker| taker == actor) else { return };
    takers.remove(turn);
    let ware = wares.remove(place);
    ctx.report(DelveEvent::Claimed { actor, ware: ware.clone() });
    ctx.report(Detail::Room { room: map.here, contents: spoils(wares, takers) });
    ctx.tasks.next(Receive(actor, ware));
}
