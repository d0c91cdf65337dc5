//! Whatever the seed: floors and boards are connected, tolls can be paid, and hints are honest.

use std::collections::HashSet;

use crate::{
    content::{
        Gold, Id,
        delve::{DelveRules, FloorPlan},
        effects::Property,
    },
    rules::{
        Seed,
        delve::{Floor, furnishing},
        engine::Dice,
    },
    state::{Board, BoardRows, Cell, Depth, Direction, Hint, Rank, RoomContents, Terrain},
};

fn floors() -> impl Iterator<Item = (Depth, Floor)> {
    let rules = DelveRules::built_in();
    let depths = (1..=rules.floors.len() as u8).map(Depth);
    depths.flat_map(move |depth| {
        (0..300).map(move |seed| (depth, Floor::generate(rules, Seed(seed), depth)))
    })
}

/// Every shape, as every floor furnishes it a few times.
fn boards() -> impl Iterator<Item = (Board, &'static FloorPlan)> {
    let rules = DelveRules::built_in();
    let kinds =
        rules.catalog.rooms.iter().flat_map(|def| rules.floors.iter().map(move |plan| (def, plan)));
    (0..600).zip(kinds.cycle()).map(|(seed, (def, plan))| {
        let shape = Board::try_from(BoardRows::new(plan.theme, def.rows.clone())).unwrap();
        let dice = &mut Dice::new(Seed(seed));
        (furnishing::generate(dice, &shape, &plan.furnishings, &Direction::STRAIGHT), plan)
    })
}

/// The cells that `neighbours` lead to from `start`.
fn flood(start: Cell, neighbours: impl Fn(Cell) -> Vec<Cell>) -> HashSet<Cell> {
    let (mut seen, mut frontier) = (HashSet::new(), vec![start]);
    while let Some(cell) = frontier.pop() {
        if seen.insert(cell) {
            frontier.extend(neighbours(cell));
        }
    }
    seen
}

#[test]
fn every_room_can_be_reached_and_one_has_the_stairs() {
    for (_, floor) in floors() {
        let reached = flood(floor.rooms[0].at, |cell| {
            let room =
                floor.rooms.iter().find(|room| room.at == cell).expect("a door leads to a room");
            room.doors.iter().map(|&door| cell.step(door)).collect()
        });
        assert_eq!(reached.len(), floor.rooms.len());
        assert_eq!(floor.rooms[0].contents, RoomContents::Start);
        assert_eq!(
            floor.rooms.iter().filter(|room| room.contents == RoomContents::Stairs).count(),
            1
        );
    }
}

#[test]
fn even_the_poorest_floor_holds_its_toll() {
    let rules = DelveRules::built_in();
    for (depth, floor) in floors() {
        let plan = &rules.floors[usize::from(depth.0) - 1];
        let least = u16::from(plan.lairs) * plan.hoard[0].0
            + u16::from(plan.gold_rooms) * plan.loose_gold[0].0;
        assert!(
            floor.rooms.iter().map(|room| room.contents.gold()).sum::<Gold>().0 >= least
                && least >= rules.toll.0
        );
    }
}

#[test]
fn a_hint_means_what_it_says() {
    let rules = DelveRules::built_in();
    let mut heard = HashSet::new();
    for (_, floor) in floors() {
        for room in &floor.rooms[1..] {
            let is_quiet = |&kind: &Id| {
                let traits = rules.catalog.monster(kind).unwrap().traits.iter();
                traits
                    .flat_map(|&id| &rules.catalog.trait_def(id).unwrap().properties)
                    .any(|&it| it == Property::Quiet)
            };
            let is_honest = match (room.hint, &room.contents) {
                (hint, RoomContents::Lair { rank: Rank::Elite(_), .. }) => hint == Hint::Roar,
                (hint, RoomContents::Lair { rank: Rank::Guardian, .. }) => hint == Hint::Rumble,
                (Hint::Voices, RoomContents::Incident { .. } | RoomContents::Merchant(_)) => true,
                (Hint::Growl, RoomContents::Lair { monsters, .. }) => {
                    !monsters.iter().all(is_quiet)
                }
                (Hint::Glint | Hint::Silence, RoomContents::Lair { monsters, .. }) => {
                    monsters.iter().all(is_quiet)
                }
                (
                    Hint::Glint,
                    RoomContents::Gold(_) | RoomContents::Rack(_) | RoomContents::Merchant(_),
                )
                | (
                    Hint::Draught,
                    RoomContents::Stairs | RoomContents::Shrine | RoomContents::Merchant(_),
                )
                | (Hint::Silence, RoomContents::Elixir | RoomContents::Shrine) => true,
                _ => false,
            };
            assert!(is_honest, "{:?} before {:?}", room.hint, room.contents);
            heard.insert(format!("{:?} {:?}", room.hint, std::mem::discriminant(&room.contents)));
        }
    }
    assert_eq!(heard.len(), 15, "each meaning of each hint occurs: {heard:?}");
}

