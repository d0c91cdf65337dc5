//! Whoever comes to a cell, on foot or not, meets what lies there.

use bevy::prelude::*;

use super::{
    barrels::Ignite, damage, disarm_timer::rearm, falls::CheckFalls, statuses::GiveStatus,
};
use crate::{
    content::{Steps, effects::Amount},
    rules::engine::{AddRule, RuleContext},
    state::{ActorId, Cause, DelveEvent, Detail, StateQuery, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(land);
}

/// Task: a fighter has stepped onto its cell, or been moved there `by` another.
pub(in crate::rules) struct Land {
    pub(in crate::rules) actor: ActorId,
    pub(in crate::rules) by: Option<ActorId>,
}

/// Task: this hero has come to the hoard.
pub(in crate::rules) struct Snatch(pub(in crate::rules) ActorId);

/// Task: this fighter stands on a gift.
pub(in crate::rules) struct TakeGift(pub(in crate::rules) ActorId);

fn land(In(Land { actor, by }): In<Land>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let Some(fighter) = fight.fighter(actor) else { return };
    if fight.has_hoard_for(fighter, fighter.at) {
        ctx.tasks.next(Snatch(actor));
    }
    if fight.gift_at(fighter.at).is_some() {
        ctx.tasks.next(TakeGift(actor));
    }
    if fighter.dropped == Some(fighter.at) {
        rearm(&mut ctx, actor, fight.game);
        if fighter.turn.is_some() {
            ctx.report(Detail::Steps(Steps(0)));
        }
    }
    match (fight.footing(fighter, fighter.at), fight.game.moves()) {
        (Some(Terrain::Spikes), _) => {
            let spikes = Amount::Dice(fight.rules.tactics.spikes);
            let amount = spikes.total(fighter.health.max, |dice| ctx.dice.faces(dice));
            damage::hurt(&mut ctx, fighter, amount, Cause::Spikes, by);
            ctx.tasks.next_once(CheckFalls::default());
        }
        (Some(Terrain::Fire), Some(moves)) => {
            ctx.tasks.next(GiveStatus { actor, status: moves.burning, turns: moves.burning_turns });
        }
        (Some(Terrain::Trap), Some(moves)) => {
            ctx.report(DelveEvent::Laid { cells: vec![fighter.at], terrain: Terrain::Floor });
            if fighter.turn.is_some() {
                ctx.report(Detail::Steps(Steps(0)));
            }
            let setter = fight.foes(fighter).next().map(|foe| foe.id);
            damage::hurt(&mut ctx, fighter, moves.trap, Cause::Trap, by.or(setter));
            ctx.tasks.next_once(CheckFalls::default());
        }
        (Some(Terrain::Oil), _) if fight.lights_oil(fighter, fighter.at) => {
            ctx.tasks.next(Ignite { cells: vec![fighter.at], by });
        }
        _ => {}
    }
}
