//! The choices between fights: perks, weapons, wares, prayers, elixirs, and when to go down.

use super::{
    Policy,
    estimates::{combat_rating, points},
    route::{RunMemory, door_towards},
};
use crate::{
    content::{Gold, Hp, Stat, Weapon},
    rules::{Action, Camp, Command, DelveAction},
    state::{Actor, Listing, Promotion, RoomContents, Sheet, Ware},
};

/// With this share of its HP, elixirs counted, a party goes on looting beyond the toll.
const FIT_TO_GO_ON: f64 = 0.6;
/// The same on the last floor, where the alternative is to fight the Professor.
const FIT_TO_EARN_THE_FEE: f64 = 0.35;
/// The same for a party that will fight him anyway, and loots only to shop.
const FIT_TO_EARN_MORE: f64 = 0.55;
/// How far the gold ahead may well differ from what is expected.
const LUCK: Gold = Gold(15);
/// Below this share of its HP a hero seeks healing before the next door.
const HURT: f64 = 0.6;
/// The share that a ware must add to a hero's combat rating, for each gold piece of its price.
const GAIN_PER_GOLD: f64 = 0.002;

/// The next command of a party in a quiet room.
pub(super) fn decide(policy: Policy, camp: &Camp, memory: &mut RunMemory) -> Command {
    let map = camp.map;
    let floors_below = camp.rules.floors.len().saturating_sub(map.depth.0.into());
    let ahead = memory.gold_ahead(map, camp.rules);
    let shares = camp.party.iter().filter_map(|hero| Some(hero.training?.gold_from(ahead)));
    let tolls = std::iter::repeat_n(camp.rules.toll, floors_below + 1).sum();
    let savings = camp.game.purse.gold + shares.max().unwrap_or(ahead) - tolls;
    let saves = policy != Policy::Fight && savings + LUCK >= camp.rules.fee;
    let planner =
        CampPlanner { camp, floors_below, spare: saves.then(|| savings - camp.rules.fee - LUCK) };
    memory.wanted = planner.gold_wanted();
    memory.elixir_heals = camp.rules.elixir_heals;

    let by_leader = |action: Action| Command::new(camp.decider(), action);
    if let Some(choice) = camp.promotion.and_then(|promotion| planner.advance(promotion)) {
        return by_leader(choice.into());
    }
    if *camp.contents == RoomContents::Study {
        return if policy != Policy::Fight && camp.game.purse.gold >= camp.rules.fee {
            by_leader(DelveAction::PayFee.into())
        } else {
            planner.drink(1.0).unwrap_or(by_leader(DelveAction::Challenge.into()))
        };
    }

    let onward = memory.door_onward(map, camp.game.purse.gold);
    let descends = onward.is_none() && *camp.contents == RoomContents::Stairs;
    let is_leaving = camp.game.purse.gold >= memory.wanted;
    planner
        .swap_weapon()
        .or_else(|| planner.shop())
        .or_else(|| planner.pray(is_leaving))
        .or_else(|| planner.drink(if is_leaving { HURT / 2.0 } else { HURT }).filter(|_| !descends))
        .unwrap_or(by_leader(onward.map_or(DelveAction::Descend.into(), Action::Go)))
}

struct CampPlanner<'a> {
    camp: &'a Camp<'a>,
    floors_below: usize,
    /// While the party saves for the Professor's fee, what it expects to have beyond that.
    spare: Option<Gold>,
}

fn share_of_hp(hero: &Actor) -> f64 {
    points(hero.hp()) / points(hero.health.max)
}

