//! The events that only Delve and its boards give rise to.

use serde::{Deserialize, Serialize};

use super::{
    board::Board,
    components::{ActorId, Purse},
    geometry::{Cell, Direction, Size},
    sheet::Sheet,
};
use crate::content::{ArmorClass, Gold, Hp, Name, Stat, Theme, Trait, Weapon};

/// Something that happened in Delve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(private_interfaces, reason = "Delve is not part of the public library")]
pub enum DelveEvent {
    Began {
        toll: Gold,
        fee: Gold,
        floors: u8,
        elixirs: u8,
    },
    FloorEntered {
        depth: Depth,
        name: Name,
        theme: Theme,
        size: Size,
        start: Cell,
    },
    /// The party saw what a room holds, and listened at its doors.
    Surveyed {
        room: Cell,
        feature: Feature,
        doors: Vec<(Direction, Hint)>,
    },
    ElixirFound {
        carried: u8,
    },
    FightBegan {
        board: Board,
        hoard: Option<Hoard>,
    },
    Deployed {
        actor: ActorId,
        at: Cell,
    },
    /// Harm that no attack roll decided.
    Hurt {
        actor: ActorId,
        by: Harm,
        damage: Hp,
        hp: Hp,
    },
    Healed {
        actor: ActorId,
        by: Cure,
        healed: Hp,
        hp: Hp,
    },
    Shoved {
        actor: ActorId,
        to: Cell,
    },
    Braced {
        actor: ActorId,
    },
    ActionRegained {
        actor: ActorId,
        by: Trait,
    },
    Summoned {
        by: ActorId,
    },
    Blinked {
        actor: ActorId,
        to: Cell,
    },
    Fled {
        actor: ActorId,
        door: Direction,
    },
    FightEnded {
        won: bool,
    },
    Bought {
        actor: ActorId,
        ware: Ware,
        price: Gold,
        purse: Purse,
    },
    Prayed {
        actor: ActorId,
        die: u8,
        needs: u8,
    },
    /// A hero changed for good, and `sheet` is the result.
    Improved {
        sheet: Box<Sheet>,
        by: Improvement,
    },
    /// The toll or the fee was handed over.
    Paid {
        amount: Gold,
        left: Gold,
    },
}

/// How far down the party is: floors count from 1, and the study lies below the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Depth(pub(crate) u8);

/// What a room holds, as far as a glance tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feature {
    Nothing,
    Gold,
    Elixir,
    Rack,
    Merchant,
    Shrine,
    Lair,
    Stairs,
    Study,
}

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

/// A wound without an attack roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Harm {
    Spikes,
    Sweep,
    Curse,
}

/// Healing without an elixir.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cure {
    Bloodthirst,
    Relentless,
    HelpedUp,
    Rest,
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

/// What changed a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Improvement {
    Weapon,
    Armor,
    Blessing,
    Descent { stat: Stat, perk: Trait },
}

/// How a run ended, and what it was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DelveEnding {
    pub(crate) fate: Fate,
    pub(crate) tally: Tally,
    pub(crate) score: u32,
}

/// What became of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fate {
    PaidFee,
    BeatProfessor,
    Died,
    GaveUp,
}

impl Fate {
    pub(crate) fn is_victory(self) -> bool {
        matches!(self, Self::PaidFee | Self::BeatProfessor)
    }
}

/// What a run has achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub(crate) depth: Depth,
    pub(crate) rooms: u16,
    pub(crate) kills: u16,
    pub(crate) gold: Gold,
}

impl Tally {
    /// The parts of the score, each with its label.
    pub(crate) fn score_parts(self, fate: Fate) -> [(&'static str, u32); 4] {
        let for_fate = match fate {
            Fate::BeatProfessor => 750,
            Fate::PaidFee => 500,
            Fate::Died | Fate::GaveUp => 0,
        };
        [
            ("Gold found", self.gold.0.into()),
            ("Monsters slain, 10 each", 10 * u32::from(self.kills)),
            ("Stairs taken, 100 each", 100 * u32::from(self.depth.0.saturating_sub(1))),
            ("Settling with the Professor", for_fate),
        ]
    }
}
