//! What rooms hold, and what their doors give away.

use serde::{Deserialize, Serialize};

use super::geometry::Cell;
use crate::content::{ArmorClass, Gold, Id, Weapon};

/// What is in a room, or what is left of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RoomContents {
    /// Where the party came in.
    Start,
    Nothing,
    Gold(Gold),
    EmptyChest,
    Elixir,
    EmptyBottle,
    Lair {
        monsters: Vec<Id>,
        hoard: Gold,
        /// So many of the first have taken the places of the slain.
        #[serde(default)]
        stand_ins: u8,
    },
    /// Of monsters that were slain.
    Bones,
    /// Of a monster that the hero ran from, and that is gone.
    Tracks,
    Rack(Vec<Weapon>),
    Merchant(Vec<Listing>),
    Shrine,
    SpentShrine,
    Stairs,
    Study,
}

impl RoomContents {
    pub(crate) fn is_lair(&self) -> bool {
        matches!(self, Self::Lair { .. })
    }
}

/// A ware on the merchant's counter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) ware: Ware,
    pub(crate) price: Gold,
    /// It would put the toll out of reach. The host says so, since that depends on unseen rooms.
    pub(crate) declined: bool,
}

/// Something that the merchant sells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ware {
    Elixir,
    Weapon(Weapon),
    /// Adds 1 to armour class.
    Armor,
}

impl Ware {
    /// What each suit of armour adds.
    pub(crate) const ARMOR: ArmorClass = ArmorClass(1);
}

/// How far down the party is: floors count from 1, and the study lies below the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Depth(pub(crate) u8);

/// What a door gives away about the room behind it. It never lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hint {
    Growl,
    Glint,
    Draught,
    Silence,
}

impl Hint {
    pub(crate) const ALL: [Self; 4] = [Self::Growl, Self::Glint, Self::Draught, Self::Silence];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Growl => "a growl",
            Self::Glint => "a glint",
            Self::Draught => "a draught",
            Self::Silence => "silence",
        }
    }

    /// All that can lie behind it.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Growl => "Monsters for certain, and the gold they guard.",
            Self::Glint => "Gold, weapons or wares. Quiet monsters may guard the gold.",
            Self::Draught => "Stairs, a shrine or the merchant. Never monsters.",
            Self::Silence => "An elixir, a shrine, or monsters that make no sound.",
        }
    }
}

/// Gold that lies on a board, for whoever steps on it or wins the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hoard {
    pub(crate) at: Cell,
    pub(crate) gold: Gold,
}
