//! Traits and statuses react to what happens to their owner.

use bevy::prelude::*;

use super::resolution::tasks_of;
use crate::{
    content::effects::Trigger,
    rules::{
        combat::falls::CheckFalls,
        engine::{EventLog, Occasion, RuleContext},
    },
    state::{Circumstances, DelveEvent, Event, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(react);
}

/// No honest turn has this many events, so reactions that reach it are setting each other off.
const LONGEST_TURN: usize = 200;

fn react(occasion: On<Occasion>, mut ctx: RuleContext, query: StateQuery, log: Res<EventLog>) {
    let Occasion { trigger, owner, other, blow, missed_by, times } = *occasion;
    if query.actor(owner).is_none_or(|owner| owner.reactions(trigger).next().is_none()) {
        return;
    }
    let Some(fight) = &query.fight() else { return };
    let Some(owner) = fight.fighter(owner) else { return };
    let other = other.and_then(|id| fight.fighter(id));
    let around = Circumstances { blow, missed_by, ..Circumstances::new(fight, owner, other) };
    let mut due =
        owner.reactions(trigger).filter(|(.., reaction)| around.allow(&reaction.when)).peekable();
    let Some(&(first, ..)) = due.peek() else { return };

    let turn =
        log.0.rsplit(|event| matches!(event, Event::TurnBegan { .. })).next().unwrap_or_default();
    if turn.len() >= LONGEST_TURN {
        let is_stop = |event| matches!(event, &Event::Delve(DelveEvent::ChainStopped { .. }));
        if !turn.iter().any(is_stop) {
            ctx.report(DelveEvent::ChainStopped { at: first.id });
        }
        return;
    }
    // That trigger comes from a check of falls, which goes on by itself.
    if trigger != Trigger::Down {
        ctx.tasks.next(CheckFalls::default());
    }
    let tasks = due.flat_map(|(def, stacks, reaction)| {
        tasks_of(def.id, &reaction.effects, around, owner.at, times.saturating_mul(stacks))
    });
    ctx.tasks.next_all(tasks.collect());
}
