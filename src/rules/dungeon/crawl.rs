//! Which commands the classic dungeon accepts.

use super::{encounter::Exchange, exploration::EnterRoom};
use crate::{
    rules::engine::{Action, Command, Refusal, Resign, Tasks},
    state::{ActorId, Cell, GameState, Size},
};

/// What a command in the classic dungeon is checked against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crawl {
    pub(crate) hero: ActorId,
    pub(crate) room: Cell,
    pub(crate) size: Size,
    pub(crate) monster: Option<ActorId>,
}

impl Crawl {
    pub(in crate::rules) fn of(state: &GameState) -> Option<Self> {
        let (map, hero) = (state.map?, state.heroes().next()?.id);
        let monster = state.monsters().next().map(|monster| monster.id);
        Some(Self { hero, room: map.here, size: map.rooms.size(), monster })
    }

    pub(in crate::rules) fn plan(
        &self,
        Command { actor, action }: Command,
        tasks: &mut Tasks,
    ) -> Result<(), Refusal> {
        if actor != self.hero {
            return Err(Refusal::NotYourTurn);
        }
        match (action, self.monster) {
            (Action::Resign, _) => tasks.last(Resign(actor)),
            (Action::Go(_), Some(_)) => return Err(Refusal::InEncounter),
            (Action::Go(door), None) => {
                let room = self.room.step(door);
                if door.is_diagonal() || !self.size.contains(room) {
                    return Err(Refusal::Wall);
                }
                tasks.last(EnterRoom(room));
            }
            (Action::Attack(_) | Action::Run, None) => return Err(Refusal::NoMonster),
            (Action::Attack(target), Some(monster)) if target != monster => {
                return Err(Refusal::NoSuchFoe);
            }
            (Action::Attack(_), Some(_)) => tasks.last(Exchange::Attack),
            (Action::Run, Some(_)) => tasks.last(Exchange::Run),
            _ => return Err(Refusal::NotHere),
        }
        Ok(())
    }
}
