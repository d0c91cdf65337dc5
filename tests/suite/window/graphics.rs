//! A graphics driver that fails is passed over, recovered from or reported, and nothing is lost.

use std::fs;

use super::{DUEL, set_up};
use crate::{
    rig::{FaultyDriver, Step},
    sandbox::assert_shows,
};

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_next_adapter_takes_over_and_the_game_begins_once() {
    for step in [Step::Start, Step::Present, Step::KeepSurface] {
        let ((desktop, home), driver) = (set_up(), FaultyDriver::build());
        driver.fail_to(step);
        let mut game =
            home.open_with(&desktop, &format!("{DUEL} --speed instant --log log"), |run| {
                run.envs(driver.with_a_spare());
            });
        let shown = game.play_a_move().shown;
        game.close();
        driver.mend_after_failing(step);

        assert_eq!(home.log("log").len(), shown, "{step:?}");
        let saves = fs::read_dir(home.path("data/saves")).unwrap().map(|file| file.unwrap().path());
        assert_eq!(saves.filter(|path| path.extension().unwrap() == "json").count(), 1);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_lost_surface_is_made_anew() {
    let ((desktop, home), driver) = (set_up(), FaultyDriver::build());
    let mut game = home.open_with(&desktop, "", |run| _ = run.envs(driver.alone()));
    game.settle();
    driver.fail_to(Step::KeepSurface);
    game.press("Tab");
    driver.mend_after_failing(Step::KeepSurface);

    let screen = || desktop.pixels([0, 0, 1280, 720]);
    let frozen = screen();
    game.click("Settings");
    let changed = || screen().iter().zip(&frozen).filter(|(now, then)| now != then).count();
    game.watch("the settings to be seen", |_| changed() > frozen.len() / 10).unwrap();
    game.close();
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_surface_that_stays_lost_is_reported() {
    let ((desktop, home), driver) = (set_up(), FaultyDriver::build());
    let arguments = format!("{DUEL} --speed instant");
    let mut game = home.open_with(&desktop, &arguments, |run| _ = run.envs(driver.alone()));
    game.play_a_move();
    driver.fail_to(Step::KeepSurface);
    // As a player would, before a picture that stands still.
    for x in (0..1000).cycle().take(100_000) {
        if game.process.status().is_some() {
            break;
        }
        desktop.xdotool(&format!("mousemove {x} 0")).unwrap();
    }
    let (code, said) = game.await_failure();
    assert_eq!(code, Some(1));
    assert_shows(&said, &["graphics card's driver", "Your game is saved in data"]);
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_failing_driver_loses_nothing_and_the_next_launch_tells_of_it() {
    let (desktop, home) = set_up();
    let mut game = home.open(&desktop, &format!("{DUEL} --speed instant"));
    let before = game.play_a_move();
    // Wider than the driver can draw.
    desktop.xdotool("getactivewindow windowsize 17000 400").unwrap();
    let (code, said) = game.await_failure();
    assert_eq!(code, Some(1));
    assert_shows(&said, &["Your game is saved in data", "The crash report is data/crashes/"]);

    let mut game = home.open(&desktop, "");
    game.wait("the news", |frame| frame.page.as_deref() == Some("About your saved data"));
    game.click("Close");
    assert_eq!(game.click("Continue").shown, before.shown);
}
