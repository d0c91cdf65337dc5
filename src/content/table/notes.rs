//! What was assumed or left out in reading a list, worded for the player.

use std::collections::BTreeMap;

use crate::content::Weapon;

/// The most rows that are named as examples of how a kind of cell was read.
const MOST_EXAMPLES: usize = 5;
/// No real table has more columns than this to name, but a broken file may have a million.
const MOST_COLUMNS: usize = 100;

/// Everything to tell about one file.
#[derive(Debug, Default)]
pub(in crate::content) struct Notes {
    list: Vec<ListNote>,
    /// The rows that each note is about.
    rows: BTreeMap<RowNote, Vec<String>>,
}

/// A note about a whole list. Columns are given as messages show them.
#[derive(Debug)]
pub(super) enum ListNote {
    Taken { column: String, title: &'static str },
    SplitDice { count: String, sides: String },
    NoBonus,
    NoRange,
    RangeInFeet,
    RangeMayBeFeet,
    NoHeader { order: String },
    Ignored(Vec<String>),
    CouldBeMonsters,
}

/// A note about some of the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RowNote {
    LeftOut,
    DamageType,
    GermanDice,
    FirstDice,
    DiceOverAverage,
    Flat,
    HighestRoll,
    FirstHp,
    DashForBonus,
    Melee,
    NoDistance,
    Feet,
    Metres,
    FirstRange,
    CellsAmongFeet,
    RangeCut,
}

impl Notes {
    pub(super) fn add(&mut self, note: ListNote) {
        self.list.push(note);
    }

    pub(super) fn add_row(&mut self, note: RowNote, row: String) {
        self.rows.entry(note).or_default().push(row);
    }

    /// Whether any entry depends on more than the game's own headings and ways to write a value.
    pub(super) fn assume_anything(&self) -> bool {
        let only_informs = |note: &ListNote| {
            matches!(note, ListNote::Ignored(_) | ListNote::NoRange | ListNote::RangeMayBeFeet)
        };
        !self.rows.is_empty() || !self.list.iter().all(only_informs)
    }

    /// One line for each note, free of control characters.
    pub(in crate::content) fn sentences(&self) -> Vec<String> {
        let about_rows = self.rows.iter().map(|(&note, rows)| {
            let most = if note == RowNote::LeftOut { rows.len() } else { MOST_EXAMPLES };
            format!("{}: {}.", note.words(), first_of(rows, most))
        });
        self.list.iter().map(ListNote::sentence).chain(about_rows).collect()
    }
}

impl ListNote {
    fn sentence(&self) -> String {
        match self {
            Self::Taken { column, title } => format!("The {title} is taken from {column}."),
            Self::SplitDice { count, sides } => {
                format!("The number of dice is taken from {count}, and their sides from {sides}.")
            }
            Self::NoBonus => "There is no bonus column, so every bonus is 0.".into(),
            Self::NoRange => "There is no range column, so every range is 1.".into(),
            Self::RangeInFeet => "The ranges have no unit, and are taken to be feet.".into(),
            Self::RangeMayBeFeet => "The ranges are taken to be cells. \
                If they are feet, head their column \"Range (ft)\"."
                .into(),
            Self::NoHeader { order } => {
                format!("There is no header, so the columns are taken to be {order}.")
            }
            Self::Ignored(columns) => {
                format!("Columns ignored: {}.", first_of(columns, MOST_COLUMNS))
            }
            Self::CouldBeMonsters => {
                "If these are monsters, head the names \"Monster\" and try again.".into()
            }
        }
    }
}

impl RowNote {
    fn words(self) -> String {
        match self {
            Self::LeftOut => "Left out for having no damage",
            Self::DamageType => "The words after the damage, such as its type, are ignored",
            Self::GermanDice => "W is read as d, so 2W6 is 2d6",
            Self::FirstDice => "Of several kinds of dice, the first is used",
            Self::DiceOverAverage => "The dice in brackets are used, not the figure before them",
            Self::Flat => "Flat damage is shown as a one-sided die, so 1 is 1d1",
            Self::HighestRoll => "The most damage is the highest roll, so 1d4+2 is 6",
            Self::FirstHp => "HP is the first figure, so 7 (2d6) is 7",
            Self::DashForBonus => "A bonus of none is 0",
            Self::Melee => "A range of melee or none is 1",
            Self::NoDistance => "Ranged with no distance given, so the range is 1",
            Self::Feet => "The range is the first figure, at 5 feet a cell",
            Self::Metres => "The range is the first figure, at 1.5 metres a cell",
            Self::FirstRange => "The range is the first figure",
            Self::CellsAmongFeet => "A range that is no multiple of 5 is in cells, not feet",
            Self::RangeCut => return format!("The range is cut to {} cells", Weapon::MOST_RANGE),
        }
        .to_owned()
    }
}

/// Such as `a, b and 3 more`.
fn first_of(items: &[String], most: usize) -> String {
    match items.split_at_checked(most) {
        Some((first, rest @ [_, ..])) => format!("{} and {} more", first.join(", "), rest.len()),
        _ => items.join(", "),
    }
}
