//! Which commands Delve accepts between fights.

use super::{
    descent::{Advance, Descend},
    ending::EndDelve,
    lair::OpenFight,
    services::{Buy, Pray, SwapWeapon},
    travel::Travel,
};
use crate::{
    content::delve::DelveRules,
    rules::{
        engine::{Action, Command, DelveAction, Refusal, Resign, Tasks},
        loot::{Drink, check_drink},
    },
    state::{Actor, ActorId, Direction, Fate, GameState, Map, Progress, Promotion, RoomContents},
};

/// The party in a quiet room, borrowed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Camp<'a> {
    pub(crate) game: &'a Progress,
    pub(crate) rules: &'a DelveRules,
    pub(crate) map: &'a Map,
    pub(crate) party: Vec<Actor<'a>>,
    pub(crate) contents: &'a RoomContents,
    /// The next choice that a descent has earned.
    pub(crate) promotion: Option<&'a Promotion>,
}

impl<'a> Camp<'a> {
    pub(in crate::rules) fn of(state: &GameState<'a>) -> Option<Self> {
        let (game, map) = (state.progress, state.map?);
        Some(Self {
            game,
            rules: game.delve.as_ref()?,
            map,
            party: state.heroes().copied().collect(),
            contents: map.contents(map.here)?,
            promotion: game.promotions.first(),
        })
    }

    /// Any hero may act, unless one has a promotion to choose.
    pub(crate) fn decider(&self) -> ActorId {
        self.promotion.map_or(ActorId::FIRST, |promotion| promotion.actor)
    }

    pub(crate) fn hero(&self, id: ActorId) -> Option<&Actor<'a>> {
        self.party.iter().find(|hero| hero.id == id)
    }

    pub(crate) fn doors(&self) -> impl Iterator<Item = Direction> {
        let room = self.map.rooms.get(self.map.here);
        room.into_iter().flat_map(|room| room.doors.iter().flatten()).map(|&(door, _)| door)
    }

    /// What the room has to offer, affordable or not.
    pub(crate) fn offers(&self) -> Vec<DelveAction> {
        match self.contents {
            RoomContents::Rack(weapons) => (0..weapons.len()).map(DelveAction::Take).collect(),
            RoomContents::Merchant(wares) => (0..wares.len()).map(DelveAction::Buy).collect(),
            RoomContents::Shrine => vec![DelveAction::Pray],
            RoomContents::Stairs => vec![DelveAction::Descend],
            RoomContents::Study => vec![DelveAction::PayFee, DelveAction::Challenge],
            _ => Vec::new(),
        }
    }

    pub(crate) fn accepts(&self, command: Command) -> bool {
        self.plan(command, &mut Tasks::default()).is_ok()
    }

    pub(in crate::rules) fn plan(
        &self,
        Command { actor, action }: Command,
        tasks: &mut Tasks,
    ) -> Result<(), Refusal> {
        let hero = self.hero(actor).ok_or(Refusal::NotYourTurn)?;
        match (action, self.promotion) {
            (Action::Resign, _) => tasks.last(Resign(actor)),
            (Action::Delve(DelveAction::Advance(stat, perk)), Some(promotion))
                if promotion.actor == actor =>
            {
                require(promotion.perks.contains(&perk), Refusal::NotOffered)?;
                require(hero.stats.raised(stat).is_some(), Refusal::NotOffered)?;
                tasks.last(Advance { actor, stat, perk });
            }
            (_, Some(_)) => return Err(Refusal::MustAdvance),
            (Action::Go(door), None) => {
                require(self.map.rooms.has_door(self.map.here, door), Refusal::Wall)?;
                tasks.last(Travel(door));
            }
            (Action::Delve(action), None) => self.plan_in_room(hero, action, tasks)?,
            (Action::Attack(_) | Action::Run, None) => return Err(Refusal::NoMonster),
            _ => return Err(Refusal::NotHere),
        }
        Ok(())
    }

    fn plan_in_room(
        &self,
        hero: &Actor,
        action: DelveAction,
        tasks: &mut Tasks,
    ) -> Result<(), Refusal> {
        let afford = |price| require(self.game.purse.gold >= price, Refusal::TooDear(price));
        match (action, self.contents) {
            (DelveAction::Drink, _) => {
                check_drink(self.game, hero).map(|()| tasks.last(Drink(hero.id)))
            }
            (DelveAction::Take(place), RoomContents::Rack(weapons)) => weapons
                .get(place)
                .map(|_| tasks.last(SwapWeapon(hero.id, place)))
                .ok_or(Refusal::NotOffered),
            (DelveAction::Buy(place), RoomContents::Merchant(wares)) => {
                let listing = wares.get(place).ok_or(Refusal::NotOffered)?;
                afford(listing.price)?;
                require(!listing.declined, Refusal::TollAtRisk)
                    .map(|()| tasks.last(Buy(hero.id, place)))
            }
            (DelveAction::Pray, RoomContents::Shrine) => {
                tasks.last(Pray(hero.id));
                Ok(())
            }
            (DelveAction::Descend, RoomContents::Stairs) => {
                afford(self.rules.toll).map(|()| tasks.last(Descend))
            }
            (DelveAction::PayFee, RoomContents::Study) => {
                afford(self.rules.fee).map(|()| tasks.last(EndDelve(Fate::PaidFee)))
            }
            (DelveAction::Challenge, RoomContents::Study) => {
                tasks.last(OpenFight { entry: Direction::Left });
                Ok(())
            }
            _ => Err(Refusal::NotHere),
        }
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
