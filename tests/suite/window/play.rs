//! Whole games from the main menu, by keyboard alone and by mouse alone.

use std::fs;

use super::{DUEL, TILE, cell, set_up};
use crate::rig::{Frame, Game, Home, Mode, tour};

const FROM_THE_MENU: &str = "--seed 1 --speed instant --log log";
/// More than any of these games takes.
const MOST_MOVES: usize = 300;

/// Makes one move after another until the game ends.
fn play_out(game: &mut Game, mut make_move: impl FnMut(&mut Game, &Frame)) {
    for _ in 0..MOST_MOVES {
        let frame = game.await_idle();
        if frame.ended {
            return;
        }
        make_move(game, &frame);
        game.wait("the move to be played", |now| now.shown > frame.shown);
    }
    panic!("the game does not end");
}

fn by_keys(game: &mut Game, frame: &Frame) {
    game.tap_anew(frame.next_move().0);
}

/// The names of the saved heroes, and their wins and losses in all.
fn roster(home: &Home) -> (Vec<String>, [u64; 2]) {
    let listing = home.type_in("heroes --json", &[]).stdout;
    let heroes: Vec<serde_json::Value> = serde_json::from_slice(&listing).unwrap();
    let total = |key| heroes.iter().map(|hero| hero[key].as_u64().unwrap()).sum();
    let names = heroes.iter().map(|hero| hero["name"].as_str().unwrap().to_owned());
    (names.collect(), ["wins", "losses"].map(total))
}

fn replays(home: &Home) -> Vec<String> {
    let files = fs::read_dir(home.path("data/replays")).unwrap();
    files.map(|file| format!("data/replays/{}", file.unwrap().file_name().display())).collect()
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_heroes_and_a_duel_by_keyboard_alone() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, FROM_THE_MENU);
    game.choose("Create Characters");
    for (name, method) in [("Ada", "Manual stats"), ("Bo", "Random stats")] {
        game.write(name);
        game.press("Return");
        game.choose(method);
        if method == "Manual stats" {
            for stat in ["Add STR", "Add DEX"] {
                game.choose(stat);
                (0..4).for_each(|_| _ = game.press("Return"));
            }
        }
        for button in ["Finish", "Longsword", "Confirm"] {
            game.choose(button);
        }
    }
    tour::begin(&mut game, Mode::Duel, Game::choose);
    play_out(&mut game, by_keys);
    assert!(game.choose("Main menu").is_title());
    assert!(game.frames().iter().all(|frame| frame.clicks == 0));
    game.close();
    assert_eq!(roster(&home), (vec!["Ada".into(), "Bo".into()], [1, 1]));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_heroes_and_a_duel_by_mouse_alone() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, FROM_THE_MENU);
    game.click("Create Characters");
    let manual = [["Manual stats"].as_slice(), &["Add STR"; 5], &["Add DEX"; 5]].concat();
    for stats in [manual.as_slice(), &["Random stats"]] {
        let buttons = [&["Suggest a name", "Next"], stats, &["Finish", "Greataxe", "Confirm"]];
        buttons.concat().into_iter().for_each(|button| _ = game.click(button));
    }
    tour::begin(&mut game, Mode::Duel, Game::click);
    play_out(&mut game, |game, frame| {
        let foe = frame.figures.iter().find(|&figure| Some(figure) != frame.active());
        game.click_at(foe.unwrap().at.unwrap());
        let after = game.wait("the click on the foe to act", |now| now.shown > frame.shown);
        if !after.ended {
            game.click("End turn");
        }
    });
    assert!(game.click("Main menu").is_title());
    assert!(game.frames().iter().all(|frame| frame.keys.is_empty()));
    game.close();
    assert_eq!(roster(&home), (vec!["Aldith".into(), "Borrin".into()], [1, 1]));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_dungeon_by_keyboard_alone() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, FROM_THE_MENU);
    tour::begin(&mut game, Mode::Dungeon, Game::choose);
    play_out(&mut game, by_keys);
    assert!(!game.choose("Play again").ended);
    game.close();
    assert_eq!(replays(&home).len(), 1);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_dungeon_by_mouse_alone() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, FROM_THE_MENU);
    for button in ["Start Game", "Dungeon", "Thief", "7 × 7", "Enter the dungeon"] {
        game.click(button);
    }
    let mut replies = ["Attack", "Run"].into_iter().cycle();
    play_out(&mut game, |game, frame| {
        if frame.widget("Dismiss this hint").is_some() {
            game.click("Dismiss this hint");
        }
        match frame.monsters().next() {
            Some(_) => game.click(replies.next().unwrap()),
            None => game.click_at(frame.next_door().at),
        };
    });
    assert!(game.click("Main menu").is_title());
    game.close();
    assert_eq!(replays(&home).len(), 1);
}

