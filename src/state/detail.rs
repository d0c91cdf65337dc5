//! Changes that a replica needs, but that are no news: they have no sentence and no animation.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    components::{ActorId, Initiative, Purse, Undo},
    geometry::Cell,
    room::RoomContents,
    sheet::Sheet,
};
use crate::content::{
    DamageDice, Id, Modifier, RuleSet, Steps, Turns,
    delve::{DelveRules, TacticalRules},
    tourney::TourneyRules,
};

/// One such change. It follows the event that it goes with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(private_interfaces, reason = "details are not part of the public library")]
pub enum Detail {
    /// The numbers of the fight that has just begun.
    FightRules(FightRules),
    /// The active fighter has no action left.
    ActionSpent,
    /// The active fighter has this much movement left.
    Steps(Steps),
    /// Where a disarmed fighter's weapon has come to lie.
    WeaponDropped {
        actor: ActorId,
        at: Cell,
    },
    /// Where the active fighter can take its movement back to.
    Undo(Option<Undo>),
    /// A latecomer's place in the order of turns.
    Initiative {
        actor: ActorId,
        place: Initiative,
    },
    Teleported {
        actor: ActorId,
        to: Cell,
    },
    /// At 0 `turns_left` the status is gone.
    StatusTicked {
        actor: ActorId,
        status: Id,
        turns_left: Turns,
    },
    /// At 0 `turns_left` the ability is ready.
    Cooldown {
        actor: ActorId,
        ability: Id,
        turns_left: Turns,
    },
    TraitLost {
        actor: ActorId,
        id: Id,
    },
    HoardTaken,
    /// Before the bell. Any at all unlock what it has locked.
    DoorsLeft(u8),
    Purse(Purse),
    /// What a visited room holds now.
    Room {
        room: Cell,
        contents: RoomContents,
    },
    /// The choices that are still to be made after a descent.
    Promotions(Vec<Promotion>),
    /// A run from an earlier release goes on by these rules, with its actors as on these `sheets`.
    Converted {
        rules: Arc<DelveRules>,
        sheets: Vec<Sheet>,
    },
}

/// A stat point and a perk that a hero has yet to choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Promotion {
    pub(crate) actor: ActorId,
    pub(crate) perks: Vec<Id>,
}

/// The numbers that a fight is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FightRules {
    pub(crate) disarm_turns: Turns,
    pub(crate) tactics: TacticalRules,
}

impl FightRules {
    /// A duel has no free blows and no edge from position, even on one of Delve's boards.
    pub(crate) fn duel(rules: RuleSet) -> Self {
        let spikes = DelveRules::built_in().tactics.spikes;
        Self {
            disarm_turns: rules.disarm_turns,
            tactics: TacticalRules { spikes, ..Self::default().tactics },
        }
    }

    pub(crate) fn tourney(rules: &TourneyRules) -> Self {
        Self { disarm_turns: rules.heroes.disarm_turns, tactics: rules.tactics }
    }

    pub(crate) fn delve(rules: &DelveRules) -> Self {
        Self { disarm_turns: rules.heroes.disarm_turns, tactics: rules.tactics }
    }
}

impl Default for FightRules {
    /// Those of a fight whose own have yet to arrive.
    fn default() -> Self {
        let tactics = TacticalRules {
            free_blows: false,
            flanking: Modifier(0),
            crowded: Modifier(0),
            spikes: DamageDice::one_die(1),
            monster_disarm_turns: Turns(1),
        };
        Self { disarm_turns: Turns(1), tactics }
    }
}
