//! What the rules report: plain data, with every roll and the values that result.

use serde::{Deserialize, Serialize};

use super::{
    board::Board,
    components::ActorId,
    delve_event::DelveEvent,
    detail::Detail,
    ending::Ending,
    geometry::{Cell, Size},
    rolls::{Damage, Roll},
    sheet::Sheet,
    tourney::TourneyEvent,
};
use crate::content::{ArmorClass, Gold, Hp, Pace, Steps, Turns};

/// Something that happened. A game's events are enough to draw and to narrate all of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's documentation covers its fields")]
pub enum Event {
    /// A duel began.
    #[non_exhaustive]
    DuelBegan { pace: Pace, board: Board },
    /// A dungeon began, to be won with `goal` gold.
    #[non_exhaustive]
    DungeonBegan { size: Size, goal: Gold },
    /// An actor came into the game, at a cell or room if it has one yet.
    #[non_exhaustive]
    Joined { sheet: Box<Sheet>, at: Option<Cell> },
    /// A fighter rolled for initiative.
    #[non_exhaustive]
    InitiativeRolled { actor: ActorId, roll: Roll },
    /// These fighters tied, and roll again.
    #[non_exhaustive]
    InitiativeTied { actors: Vec<ActorId> },
    /// Turns go in this order.
    #[non_exhaustive]
    OrderSettled { order: Vec<ActorId> },
    /// A turn began, with `steps` of movement and one action.
    #[non_exhaustive]
    TurnBegan { actor: ActorId, round: Round, steps: Steps },
    /// A fighter walked through the cells of `path`.
    #[non_exhaustive]
    Moved { actor: ActorId, path: Vec<Cell>, steps_left: Steps },
    /// A fighter took back movement.
    #[non_exhaustive]
    TookBack { actor: ActorId, to: Cell, steps_left: Steps },
    /// An attack was rolled. It hit if there is `damage`, and left the target `hp`.
    #[non_exhaustive]
    Attacked {
        attacker: ActorId,
        target: ActorId,
        blow: Blow,
        roll: Roll,
        armor: ArmorClass,
        damage: Option<Damage>,
        hp: Hp,
    },
    /// A disarm was rolled. It succeeded if there are `turns`.
    #[non_exhaustive]
    DisarmTried {
        attacker: ActorId,
        target: ActorId,
        attack: Roll,
        defence: Roll,
        turns: Option<Turns>,
    },
    /// A disarmed fighter's turn ended. At 0 `turns_left` the weapon is back.
    #[non_exhaustive]
    DisarmTicked { actor: ActorId, turns_left: Turns },
    /// An actor fell at 0 HP.
    #[non_exhaustive]
    Fell { actor: ActorId },
    /// The hero or the party entered a room, perhaps for the `first` time.
    #[non_exhaustive]
    RoomEntered { room: Cell, first: bool },
    /// A blow in the classic dungeon, which never misses, left the target `hp`.
    #[non_exhaustive]
    Struck { attacker: ActorId, target: ActorId, damage: Hp, hp: Hp },
    /// The hero ran, and the monster is gone.
    #[non_exhaustive]
    Ran { actor: ActorId, monster: ActorId },
    /// A pile of `found` gold was worth `taken`, which makes `total`.
    #[non_exhaustive]
    GoldFound { actor: ActorId, found: Gold, taken: Gold, total: Gold },
    /// An elixir of some `strength` was drunk, and `healed` the actor to `hp`.
    #[non_exhaustive]
    ElixirDrunk { actor: ActorId, strength: Hp, healed: Hp, hp: Hp },
    /// The game ended.
    #[non_exhaustive]
    Ended { ending: Ending },
    #[doc(hidden)]
    Delve(DelveEvent),
    #[doc(hidden)]
    Detail(Detail),
    #[doc(hidden)]
    Tourney(TourneyEvent),
}

impl From<DelveEvent> for Event {
    fn from(event: DelveEvent) -> Self {
        Self::Delve(event)
    }
}

impl From<TourneyEvent> for Event {
    fn from(event: TourneyEvent) -> Self {
        Self::Tourney(event)
    }
}

impl From<Detail> for Event {
    fn from(detail: Detail) -> Self {
        Self::Detail(detail)
    }
}

impl Event {
    pub(crate) fn is_detail(&self) -> bool {
        matches!(self, Self::Detail(_))
    }
}

/// Each event with the details that follow it: what a player sees happen at one moment.
pub(crate) fn beats(events: &[Event]) -> impl Iterator<Item = &[Event]> {
    events.chunk_by(|_, next| next.is_detail())
}

/// A round of a fight, from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Round(pub u32);

impl Round {
    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// What allowed an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Blow {
    /// The turn's action.
    Action,
    /// The target's own movement.
    Free,
    /// The target's own miss.
    Riposte,
}