fn click_into_a_fight(game: &mut Game) {
    tour::begin(game, Mode::Delve, Game::click);
    let in_a_fight = (0..MOST_MOVES).any(|_| {
        let door = game.settle().next_door().at;
        game.click_at(door);
        game.settle().turn.is_some()
    });
    assert!(in_a_fight && game.now().monsters().count() > 0);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_move_is_aimed_cancelled_and_used_by_mouse_and_by_keys() {
    for by_mouse in [true, false] {
        let (desktop, home) = set_up();
        let home = home.without_hints();
        let mut game = home.open(&desktop, FROM_THE_MENU);
        click_into_a_fight(&mut game);
        let before = game.settle();
        let act = |game: &mut Game, label, key| {
            _ = if by_mouse { game.click(label) } else { game.press(key) };
            game.settle()
        };
        assert!(act(&mut game, "Leap", "5").widget("Use Leap").is_some());
        let cancelled = act(&mut game, "Cancel", "Escape");
        assert!(cancelled.widget("Use Leap").is_none() && cancelled.page.is_none());
        assert_eq!(cancelled.shown, before.shown);

        act(&mut game, "Leap", "5");
        if by_mouse {
            // The cell inside a door is always plain floor.
            let ([x, y], [column, row]) = (before.active().unwrap().at.unwrap(), cell(&before));
            let inwards =
                [4 - column, 3 - row].map(|way| f64::from(way.signum()) * TILE * before.scale);
            game.click_at([x + inwards[0], y + inwards[1]]);
        } else {
            game.press("space");
        }
        assert!(!game.settle().widget("Leap").unwrap().enabled, "it is not cooling down");
        assert!(game.now().shown > before.shown);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_delve_to_the_end_of_its_first_fight_by_mouse() {
    let (desktop, home) = set_up();
    let home = home.without_hints();
    let mut game = home.open(&desktop, FROM_THE_MENU);
    click_into_a_fight(&mut game);
    let before = game.settle();
    assert!(game.click("Fight").shown > before.shown);
    game.click("Autoplay");
    let after = game.wait("the fight to end", |frame| frame.turn.is_none() && !frame.moving);
    assert!(!after.ended && !after.doors.is_empty(), "{after:?}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_replay_opens_and_steps_both_ways() {
    let (desktop, home) = set_up();
    home.type_in(&format!("{DUEL} --players master,master --log log"), &[]);
    let mut game = home.open(&desktop, &format!("replay {} --speed fast", replays(&home)[0]));
    game.wait("the replay to play by itself", |frame| frame.replay && frame.turn.is_some());
    game.tap("space");
    let paused = game.settle();

    for (keys, steps) in [("Right", 1), ("Right Right Right", 4), ("Left", 3), ("Left Left", 1)] {
        game.tap(keys);
        assert_eq!(game.settle().shown, paused.shown + steps, "{keys}");
    }
    game.click("Step back");
    let state = |frame: &Frame| {
        let figures: Vec<_> = frame.figures.iter().map(|figure| (figure.cell, figure.hp)).collect();
        (frame.shown, figures)
    };
    assert_eq!(state(&game.settle()), state(&paused));

    game.click("Play");
    let end = game.wait("the end of the replay", |frame| frame.ended);
    assert_eq!(end.shown, home.log("log").len());
}
