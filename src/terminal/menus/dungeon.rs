//! Setting up the classic dungeon.

use super::{Menus, PEOPLE};
use crate::{
    content::{Class, Percent},
    rules::{Scenario, Setup},
    state::Size,
    terminal::{console::TermResult, wording::size_warning},
};

impl Menus {
    /// Choosing a class begins the game. The size is the usual one until it is changed.
    pub(super) fn set_up_dungeon(&mut self, mut size: Size) -> TermResult {
        loop {
            self.console.heading(format_args!("Dungeon of {size} rooms"))?;
            let warnings = Class::ALL.iter().filter_map(|&class| size_warning(class, size));
            self.console.say_each(warnings)?;
            let classes = Class::ALL.map(|class| (introduce(class), Some(class)));
            let resize = ("Change the size".to_owned(), None);
            match self.choose_or_back(classes.into_iter().chain([resize]))? {
                Some(Some(class)) => {
                    let monsters = self.launch.lists.monsters.clone();
                    return match Setup::try_from(Scenario::Dungeon { class, size, monsters }) {
                        Ok(setup) => self.begin(setup, PEOPLE),
                        Err(error) => self.cannot(error),
                    };
                }
                Some(None) => {
                    let hint =
                        format!("Type one or two numbers from 1 to {}, as in 8 4.", Size::MOST);
                    size = self.console.ask_for("Width and height", &hint, parse_size)?;
                }
                None => return Ok(()),
            }
        }
    }
}

fn introduce(class: Class) -> String {
    let (hp, training) = class.classic();
    let gold = match training.extra_gold {
        Percent(0) => String::new(),
        extra => format!(", {extra}% more gold; the harder class"),
    };
    format!("{class}: HP {hp}, damage {}{gold}", training.damage)
}

/// `8 4` or `8x4`; one number gives a square.
fn parse_size(text: &str) -> Option<Size> {
    let sides = text.split([' ', '\t', 'x', '×', ',']).filter(|side| !side.is_empty());
    match *sides.map(|side| side.parse::<u16>().ok()).collect::<Option<Vec<_>>>()? {
        [side] => Size::new(side, side).ok(),
        [width, height] => Size::new(width, height).ok(),
        _ => None,
    }
}
