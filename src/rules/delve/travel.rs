//! Taking a door, and meeting what lies behind it.

use bevy::prelude::*;

use super::{
    bell::CountDoor, floor::HiddenFloor, gains::Undergo, lair::OpenFight, rewards::as_offered,
    services::ReviewPrices,
};
use crate::{
    content::Consequence,
    rules::{
        engine::{AddRule, RuleContext},
        loot::TakeGold,
    },
    state::{ActorId, Detail, Direction, Event, Map, RoomContents, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(travel).add_rule(survey).add_rule(meet);
}

/// Task: the party takes this door.
pub(super) struct Travel(pub(super) Direction);

/// Task: it looks round a new room.
struct Survey;

/// Task: it meets what the room holds, having come in through this wall.
struct Meet(Direction);

fn travel(
    In(Travel(door)): In<Travel>,
    mut ctx: RuleContext,
    hidden: Res<HiddenFloor>,
    map: Single<&Map>,
) {
    let Some(room) = hidden.floor.room(map.here.step(door)).map(|room| room.at) else { return };
    let first = map.contents(room).is_none();
    ctx.report(Event::RoomEntered { room, first });
    if first {
        ctx.tasks.last(Survey);
        ctx.tasks.last(CountDoor);
    }
    ctx.tasks.last(Meet(door.opposite()));
}

fn survey(_: In<Survey>, mut ctx: RuleContext, hidden: Res<HiddenFloor>, query: StateQuery) {
    let state = query.state();
    let Some((map, room)) = state.map.and_then(|map| Some((map, hidden.floor.room(map.here)?)))
    else {
        return;
    };
    ctx.report(hidden.floor.survey(room, as_offered(&room.contents, &state, &hidden, map)));
}

fn meet(In(Meet(entry)): In<Meet>, mut ctx: RuleContext, map: Single<&Map>) {
    let (room, actor) = (map.here, ActorId::FIRST);
    match map.contents(room) {
        Some(&RoomContents::Gold(found)) => {
            ctx.tasks.last(TakeGold { actor, found });
            ctx.tasks.last(Detail::Room { room, contents: RoomContents::EmptyChest });
        }
        Some(RoomContents::Elixir) => {
            ctx.tasks.last(Undergo(actor, Consequence::Elixir));
            ctx.tasks.last(Detail::Room { room, contents: RoomContents::EmptyBottle });
        }
        Some(RoomContents::Lair { .. }) => ctx.tasks.last(OpenFight { entry }),
        _ => ctx.tasks.last(ReviewPrices),
    }
}
