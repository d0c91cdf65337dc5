//! What rooms hold, and what their doors give away.

use serde::{Deserialize, Serialize};

use super::{components::ActorId, geometry::Cell};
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
        #[serde(default)]
        rank: Rank,
    },
    /// What a won fight has left. Each of the `takers` picks one, and may be listed twice.
    Spoils {
        wares: Vec<Ware>,
        takers: Vec<ActorId>,
    },
    Incident {
        id: Id,
        /// The most that can be paid here without putting the toll out of reach.
        spare: Gold,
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

    pub(crate) fn is_guardians(&self) -> bool {
        matches!(self, Self::Lair { rank: Rank::Guardian, .. })
    }

    /// The gold that lies here.
    pub(crate) fn gold(&self) -> Gold {
        match *self {
            Self::Gold(gold) | Self::Lair { hoard: gold, .. } => gold,
            _ => Gold(0),
        }
    }
}

/// How hard a lair is, and how well it pays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rank {
    #[default]
    Common,
    /// The first of its pack has this habit, and more HP.
    Elite(Id),
    /// The stairs lie behind it.
    Guardian,
}

/// A ware on the merchant's counter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) ware: Ware,
    pub(crate) price: Gold,
    /// It would put the toll out of reach. The host says so, since that depends on unseen rooms.
    pub(crate) declined: bool,
}

/// Something that the merchant sells, or that a won fight offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ware {
    Elixir,
    Weapon(Weapon),
    /// Adds 1 to armour class.
    Armor,
    /// A relic or a perk.
    Relic(Id),
    Item(Id),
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
    Voices,
    Roar,
    Rumble,
}

impl Hint {
    pub(crate) const ALL: [Self; 7] = [
        Self::Growl,
        Self::Roar,
        Self::Rumble,
        Self::Glint,
        Self::Draught,
        Self::Voices,
        Self::Silence,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Growl => "a growl",
            Self::Glint => "a glint",
            Self::Draught => "a draught",
            Self::Silence => "silence",
            Self::Voices => "voices",
            Self::Roar => "a roar",
            Self::Rumble => "a rumble",
        }
    }

    /// All that can lie behind it.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Growl => "Monsters for certain: gold, and a reward.",
            Self::Glint => "Gold, weapons or wares. Quiet monsters may guard the gold.",
            Self::Draught => "Stairs, a shrine or the merchant. Never monsters.",
            Self::Silence => "An elixir, a shrine, or monsters that make no sound.",
            Self::Voices => "Someone with an offer. Never monsters.",
            Self::Roar => "An elite's lair: more gold, and two rewards.",
            Self::Rumble => "The floor's guardian, and the stairs behind it.",
        }
    }
}

/// Gold that lies on a board, for whoever steps on it or wins the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hoard {
    pub(crate) at: Cell,
    pub(crate) gold: Gold,
}
