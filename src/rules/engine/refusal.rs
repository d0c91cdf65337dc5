//! Why a command was not played.

use crate::content::{Gold, Range, Steps, Turns};

/// A refused command changes nothing and rolls no die. Its text is a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("The game is over.")]
    GameOver,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("You cannot do that here.")]
    NotHere,
    #[error("That is off the grid.")]
    OffGrid,
    #[error("Someone is standing there.")]
    Occupied,
    #[error("A pillar is in the way.")]
    Blocked,
    #[error("You are already there.")]
    AlreadyThere,
    #[error("You have no movement left this turn.")]
    NoMovement,
    #[error("That is too far: you have {0} movement left.")]
    TooFar(Steps),
    #[error("You have used this turn's action.")]
    ActionUsed,
    #[error("You are disarmed for {0} more {turns}.", turns = if .0.0 == 1 { "turn" } else { "turns" })]
    Disarmed(Turns),
    #[error("There is no such foe.")]
    NoSuchFoe,
    #[error("The foe is out of reach: get within {0} {cells}.", cells = if .0.0 == 1 { "cell" } else { "cells" })]
    OutOfRange(Range),
    #[error("A pillar blocks your line of sight.")]
    NoSight,
    #[error("The foe is already disarmed.")]
    AlreadyDisarmed,
    #[error("That foe has no weapon to lose.")]
    Unarmed,
    #[error("There is no movement to take back since the last roll.")]
    NothingToTakeBack,
    #[error("There is a wall that way.")]
    Wall,
    #[error("A monster bars the way: attack or run.")]
    InEncounter,
    #[error("There is no monster here.")]
    NoMonster,
    #[error("You cannot reach the door this turn.")]
    DoorOutOfReach,
    #[error("Follow your companion through the same door.")]
    WrongDoor,
    #[error("You have no elixir.")]
    NoElixir,
    #[error("You are unhurt.")]
    Unhurt,
    #[error("That costs {0} gp.")]
    TooDear(Gold),
    #[error("The merchant declines: this floor would no longer hold your toll.")]
    TollAtRisk,
    #[error("Choose a stat point and a perk first.")]
    MustAdvance,
    #[error("That is not on offer.")]
    NotOffered,
    #[error("You have no such ability.")]
    NoSuchAbility,
    #[error("That is ready again in {0} {turns}.", turns = if .0.0 == 1 { "turn" } else { "turns" })]
    CoolingDown(Turns),
    #[error("There is no safe footing there.")]
    NoFooting,
    #[error("That is not in a straight or diagonal line from you.")]
    NotInLine,
    #[error("Something is in the way.")]
    InTheWay,
    #[error("That is too close: it takes a run-up.")]
    TooClose,
    #[error("That foe is steady until its next turn.")]
    Steady,
    #[error("You are hushed, and cannot use that in this turn.")]
    Hushed,
    #[error("The bell has rung, and that door is locked.")]
    Locked,
    #[error("All three of your slots are full.")]
    NoSlot,
    #[error("You hold that already.")]
    AlreadyHeld,
    #[error("You have had your pick.")]
    AlreadyPicked,
    #[error("That is as high as a stat goes.")]
    StatAtItsHighest,
    #[error("That needs bare floor, and must not cut the room in two.")]
    NoRoom,
    #[error("You need that gold: this floor would no longer hold your toll.")]
    TollComesFirst,
    #[error("Whoever opens a bout salutes, and may only walk in that turn.")]
    Saluting,
}
