//! The duel and the dungeon, from their forms to their endings.

use super::walker::{Device, Walker};
use crate::{
    rig::{Frame, Mode},
    window::TILE,
};

/// More than any of these games takes.
pub const MOST_MOVES: usize = 500;

pub fn quick_duel(walker: &mut Walker) {
    walker.press("Start Game");
    walker.visit("Quick duel", "duel form");
    for (button, stop) in [("Choose", "choosing a hero"), ("Compare builds", "builds compared")] {
        walker.visit(button, stop);
        walker.back();
    }
    let opening = walker.visit("Begin the duel", "duel, first turn");
    step_and_take_back(walker, &opening);

    for stop in ["duel, whole board", "duel, first turn"] {
        walker.act("Whole board (M)", "m");
        walker.look(stop);
    }
    walker.act("Menu (Esc)", "Escape");
    walker.look("paused");
    walker.visit("Resign", "resigning");
    walker.act("Cancel", "Escape");
    walker.act("Resume", "Escape");

    walker.act("Fight", "f");
    size_up_a_foe(walker, "duel, odds");
    walker.act("Disarm", "2");
    walker.look("duel, after a disarm");
    walker.act("Explain", "i");
    walker.look("duel, a roll explained");
    walker.act("Log", "l");
    walker.look("log");
    walker.back();
    walker.act("End turn", "space");
    assert!((0..MOST_MOVES).any(|_| walker.act("Fight", "f").ended));

    walker.look("duel, ending");
    walker.visit("Dice and choices", "dice and choices");
    walker.back();
    assert!(walker.visit("Replay", "replay of a duel").replay);
    walker.press("Main menu");
}

fn step_and_take_back(walker: &mut Walker, before: &Frame) {
    let cell = |frame: &Frame| frame.active().unwrap().cell.unwrap();
    let ([column, row], [x, y]) = (cell(before), before.active().unwrap().at.unwrap());
    match walker.device {
        Device::Mouse => walker.game.click_at([x, y + TILE * before.scale]),
        Device::Keyboard => walker.game.press("s"),
    };
    assert_eq!(cell(&walker.game.settle()), [column, row + 1]);
    assert_eq!(cell(&walker.act("Take back", "u")), [column, row]);
}

/// Brings up the odds against a foe of whoever is to move.
pub fn size_up_a_foe(walker: &mut Walker, stop: &str) {
    let frame = walker.game.settle();
    let rival = || frame.figures.iter().find(|figure| Some(*figure) != frame.active());
    let foe = frame.monsters().next().or_else(rival).unwrap();
    match walker.device {
        Device::Mouse => walker.game.point_at(foe.at.unwrap()),
        Device::Keyboard => _ = walker.game.press("t"),
    }
    walker.look(stop);
}

/// The heroes have a weapon that fells with one blow.
pub fn tourney(walker: &mut Walker) {
    walker.press("Start Game");
    walker.visit("Tourney", "tourney form");
    walker.visit("The ladder", "ladder");
    let mut frame = walker.visit("Challenge Fresher Pim", "tourney, first turn");
    assert_eq!(frame.mode, Some(Mode::Tourney));
    size_up_a_foe(walker, "tourney, the foe");
    for _ in 0..MOST_MOVES {
        if frame.ended {
            break;
        } else if frame.turn.is_some() {
            frame = walker.act("Fight", "f");
        } else {
            let offers = walker.look("tourney, between bouts");
            let cards = offers.widgets.iter().filter(|it| it.rect[3] > offers.size[1] / 2);
            let first = cards.min_by_key(|it| (it.rect[0], it.rect[1]));
            frame = walker.act(&first.unwrap().label, "1");
        }
    }
    assert!(walker.look("tourney, ending").ended);
    walker.visit("The ladder", "ladder, one rung up");
    walker.back();
    walker.press("Main menu");
}

pub fn dungeon(walker: &mut Walker) {
    walker.press("Start Game");
    walker.visit("Dungeon", "dungeon form");
    walker.press("25 × 25");
    let mut frame = walker.visit("Enter the dungeon", "dungeon, story");
    for _ in 0..MOST_MOVES {
        if frame.ended {
            break;
        } else if frame.monsters().next().is_none() {
            let door = frame.next_door().clone();
            frame = walker.act(door.label(), door.key());
        } else if walker.has_seen("dungeon, encounter") {
            frame = walker.act("Run", "2");
        } else {
            walker.look("dungeon, encounter");
            frame = walker.act("Attack", "1");
        }
    }
    assert!(walker.look("dungeon, ending").ended);
    walker.act("Map (M)", "m");
    walker.look("dungeon, whole map");
    walker.press("Main menu");
}

pub fn leave_two_unfinished(walker: &mut Walker) {
    walker.press("Start Game");
    walker.press("Classic duel");
    walker.visit("Computer", "duel form, the computer");
    walker.press("Human");
    walker.visit("Begin the duel", "classic duel");
    walker.leave_the_game();
    assert_eq!(
        walker.visit("Duel the Computer", "duel against the computer").mode,
        Some(Mode::Duel)
    );
    walker.leave_the_game();
}
