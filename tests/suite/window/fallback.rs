//! A machine that cannot open the window says why, and plays in the terminal.

use std::time::Duration;

use super::DUEL;
use crate::{
    rig::Desktop,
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
