//! The state of a run, apart from its heroes.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use super::floor::{Floor, Room};
use crate::{
    content::{Trait, delve::DelveRules},
    rules::{components::ActorId, delve_event::Depth, dice::Seed, geometry::Cell},
};

/// Exists during a delve.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Expedition {
    pub(crate) rules: Arc<DelveRules>,
    /// Floors follow from this alone, so a seed is the same dungeon however it is played.
    pub(crate) seed: Seed,
    pub(crate) depth: Depth,
    pub(crate) floor: Floor,
    /// The party's room.
    pub(crate) at: Cell,
    pub(crate) promotions: Vec<Promotion>,
    pub(crate) rooms_entered: u16,
    pub(crate) kills: u16,
}

/// A stat point and a perk that a hero has yet to choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Promotion {
    pub(crate) actor: ActorId,
    pub(crate) perks: Vec<Trait>,
}

impl Expedition {
    pub(crate) fn room(&self) -> Option<&Room> {
        self.floor.rooms.iter().find(|room| room.at == self.at)
    }

    pub(crate) fn room_mut(&mut self) -> Option<&mut Room> {
        self.floor.rooms.iter_mut().find(|room| room.at == self.at)
    }
}
