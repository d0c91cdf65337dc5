//! The crowd throws gifts as the underdog's turn begins, and each works on whoever comes to it.

use bevy::prelude::*;

use crate::{
    content::effects::Trigger,
    rules::{
        combat::{falls::CheckFalls, hazard::TakeGift},
        effects::resolution::tasks_of,
        engine::{AddRule, Occasion, RuleContext},
    },
    state::{Circumstances, Gift, Initiative, StateQuery, TourneyEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_gifts).add_rule(take_gift);
}

fn throw_gifts(occasion: On<Occasion>, mut ctx: RuleContext, query: StateQuery) {
    if occasion.trigger != Trigger::TurnStart {
        return;
    }
    let Some(fight) = &query.fight() else { return };
    let is_underdogs = fight.active().is_some_and(|it| it.initiative > Some(Initiative(0)));
    let board = fight.game.tourney.as_ref().and_then(|game| game.board()).filter(|_| is_underdogs);
    let gifts = board.into_iter().flat_map(|board| &board.gifts);
    for &def in gifts.filter(|def| def.round > 1 && u32::from(def.round) == fight.round.0) {
        let gift = Gift::of(def, fight.board.size());
        ctx.report(TourneyEvent::GiftLanded { gift });
        if let Some(catcher) = fight.occupant(gift.at) {
            ctx.tasks.next(TakeGift(catcher.id));
        }
    }
}

fn take_gift(In(TakeGift(actor)): In<TakeGift>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    if let Some(taker) = fight.fighter(actor).filter(|it| !it.health.is_down())
        && let Some(gift) = fight.gift_at(taker.at)
        && let Some(def) = fight.game.catalog().ability(gift.what)
    {
        ctx.report(TourneyEvent::GiftTaken { actor, gift });
        ctx.tasks.next_once(CheckFalls::default());
        let around = Circumstances::new(fight, taker, None);
        ctx.tasks.next_all(tasks_of(def.id, &def.effects, around, taker.at, 1).collect());
    }
}
