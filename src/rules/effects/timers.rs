//! Statuses and cooldowns count their owner's turns.

use bevy::prelude::*;

use crate::{
    content::{Turns, effects::Trigger},
    rules::{
        combat::statuses::steady,
        engine::{Occasion, RuleContext},
    },
    state::{ActorId, Cooldowns, Detail, Fighter, Progress, Standing, Statuses},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(count_down);
}

/// A status still reacts as its last turn is counted, since all observers run before any event is applied.
fn count_down(
    occasion: On<Occasion>,
    mut ctx: RuleContext,
    fighters: Query<(&ActorId, &Statuses, &Cooldowns), Standing>,
    game: Single<&Progress>,
) {
    let Occasion { trigger, owner: actor, .. } = *occasion;
    let Some((_, statuses, cooldowns)) = fighters.iter().find(|(id, ..)| **id == actor) else {
        return;
    };
    for held in statuses.iter().filter(|held| held.def.counts_down == Some(trigger)) {
        let turns_left = held.turns - Turns(1);
        ctx.report(Detail::StatusTicked { actor, status: held.def.id, turns_left });
        if turns_left == Turns(0) && held.def.hinders() {
            steady(&mut ctx, actor, &game);
        }
    }
    for &(ability, turns) in cooldowns.iter().filter(|_| trigger == Trigger::TurnStart) {
        ctx.report(Detail::Cooldown { actor, ability, turns_left: turns - Turns(1) });
    }
}

/// Makes all of a fighter's abilities ready.
pub(in crate::rules) fn refresh(ctx: &mut RuleContext, fighter: &Fighter) {
    for &(ability, _) in fighter.cooldowns.iter() {
        ctx.report(Detail::Cooldown { actor: fighter.id, ability, turns_left: Turns(0) });
    }
}
