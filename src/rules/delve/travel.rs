//! Taking a door, and meeting what lies behind it.

use bevy::prelude::*;

use super::{floor::HiddenFloor, lair::OpenFight, services::ReviewWares};
use crate::{
    rules::{
        engine::{AddRule, RuleContext},
        loot::TakeGold,
    },
    state::{ActorId, DelveEvent, Detail, Direction, Event, Map, Progress, RoomContents},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(travel);
}

/// Task: the party takes this door.
pub(super) struct Travel(pub(super) Direction);

fn travel(
    In(Travel(door)): In<Travel>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    game: Single<(&Progress, &Map)>,
) {
    let (game, map) = *game;
    let room = map.here.step(door);
    let Some(unseen) = hidden.floor.room(room) else { return };
    let known = map.contents(room);
    ctx.report(Event::RoomEntered { room, first: known.is_none() });
    if known.is_none() {
        ctx.report(hidden.floor.survey(unseen));
    }

    match *known.unwrap_or(&unseen.contents) {
        RoomContents::Gold(found) => {
            ctx.tasks.last(TakeGold { actor: ActorId::FIRST, found });
            ctx.tasks.last(Detail::Room { room, contents: RoomContents::EmptyChest });
        }
        RoomContents::Elixir => {
            ctx.report(DelveEvent::ElixirFound { carried: game.purse.elixirs.saturating_add(1) });
            ctx.report(Detail::Room { room, contents: RoomContents::EmptyBottle });
        }
        RoomContents::Lair { .. } => ctx.tasks.last(OpenFight { entry: door.opposite() }),
        RoomContents::Merchant(_) => ctx.tasks.last(ReviewWares),
        _ => {}
    }
}
