//! Walking the classic dungeon: a new room holds a monster, gold or an elixir.

use bevy::prelude::*;

use super::encounter::{Ambush, EncounterTable};
use crate::{
    content::{Class, Gold, Hp, Look, Name, Weapon},
    rules::{
        engine::{AddRule, CheckEnding, RuleContext},
        loot::{TakeElixir, TakeGold},
    },
    state::{ActorId, Cell, Detail, Event, Map, RoomContents, Sheet, Side, Size},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(open_dungeon).add_rule(enter_room);
}

/// Task: a dungeon begins, in its top-left room.
pub(in crate::rules) struct OpenDungeon(pub(in crate::rules) Class, pub(in crate::rules) Size);

/// Task: walk into a neighbouring room.
pub(super) struct EnterRoom(pub(super) Cell);

fn open_dungeon(
    In(OpenDungeon(class, size)): In<OpenDungeon>,
    mut ctx: RuleContext,
    table: Res<EncounterTable>,
) -> Result {
    let (hp, training) = class.classic();
    // A class deals fixed damage, so its weapon is only there to be seen.
    let weapon = match class {
        Class::Warrior => "Longsword",
        Class::Thief => "Dagger",
    };
    let weapon = Weapon::named(Weapon::standard(), weapon).ok_or("no such weapon")?.clone();
    let sheet = Sheet {
        side: Side::First,
        look: Look::Class(class),
        training: Some(training),
        ..Sheet::plain(ActorId::FIRST, Name::new(&class.to_string())?, hp, weapon)
    };
    ctx.report(Event::DungeonBegan { size, goal: table.rules.goal });
    ctx.report(Event::Joined { sheet: Box::new(sheet), at: Some(Cell::default()) });
    // A dungeon of one room is over at once.
    ctx.tasks.next(CheckEnding);
    Ok(())
}

fn enter_room(
    In(EnterRoom(room)): In<EnterRoom>,
    mut ctx: RuleContext,
    table: Res<EncounterTable>,
    map: Single<&Map>,
) {
    let first = map.rooms.get(room).is_none();
    ctx.report(Event::RoomEntered { room, first });
    if !first {
        return;
    }

    let (actor, rules) = (ActorId::FIRST, table.rules);
    let draw = ctx.dice.roll(rules.total_weight());
    let monsters_up_to = u16::from(rules.monster_weight);
    if draw <= monsters_up_to {
        return ctx.tasks.last(Ambush);
    }
    let contents = if draw <= monsters_up_to + u16::from(rules.gold.weight) {
        let found = Gold(ctx.dice.between(rules.gold.least, rules.gold.most));
        ctx.tasks.last(TakeGold { actor, found });
        RoomContents::EmptyChest
    } else {
        let strength = Hp(ctx.dice.between(rules.elixir.least, rules.elixir.most));
        ctx.tasks.last(TakeElixir { actor, strength });
        RoomContents::EmptyBottle
    };
    ctx.tasks.last(Detail::Room { room, contents });
    ctx.tasks.last(CheckEnding);
}
