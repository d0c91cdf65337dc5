//! Monsters of the classic dungeon: whether the hero attacks or runs, the monster strikes first.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{DamageDice, DungeonMonster, DungeonRules, Hp, Weapon},
    rules::{
        combat::damage,
        engine::{AddRule, CheckEnding, RuleContext},
    },
    state::{Actor, Detail, Event, Map, Progress, RoomContents, Sheet, StateQuery},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(ambush).add_rule(exchange_blows);
}

/// What an unvisited room may hold. Only the host needs it.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::rules) struct EncounterTable {
    pub(in crate::rules) rules: DungeonRules,
    pub(in crate::rules) monsters: Arc<[DungeonMonster]>,
}

/// Task: a monster appears in the hero's room.
pub(super) struct Ambush;

/// Task: one turn against the monster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exchange {
    Attack,
    Run,
}

fn ambush(
    _: In<Ambush>,
    mut ctx: RuleContext,
    table: Res<EncounterTable>,
    game: Single<(&Progress, &Map)>,
) {
    let Some(kind) = ctx.dice.pick(&table.monsters) else { return };
    let (game, map) = *game;
    let weapon = Weapon::natural(kind.name.clone(), DamageDice::one_die(kind.most_damage.0));
    let sheet = Sheet::plain(game.new_id(0), kind.name.clone(), kind.hp, weapon);
    ctx.report(Event::Joined { sheet: Box::new(sheet), at: Some(map.here) });
}

fn exchange_blows(In(choice): In<Exchange>, mut ctx: RuleContext, query: StateQuery) {
    let state = query.state();
    let (Some(hero), Some(monster), Some(map)) =
        (state.heroes().next(), state.monsters().next(), state.map)
    else {
        return;
    };
    ctx.tasks.next(CheckEnding);

    let blow = Hp::clamped(ctx.dice.faces(monster.weapon.damage()));
    if fells(&mut ctx, monster, hero, blow) {
        return;
    }
    let contents = if choice == Exchange::Run {
        ctx.report(Event::Ran { actor: hero.id, monster: monster.id });
        RoomContents::Tracks
    } else if fells(&mut ctx, hero, monster, hero.training.map_or(Hp(0), |class| class.damage)) {
        RoomContents::Bones
    } else {
        return;
    };
    ctx.report(Detail::Room { room: map.here, contents });
}

/// Strikes a blow, which never misses, and tells whether it was the last.
fn fells(ctx: &mut RuleContext, attacker: &Actor, target: &Actor, damage: Hp) -> bool {
    let event = |hp| Event::Struck { attacker: attacker.id, target: target.id, damage, hp };
    let is_down = damage::deal(ctx, target, damage, Some(attacker.id), event) == Hp(0);
    if is_down {
        ctx.report(Event::Fell { actor: target.id });
    }
    is_down
}
