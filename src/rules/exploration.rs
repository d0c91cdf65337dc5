//! Walking the classic dungeon: a new room holds a monster, gold or an elixir.

use bevy::prelude::*;

use super::{
    agenda::Table,
    components::{ActorId, Position, Purse},
    dungeon::Dungeon,
    encounter::Ambush,
    ending::Judge,
    event::Event,
    geometry::Cell,
    loot::{DrinkElixir, TakeGold},
};
use crate::content::{Gold, Hp};

/// Task: walk into a neighbouring room.
pub(super) struct Enter(pub(super) Cell);

pub(super) fn enter_room(
    mut table: Table,
    mut dungeon: ResMut<Dungeon>,
    hero: Single<(&ActorId, &mut Position), With<Purse>>,
) {
    let Some(Enter(room)) = table.agenda.take() else { return };
    let (&actor, mut position) = hero.into_inner();
    position.0 = room;
    let first = dungeon.visit(room);
    table.report(Event::RoomEntered { room, first });
    if !first {
        return;
    }

    let rules = dungeon.rules;
    let draw = table.dice.roll(rules.total_weight());
    let monsters_up_to = u16::from(rules.monster_weight);
    if draw <= monsters_up_to {
        table.agenda.push(Ambush);
    } else if draw <= monsters_up_to + u16::from(rules.gold.weight) {
        let found = Gold(table.dice.between(rules.gold.least, rules.gold.most));
        table.agenda.push(TakeGold { actor, found });
    } else {
        let strength = Hp(table.dice.between(rules.elixir.least, rules.elixir.most));
        table.agenda.push(DrinkElixir { actor, strength });
    }
    table.agenda.push(Judge);
}
