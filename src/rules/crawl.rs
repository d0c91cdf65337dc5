//! Which commands the classic dungeon accepts.

use super::{
    agenda::Agenda,
    command::{Action, Command},
    components::ActorId,
    encounter::Exchange,
    ending::Resign,
    exploration::Enter,
    geometry::{Cell, Size},
    refusal::Refusal,
};

/// A read-only picture of the classic dungeon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Crawl {
    pub(crate) hero: ActorId,
    pub(crate) room: Cell,
    pub(crate) size: Size,
    pub(crate) monster: Option<ActorId>,
}

impl Crawl {
    pub(super) fn plan(&self, Command { actor, action }: Command) -> Result<Agenda, Refusal> {
        if actor != self.hero {
            return Err(Refusal::NotYourTurn);
        }
        match (action, self.monster) {
            (Action::Resign, _) => Ok(Agenda::of(Resign(actor))),
            (Action::Go(_), Some(_)) => Err(Refusal::InEncounter),
            (Action::Go(direction), None) => {
                let room = self.room.step(direction);
                let has_door = self.size.contains(room) && !direction.is_diagonal();
                has_door.then(|| Agenda::of(Enter(room))).ok_or(Refusal::Wall)
            }
            (Action::Attack(_) | Action::Run, None) => Err(Refusal::NoMonster),
            (Action::Attack(target), Some(monster)) if target != monster => Err(Refusal::NoSuchFoe),
            (Action::Attack(_), Some(_)) => Ok(Agenda::of(Exchange::Attack)),
            (Action::Run, Some(_)) => Ok(Agenda::of(Exchange::Run)),
            _ => Err(Refusal::NotHere),
        }
    }
}
