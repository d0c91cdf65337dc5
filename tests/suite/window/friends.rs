//! Two real windows, each on a screen of its own, that play each other over loopback.

use std::fs;

use x11rb::properties::WmHints;

use super::set_up;
use crate::rig::{Desktop, Game, Home, Mode};

const GUEST: &str = "Bo=4/3/3:Greataxe";

fn host<'a>((desktop, home): &'a (Desktop, Home), mode: &str) -> (Game<'a>, String) {
    home.host(desktop, &format!("{mode} --seed 1 --speed instant --log log"))
}

fn say_ready(games: &mut [Game; 2], mode: Mode) {
    for game in &mut *games {
        game.wait("the friend", |frame| frame.widget("Ready").is_some_and(|it| it.enabled));
        game.click("Ready");
    }
    for game in games {
        game.wait("the game", |frame| {
            frame.mode == Some(mode) && frame.page.is_none() && !frame.moving
        });
    }
}

/// Whoever's turn it is fights, for so many `turns` or until the fight is over.
fn fight(games: &mut [Game; 2], turns: usize) {
    for _ in 0..turns {
        let before = games[0].await_idle();
        let Some(turn) = before.turn.filter(|_| !before.ended) else { return };
        let (own, other) = if turn == "Ada" { (0, 1) } else { (1, 0) };
        games[own].wait("its turn", |frame| frame.shown == before.shown && frame.idle);
        games[own].tap_anew("f");
        let shown =
            games[own].wait("the move", |frame| frame.shown > before.shown && frame.idle).shown;
        games[other].wait("the friend's move", |frame| frame.shown >= shown);
    }
}

fn is_urgent(desktop: &Desktop, window: u32) -> bool {
    let (server, _) = x11rb::connect(Some(desktop.display())).unwrap();
    WmHints::get(&server, window).unwrap().reply().unwrap().is_some_and(|hints| hints.urgent)
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_windows_meet_by_a_typed_invitation_duel_and_play_again() {
    let ends = [set_up(), set_up()];
    let (hosting, invitation) = host(&ends[0], "duel Ada=5/5/0:Longsword --quick");
    let mut guest = ends[1].1.open(&ends[1].0, "--speed instant --log log");
    guest.click("Play with a Friend");
    guest.click("Join");
    let (start, end) = invitation.split_at(40);
    assert!(!guest.write(start).widget("Join the game").unwrap().enabled);
    guest.press("space");
    guest.write(end);
    guest.press("Return");
    let mut games = [hosting, guest];
    say_ready(&mut games, Mode::Duel);

    // Ada begins, while Bo looks at another window.
    let window: u32 = ends[1].0.xdotool("getactivewindow").unwrap().trim().parse().unwrap();
    games[1].send("set_desktop 1");
    games[1].wait("the focus to go", |frame| !frame.focused);
    assert!(games[0].now().turn.as_deref() == Some("Ada") && !is_urgent(&ends[1].0, window));
    games[0].tap("f");
    games[1].wait("a call for attention", |_| is_urgent(&ends[1].0, window));
    games[1].send("set_desktop 0");
    games[1]
        .wait("the call to be taken back", |frame| frame.focused && !is_urgent(&ends[1].0, window));

    // A host that is minimised still plays its guest's commands.
    let active =
        || ends[0].0.xdotool("getactivewindow").ok().map(|it| it.trim().parse::<u32>().unwrap());
    let hosts = active().unwrap();
    games[0].send(&format!("windowminimize {hosts}"));
    games[0].wait("the window to go", |_| active().is_none());
    games[1].tap("f");
    games[1].wait("the host's turn", |frame| frame.turn.as_deref() == Some("Ada"));
    games[0].wait("a call for attention", |_| is_urgent(&ends[0].0, hosts));
    games[0].send(&format!("windowactivate {hosts}"));
    games[0].wait("the window", |frame| frame.focused && active().is_some());

    fight(&mut games, usize::MAX);
    games[1].wait("the ending", |frame| frame.widget("Rematch").is_some());
    assert_eq!(ends[0].1.log("log"), ends[1].1.log("log"));
    assert!(!fs::read_to_string(ends[0].1.path("log")).unwrap().contains(&invitation));
    games.iter_mut().for_each(|game| _ = game.click("Rematch"));
    for game in &mut games {
        game.wait("the next game", |frame| !frame.ended && frame.turn.is_some());
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn two_windows_agree_on_a_door_meet_again_and_part() {
    let ends = [set_up(), set_up()];
    let (hosting, invitation) = host(&ends[0], "delve Ada=5/3/2:Spear");
    let (desktop, home) = &ends[1];
    let guest =
        home.open(desktop, &format!("join {invitation} {GUEST} --class thief --speed instant"));
    let mut games = [hosting, guest];
    say_ready(&mut games, Mode::Delve);

    let start = games[1].now();
    games[1].click_at(start.next_door().at);
    games[0].click("No");
    games[0].tap(start.next_door().key());
    games[1]
        .wait("the proposal", |frame| frame.widget("Yes").is_some() && frame.room == start.room);
    games[1].tap("y");
    games[0].wait("the next room", |frame| frame.room != start.room);

    games[1].close();
    games[0].wait("the guest to be missed", |frame| frame.widget("Go on alone").is_some());
    games[1] = home.open(desktop, "--speed instant");
    games[1].click("Continue");
    let back = games[0].wait("the guest's return", |frame| frame.widget("Go on alone").is_none());
    games[1].wait("the same game", |frame| frame.shown == back.shown && frame.room == back.room);
    fight(&mut games, 2);

    games[1].close();
    games[0].click("Go on alone");
    games[0].wait("the question", |frame| frame.page.is_some());
    games[0].click("Go on alone");
    games[0].wait("a game of its own", |frame| !frame.shared && frame.page.is_none());
}
