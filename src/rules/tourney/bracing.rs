//! A fighter who winds up is on guard meanwhile. A thinking foe can mostly step off marks, and without
//! this they would seldom be worth an action.

use bevy::prelude::*;

use crate::{
    content::{Turns, effects::Trigger},
    rules::{
        combat::statuses::GiveStatus,
        engine::{Occasion, Tasks},
    },
    state::{ActiveTurn, ActorId, Progress, WindUp},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(brace);
}

fn brace(
    occasion: On<Occasion>,
    mut tasks: ResMut<Tasks>,
    fighter: Single<&ActorId, (With<ActiveTurn>, With<WindUp>)>,
    game: Single<&Progress>,
) {
    if let Some(game) = game.tourney.as_ref().filter(|_| occasion.trigger == Trigger::TurnEnd) {
        tasks.next(GiveStatus {
            actor: **fighter,
            status: game.rules.moves.guarded,
            turns: Turns(1),
        });
    }
}
