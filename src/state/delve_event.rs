//! The events of Delve. Tourney shares those of its fights.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    board::{Board, Terrain},
    components::{ActorId, Purse},
    geometry::{Cell, Direction, Size},
    rolls::Roll,
    room::{Depth, Hint, Hoard, RoomContents, Ware},
    sheet::Sheet,
};
use crate::content::{Gold, Hp, Id, Name, Stat, Terms, Theme, Turns, delve::DelveRules};

/// Something that happened in Delve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(private_interfaces, reason = "Delve is not part of the public library")]
pub enum DelveEvent {
    Began {
        rules: Arc<DelveRules>,
        elixirs: u8,
        #[serde(default)]
        terms: Box<Terms>,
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
        contents: RoomContents,
        doors: Vec<(Direction, Hint)>,
    },
    ElixirFound {
        carried: u8,
    },
    ItemFound {
        item: Id,
        purse: Purse,
    },
    /// The floor's last door has been opened, and these rooms can no longer be entered.
    BellRang {
        locked: Vec<Cell>,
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
        by: Cause,
        /// Who is to be credited with a kill.
        source: Option<ActorId>,
        damage: Hp,
        hp: Hp,
    },
    Healed {
        actor: ActorId,
        by: Cause,
        healed: Hp,
        hp: Hp,
    },
    Shoved {
        actor: ActorId,
        to: Cell,
    },
    /// A sluice has carried the actor on.
    Washed {
        actor: ActorId,
        to: Cell,
    },
    /// A push of a heavy fighter was rolled, and moves it if the attack is higher.
    PushTried {
        attacker: ActorId,
        target: ActorId,
        attack: Roll,
        defence: Roll,
    },
    /// A push ended against a wall, or whatever is on this cell.
    Collided {
        actor: ActorId,
        with: Cell,
    },
    /// An ability moved the actor.
    Dashed {
        actor: ActorId,
        to: Cell,
        by: Id,
    },
    Swapped {
        actor: ActorId,
        to: Cell,
        other: ActorId,
        from: Cell,
    },
    /// A heavy attack is aimed at a cell, and lands on the actor's next turn.
    WoundUp {
        actor: ActorId,
        ability: Id,
        at: Cell,
    },
    /// It lands on these `cells`.
    Unleashed {
        actor: ActorId,
        ability: Id,
        cells: Vec<Cell>,
    },
    /// It never will.
    Interrupted {
        actor: ActorId,
    },
    /// A monster has given up. It has no HP left, and falls next.
    PlayedDead {
        actor: ActorId,
    },
    /// A status did not take, because the actor is steady.
    Resisted {
        actor: ActorId,
        status: Id,
    },
    BarrelRolled {
        from: Cell,
        to: Cell,
    },
    /// A barrel burst, and left this terrain.
    Burst {
        at: Cell,
        leaves: Terrain,
    },
    /// The oil on these cells burns.
    Ignited {
        cells: Vec<Cell>,
    },
    /// These cells are now of this terrain.
    Laid {
        cells: Vec<Cell>,
        terrain: Terrain,
    },
    /// The actor has one trait in place of another, as a boss does in a new phase.
    Became {
        actor: ActorId,
        from: Id,
        to: Id,
    },
    /// The actor now has so many `stacks` of a status, for so many `turns`.
    StatusGained {
        actor: ActorId,
        status: Id,
        stacks: u8,
        turns: Turns,
    },
    ActionRegained {
        actor: ActorId,
        by: Id,
    },
    AbilityUsed {
        actor: ActorId,
        ability: Id,
        at: Cell,
    },
    /// Reactions kept setting each other off, so the rest were dropped.
    ChainStopped {
        at: Id,
    },
    /// A monster that has fled is out of the fight like one that has fallen, but is no kill.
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
    /// A hero has picked one of a won fight's rewards.
    Claimed {
        actor: ActorId,
        ware: Ware,
    },
    /// A hero has taken the choice at this place in an event's list.
    Chose {
        actor: ActorId,
        incident: Id,
        choice: usize,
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
    /// Gold was handed over, willingly or not.
    Paid {
        amount: Gold,
        left: Gold,
    },
}

/// What wounded or healed someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Attack(ActorId),
    /// A trait or an ability.
    Effect(Id),
    Spikes,
    Collision,
    Pit,
    Blast,
    Trap,
    /// It pelts whoever is outside the ropes.
    Crowd,
    /// A choice in an event.
    Incident,
    Curse,
    HelpedUp,
    Rest,
}

/// What changed a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Improvement {
    Weapon,
    Armor,
    Blessing,
    Descent {
        stat: Stat,
        perk: Id,
    },
    Learned(Id),
    Relic(Id),
    Stat(Stat),
    /// More maximum HP, or less.
    Vigour,
    /// A fall has cost it maximum HP.
    Scar,
}
