//! The fight in progress, as the systems hold and query it.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use super::{
    board::Board,
    components::{
        ActiveTurn, ActorId, Armor, Braced, Disarmed, Health, Initiative, Position, Purse, Side,
        Speed, Wielding,
    },
    delve_event::Hoard,
    event::Round,
    field::{Field, FightRules, Fighter},
    geometry::Direction,
};
use crate::content::{Hp, Modifier, Stats, Training, Traits, Turns};

/// Exists while there is a fight on a board.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arena {
    pub(crate) board: Board,
    pub(crate) rules: FightRules,
    pub(crate) round: Round,
    pub(crate) hoard: Option<Hoard>,
    /// The door that a hero has fled by, and that the other must follow through.
    pub(crate) exit: Option<Direction>,
}

impl Arena {
    pub(crate) fn new(board: Board, rules: FightRules, hoard: Option<Hoard>) -> Self {
        Self { board, rules, round: Round(0), hoard, exit: None }
    }
}

/// The components of someone who stands on the board.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Combatant {
    pub(crate) entity: Entity,
    id: &'static ActorId,
    side: &'static Side,
    pub(crate) position: &'static mut Position,
    pub(crate) health: &'static mut Health,
    pub(crate) turn: Option<&'static mut ActiveTurn>,
    stats: &'static Stats,
    armor: &'static Armor,
    weapon: &'static Wielding,
    speed: &'static Speed,
    traits: &'static Traits,
    training: Option<&'static Training>,
    initiative: Option<&'static Initiative>,
    disarmed: Option<&'static Disarmed>,
    braced: Has<Braced>,
}

/// Everyone on the board: read as a [`Field`], changed one at a time.
#[derive(SystemParam)]
pub(crate) struct Combatants<'w, 's> {
    arena: Option<Res<'w, Arena>>,
    combatants: Query<'w, 's, Combatant>,
    purse: Query<'w, 's, &'static Purse>,
}

impl<'s> Combatants<'_, 's> {
    pub(crate) fn get_mut(&mut self, actor: ActorId) -> Option<CombatantItem<'_, 's>> {
        self.combatants.iter_mut().find(|combatant| *combatant.id == actor)
    }

    /// Changes the turn in progress.
    pub(crate) fn change_turn(&mut self, change: impl FnOnce(&mut ActiveTurn)) {
        if let Some(mut turn) = self.combatants.iter_mut().find_map(|combatant| combatant.turn) {
            change(&mut turn);
        }
    }

    /// Once dice are rolled, the movement before them stands.
    pub(crate) fn commit_movement(&mut self) {
        self.change_turn(|turn| turn.undo = None);
    }

    /// The fight as it stands, if there is one.
    pub(crate) fn field(&self) -> Option<Field> {
        let arena = self.arena.as_deref()?;
        let mut fighters: Vec<Fighter> = self.combatants.iter().map(fighter).collect();
        fighters.sort_unstable_by_key(|fighter| (fighter.initiative, fighter.id));
        Some(Field {
            board: arena.board.clone(),
            rules: arena.rules,
            round: arena.round,
            hoard: arena.hoard,
            exit: arena.exit,
            elixirs: self.purse.iter().map(|purse| purse.elixirs).max().unwrap_or(0),
            fighters,
        })
    }
}

fn fighter(combatant: CombatantReadOnlyItem) -> Fighter {
    Fighter {
        id: *combatant.id,
        side: *combatant.side,
        at: combatant.position.0,
        stats: *combatant.stats,
        health: *combatant.health,
        armor: combatant.armor.0,
        arms: combatant.weapon.0.arms(),
        speed: combatant.speed.0,
        traits: *combatant.traits,
        class_damage: combatant.training.map_or(Hp(0), |training| training.damage),
        evasion: combatant.training.map_or(Modifier(0), |training| training.evasion),
        initiative: combatant.initiative.copied(),
        disarmed: combatant.disarmed.map_or(Turns(0), |disarmed| disarmed.0),
        braced: combatant.braced,
        turn: combatant.turn.copied(),
    }
}
