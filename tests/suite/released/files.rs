//! Saves and replays of format 1 open, whatever becomes of the rules.

use super::{
    fixtures,
    pins::assert_recorded,
    sitting::{self, Sitting},
};
use crate::sandbox::Sandbox;

#[test]
fn each_save_opens_on_its_recorded_scene() {
    assert_recorded(fixtures::cases("saves", "json").into_iter().map(|name| {
        println!("Opening {name}");
        let opened = Sitting::play(&fixtures::with_save(&name), "continue", &["quit"]);
        (format!("saves/{name}.out"), opened.transcript)
    }));
}

#[test]
fn each_replay_prints_its_recorded_log() {
    assert_recorded(fixtures::cases("replays", "json").into_iter().map(|name| {
        println!("Printing {name}");
        let sandbox = Sandbox::new();
        sandbox.write("replay.json", fixtures::read(&format!("replays/{name}.json")));
        (format!("replays/{name}.out"), sitting::replay(&sandbox, "replay.json"))
    }));
}
