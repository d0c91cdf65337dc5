//! Leaving a fight by a door, under the parting blows.

use bevy::prelude::*;

use super::{attack::Attack, turn_order::EndTurn};
use crate::{
    rules::engine::{AddRule, CheckEnding, RuleContext},
    state::{ActorId, Blow, DelveEvent, Direction, FightView, Fighter, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(flee).add_rule(leave);
}

/// Task: a fighter leaves by the door that it stands at.
pub(in crate::rules) struct Flee(pub(in crate::rules) ActorId, pub(in crate::rules) Direction);

/// Task: a fleeing fighter has taken the parting blows, and is gone if still at the door.
struct Leave(ActorId, Direction);

/// The fighter, if it stands before that door. A blow on the way may have felled it or pushed it aside.
fn at_door<'a>(fight: &'a FightView, actor: ActorId, door: Direction) -> Option<&'a Fighter<'a>> {
    fight.fighter(actor).filter(|it| fight.board.doors().any(|found| found == (door, it.at)))
}

fn flee(In(Flee(actor, door)): In<Flee>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    let Some(runner) = at_door(fight, actor, door) else { return };
    ctx.tasks.next(Leave(actor, door));
    for foe in fight.provoked(runner, runner.at, None) {
        ctx.tasks.next(Attack::new(foe.id, actor, Blow::Free));
    }
}

fn leave(In(Leave(actor, door)): In<Leave>, mut ctx: RuleContext, query: StateQuery) {
    if query.fight().is_some_and(|fight| at_door(&fight, actor, door).is_some()) {
        ctx.report(DelveEvent::Fled { actor, door });
        ctx.tasks.last(CheckEnding);
        ctx.tasks.last(EndTurn(actor));
    }
}
