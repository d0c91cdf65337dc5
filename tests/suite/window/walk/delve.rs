//! A whole delve, past every kind of room. A weapon from the player's own file keeps it short.

use std::{
    collections::{BTreeMap, VecDeque},
    fs,
};

use super::{
    games::{MOST_MOVES, size_up_a_foe},
    walker::Walker,
};
use crate::rig::{Door, Frame, Home};

/// Each room that offers something, and words that only its offers have.
const ROOMS: [(&str, &str); 5] = [
    ("delve, rack", "Take the"),
    ("delve, merchant", "Elixir,"),
    ("delve, shrine", "Pray"),
    ("delve, stairs", "and descend"),
    ("delve, study", "Dispute the fee"),
];

type Room = [i32; 2];

/// Adds a weapon to the list that the settings wrote out, and gives it to both heroes.
pub fn arm_heroes(walker: &mut Walker, home: &Home) {
    let file = home.path("data/weapons.csv");
    fs::write(&file, fs::read_to_string(&file).unwrap() + "Thunder,2d6+80,20,12\n").unwrap();
    for button in ["Settings", "Files", "Read the data folder's lists"] {
        walker.press(button);
    }
    walker.look("lists read");
    walker.act("Close", "Escape");
    walker.back();
    walker.press("Heroes");
    for edit in ["Edit Aldith", "Edit Borrin"] {
        for button in [edit, "Next", "Manual stats", "Finish"] {
            walker.press(button);
        }
        walker.look("creation, a longer list of weapons");
        walker.press("Thunder");
        walker.press("Confirm");
    }
    walker.back();
}

pub fn whole_run(walker: &mut Walker) {
    walker.press("Start Game");
    walker.visit("Delve", "delve form");
    walker.visit("Daily delve", "daily delve");
    walker.back();
    walker.visit("Two heroes", "delve form, two heroes");
    walker.visit("Begin the delve", "delve, story");
    let mut floor = Floor::default();
    for _ in 0..MOST_MOVES {
        let frame = walker.game.await_idle();
        if frame.ended {
            break;
        } else if frame.turn.is_some() {
            fight(walker);
        } else if frame.widget_with("STR ").is_some() {
            for stop in ["delve, stat point", "delve, perk"] {
                let choice = walker.look(stop).widgets.into_iter().find(|card| card.focused);
                walker.act(&choice.expect("no choice has the focus").label, "Return");
            }
        } else {
            rest(walker, &frame, &mut floor);
        }
    }
    assert!(walker.look("delve, ending").ended);
    for stop in ROOMS.map(|(stop, _)| stop).into_iter().chain(["delve, reward"]) {
        assert!(walker.has_seen(stop), "this seed no longer leads to {stop:?}");
    }
    walker.press("Main menu");
}

fn fight(walker: &mut Walker) {
    let stop =
        if walker.has_seen("delve, study") { "delve, the Professor" } else { "delve, fight" };
    if !walker.has_seen(stop) {
        walker.look(stop);
        size_up_a_foe(walker, &format!("{stop}, odds"));
        walker.act("Map (M)", "m");
        walker.look("delve, map");
        walker.act("Map (M)", "m");
        walker.act("Build", "b");
        walker.look(&format!("{stop}, build"));
        walker.back();
        walker.act("Fight", "f");
        return;
    }
    walker.act("Autoplay", "p");
    let won = walker.game.wait("the computer to win", |frame| frame.turn.is_none() && frame.idle);
    if !won.ended {
        let frame = walker.look("delve, reward");
        let first = frame.widgets.iter().skip_while(|widget| widget.label != "Menu (Esc)").skip(1);
        let first = first.map(|widget| &widget.label).find(|label| !label.starts_with("Dismiss"));
        walker.act(first.expect("no reward is on offer"), "1");
    }
}

/// Reads what the room offers, and then goes down or on.
fn rest(walker: &mut Walker, frame: &Frame, floor: &mut Floor) {
    for (stop, words) in ROOMS {
        if frame.widget_with(words).is_some() && !walker.has_seen(stop) {
            walker.look(stop);
        }
    }
    let stairs = frame.widget_with("and descend");
    if let Some(dispute) = frame.widget_with("Dispute the fee") {
        walker.act(&dispute.label, "2");
    } else if let Some(stairs) = stairs.filter(|stairs| stairs.enabled) {
        walker.act(&stairs.label, "1");
        *floor = Floor { above: floor.above + 1, ..Floor::default() };
    } else {
        if floor.doors.len() == 2 {
            walker.look(&format!("delve, floor {}", floor.above + 1));
        }
        let here = frame.room.unwrap();
        // The bell locks doors, so what was noted of a room is checked on each visit.
        let is_open = |door: &&Door| frame.widget(door.label()).is_some_and(|it| it.enabled);
        floor.doors.insert(here, frame.doors.iter().filter(is_open).cloned().collect());
        floor.stairs = floor.stairs.or(stairs.map(|_| here));
        let door = floor.onward(here);
        walker.act(door.label(), door.key());
    }
}

/// What has been seen of one floor.
#[derive(Default)]
struct Floor {
    doors: BTreeMap<Room, Vec<Door>>,
    stairs: Option<Room>,
    /// How many floors lie above it.
    above: usize,
}

impl Floor {
    /// The door towards the nearest new room, or once there is none, towards the stairs.
    fn onward(&self, here: Room) -> &Door {
        let new_room = self.towards(here, |room| !self.doors.contains_key(&room));
        new_room
            .or_else(|| self.towards(here, |room| Some(room) == self.stairs))
            .expect("a dead end")
    }

    fn towards(&self, here: Room, is_goal: impl Fn(Room) -> bool) -> Option<&Door> {
        let mut ways: VecDeque<_> =
            self.doors[&here].iter().map(|door| (door.beyond(here), door)).collect();
        let mut passed = vec![here];
        while let Some((room, first)) = ways.pop_front() {
            if is_goal(room) {
                return Some(first);
            } else if !passed.contains(&room) {
                passed.push(room);
                let doors = self.doors.get(&room).into_iter().flatten();
                ways.extend(doors.map(|door| (door.beyond(room), first)));
            }
        }
        None
    }
}
