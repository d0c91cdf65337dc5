//! Traits and statuses react to what happens to their owner.

use bevy::prelude::*;

use super::resolution::{ResolveEffect, tasks_of};
use crate::{
    rules::{
        combat::falls::CheckFalls,
        engine::{EventLog, Occasion, RuleContext},
    },
    state::{Circumstances, DelveEvent, Event, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(react);
}

/// The events and waiting tasks that show reactions to be setting each other off. They are counted
/// from the command, or from the start of a turn if that is later.
const LONGEST_CHAIN: usize = 200;

fn react(occasion: On<Occasion>, mut ctx: RuleContext, query: StateQuery, log: Res<EventLog>) {
    let Occasion { trigger, owner, other, blow, missed_by, times } = *occasion;
    if query.actor(owner).is_none_or(|owner| owner.reactions(trigger).next().is_none()) {
        return;
    }
    let Some(fight) = &query.fight() else { return };
    let Some(owner) = fight.fighter(owner) else { return };
    // A status that wounds its bearer has the bearer as its source.
    let other = other.filter(|&id| id != owner.id).and_then(|id| fight.fighter(id));
    let around = Circumstances { blow, missed_by, ..Circumstances::new(fight, owner, other) };
    let due = owner.reactions(trigger).filter(|(.., reaction)| around.allow(&reaction.when));
    let tasks = due.flat_map(|(def, stacks, reaction)| {
        tasks_of(def.id, &reaction.effects, around, owner.at, times.saturating_mul(stacks))
    });
    let tasks: Vec<ResolveEffect> = tasks.take(LONGEST_CHAIN).collect();
    let Some(first) = tasks.first() else { return };

    let chain =
        log.0.rsplit(|event| matches!(event, Event::TurnBegan { .. })).next().unwrap_or_default();
    let is_stop = |event| matches!(event, &Event::Delve(DelveEvent::ChainStopped { .. }));
    if chain.iter().any(is_stop) {
        return;
    }
    if chain.len() + ctx.tasks.count() + tasks.len() >= LONGEST_CHAIN {
        return ctx.report(DelveEvent::ChainStopped { at: first.source });
    }
    ctx.tasks.next_once(CheckFalls::default());
    ctx.tasks.next_all(tasks);
}
