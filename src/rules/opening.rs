//! Laying out a duel or a dungeon.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    agenda::Table,
    arena::Arena,
    board::Board,
    components::{Position, Purse, Side},
    dungeon::{Dungeon, DungeonRecord},
    ending::Judge,
    event::Event,
    field::FightRules,
    geometry::{Cell, Direction, Size},
    initiative::RollInitiative,
    layout,
    setup::Ground,
    sheet::{NextId, Sheet},
};
use crate::content::{BUILT_IN, Class, Hero, Look, MonsterKind, Name, Pace, Theme, Weapon};

/// Six cells apart, so whoever wins initiative can reach the other and strike first.
const ARENA_STARTS: [Cell; 2] = [Cell::new(9, 12), Cell::new(15, 12)];

pub(super) fn open_duel(
    In((heroes, pace, ground)): In<([Hero; 2], Pace, Ground)>,
    mut table: Table,
    mut commands: Commands,
    mut ids: ResMut<NextId>,
) {
    let (board, starts) = match ground {
        Ground::Arena => (Board::arena(), ARENA_STARTS),
        Ground::Delve => {
            let theme = table.dice.pick(&[Theme::Cellar, Theme::Crypt, Theme::Library]).copied();
            let starts = [Direction::Left, Direction::Right]
                .map(|wall| layout::entry(wall).next().unwrap_or_default());
            (layout::generate(&mut table.dice, theme.unwrap_or_default(), &[]), starts)
        }
    };
    table.report(Event::DuelBegan { pace, board: board.clone() });
    commands.insert_resource(Arena::new(board, FightRules::duel(pace.rules()), None));

    for ((hero, side), at) in heroes.iter().zip([Side::First, Side::Second]).zip(starts) {
        let sheet = Sheet::of_hero(ids.take(), side, hero, pace.rules());
        table.report(Event::Joined { sheet: Box::new(sheet.clone()), at: Some(at) });
        sheet.insert_into(&mut commands.spawn(Position(at)));
    }
    table.agenda.push(RollInitiative);
}

pub(super) fn open_dungeon(
    In((class, size, monsters)): In<(Class, Size, Arc<[MonsterKind]>)>,
    mut table: Table,
    mut commands: Commands,
    mut ids: ResMut<NextId>,
) -> Result {
    let rules = BUILT_IN.dungeon;
    commands.insert_resource(Dungeon::from(DungeonRecord {
        size,
        rules,
        monsters,
        visited: vec![Dungeon::START],
    }));
    table.report(Event::DungeonBegan { size, goal: rules.goal });

    let (hp, training) = class.classic();
    let sheet = Sheet {
        side: Side::First,
        look: Look::Class(class),
        training: Some(training),
        ..Sheet::plain(ids.take(), Name::new(&class.to_string())?, hp, weapon_for_show(class)?)
    };
    table.report(Event::Joined { sheet: Box::new(sheet.clone()), at: Some(Dungeon::START) });
    sheet.insert_into(&mut commands.spawn((Position(Dungeon::START), Purse::default())));
    // A dungeon of one room is over at once.
    table.agenda.push(Judge);
    Ok(())
}

/// A class deals fixed damage, so its weapon is only there to be seen.
fn weapon_for_show(class: Class) -> Result<Weapon> {
    let name = match class {
        Class::Warrior => "Longsword",
        Class::Thief => "Dagger",
    };
    Ok(Weapon::standard()
        .iter()
        .find(|weapon| weapon.name().is(name))
        .ok_or("no such weapon")?
        .clone())
}
