//! What a floor's rooms hold.

use crate::{
    content::{
        Gold, Id, Modifier, Weapon,
        delve::{DelveRules, FloorPlan},
    },
    rules::engine::{Dice, Seed},
    state::{Depth, Listing, Rank, RoomContents, Ware},
};

pub(super) struct Stock {
    /// All but the start, the stairs and the guardian's, shuffled.
    pub(super) contents: Vec<RoomContents>,
    pub(super) guardian: RoomContents,
    /// One for each lair.
    pub(super) shapes: Vec<Id>,
}

pub(super) fn deal(
    rules: &DelveRules,
    seed: Seed,
    depth: Depth,
    plan: &FloorPlan,
    dice: &mut Dice,
) -> Stock {
    // Each floor goes on in the run's own decks where the one above stopped, so nothing comes twice.
    let decks = &mut Dice::new(seed.branch(0));
    let mut draw = |mut deck: Vec<Id>, count: fn(&FloorPlan) -> usize| -> Vec<Id> {
        decks.shuffle(&mut deck);
        let above = rules.floors.iter().take(usize::from(depth.0) - 1).map(count).sum();
        deck.into_iter().cycle().skip(above).take(count(plan)).collect()
    };
    let catalog = &rules.catalog;
    let shapes = draw(catalog.rooms.iter().map(|def| def.id).collect(), FloorPlan::lair_count);
    let incidents =
        draw(catalog.incidents.iter().map(|def| def.id).collect(), |it| it.events.into());

    let mut contents = Vec::new();
    for pack in some(dice, &plan.packs, plan.lairs) {
        contents.push(lair(dice, plan, pack, Rank::Common, Gold(0)));
    }
    for pack in some(dice, &plan.elite_packs, plan.elite_lairs) {
        let rank =
            dice.pick(&rules.elites.habits).map_or(Rank::Common, |&habit| Rank::Elite(habit));
        contents.push(lair(dice, plan, pack, rank, plan.elite_bonus));
    }
    let guardian = lair(dice, plan, plan.guardian.clone(), Rank::Guardian, plan.guardian_bonus);
    contents.extend(incidents.into_iter().map(|id| RoomContents::Incident { id, spare: Gold(0) }));
    contents.extend((0..plan.gold_rooms).map(|_| RoomContents::Gold(gold(dice, plan.loose_gold))));
    contents.extend((0..plan.elixirs).map(|_| RoomContents::Elixir));
    contents.extend((0..plan.shrines).map(|_| RoomContents::Shrine));
    contents.extend(
        (0..plan.racks).map(|_| RoomContents::Rack(armoury(dice, rules, plan.weapon_grade))),
    );
    contents.extend((0..plan.merchants).map(|_| merchant(dice, rules, plan)));
    dice.shuffle(&mut contents);
    Stock { contents, guardian, shapes }
}

/// So many of `packs`, none twice while there are others.
fn some(dice: &mut Dice, packs: &[Vec<Id>], count: u8) -> Vec<Vec<Id>> {
    let mut packs = packs.to_vec();
    dice.shuffle(&mut packs);
    packs.into_iter().cycle().take(count.into()).collect()
}

fn gold(dice: &mut Dice, [least, most]: [Gold; 2]) -> Gold {
    Gold(dice.between(least.0, most.0))
}

fn lair(
    dice: &mut Dice,
    plan: &FloorPlan,
    monsters: Vec<Id>,
    rank: Rank,
    bonus: Gold,
) -> RoomContents {
    RoomContents::Lair { monsters, hoard: gold(dice, plan.hoard) + bonus, stand_ins: 0, rank }
}

/// Finer weapons of different kinds: enough for a rack, whatever two heroes hold.
fn armoury(dice: &mut Dice, rules: &DelveRules, grade: Modifier) -> Vec<Weapon> {
    let mut plain: Vec<&Weapon> = Weapon::standard().iter().chain(&rules.weapons).collect();
    let mut qualities: Vec<_> = rules.catalog.qualities().collect();
    dice.shuffle(&mut plain);
    dice.shuffle(&mut qualities);
    let finer = |weapon: &Weapon| match qualities.pop() {
        Some(quality) => weapon.graded(grade).with_quality(quality.id, &quality.name),
        None => weapon.graded(grade),
    };
    plain.into_iter().take(4).map(finer).collect()
}

/// His relic is added as the party comes in.
fn merchant(dice: &mut Dice, rules: &DelveRules, plan: &FloorPlan) -> RoomContents {
    let (prices, items) = (rules.merchant, Vec::from_iter(rules.catalog.items()));
    let mut wares = vec![
        (Ware::Elixir, prices.elixir),
        (Ware::Elixir, prices.elixir),
        (Ware::Armor, prices.armor),
    ];
    let weapon = armoury(dice, rules, plan.weapon_grade + Modifier(1)).pop();
    wares.extend(weapon.map(|weapon| (Ware::Weapon(weapon), prices.weapon)));
    wares.extend(dice.pick(&items).map(|def| (Ware::Item(def.id), prices.item)));
    let listing = |(ware, price)| Listing { ware, price, declined: false };
    RoomContents::Merchant(wares.into_iter().map(listing).collect())
}