#[test]
fn packs_have_one_to_four_known_monsters_and_the_study_lies_below_the_last_floor() {
    let rules = DelveRules::built_in();
    for pack in rules.floors.iter().flat_map(|plan| &plan.packs) {
        assert!((1..=4).contains(&pack.len()));
        assert!(pack.iter().all(|&kind| rules.catalog.monster(kind).is_some()));
    }
    assert_eq!(Floor::generate(rules, Seed(0), Depth(4)).rooms[0].contents, RoomContents::Study);
}

#[test]
fn every_safe_cell_of_a_board_is_reached_from_every_door_without_spikes() {
    for (board, _) in boards() {
        let is_safe =
            |cell: &Cell| board.is_open(*cell) && board.terrain(*cell) != Some(Terrain::Spikes);
        let doors: Vec<_> = board.doors().collect();
        let reached = flood(doors[0].1, |cell| {
            Direction::STRAIGHT.map(|way| cell.step(way)).into_iter().filter(is_safe).collect()
        });
        assert_eq!((doors.len(), reached.len()), (4, board.size().cells().filter(is_safe).count()));
        for wall in Direction::STRAIGHT {
            let ground = furnishing::entry(&board, wall).map(|cell| board.terrain(cell).unwrap());
            assert_eq!(ground, [Terrain::Door(wall), Terrain::Floor]);
        }
    }
}

#[test]
fn whoever_sees_is_seen_and_neighbours_always_are() {
    for (board, _) in boards().step_by(200) {
        for from in board.size().cells() {
            for to in board.size().cells() {
                assert_eq!(board.has_sight(from, to), board.has_sight(to, from));
                assert!(!from.touches(to) || board.has_sight(from, to));
            }
        }
    }
}

#[test]
fn the_stairs_lie_behind_the_guardian_and_nowhere_else() {
    for (_, floor) in floors() {
        let stairs = floor.rooms.iter().find(|room| room.contents == RoomContents::Stairs).unwrap();
        let [door] = stairs.doors[..] else { panic!("{stairs:?}") };
        assert!(floor.room(stairs.at.step(door)).unwrap().contents.is_guardians());
    }
}

#[test]
fn no_shape_and_no_event_comes_twice_in_a_run() {
    let rules = DelveRules::built_in();
    for seed in 0..100 {
        let rooms =
            (1..=3).flat_map(|depth| Floor::generate(rules, Seed(seed), Depth(depth)).rooms);
        let drawn: Vec<Id> = rooms
            .filter_map(|room| match room.contents {
                RoomContents::Incident { id, .. } => Some(id),
                RoomContents::Lair { .. } => Some(room.shape.unwrap()),
                _ => None,
            })
            .collect();
        assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), drawn.len());
    }
}

#[test]
fn nearly_every_lair_has_its_floors_own_terrain() {
    let has_own = |(board, plan): &(Board, &FloorPlan)| {
        let own = Terrain::from(plan.furnishings.last().unwrap().ground);
        let is_own = |terrain| std::mem::discriminant(&terrain) == std::mem::discriminant(&own);
        board.size().cells().filter_map(|cell| board.terrain(cell)).any(is_own)
    };
    assert!(boards().filter(has_own).count() > 570);
}
