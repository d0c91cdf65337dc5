//! A file that comes without a word on which list it is.

use super::{
    Entry, Reading,
    cell::is_numeric,
    damage_cell::holds_dice,
    error::TableError,
    layout::Layout,
    notes::ListNote,
    read,
    records::{self, Record},
    text,
};
use crate::content::{DungeonMonster, Weapon};

/// The list that a file turned out to hold.
pub(in crate::content) enum EitherList {
    Weapons(Reading<Weapon>),
    Monsters(Reading<DungeonMonster>),
}

impl EitherList {
    /// Both lists may have names and dice, so HP tells them apart. A file that is neither is
    /// judged as the one that it resembles.
    pub(in crate::content) fn read(bytes: &[u8]) -> Result<Self, TableError> {
        match (read::<Weapon>(bytes), read::<DungeonMonster>(bytes)) {
            (Ok(mut weapons), monsters) if !weapons.notes.assume_anything() => {
                if monsters.is_ok() {
                    weapons.notes.add(ListNote::CouldBeMonsters);
                }
                Ok(Self::Weapons(weapons))
            }
            (_, Ok(monsters)) => Ok(Self::Monsters(monsters)),
            (_, Err(error)) if resembles_monsters(bytes) => Err(error),
            (weapons, _) => weapons.map(Self::Weapons),
        }
    }
}

fn resembles_monsters(bytes: &[u8]) -> bool {
    let Ok(text) = text::decode(bytes) else { return false };
    let separators = records::likeliest_separators(&text).into_iter();
    separators.filter_map(|each| records::split(&text, each).ok()).any(|records| has_hp(&records))
}

/// Whether the header has a monster's name and HP, or else HP's place has numbers and no dice.
fn has_hp(records: &[Record]) -> bool {
    let columns = DungeonMonster::COLUMNS;
    let Ok(mut layout) = Layout::find(records, columns) else { return false };
    let (Ok(_), Ok(hp)) = (layout.require(columns[0]), layout.require(columns[1])) else {
        return false;
    };
    let is_a_figure = |cell: &str| cell.split(['(', ' ']).next().is_some_and(is_numeric);
    let is_dice = |cell: &str| !cell.contains('(') && holds_dice(cell);
    layout.has_header() || layout.cells(hp).any(is_a_figure) && !layout.cells(hp).any(is_dice)
}
