//! The classic dungeon is won with enough gold, and lost at 0 HP or when no room is left.

use bevy::prelude::*;

use crate::{
    rules::engine::{AddRule, CheckEnding, EndGame, Resign, RuleContext},
    state::{Ending, Health, Map, Mode, Monster, Progress, Standing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(check_ending).add_rule(resign);
}

fn check_ending(
    _: In<CheckEnding>,
    mut ctx: RuleContext,
    game: Single<(&Progress, &Map)>,
    hero: Single<&Health, Without<Monster>>,
    monsters: Query<(), (With<Monster>, Standing)>,
) {
    let (game, map) = *game;
    let ending = if hero.is_down() {
        Ending::Slain
    } else if matches!(game.mode, Some(Mode::Dungeon { goal }) if game.purse.gold >= goal) {
        Ending::Paid
    } else if map.rooms.visited_count() == map.rooms.size().area() && monsters.is_empty() {
        Ending::Exhausted
    } else {
        return;
    };
    ctx.tasks.next(EndGame(ending));
}

fn resign(_: In<Resign>, mut ctx: RuleContext) {
    ctx.tasks.next(EndGame(Ending::Abandoned));
}
