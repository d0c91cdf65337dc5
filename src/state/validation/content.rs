//! Whether Delve's rules from a file are safe to play by, down to the floors that they generate.

use super::limits::{
    Check, MOST_FIGHTERS, ValidationError, check_fight_rules, check_floor_size, check_sheet,
    require,
};
use crate::{
    content::{
        Catalog, Gold, Id,
        delve::{DelveRules, FloorPlan},
    },
    state::{ActorId, FightRules, RoomContents, Sheet, Size},
};

const MOST_FLOORS: usize = 20;
/// The most weapons, definitions of one kind, or packs of one floor.
const LONGEST_LIST: usize = 300;
/// Leaves room on the board for the party, and for those who are summoned.
const LARGEST_PACK: usize = MOST_FIGHTERS / 2;
/// The most weapons on a rack, or wares at a merchant's.
const MOST_ON_OFFER: usize = 9;
/// The most gold in one room.
const LARGEST_HOARD: Gold = Gold(10_000);

/// What must hold before the rules are shown.
pub(super) fn check_rules(rules: &DelveRules) -> Check {
    let floors = rules.floors.len();
    require((1..=MOST_FLOORS).contains(&floors), "the number of floors is out of range")?;
    let Catalog { traits, abilities, monsters } = &rules.catalog;
    let lengths = [rules.weapons.len(), traits.len(), abilities.len(), monsters.len()];
    require(lengths.into_iter().max() <= Some(LONGEST_LIST), "there are too many definitions")?;
    rules.check_references().map_err(ValidationError::new)
}

/// What must hold before floors and fights are made from them.
pub(crate) fn check_generator(rules: &DelveRules) -> Check {
    check_fight_rules(FightRules::delve(rules))?;
    for def in &rules.catalog.monsters {
        check_sheet(&Sheet::of_monster(ActorId::FIRST, def, 1, rules), &rules.catalog)?;
    }
    check_pack(&rules.study.monsters)?;
    rules.floors.iter().try_for_each(check_plan)
}

fn check_plan(plan: &FloorPlan) -> Check {
    let size = Size::clamped(plan.size[0].into(), plan.size[1].into());
    check_floor_size(size)?;
    require(plan.room_count() <= size.area(), "a floor has more rooms than fit on it")?;
    require(plan.weapon_grade.0 >= 0, "a weapon's grade is out of range")?;
    let is_sound = |[least, most]: [Gold; 2]| least <= most && most <= LARGEST_HOARD;
    require(is_sound(plan.hoard) && is_sound(plan.loose_gold), "a floor's gold is out of range")?;
    require(plan.packs.len() <= LONGEST_LIST, "a floor has too many packs")?;
    plan.packs.iter().try_for_each(|pack| check_pack(pack))
}

fn check_pack(pack: &[Id]) -> Check {
    require((1..=LARGEST_PACK).contains(&pack.len()), "a pack is empty or too large")
}

/// What must hold of a room that the party can still enter.
pub(crate) fn check_contents(contents: &RoomContents, catalog: &Catalog) -> Check {
    let on_offer = match contents {
        RoomContents::Gold(gold) | RoomContents::Lair { hoard: gold, .. }
            if *gold > LARGEST_HOARD =>
        {
            return Err(ValidationError::new("a room's gold is out of range"));
        }
        RoomContents::Lair { monsters, .. } => {
            return check_pack(monsters)
                .and(catalog.check_monsters(monsters).map_err(ValidationError::new));
        }
        RoomContents::Rack(weapons) => weapons.len(),
        RoomContents::Merchant(wares) => wares.len(),
        _ => 0,
    };
    require(on_offer <= MOST_ON_OFFER, "a room has too much on offer")
}
