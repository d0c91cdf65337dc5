//! The ropes close in, and the crowd pelts whoever ends a turn outside them. So every bout ends.

use bevy::prelude::*;

use crate::{
    content::effects::Trigger,
    rules::{
        combat::{damage, falls::CheckFalls},
        engine::{AddRule, Occasion, RuleContext},
    },
    state::{ActorId, Cause, Fight, Progress, Ropes, StateQuery, TourneyEvent},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_the_ropes).add_rule(pelt);
}

/// Task: this fighter has ended a turn.
struct Pelt(ActorId);

fn watch_the_ropes(
    occasion: On<Occasion>,
    mut ctx: RuleContext,
    game: Single<(&Progress, &Fight)>,
) {
    let (game, fight) = *game;
    let Some(game) = &game.tourney else { return };
    let ropes = Ropes::in_round(fight.round.0, game.rules.ropes);
    match occasion.trigger {
        Trigger::TurnStart if ropes > fight.ropes => {
            ctx.report(TourneyEvent::RopesClosed { ropes })
        }
        Trigger::TurnEnd => ctx.tasks.next(Pelt(occasion.owner)),
        _ => {}
    }
}

fn pelt(In(Pelt(actor)): In<Pelt>, mut ctx: RuleContext, query: StateQuery) {
    let Some(fight) = &query.fight() else { return };
    if let Some((game, fighter)) = fight.game.tourney.as_ref().zip(fight.fighter(actor))
        && !fight.is_within_the_ropes(fighter.at)
    {
        damage::hurt(&mut ctx, fighter, fight.ropes.damage(game.rules.ropes), Cause::Crowd, None);
        ctx.tasks.next_once(CheckFalls::default());
    }
}
