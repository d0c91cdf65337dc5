//! The end of any game. Each mode has rules of its own for when that is.

use bevy::prelude::*;

use super::{context::RuleContext, tasks::AddRule};
use crate::state::{ActorId, Ending, Event};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(end_game);
}

/// Task: see whether the game, or in Delve the fight, is over.
pub(crate) struct CheckEnding;

/// Task: this hero gives up.
pub(crate) struct Resign(pub(crate) ActorId);

/// Task: the game ends so.
pub(crate) struct EndGame(pub(crate) Ending);

fn end_game(In(EndGame(ending)): In<EndGame>, mut ctx: RuleContext) {
    ctx.tasks.clear();
    ctx.report(Event::Ended { ending });
}
