//! The end of a run, and its score.

use bevy::prelude::*;

use crate::{
    rules::engine::{AddRule, EndGame, Resign, RuleContext},
    state::{DelveEnding, DelveEvent, Ending, Fate, Progress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(resign).add_rule(end_delve);
}

/// Task: the run ends so.
pub(super) struct EndDelve(pub(super) Fate);

fn resign(_: In<Resign>, mut ctx: RuleContext) {
    ctx.tasks.next(EndDelve(Fate::GaveUp));
}

fn end_delve(In(EndDelve(fate)): In<EndDelve>, mut ctx: RuleContext, game: Single<&Progress>) {
    if let Some(rules) = game.delve.as_ref().filter(|_| fate == Fate::PaidFee) {
        ctx.report(DelveEvent::Paid { amount: rules.fee, left: game.purse.gold - rules.fee });
    }
    let totals = game.totals;
    let score = totals.score_parts(fate).iter().map(|(_, points)| points).sum();
    ctx.tasks.next(EndGame(Ending::Delve(DelveEnding { fate, totals, score })));
}
