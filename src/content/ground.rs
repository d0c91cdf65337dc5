//! The terrain that definitions can name, and the drawings that lairs are made from.

use serde::{Deserialize, Serialize};

use super::Id;

/// What a floor is furnished with, or what an effect leaves on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ground {
    Rubble,
    Spikes,
    Pit,
    Barrel,
    Oil,
    Fire,
    Trap,
    Sluice,
    Grave,
    Lamplight,
}

/// One patch that each lair of a floor gets. Oil leaks from a barrel of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Furnishing {
    pub(crate) ground: Ground,
    /// The least and the most.
    pub(crate) cells: [u8; 2],
}

/// The bare shape of a lair, in a board's symbols.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoomDef {
    pub(crate) id: Id,
    pub(crate) rows: Vec<String>,
}
