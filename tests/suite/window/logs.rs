//! The same seed and choices give the same log in the window and in the terminal.

use super::{DUEL, set_up};

/// Plays up to `moves` moves in the window, then types the same, and returns the log.
fn log_of_both(arguments: &str, moves: usize) -> String {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{arguments} --speed instant --log window"));
    let mut typed = Vec::new();
    while typed.len() < moves && !game.await_idle().ended {
        typed.push(game.now().next_move().1);
        game.play_a_move();
    }
    let shown = game.now().shown;
    game.close();

    assert!(home.type_in(&format!("{arguments} --log terminal"), &typed).status.success());
    assert_eq!(home.log("window"), home.log("terminal"));
    assert_eq!(home.log("window").len(), shown);
    home.log("window").join("\n")
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_duel_against_the_computer() {
    let log = log_of_both(&format!("{DUEL} --players human,novice"), 60);
    assert!(log.contains("wins"), "{log}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_dungeon() {
    let log = log_of_both("dungeon 6 --class thief --seed 2", 40);
    assert!(log.contains("takes") && log.contains("falls"), "{log}");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_delve() {
    let log = log_of_both("delve Brannoch Sigrun --class warrior,thief --seed 3", 30);
    assert!(log.contains("against AC"), "{log}");
}
