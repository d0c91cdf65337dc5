//! The crowd throws gifts as the underdog's turn begins, and each works on whoever comes to it.

use bevy::prelude::*;

use crate::{
    content::effects::Trigger,
    rules::{
        combat::{falls::CheckFalls, hazard::TakeGift},
        effects::resolution::tasks_of,
        engine::{AddRule, Occasion, RuleContext},
    },
    state::{Circumstances, StateQuery, TourneyEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_gifts).add_rule(take_gift);
}

fn throw_gifts(occasion: On<Occasion>, mut ctx: RuleContext, query: StateQuery) {
    if occasion.trigger != Trigger::TurnStart {
        return;
    }
    let Some(fight) = &query.fight().filter(|it| it.is_underdogs_turn()) else { return };
    for gift in fight.gifts_of(fight.round.0) {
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
