//! The classic dungeon's map.

use super::viewport::{ScreenSize, Viewport};
use crate::state::{Cell, GameState};

/// The lines around the rooms: the walls, a caption, gp, HP, what just happened and the prompt.
const OTHER_LINES: u16 = 11;

/// The walls, `*` for visited rooms and the class's initial for the hero, then gp and HP.
/// Where the map goes on beyond the screen, its edge is dotted.
pub(in crate::terminal) fn dungeon(state: &GameState, screen: ScreenSize) -> Option<String> {
    let (map, hero) = (state.map?, state.heroes().next()?);
    let initial = hero.training?.class.to_string().chars().next()?;
    let size = map.rooms.size();
    let (columns, rows) =
        (screen.columns.saturating_sub(2), screen.rows.saturating_sub(OTHER_LINES));
    let shown = Viewport::around(map.here, size, columns, rows);

    let across = |y| {
        let wall = if size.contains(Cell::new(0, y)) { "." } else { "-" };
        format!("+{}+", wall.repeat(shown.columns.len()))
    };
    let side = |x| if size.contains(Cell::new(x, 0)) { ':' } else { '|' };
    let room = |cell| match map.rooms.get(cell) {
        _ if cell == map.here => initial,
        Some(_) => '*',
        None => ' ',
    };
    let row = |y| {
        let rooms: String = shown.columns.clone().map(|x| room(Cell::new(x, y))).collect();
        format!("{}{rooms}{}", side(shown.columns.start - 1), side(shown.columns.end))
    };

    let mut lines = Vec::from_iter(shown.caption(size));
    lines.push(across(shown.rows.start - 1));
    lines.extend(shown.rows.clone().map(row));
    lines.push(across(shown.rows.end));
    lines.push(format!("GP = {}\nHP = {}", state.purse.gold, hero.hp()));
    Some(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content::{Class, Gold, Hp},
        rules::{Host, Seed, Setup},
        state::GameWorld,
        state::{ActorId, Event, Size},
    };

    fn after_entering(class: Class, size: Size, rooms: &[[i16; 2]]) -> GameWorld {
        let mut game =
            GameWorld::after(&Host::default().begin(&Setup::dungeon(class, size), Seed(1)));
        for &room in rooms {
            game.apply(&[Event::RoomEntered { room: room.into(), first: true }]);
        }
        game
    }

    #[test]
    fn the_worked_game_ends_on_the_map_that_the_rules_draw() {
        let rooms = [[0, 1], [1, 1], [0, 1], [0, 2], [0, 3], [1, 3], [1, 2]];
        let mut game = after_entering(Class::Warrior, Size::new(8, 4).unwrap(), &rooms);
        let actor = ActorId::FIRST;
        game.apply(&[Event::ElixirDrunk { actor, strength: Hp(20), healed: Hp(20), hp: Hp(95) }]);
        game.apply(&[Event::GoldFound {
            actor,
            found: Gold(80),
            taken: Gold(80),
            total: Gold(117),
        }]);
        let expected = "\
+--------+
|*       |
|**      |
|*W      |
|**      |
+--------+
GP = 117
HP = 95";
        assert_eq!(dungeon(&game.state(), ScreenSize::PIPE).unwrap(), expected);
    }

    #[test]
    fn a_map_larger_than_the_screen_shows_the_part_around_the_hero() {
        let game = after_entering(Class::Thief, Size::new(1000, 1000).unwrap(), &[[500, 999]]);
        let text = dungeon(&game.state(), ScreenSize { columns: 13, rows: 20 }).unwrap();
        let lines: Vec<&str> = text.lines().collect();
        assert_eq!(
            lines[..2],
            ["Columns 495 to 505 and rows 991 to 999 of 1000 × 1000.", "+...........+"]
        );
        assert_eq!(lines[10..12], [":     T     :", "+-----------+"]);
    }
}
