//! Which commands Delve accepts between fights.

use super::{
    descent::{Advance, Descend},
    ending::EndDelve,
    gains::{self, consequence_of},
    lair::OpenFight,
    rewards::Claim,
    services::{Buy, Choose, Pray, SwapWeapon},
    travel::Travel,
};
use crate::{
    content::{Choice, Consequence, delve::DelveRules},
    rules::{
        engine::{Action, Command, DelveAction, Refusal, Resign, Tasks},
        loot::{Drink, check_drink},
    },
    state::{
        Actor, ActorId, Direction, Fate, GameState, Map, Progress, Promotion, RoomContents, Ware,
    },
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

    /// Any hero may act, unless one has a promotion to choose. One who has a reward to pick is asked first.
    pub(crate) fn decider(&self) -> ActorId {
        match (self.promotion, self.contents) {
            (Some(promotion), _) => promotion.actor,
            (None, RoomContents::Spoils { takers, .. }) => {
                let first = takers.iter().copied().find(|&taker| self.hero(taker).is_some());
                first.unwrap_or(ActorId::FIRST)
            }
            (None, _) => ActorId::FIRST,
        }
    }

    /// Those of the room's event, if it has one.
    pub(crate) fn choices(&self) -> &'a [Choice] {
        let RoomContents::Incident { id, .. } = *self.contents else { return &[] };
        self.rules.catalog.incident(id).map_or(&[], |def| &def.choices)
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
            RoomContents::Spoils { wares, .. } => {
                (0..wares.len()).map(DelveAction::Claim).collect()
            }
            RoomContents::Incident { .. } => {
                (0..self.choices().len()).map(DelveAction::Choose).collect()
            }
            RoomContents::Shrine => vec![DelveAction::Pray],
            RoomContents::Stairs => vec![DelveAction::Descend],
            RoomContents::Study => vec![DelveAction::PayFee, DelveAction::Challenge],
            _ => Vec::new(),
        }
    }

    pub(crate) fn check(&self, command: Command) -> Result<(), Refusal> {
        self.plan(command, &mut Tasks::default())
    }

    pub(crate) fn accepts(&self, command: Command) -> bool {
        self.check(command).is_ok()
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
                require(!self.map.rooms.is_locked(self.map.here.step(door)), Refusal::Locked)?;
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
        let can_receive = |ware: &Ware| {
            consequence_of(ware).map_or(Ok(()), |it| gains::check(self.game, hero, it))
        };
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
                afford(listing.price).and(can_receive(&listing.ware))?;
                require(!listing.declined, Refusal::TollAtRisk)
                    .map(|()| tasks.last(Buy(hero.id, place)))
            }
            (DelveAction::Claim(place), RoomContents::Spoils { wares, takers }) => {
                require(takers.contains(&hero.id), Refusal::AlreadyPicked)?;
                can_receive(wares.get(place).ok_or(Refusal::NotOffered)?)
                    .map(|()| tasks.last(Claim(hero.id, place)))
            }
            (DelveAction::Choose(place), &RoomContents::Incident { spare, .. }) => {
                for &it in &self.choices().get(place).ok_or(Refusal::NotOffered)?.brings {
                    gains::check(self.game, hero, it)?;
                    require(
                        !matches!(it, Consequence::Pay(price) if price > spare),
                        Refusal::TollComesFirst,
                    )?;
                }
                tasks.last(Choose(hero.id, place));
                Ok(())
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