impl CampPlanner<'_> {
    /// Just the toll for a worn party. A fit one also saves for what lies below.
    fn gold_wanted(&self) -> Gold {
        let Camp { rules, party, game, .. } = self.camp;
        let hp = |pick: fn(&Actor) -> Hp| points(party.iter().map(pick).sum());
        let elixirs = f64::from(game.purse.elixirs) * points(rules.elixir_heals);
        let fitness = (hp(|hero| hero.hp()) + elixirs) / hp(|hero| hero.health.max);
        let (toll, fee, saves) = (rules.toll, rules.fee, self.spare.is_some());
        match self.floors_below {
            0 if saves && fitness >= FIT_TO_EARN_THE_FEE => toll + fee,
            1.. if saves && fitness >= FIT_TO_GO_ON => toll + toll + fee,
            1.. if fitness >= FIT_TO_EARN_MORE => toll + toll,
            _ => toll,
        }
    }

    fn weakest(&self) -> Option<&Actor<'_>> {
        self.camp.party.iter().min_by(|a, b| share_of_hp(a).total_cmp(&share_of_hp(b)))
    }

    /// How much a change adds to a hero's combat rating, as a share of it.
    fn gain(&self, hero: &Actor, changed: &Sheet) -> f64 {
        combat_rating(changed, self.camp.rules) / combat_rating(&hero.sheet(), self.camp.rules)
            - 1.0
    }

    fn gain_from(&self, hero: &Actor, weapon: &Weapon) -> f64 {
        self.gain(hero, &Sheet { weapon: weapon.clone(), ..hero.sheet() })
    }

    fn advance(&self, promotion: &Promotion) -> Option<DelveAction> {
        let hero = self.camp.hero(promotion.actor)?;
        let gains = Stat::ALL.into_iter().filter_map(|stat| {
            Some((stat, self.gain(hero, &hero.sheet().raised(stat, self.camp.rules.heroes)?)))
        });
        let (stat, _) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let perks = promotion.perks.iter().filter_map(|&id| self.camp.rules.catalog.trait_def(id));
        let perk = perks
            .max_by_key(|perk| (!(perk.ai.melee && hero.arms().is_missile()), perk.ai.worth))?;
        Some(DelveAction::Advance(stat, perk.id))
    }

    fn swap_weapon(&self) -> Option<Command> {
        let RoomContents::Rack(weapons) = self.camp.contents else { return None };
        self.camp.party.iter().find_map(|hero| {
            let place = weapons.iter().position(|weapon| self.gain_from(hero, weapon) > 0.0)?;
            Some(Command::new(hero.id, DelveAction::Take(place).into()))
        })
    }

    fn shop(&self) -> Option<Command> {
        let RoomContents::Merchant(wares) = self.camp.contents else { return None };
        let has_no_elixir = self.camp.game.purse.elixirs == 0;
        let is_worth = |hero: &Actor, ware: &Ware, price: Gold| {
            let is_spare = self.spare.is_none_or(|spare| price <= spare);
            let pays = |gain: f64| is_spare && gain > GAIN_PER_GOLD * f64::from(price.0);
            match ware {
                Ware::Elixir => is_spare || share_of_hp(hero) < HURT && has_no_elixir,
                Ware::Weapon(weapon) => pays(self.gain_from(hero, weapon)),
                Ware::Armor => {
                    let armor = hero.armor + Ware::ARMOR;
                    pays(self.gain(hero, &Sheet { armor, ..hero.sheet() }))
                }
            }
        };
        // The dearest come last on the counter, and are considered first.
        wares.iter().enumerate().rev().find_map(|(place, Listing { ware, price, .. })| {
            let hero = self.camp.party.iter().find(|hero| is_worth(hero, ware, *price))?;
            let command = Command::new(hero.id, DelveAction::Buy(place).into());
            self.camp.accepts(command).then_some(command)
        })
    }

    /// A blessing closes all wounds, so a shrine is kept until it is needed or left behind.
    fn pray(&self, is_leaving: bool) -> Option<Command> {
        let hero = self.weakest().filter(|hero| is_leaving || share_of_hp(hero) < HURT)?;
        let action = match self.camp.contents {
            RoomContents::Shrine => DelveAction::Pray.into(),
            _ => Action::Go(door_towards(self.camp.map, &RoomContents::Shrine)?),
        };
        Some(Command::new(hero.id, action))
    }

    /// Has the weakest hero drink if it is below this share of its HP, and little is wasted.
    fn drink(&self, below: f64) -> Option<Command> {
        let hero = self.weakest().filter(|hero| share_of_hp(hero) < below)?;
        let is_used = 2.0 * points(hero.health.missing()) >= points(self.camp.rules.elixir_heals);
        (is_used && self.camp.game.purse.elixirs > 0)
            .then_some(Command::new(hero.id, DelveAction::Drink.into()))
    }
}
