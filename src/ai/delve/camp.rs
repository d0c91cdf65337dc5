//! The choices between fights: rewards, perks, weapons, wares, events, prayers, elixirs, and when to go down.

use super::{
    Policy,
    estimates::{combat_rating, points},
    prizes::{self, A_GOLD_PIECE, relic_points},
    route::{self, Appetite, RunMemory, door_towards, gold_ahead},
};
use crate::{
    content::{Consequence, Gold, Hp, Id, Stat, Weapon},
    rules::{Action, Camp, Command, DelveAction, delve::consequence_of},
    state::{Actor, Listing, Promotion, RoomContents, Sheet, Ware},
};

/// With these shares of its HP, elixirs counted, a party takes on an elite, and a common lair.
const FIT_FOR_GLORY: f64 = 1.05;
const FIT_TO_FIGHT: f64 = 0.75;
/// How far the gold ahead may well differ from what is expected.
const LUCK: Gold = Gold(15);
/// Below this share of its HP a hero seeks healing before the next door.
const HURT: f64 = 0.6;
/// The share that a ware must add to a hero's combat rating, for each gold piece of its price.
const GAIN_PER_GOLD: f64 = 0.002;
/// The share of a combat rating that a point of a weapon's quality is worth.
const GAIN_PER_POINT: f64 = 0.012;

/// The next command of a party in a quiet room.
pub(super) fn decide(policy: Policy, camp: &Camp, memory: &mut RunMemory) -> Command {
    let map = camp.map;
    let floors_below = camp.rules.floors.len().saturating_sub(map.depth.0.into());
    let ahead = gold_ahead(map, camp.rules);
    let shares = camp.party.iter().filter_map(|hero| Some(hero.training?.gold_from(ahead)));
    let tolls = std::iter::repeat_n(camp.rules.toll, floors_below + 1).sum();
    let savings = camp.game.purse.gold + shares.max().unwrap_or(ahead) - tolls;
    // Only on the last floor is the fee near enough to go without things for.
    let saves = policy != Policy::Fight && floors_below == 0 && savings + LUCK >= camp.rules.fee;
    let planner = CampPlanner { camp, spare: saves.then(|| savings - camp.rules.fee - LUCK) };
    memory.appetite = memory.habit.unwrap_or_else(|| planner.appetite());
    (memory.toll, memory.elixir_heals) = (camp.rules.toll, camp.rules.elixir_heals);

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
    planner
        .pick()
        .or_else(|| planner.swap_weapon())
        .or_else(|| planner.shop())
        .or_else(|| planner.pray(memory.is_done(map)))
        .or_else(|| planner.drink(HURT).filter(|_| !descends))
        .unwrap_or(by_leader(onward.map_or(DelveAction::Descend.into(), Action::Go)))
}

struct CampPlanner<'a> {
    camp: &'a Camp<'a>,
    /// While the party saves for the Professor's fee, what it expects to have beyond that.
    spare: Option<Gold>,
}

fn share_of_hp(hero: &Actor) -> f64 {
    points(hero.hp()) / points(hero.health.max)
}

impl CampPlanner<'_> {
    fn appetite(&self) -> Appetite {
        let Camp { rules, party, game, .. } = self.camp;
        let hp = |pick: fn(&Actor) -> Hp| points(party.iter().map(pick).sum());
        let elixirs = f64::from(game.purse.elixirs) * points(rules.elixir_heals);
        match (hp(|hero| hero.hp()) + elixirs) / hp(|hero| hero.health.max) {
            FIT_FOR_GLORY.. => route::FOR_GLORY,
            FIT_TO_FIGHT.. => route::FOR_A_FIGHT,
            _ => route::FOR_A_REST,
        }
    }

    /// The best of a won fight's rewards or of an event's choices, if it is worth anything.
    fn pick(&self) -> Option<Command> {
        let camp = self.camp;
        let brings = |action| match (action, camp.contents) {
            (DelveAction::Claim(place), RoomContents::Spoils { wares, .. }) => {
                Vec::from_iter(wares.get(place).and_then(consequence_of))
            }
            (DelveAction::Choose(place), _) => camp.choices()[place].brings.clone(),
            _ => Vec::<Consequence>::new(),
        };
        let options = camp.party.iter().flat_map(|hero| {
            camp.offers().into_iter().map(move |action| {
                let each = |it| prizes::worth(it, hero, &camp.rules.catalog);
                (
                    brings(action).into_iter().map(each).sum::<f64>(),
                    Command::new(hero.id, action.into()),
                )
            })
        });
        let options = options.filter(|&(worth, command)| worth > 0.0 && camp.accepts(command));
        options.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, command)| command)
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
        // Each weapon has one worth, whichever is held, or two might be swapped for ever.
        let rating = |weapon: &Weapon| {
            let quality = weapon.quality().and_then(|id| self.camp.rules.catalog.trait_def(id));
            let sheet = Sheet { weapon: weapon.clone(), ..hero.sheet() };
            let points = quality.map_or(0.0, |def| def.ai.worth.into());
            combat_rating(&sheet, self.camp.rules) * (1.0 + GAIN_PER_POINT * points)
        };
        rating(weapon) / rating(hero.weapon) - 1.0
    }

    fn advance(&self, promotion: &Promotion) -> Option<DelveAction> {
        let hero = self.camp.hero(promotion.actor)?;
        let gains = Stat::ALL.into_iter().filter_map(|stat| {
            Some((stat, self.gain(hero, &hero.sheet().raised(stat, self.camp.rules.heroes)?)))
        });
        let (stat, _) = gains.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let points = |&id: &Id| relic_points(id, hero, &self.camp.rules.catalog);
        let perk = promotion.perks.iter().max_by(|a, b| points(a).total_cmp(&points(b)))?;
        Some(DelveAction::Advance(stat, *perk))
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
                Ware::Relic(_) | Ware::Item(_) => {
                    let worth = |it| prizes::worth(it, hero, &self.camp.rules.catalog);
                    is_spare
                        && consequence_of(ware).map(worth) > Some(A_GOLD_PIECE * f64::from(price.0))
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
