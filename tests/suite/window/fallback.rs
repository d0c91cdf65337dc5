//! A machine that cannot open the window says why, and plays in the terminal.

use std::{process::Stdio, time::Duration};

use super::DUEL;
use crate::{
    rig::{Desktop, FaultyDriver, Step},
    sandbox::{Sandbox, assert_shows},
};

fn assert_falls_back(variables: &[(&str, &str)], advice: &str) {
    let sandbox = Sandbox::new();
    let mut command = assert_cmd::Command::from_std(sandbox.command(DUEL));
    command.envs(variables.iter().copied()).timeout(Duration::from_secs(120));
    let done = command.write_stdin("fight\nfight\nquit\n").output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());

    assert_eq!(done.status.code(), Some(0), "{err}");
    assert_shows(&err, &[advice, "plays in the terminal"]);
    assert!(!err.contains("panicked") && !err.contains("crashed"), "{err}");
    assert_shows(&out, &["Round 2"]);
}

#[test]
fn without_a_display() {
    assert_falls_back(&[], "There is no display");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn without_a_vulkan_driver() {
    let desktop = Desktop::start();
    let variables = [("DISPLAY", desktop.display()), ("VK_DRIVER_FILES", "no-such-driver.json")];
    assert_falls_back(&variables, "install a Vulkan driver");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn when_no_adapter_can_present() {
    let (desktop, driver) = (Desktop::start(), FaultyDriver::build());
    driver.fail_to(Step::Present);
    let [drivers, folder] = driver.alone();
    let variables =
        [("DISPLAY", desktop.display()), (drivers.0, &drivers.1), (folder.0, &folder.1)];
    assert_falls_back(&variables, "no usable graphics driver");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn started_from_an_icon_a_failure_is_shown_in_a_box() {
    for (broken_file, drivers) in
        [("data/weapons.csv", None), ("unused", Some("no-such-driver.json"))]
    {
        let (desktop, sandbox) = (Desktop::start(), Sandbox::new());
        sandbox.write(broken_file, "no list");
        let mut command = sandbox.command("");
        // Without a path it finds none of the desktop's own boxes.
        command.env("DISPLAY", desktop.display()).env("PATH", "");
        command.envs(drivers.map(|file| ("VK_DRIVER_FILES", file)));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();

        desktop.await_window("Groanhold", true);
        desktop.xdotool("mousemove 20 20 click 1").unwrap();
        desktop.await_window("Groanhold", false);
    }
}
