//! Floors: connected rooms, what they hold, and the hints that their doors give.

use std::sync::Arc;

use bevy::ecs::resource::Resource;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Catalog, Gold, Id, Modifier, Name, Theme, Weapon,
        delve::{DelveRules, FloorPlan},
        effects::Property,
    },
    rules::engine::{Dice, Seed, seed_with_text},
    state::{Cell, DelveEvent, Depth, Direction, Hint, Listing, RoomContents, Size, Ware},
};

/// What the party has yet to see. A room's contents pass to the map when it is first entered, so
/// nothing here changes until the next floor.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::rules) struct HiddenFloor {
    /// Floors follow from this alone, so a seed is the same dungeon however it is played.
    #[serde(flatten, with = "seed_with_text")]
    pub(in crate::rules) seed: Seed,
    pub(in crate::rules) floor: Arc<Floor>,
}

impl HiddenFloor {
    pub(in crate::rules) fn generate(rules: &DelveRules, seed: Seed, depth: Depth) -> Self {
        Self { seed, floor: Floor::generate(rules, seed, depth).into() }
    }
}

/// One level of the keep. Its first room is where the party arrives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub(crate) name: Name,
    pub(crate) theme: Theme,
    pub(crate) size: Size,
    pub(crate) rooms: Vec<HiddenRoom>,
}

/// One room of a floor, as it was generated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HiddenRoom {
    pub(crate) at: Cell,
    pub(crate) doors: Vec<Direction>,
    /// What the doors into this room give away.
    pub(crate) hint: Hint,
    pub(crate) contents: RoomContents,
}

/// The hints that are true of some contents.
fn hints(contents: &RoomContents, catalog: &Catalog) -> &'static [Hint] {
    let is_quiet = |&kind: &Id| {
        let traits = catalog.monster(kind).into_iter().flat_map(|def| &def.traits);
        traits
            .filter_map(|&id| catalog.trait_def(id))
            .any(|def| def.properties.contains(&Property::Quiet))
    };
    match contents {
        RoomContents::Lair { monsters, .. } if monsters.iter().all(is_quiet) => {
            &[Hint::Glint, Hint::Silence]
        }
        RoomContents::Lair { .. } => &[Hint::Growl],
        RoomContents::Gold(_) | RoomContents::Rack(_) => &[Hint::Glint],
        RoomContents::Merchant(_) => &[Hint::Glint, Hint::Draught],
        RoomContents::Shrine => &[Hint::Draught, Hint::Silence],
        RoomContents::Stairs | RoomContents::Study => &[Hint::Draught],
        _ => &[Hint::Silence],
    }
}

impl Floor {
    /// The floor at `depth`, or below the last one the Professor's study.
    pub(crate) fn generate(rules: &DelveRules, seed: Seed, depth: Depth) -> Self {
        let Some(plan) =
            usize::from(depth.0).checked_sub(1).and_then(|index| rules.floors.get(index))
        else {
            let study =
                HiddenRoom { contents: RoomContents::Study, ..HiddenRoom::empty(Cell::default()) };
            return Self {
                name: rules.study.name.clone(),
                theme: rules.study.theme,
                size: Size::clamped(1, 1),
                rooms: vec![study],
            };
        };
        let dice = &mut Dice::new(seed.branch(depth.0.into()));
        let size = Size::clamped(plan.size[0].into(), plan.size[1].into());
        let mut contents = stock(rules, plan, dice);
        let mut rooms = dig(size, contents.len() + 2, dice);

        let (start, stairs) = (rooms[0].at, rooms.iter().map(|room| room.at));
        let stairs = stairs.max_by_key(|&cell| cell.crow_distance(start));
        for room in &mut rooms[1..] {
            room.contents = if Some(room.at) == stairs {
                RoomContents::Stairs
            } else {
                contents.pop().unwrap_or(RoomContents::Nothing)
            };
            room.hint =
                dice.pick(hints(&room.contents, &rules.catalog)).copied().unwrap_or(Hint::Silence);
        }
        Self { name: plan.name.clone(), theme: plan.theme, size, rooms }
    }

    pub(crate) fn room(&self, at: Cell) -> Option<&HiddenRoom> {
        self.rooms.iter().find(|room| room.at == at)
    }

