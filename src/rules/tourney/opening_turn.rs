//! A bout's first turn is a salute, with no action, so that nobody is wounded before their own.
//! Whoever moves second is the underdog.

use bevy::prelude::*;

use crate::{
    content::{effects::Trigger, tourney::TimedStatus},
    rules::{
        combat::statuses::GiveStatus,
        engine::{Occasion, RuleContext},
    },
    state::{ActiveTurn, Fight, Initiative, Progress, Round, TourneyEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(salute);
}

fn salute(
    occasion: On<Occasion>,
    mut ctx: RuleContext,
    place: Single<&Initiative, With<ActiveTurn>>,
    game: Single<(&Progress, &Fight)>,
) {
    let (game, fight) = *game;
    if let Some(game) = &game.tourney
        && (occasion.trigger, fight.round, **place) == (Trigger::TurnStart, Round(1), Initiative(0))
    {
        let TimedStatus { id: status, turns } = game.rules.underdog;
        ctx.report(TourneyEvent::Saluted { actor: occasion.owner });
        ctx.tasks.next(GiveStatus { actor: occasion.owner.opponent(), status, turns });
    }
}
