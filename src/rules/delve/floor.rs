//! Floors: connected rooms, what they hold, and the hints that their doors give.

use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Gold, Modifier, Name, Theme, Trait, Weapon,
        delve::{DelveRules, FloorPlan},
    },
    rules::{
        delve_event::{Depth, Feature, Hint, Ware},
        dice::{Dice, Seed},
        geometry::{Cell, Direction, Size},
    },
};

/// One level of the keep. Its first room is where the party arrives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub(crate) name: Name,
    pub(crate) theme: Theme,
    pub(crate) size: Size,
    pub(crate) rooms: Vec<Room>,
}

/// One room of a floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) at: Cell,
    pub(crate) doors: Vec<Direction>,
    /// What the doors into this room give away.
    pub(crate) hint: Hint,
    pub(crate) contents: Contents,
    pub(crate) visited: bool,
}

/// What a room holds now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Contents {
    Nothing,
    Gold(Gold),
    Elixir,
    Rack(Vec<Weapon>),
    Merchant(Vec<(Ware, Gold)>),
    Shrine,
    Lair { monsters: Vec<Name>, hoard: Gold },
    Stairs,
    Study,
}

impl Contents {
    pub(crate) fn feature(&self) -> Feature {
        match self {
            Self::Nothing => Feature::Nothing,
            Self::Gold(_) => Feature::Gold,
            Self::Elixir => Feature::Elixir,
            Self::Rack(_) => Feature::Rack,
            Self::Merchant(_) => Feature::Merchant,
            Self::Shrine => Feature::Shrine,
            Self::Lair { .. } => Feature::Lair,
            Self::Stairs => Feature::Stairs,
            Self::Study => Feature::Study,
        }
    }

    /// The hints that are true of these contents.
    fn hints(&self, rules: &DelveRules) -> &'static [Hint] {
        let is_quiet = |name| rules.breed(name).is_some_and(|breed| breed.traits.has(Trait::Quiet));
        match self {
            Self::Lair { monsters, .. } if monsters.iter().all(is_quiet) => {
                &[Hint::Glint, Hint::Silence]
            }
            Self::Lair { .. } => &[Hint::Growl],
            Self::Gold(_) | Self::Rack(_) => &[Hint::Glint],
            Self::Merchant(_) => &[Hint::Glint, Hint::Draught],
            Self::Shrine => &[Hint::Draught, Hint::Silence],
            Self::Stairs | Self::Study => &[Hint::Draught],
            Self::Nothing | Self::Elixir => &[Hint::Silence],
        }
    }
}

impl Floor {
    /// The floor at `depth`, or below the last one the Professor's study.
    pub(crate) fn generate(rules: &DelveRules, seed: Seed, depth: Depth) -> Self {
        let Some(plan) =
            usize::from(depth.0).checked_sub(1).and_then(|index| rules.floors.get(index))
        else {
            let study = Room { contents: Contents::Study, ..Room::empty(Cell::default()) };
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
                Contents::Stairs
            } else {
                contents.pop().unwrap_or(Contents::Nothing)
            };
            room.hint = dice.pick(room.contents.hints(rules)).copied().unwrap_or(Hint::Silence);
        }
        Self { name: plan.name.clone(), theme: plan.theme, size, rooms }
    }

    /// The gold that is still to be had here, before a Thief's share.
    pub(crate) fn gold_left(&self) -> Gold {
        let gold = |room: &Room| match room.contents {
            Contents::Gold(gold) | Contents::Lair { hoard: gold, .. } => gold,
            _ => Gold(0),
        };
        self.rooms.iter().map(gold).sum()
    }

    /// Each door of `room`, with the hint from behind it.
    pub(crate) fn hints_from(&self, room: &Room) -> Vec<(Direction, Hint)> {
        let behind = |door| self.rooms.iter().find(|other| other.at == room.at.step(door));
        room.doors.iter().filter_map(|&door| Some((door, behind(door)?.hint))).collect()
    }
}

impl Room {
    fn empty(at: Cell) -> Self {
        Self {
            at,
            doors: Vec::new(),
            hint: Hint::Silence,
            contents: Contents::Nothing,
            visited: false,
        }
    }
}

/// Grows a tree of rooms from one on the western edge, then adds doors so that routes can differ.
fn dig(size: Size, count: usize, dice: &mut Dice) -> Vec<Room> {
    let mut rooms =
        vec![Room::empty(Cell::new(0, dice.between(0, size.height() - 1).cast_signed()))];
    while rooms.len() < count {
        let is_rock = |cell| size.contains(cell) && rooms.iter().all(|room| room.at != cell);
        let ways: Vec<(usize, Direction)> = (0..rooms.len())
            .flat_map(|from| Direction::STRAIGHT.map(|door| (from, door)))
            .filter(|&(from, door)| is_rock(rooms[from].at.step(door)))
            .collect();
        let Some(&(from, door)) = dice.pick(&ways) else { break };
        rooms.push(Room::empty(rooms[from].at.step(door)));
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

fn join(rooms: &mut [Room], from: usize, to: usize, door: Direction) {
    rooms[from].doors.push(door);
    rooms[to].doors.push(door.opposite());
}

/// What a floor holds besides its start and its stairs, shuffled.
fn stock(rules: &DelveRules, plan: &FloorPlan, dice: &mut Dice) -> Vec<Contents> {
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
        contents.push(Contents::Lair { monsters, hoard: gold(dice, plan.hoard) });
    }
    contents.extend((0..plan.gold_rooms).map(|_| Contents::Gold(gold(dice, plan.loose_gold))));
    contents.extend((0..plan.elixirs).map(|_| Contents::Elixir));
    contents.extend((0..plan.shrines).map(|_| Contents::Shrine));
    contents.extend((0..plan.racks).map(|_| Contents::Rack(weapons(dice, 2, plan.weapon_grade))));
    for _ in 0..plan.merchants {
        let prices = rules.merchant;
        let mut wares = vec![
            (Ware::Elixir, prices.elixir),
            (Ware::Elixir, prices.elixir),
            (Ware::Armor, prices.armor),
        ];
        let fine_weapons = weapons(dice, 1, plan.weapon_grade + Modifier(1));
        wares.extend(fine_weapons.into_iter().map(|weapon| (Ware::Weapon(weapon), prices.weapon)));
        contents.push(Contents::Merchant(wares));
    }
    dice.shuffle(&mut contents);
    contents
}
