//! Which commands Delve accepts between fights.

use std::sync::Arc;

use super::{
    descent::{Advance, Descend},
    expedition::{Expedition, Promotion},
    floor::Contents,
    lair::OpenFight,
    services::{Serve, Service},
    travel::Travel,
    verdict::Conclude,
};
use crate::{
    content::{Gold, delve::DelveRules},
    rules::{
        agenda::Agenda,
        command::{Action, Command, DelveAction},
        components::{ActorId, Purse},
        delve_event::Fate,
        ending::Resign,
        geometry::Direction,
        orders::{Uncork, check_thirst},
        refusal::Refusal,
        sheet::Sheet,
    },
};

/// A read-only picture of the party in a quiet room. It shows nothing that lies behind a door.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Camp {
    pub(crate) rules: Arc<DelveRules>,
    pub(crate) party: Vec<Sheet>,
    pub(crate) purse: Purse,
    pub(crate) contents: Contents,
    pub(crate) doors: Vec<Direction>,
    /// The next choice that a descent has earned.
    pub(crate) promotion: Option<Promotion>,
    /// The most that can be spent with the toll still in reach.
    spare: Gold,
}

impl Camp {
    pub(in crate::rules) fn new(
        expedition: &Expedition,
        mut party: Vec<Sheet>,
        purse: Purse,
    ) -> Option<Self> {
        let room = expedition.room()?;
        party.sort_by_key(|hero| hero.id);
        Some(Self {
            rules: expedition.rules.clone(),
            party,
            purse,
            contents: room.contents.clone(),
            doors: room.doors.clone(),
            promotion: expedition.promotions.first().cloned(),
            spare: purse.gold + expedition.floor.gold_left() - expedition.rules.toll,
        })
    }

    /// Any hero may act, unless one has a promotion to choose.
    pub(crate) fn decider(&self) -> ActorId {
        self.promotion.as_ref().map_or(ActorId::FIRST, |promotion| promotion.actor)
    }

    /// What the room has to offer, affordable or not.
    pub(crate) fn offers(&self) -> Vec<DelveAction> {
        match &self.contents {
            Contents::Rack(weapons) => (0..weapons.len()).map(DelveAction::Take).collect(),
            Contents::Merchant(wares) => (0..wares.len()).map(DelveAction::Buy).collect(),
            Contents::Shrine => vec![DelveAction::Pray],
            Contents::Stairs => vec![DelveAction::Descend],
            Contents::Study => vec![DelveAction::PayFee, DelveAction::Challenge],
            _ => Vec::new(),
        }
    }

    pub(crate) fn accepts(&self, command: Command) -> bool {
        self.plan(command).is_ok()
    }

    pub(in crate::rules) fn plan(
        &self,
        Command { actor, action }: Command,
    ) -> Result<Agenda, Refusal> {
        let hero = self.party.iter().find(|hero| hero.id == actor).ok_or(Refusal::NotYourTurn)?;
        match (action, &self.promotion) {
            (Action::Resign, _) => Ok(Agenda::of(Resign(actor))),
            (Action::Delve(DelveAction::Advance(stat, perk)), Some(promotion))
                if promotion.actor == actor =>
            {
                let offered = promotion.perks.contains(&perk) && hero.stats.raised(stat).is_some();
                offered
                    .then(|| Agenda::of(Advance { actor, stat, perk }))
                    .ok_or(Refusal::NotOffered)
            }
            (_, Some(_)) => Err(Refusal::MustAdvance),
            (Action::Go(door), None) => {
                self.doors.contains(&door).then(|| Agenda::of(Travel(door))).ok_or(Refusal::Wall)
            }
            (Action::Delve(action), None) => self.plan_in_room(hero, action),
            (Action::Attack(_) | Action::Run, None) => Err(Refusal::NoMonster),
            _ => Err(Refusal::NotHere),
        }
    }

    fn plan_in_room(&self, hero: &Sheet, action: DelveAction) -> Result<Agenda, Refusal> {
        let serve = |service| Agenda::of(Serve { actor: hero.id, service });
        let afford =
            |price| if self.purse.gold >= price { Ok(()) } else { Err(Refusal::TooDear(price)) };
        match (action, &self.contents) {
            (DelveAction::Drink, _) => {
                check_thirst(self.purse.elixirs, hero.health).map(|()| Agenda::of(Uncork(hero.id)))
            }
            (DelveAction::Take(place), Contents::Rack(weapons)) => {
                weapons.get(place).map(|_| serve(Service::Swap(place))).ok_or(Refusal::NotOffered)
            }
            (DelveAction::Buy(place), Contents::Merchant(wares)) => {
                let &(_, price) = wares.get(place).ok_or(Refusal::NotOffered)?;
                afford(price)?;
                (price <= self.spare)
                    .then(|| serve(Service::Sell(place)))
                    .ok_or(Refusal::TollAtRisk)
            }
            (DelveAction::Pray, Contents::Shrine) => Ok(serve(Service::Gamble)),
            (DelveAction::Descend, Contents::Stairs) => {
                afford(self.rules.toll).map(|()| Agenda::of(Descend))
            }
            (DelveAction::PayFee, Contents::Study) => {
                afford(self.rules.fee).map(|()| Agenda::of(Conclude(Fate::PaidFee)))
            }
            (DelveAction::Challenge, Contents::Study) => {
                Ok(Agenda::of(OpenFight { entry: Direction::Left }))
            }
            _ => Err(Refusal::NotHere),
        }
    }
}