    /// The gold that is still to be had here before a Thief's share, given what is `known` of each room.
    pub(crate) fn gold_left<'a>(
        &'a self,
        known: impl Fn(Cell) -> Option<&'a RoomContents>,
    ) -> Gold {
        let gold = |room: &'a HiddenRoom| match *known(room.at).unwrap_or(&room.contents) {
            RoomContents::Gold(gold) | RoomContents::Lair { hoard: gold, .. } => gold,
            _ => Gold(0),
        };
        self.rooms.iter().map(gold).sum()
    }

    /// What the party sees in `room`, and hears at its doors.
    pub(super) fn survey(&self, room: &HiddenRoom) -> DelveEvent {
        let hint = |&door| Some((door, self.room(room.at.step(door))?.hint));
        let doors = room.doors.iter().filter_map(hint).collect();
        DelveEvent::Surveyed { room: room.at, contents: room.contents.clone(), doors }
    }
}

impl HiddenRoom {
    fn empty(at: Cell) -> Self {
        Self { at, doors: Vec::new(), hint: Hint::Silence, contents: RoomContents::Start }
    }
}

/// Grows a tree of rooms from one on the western edge, then adds doors so that routes can differ.
fn dig(size: Size, count: usize, dice: &mut Dice) -> Vec<HiddenRoom> {
    let mut rooms =
        vec![HiddenRoom::empty(Cell::new(0, dice.between(0, size.height() - 1).cast_signed()))];
    while rooms.len() < count {
        let is_rock = |cell| size.contains(cell) && rooms.iter().all(|room| room.at != cell);
        let ways: Vec<(usize, Direction)> = (0..rooms.len())
            .flat_map(|from| Direction::STRAIGHT.map(|door| (from, door)))
            .filter(|&(from, door)| is_rock(rooms[from].at.step(door)))
            .collect();
        let Some(&(from, door)) = dice.pick(&ways) else { break };
        rooms.push(HiddenRoom::empty(rooms[from].at.step(door)));
        let dug = rooms.len() - 1;
        join(&mut rooms, from, dug, door);
    }
    for from in 0..rooms.len() {
        for door in [Direction::Right, Direction::Down] {
            let beyond = rooms.iter().position(|room| room.at == rooms[from].at.step(door));
            // Every door of the first room is open, so that a floor begins with a choice.
            if let Some(to) = beyond.filter(|_| !rooms[from].doors.contains(&door))
                && (from == 0 || to == 0 || dice.chance(3, 4))
            {
                join(&mut rooms, from, to, door);
            }
        }
    }
    rooms
}

fn join(rooms: &mut [HiddenRoom], from: usize, to: usize, door: Direction) {
    rooms[from].doors.push(door);
    rooms[to].doors.push(door.opposite());
}

/// What a floor holds besides its start and its stairs, shuffled.
fn stock(rules: &DelveRules, plan: &FloorPlan, dice: &mut Dice) -> Vec<RoomContents> {
    let gold = |dice: &mut Dice, [least, most]: [Gold; 2]| Gold(dice.between(least.0, most.0));
    let weapons = |dice: &mut Dice, count: usize, grade: Modifier| {
        let mut armoury: Vec<&Weapon> = Weapon::standard().iter().chain(&rules.weapons).collect();
        dice.shuffle(&mut armoury);
        armoury.iter().take(count).map(|weapon| weapon.graded(grade)).collect::<Vec<_>>()
    };

    let mut packs = plan.packs.clone();
    dice.shuffle(&mut packs);
    let mut contents = Vec::new();
    for monsters in packs.iter().cycle().take(plan.lairs.into()).cloned() {
        contents.push(RoomContents::Lair { monsters, hoard: gold(dice, plan.hoard), stand_ins: 0 });
    }
    contents.extend((0..plan.gold_rooms).map(|_| RoomContents::Gold(gold(dice, plan.loose_gold))));
    contents.extend((0..plan.elixirs).map(|_| RoomContents::Elixir));
    contents.extend((0..plan.shrines).map(|_| RoomContents::Shrine));
    contents
        .extend((0..plan.racks).map(|_| RoomContents::Rack(weapons(dice, 2, plan.weapon_grade))));
    for _ in 0..plan.merchants {
        let prices = rules.merchant;
        let mut wares = vec![
            (Ware::Elixir, prices.elixir),
            (Ware::Elixir, prices.elixir),
            (Ware::Armor, prices.armor),
        ];
        let fine_weapons = weapons(dice, 1, plan.weapon_grade + Modifier(1));
        wares.extend(fine_weapons.into_iter().map(|weapon| (Ware::Weapon(weapon), prices.weapon)));
        let listing = |(ware, price)| Listing { ware, price, declined: false };
        contents.push(RoomContents::Merchant(wares.into_iter().map(listing).collect()));
    }
    dice.shuffle(&mut contents);
    contents
}
