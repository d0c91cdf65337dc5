//! Whatever the seed: floors and boards are connected, tolls can be paid, and hints are honest.

use std::collections::HashSet;

use crate::{
    content::{Id, Theme, delve::DelveRules, effects::Property},
    rules::{
        Seed,
        delve::{Floor, furnishing},
        engine::Dice,
    },
    state::{Board, Cell, Depth, Direction, Hint, RoomContents, Terrain},
};

fn floors() -> impl Iterator<Item = (Depth, Floor)> {
    let rules = DelveRules::built_in();
    let depths = (1..=rules.floors.len() as u8).map(Depth);
    depths.flat_map(move |depth| {
        (0..300).map(move |seed| (depth, Floor::generate(rules, Seed(seed), depth)))
    })
}

fn boards() -> impl Iterator<Item = Board> {
    (0..300).map(|seed| {
        furnishing::generate(&mut Dice::new(Seed(seed)), Theme::Crypt, &Direction::STRAIGHT)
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
        assert!(floor.gold_left(|_| None).0 >= least && least >= rules.toll.0);
    }
}

#[test]
fn a_hint_means_what_it_says_and_is_never_the_whole_truth() {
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
    assert_eq!(heard.len(), 11, "each meaning of each hint occurs: {heard:?}");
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
    for board in boards() {
        let is_safe =
            |cell: &Cell| board.is_open(*cell) && board.terrain(*cell) != Some(Terrain::Spikes);
        let doors: Vec<_> = board.doors().collect();
        let reached = flood(doors[0].1, |cell| {
            Direction::STRAIGHT.map(|way| cell.step(way)).into_iter().filter(is_safe).collect()
        });
        assert_eq!((doors.len(), reached.len()), (4, board.size().cells().filter(is_safe).count()));
        for wall in Direction::STRAIGHT {
            let ground = furnishing::entry(wall).map(|cell| board.terrain(cell).unwrap());
            assert_eq!(ground, [Terrain::Door(wall), Terrain::Floor]);
        }
    }
}

#[test]
fn whoever_sees_is_seen_and_neighbours_always_are() {
    for board in boards().take(3) {
        for from in board.size().cells() {
            for to in board.size().cells() {
                assert_eq!(board.has_sight(from, to), board.has_sight(to, from));
                assert!(!from.touches(to) || board.has_sight(from, to));
            }
        }
    }
}
