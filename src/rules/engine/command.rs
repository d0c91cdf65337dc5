//! What players ask of the rules.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Id, Stat},
    state::{ActorId, Cell, Direction},
};

/// An action, and who takes it. Naming the actor keeps a late command from being played for the foe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub(crate) actor: ActorId,
    pub(crate) action: Action,
}

impl Command {
    /// `actor` takes `action`.
    pub fn new(actor: ActorId, action: Action) -> Self {
        Self { actor, action }
    }
}

/// Something that a hero can try to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Walks to a cell by the best path.
    MoveTo(Cell),
    /// Walks one cell.
    Step(Direction),
    /// Attacks from where the hero stands.
    Attack(ActorId),
    /// Tries to disarm a neighbour.
    Disarm(ActorId),
    /// Closes in, and attacks if that brings the target in range.
    Engage(ActorId),
    /// Closes in, attacks if able, and ends the turn.
    Fight(ActorId),
    /// Takes back all movement since dice were last rolled.
    TakeBack,
    /// Ends the turn.
    EndTurn,
    /// Gives up the game.
    Resign,
    /// Takes a door.
    Go(Direction),
    /// Runs from a monster.
    Run,
    #[doc(hidden)]
    Delve(DelveAction),
}

/// Something that only a hero in Delve or Tourney can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(private_interfaces, reason = "Delve is not part of the public library")]
pub enum DelveAction {
    Drink,
    /// Aims an ability at a cell.
    Use(Id, Cell),
    /// Buys the merchant's ware at this place in the list.
    Buy(usize),
    /// Swaps weapons with this place on the rack.
    Take(usize),
    /// Picks the reward at this place among a won fight's, or the relic in a draft.
    Claim(usize),
    /// Takes the choice at this place in an event's list, or the board among Tourney's.
    Choose(usize),
    Pray,
    /// Pays the toll and takes the stairs.
    Descend,
    /// Spends a descent's stat point and picks its perk.
    Advance(Stat, Id),
    PayFee,
    /// Fights the Professor.
    Challenge,
}

impl From<DelveAction> for Action {
    fn from(action: DelveAction) -> Self {
        Self::Delve(action)
    }
}
