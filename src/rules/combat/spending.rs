//! What a turn loses when its fighter acts.

use crate::{
    content::Steps,
    rules::engine::RuleContext,
    state::{Detail, FightView},
};

/// Once dice are rolled, the movement before them stands.
pub(in crate::rules) fn commit_movement(ctx: &mut RuleContext, fight: &FightView) {
    if fight.active().and_then(|active| active.turn?.undo).is_some() {
        ctx.report(Detail::Undo(None));
    }
}

/// The active fighter uses its action. In Delve that ends its movement too.
pub(in crate::rules) fn spend_action(ctx: &mut RuleContext, fight: &FightView) {
    commit_movement(ctx, fight);
    ctx.report(Detail::ActionSpent);
    if fight.game.moves().is_some() {
        ctx.report(Detail::Steps(Steps(0)));
    }
}
