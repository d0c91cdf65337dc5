//! Elixirs, weapon racks, the merchant and shrines.

use bevy::prelude::*;

use super::{expedition::Expedition, floor::Contents};
use crate::{
    content::{Hp, Traits},
    rules::{
        agenda::Table,
        components::{ActiveTurn, ActorId, Health, Purse},
        delve_event::{DelveEvent, Harm, Improvement, Ware},
        loot::DrinkElixir,
        orders::Uncork,
        sheet::{Sheet, SheetQuery},
    },
};

/// Task: a hero uses what the room offers.
pub(super) struct Serve {
    pub(super) actor: ActorId,
    pub(super) service: Service,
}

/// What a room can do for a hero.
#[derive(Clone, Copy)]
pub(super) enum Service {
    /// The hero's weapon takes the other's place on the rack, so the swap can be undone.
    Swap(usize),
    Sell(usize),
    Gamble,
}

pub(super) fn uncork(
    mut table: Table,
    expedition: Res<Expedition>,
    mut purse: Single<&mut Purse>,
    mut active: Query<(&mut ActiveTurn, &Traits)>,
) {
    let Some(Uncork(actor)) = table.agenda.take() else { return };
    purse.elixirs = purse.elixirs.saturating_sub(1);
    for (mut turn, traits) in &mut active {
        turn.action_left &= !traits.drinking_takes_action();
    }
    table.agenda.push(DrinkElixir { actor, strength: expedition.rules.elixir_heals });
}

pub(super) fn serve(
    mut table: Table,
    mut commands: Commands,
    mut expedition: ResMut<Expedition>,
    mut purse: Single<&mut Purse>,
    party: Query<SheetQuery>,
) {
    let Some(Serve { actor, service }) = table.agenda.take() else { return };
    let Some(hero) = party.iter().find(|hero| *hero.id == actor) else { return };
    let shrine = expedition.rules.shrine;
    let Some(room) = expedition.room_mut() else { return };
    let mut sheet = hero.sheet();

    let improvement = match (service, &mut room.contents) {
        (Service::Swap(place), Contents::Rack(weapons)) => weapons.get_mut(place).map(|weapon| {
            std::mem::swap(weapon, &mut sheet.weapon);
            Improvement::Weapon
        }),
        (Service::Sell(place), Contents::Merchant(wares)) if place < wares.len() => {
            let (ware, price) = wares.remove(place);
            purse.gold -= price;
            let improvement = hand_over(ware.clone(), &mut sheet, &mut purse);
            table.report(DelveEvent::Bought { actor, ware, price, purse: **purse });
            improvement
        }
        (Service::Gamble, contents) => {
            *contents = Contents::Nothing;
            let die = table.dice.d20();
            table.report(DelveEvent::Prayed { actor, die, needs: shrine.needs });
            if die >= shrine.needs {
                sheet.health = Health::full(sheet.health.max + shrine.blessing);
                Some(Improvement::Blessing)
            } else {
                let damage = shrine.curse.min(sheet.health.current - Hp(1));
                let hp = sheet.health.wound(damage);
                table.report(DelveEvent::Hurt { actor, by: Harm::Curse, damage, hp });
                None
            }
        }
        _ => None,
    };
    if let Some(by) = improvement {
        table.report(DelveEvent::Improved { sheet: Box::new(sheet.clone()), by });
    }
    sheet.insert_into(&mut commands.entity(hero.entity));
}

fn hand_over(ware: Ware, sheet: &mut Sheet, purse: &mut Purse) -> Option<Improvement> {
    match ware {
        Ware::Elixir => {
            purse.elixirs = purse.elixirs.saturating_add(1);
            None
        }
        Ware::Weapon(weapon) => {
            sheet.weapon = weapon;
            Some(Improvement::Weapon)
        }
        Ware::Armor => {
            sheet.armor += Ware::ARMOR;
            Some(Improvement::Armor)
        }
    }
}
