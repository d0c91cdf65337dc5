//! Two windows that play each other over loopback, each on a screen of its own.

use std::{thread, time::Instant};

use super::{
    CALMING, RESTING, new_home, percent,
    rig::{Desktop, Frame, Game},
    row,
    spread::{RUNS, spread},
};

pub fn measure(desktop: &Desktop) {
    let (other_desktop, homes) = (Desktop::start(), [new_home(), new_home()]);
    let (mut host, invitation) = homes[0].host(&other_desktop, "duel Brannoch --seed 1");
    let mut guest = homes[1].open(desktop, "");
    guest.click("Play with a Friend");
    guest.click("Join");
    guest.write(&invitation);
    let seconds = [(); RUNS].map(|()| {
        let seconds = join(&mut guest);
        guest.click("Leave");
        host.wait("the seat to be free", |frame| frame.widget("Copy the invitation").is_some());
        seconds
    });
    row("From Join to the lobby, s", &spread(seconds, 2), "1");

    join(&mut guest);
    guest.click("Ready");
    host.click("Ready");
    if host.wait("the duel", |frame| frame.turn.is_some() && !frame.moving).turn.unwrap()
        == "Brannoch"
    {
        host.tap("space");
    }
    guest.wait("its turn", |frame| frame.turn.as_deref() == Some("Sigrun") && !frame.moving);
    let responses = ["w", "u", "s", "u", "a"].map(|key| {
        host.settle();
        respond(&mut guest, key)
    });
    row(
        "A guest's frames from key to response",
        &spread(responses.map(|it| it.0), 0),
        "2, and a round trip",
    );
    row("The same in ms, with both on this machine", &spread(responses.map(|it| it.1), 0), "");

    thread::sleep(CALMING);
    for (side, game) in [("host", &host), ("guest", &guest)] {
        row(
            &format!("CPU at rest, as the {side}"),
            &percent(game.process.load(RESTING)),
            "1% of a core",
        );
    }

    let seconds = [(); RUNS].map(|()| fall_silent(&mut guest, &mut host));
    row("Until a silent guest is missed, s", &spread(seconds, 1), "5");
    host.close();
    let seconds = [(); RUNS].map(|()| call_in_vain(&invitation));
    row("From launch to 'nobody is there', s", &spread(seconds, 1), "10");
}

/// Freezes the guest until the host has noticed, and returns the seconds that this took.
fn fall_silent(guest: &mut Game, host: &mut Game) -> f64 {
    let start = Instant::now();
    guest.process.signal("STOP");
    host.wait("the guest to be missed", |frame| frame.widget("Go on alone").is_some());
    let seconds = start.elapsed().as_secs_f64();
    guest.process.signal("CONT");
    host.wait("the guest's return", |frame| frame.widget("Go on alone").is_none());
    thread::sleep(CALMING);
    seconds
}

fn call_in_vain(invitation: &str) -> f64 {
    let (home, start) = (new_home(), Instant::now());
    let output = home.type_in(&format!("join {invitation} Sigrun"), &[]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("nobody is there"), "{output:?}");
    start.elapsed().as_secs_f64()
}

/// Returns the seconds from the frame that reads the click to the first with the host's lobby.
fn join(guest: &mut Game) -> f64 {
    let first = guest.frames().len();
    let place = guest.reach_by_mouse("Join the game");
    guest.point_at(place);
    guest.send("mousedown 1 mouseup 1");
    let lobby = guest.wait("the lobby", |frame| frame.widget("Ready").is_some());
    lobby.time - guest.frames()[first..].iter().find(|frame| frame.clicks > 0).unwrap().time
}

/// From the frame that reads `key` to the first in which its events play: the frames, both included, and the ms.
fn respond(guest: &mut Game, key: &str) -> (f64, f64) {
    let shown = guest.settle().shown;
    let first = guest.frames().len();
    guest.tap(key);
    guest.wait("the step", |frame| frame.shown > shown);
    let since: Vec<&Frame> =
        guest.frames()[first..].iter().skip_while(|frame| frame.keys.is_empty()).collect();
    let place = since.iter().position(|frame| !frame.idle || frame.shown > shown).unwrap();
    ((place + 1) as f64, (since[place].time - since[0].time) * 1000.0)
}
