//! The end of a run, and its score.

use bevy::prelude::*;

use crate::{
    content::Percent,
    rules::engine::{AddRule, EndGame, Resign, RuleContext},
    state::{DelveEnding, DelveEvent, Ending, Fate, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(resign).add_rule(end_delve);
}

/// Task: the run ends so.
pub(super) struct EndDelve(pub(super) Fate);

fn resign(_: In<Resign>, mut ctx: RuleContext) {
    ctx.tasks.next(EndDelve(Fate::GaveUp));
}

fn end_delve(In(EndDelve(fate)): In<EndDelve>, mut ctx: RuleContext, query: StateQuery) {
    let game = query.state();
    if let Some(rules) = game.delve.as_ref().filter(|_| fate == Fate::PaidFee) {
        ctx.report(DelveEvent::Paid { amount: rules.fee, left: game.purse.gold - rules.fee });
    }
    let professor = game.boss().filter(|_| game.is_at_the_bottom()).map(|boss| boss.health);
    let wounds =
        professor.map_or(0, |hp| 100 * u32::from(hp.missing().0) / u32::from(hp.max.0.max(1)));
    let ending = DelveEnding::scored(fate, game.totals, Percent(wounds as u8));
    ctx.tasks.next(EndGame(Ending::Delve(ending)));
}
