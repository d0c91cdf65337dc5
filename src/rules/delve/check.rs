//! Whether a run from a file can be played on, down to the floors that it has yet to generate.

use super::{
    expedition::Expedition,
    floor::{Contents, Floor, Room},
    lair::monster_sheet,
};
use crate::{
    content::{
        Name, Trait,
        delve::{DelveRules, FloorPlan},
    },
    rules::{
        components::ActorId,
        field::FightRules,
        flaw::{
            Flaw, MOST_FIGHTERS, MOST_FLOORS, are_distinct, check_fight_rules, check_floor_size,
            check_sheet, require,
        },
        geometry::Size,
    },
};

/// The most weapons, breeds, or packs of one floor.
const LONGEST_LIST: usize = 100;
/// Leaves room on the board for the party, and for those whom the Professor summons.
const LARGEST_PACK: usize = MOST_FIGHTERS / 2;
/// The most weapons on a rack, or wares at a merchant's.
const MOST_ON_OFFER: usize = 9;

impl Expedition {
    pub(in crate::rules) fn check(&self, party: &[ActorId]) -> Result<(), Flaw> {
        check_rules(&self.rules)?;
        let depths = 1..=self.rules.floors.len() + 1;
        require(depths.contains(&self.depth.0.into()), "the depth is out of range")?;
        check_floor(&self.floor, &self.rules)?;
        require(self.room().is_some_and(|room| room.visited), "the party is in no room")?;

        let promotions = || self.promotions.iter();
        let are_offers = promotions().all(|promotion| {
            party.contains(&promotion.actor)
                && (1..=Trait::PERKS.len()).contains(&promotion.perks.len())
                && promotion.perks.iter().all(|perk| Trait::PERKS.contains(perk))
        });
        let are_single = are_distinct(promotions().map(|promotion| promotion.actor));
        require(are_offers && are_single, "a promotion cannot be taken")
    }
}

fn check_rules(rules: &DelveRules) -> Result<(), Flaw> {
    let floors = 1..=usize::from(MOST_FLOORS);
    require(floors.contains(&rules.floors.len()), "the number of floors is out of range")?;
    let longest = rules.weapons.len().max(rules.monsters.len());
    require(longest <= LONGEST_LIST, "there are too many weapons or monsters")?;
    check_fight_rules(FightRules::delve(rules))?;
    for breed in &rules.monsters {
        check_sheet(&monster_sheet(ActorId::FIRST, breed.name.clone(), breed))?;
    }
    check_pack(&[rules.study.professor.clone(), rules.study.assistant.clone()], rules)?;
    rules.floors.iter().try_for_each(|plan| check_plan(plan, rules))
}

fn check_plan(plan: &FloorPlan, rules: &DelveRules) -> Result<(), Flaw> {
    let size = Size::clamped(plan.size[0].into(), plan.size[1].into());
    check_floor_size(size)?;
    let stocked =
        [plan.lairs, plan.gold_rooms, plan.elixirs, plan.racks, plan.merchants, plan.shrines];
    // The start and the stairs make two more.
    let rooms = stocked.map(usize::from).iter().sum::<usize>() + 2;
    require(rooms <= size.area(), "a floor has more rooms than fit on it")?;
    require(plan.weapon_grade.0 >= 0, "a weapon's grade is out of range")?;
    require(plan.packs.len() <= LONGEST_LIST, "a floor has too many packs")?;
    plan.packs.iter().try_for_each(|pack| check_pack(pack, rules))
}

fn check_pack(pack: &[Name], rules: &DelveRules) -> Result<(), Flaw> {
    require((1..=LARGEST_PACK).contains(&pack.len()), "a pack is empty or too large")?;
    require(pack.iter().all(|name| rules.breed(name).is_some()), "a monster is of no known breed")
}

fn check_floor(floor: &Floor, rules: &DelveRules) -> Result<(), Flaw> {
    check_floor_size(floor.size)?;
    let cells = || floor.rooms.iter().map(|room| room.at);
    let are_placed = cells().all(|cell| floor.size.contains(cell)) && are_distinct(cells());
    require(are_placed, "a room is off the map or on another")?;
    for room in &floor.rooms {
        check_doors(room, floor)?;
        let on_offer = match &room.contents {
            Contents::Lair { monsters, .. } => check_pack(monsters, rules).map(|()| 0)?,
            Contents::Rack(weapons) => weapons.len(),
            Contents::Merchant(wares) => wares.len(),
            _ => 0,
        };
        require(on_offer <= MOST_ON_OFFER, "a room has too much on offer")?;
    }
    Ok(())
}

fn check_doors(room: &Room, floor: &Floor) -> Result<(), Flaw> {
    require(are_distinct(&room.doors), "a room has two doors in one wall")?;
    let lead_both_ways = room.doors.iter().all(|&door| {
        let leads_back =
            |other: &Room| other.at == room.at.step(door) && other.doors.contains(&door.opposite());
        !door.is_diagonal() && floor.rooms.iter().any(leads_back)
    });
    require(lead_both_ways, "a door leads nowhere")
}
