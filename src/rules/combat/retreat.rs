//! Leaving a fight by a door, under the parting blows.

use bevy::prelude::*;

use super::{attack::Attack, turn_order::EndTurn};
use crate::{
    rules::engine::{AddRule, CheckEnding, RuleContext},
    state::{ActorId, Blow, DelveEvent, Direction, Standing, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(flee).add_rule(leave);
}

/// Task: a hero leaves by the door that it stands at.
pub(in crate::rules) struct Flee(pub(in crate::rules) ActorId, pub(in crate::rules) Direction);

/// Task: a fleeing hero has taken the parting blows, and is gone if still standing.
struct Leave(ActorId, Direction);

fn flee(In(Flee(actor, door)): In<Flee>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = query.fight() else { return };
    let Some(hero) = fight.fighter(actor) else { return };
    if fight.board.doors().any(|found| found == (door, hero.at)) {
        ctx.tasks.next(Leave(actor, door));
        for foe in fight.provoked(hero, hero.at, None) {
            ctx.tasks.next(Attack { attacker: foe.id, target: actor, blow: Blow::Free });
        }
    }
}

fn leave(
    In(Leave(actor, door)): In<Leave>,
    mut ctx: RuleContext,
    standing: Query<&ActorId, Standing>,
) {
    if standing.iter().any(|&id| id == actor) {
        ctx.report(DelveEvent::Fled { actor, door });
        ctx.tasks.last(CheckEnding);
        ctx.tasks.last(EndTurn(actor));
    }
}
