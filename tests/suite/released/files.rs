//! Saves and replays of format 1 open, whatever becomes of the rules.

use super::{
    fixtures,
    pins::assert_recorded,
    sitting::{self, Sitting},
};
use crate::sandbox::Sandbox;

/// The name of each save's recording, and the scene that it opens on now.
fn scenes(of_delves: bool) -> impl Iterator<Item = (String, String)> {
    let names = fixtures::cases("saves", "json").into_iter();
    names.filter(move |name| name.starts_with("delve") == of_delves).map(|name| {
        println!("Opening {name}");
        let opened = Sitting::play(&fixtures::with_save(&name), "continue", &["quit"]);
        (format!("saves/{name}.out"), opened.transcript)
    })
}

/// What a line of a delve's scene says that does not depend on the rules of its fights.
fn lasting_part(line: &str) -> Option<String> {
    let before = |end: &str| line.split(end).next().map(str::to_owned);
    let is_numbered = line.trim_start().starts_with(|first: char| first.is_ascii_digit());
    match line {
        _ if ["# pillar", "Moves: ", " stands to lose "]
            .iter()
            .any(|words| line.contains(words)) =>
        {
            None
        }
        _ if line.contains(" to act in round ") => before(", with "),
        // A monster keeps its place and its current HP.
        _ if line.contains("): HP ") && !is_numbered => before("/"),
        _ if line.contains("): HP ") => before(", braced").map(|it| it.replace('.', "")),
        // The board, without the marks of reach.
        _ if is_numbered && line.contains("  ") => Some(line.replace(['x', '+'], ".")),
        // What an elixir heals is a rule, and a weapon's technique is a new one.
        _ if let Some((start, _)) = line.split_once(" of ").filter(|_| line.contains("Buy an")) => {
            Some(start.to_owned() + line.split_once(" for ")?.1)
        }
        _ if is_numbered && let Some((start, rest)) = line.split_once(", with ") => {
            Some(format!("{start}){}", rest.split_once(')')?.1))
        }
        // A perk on offer is known by its name.
        _ if is_numbered && line.contains(": ") => before(": "),
        _ => Some(line.to_owned()),
    }
}

/// Ghost Step has come to cost 5 AC, and a scene tells the armour that counts.
fn with_price_of_ghost_step(line: &str) -> String {
    match line.split_once(", AC ") {
        Some((start, rest)) if rest.contains("Ghost Step") => {
            let (armor, rest) = rest.split_once(',').unwrap();
            format!("{start}, AC {},{rest}", armor.parse::<i32>().unwrap() - 5)
        }
        _ => line.to_owned(),
    }
}

#[test]
fn each_classic_save_opens_on_its_recorded_scene() {
    assert_recorded(scenes(false));
}

#[test]
fn each_delve_opens_with_the_heroes_perks_gold_map_and_fight_that_were_recorded() {
    let upgrades = [("Shove", "Battering Ram"), ("Sweep", "Flourish"), ("Brace", "Bulwark")];
    let facts = |scene: &str| scene.lines().filter_map(lasting_part).collect::<Vec<_>>();
    for (name, scene) in scenes(true) {
        let recorded =
            upgrades.iter().fold(fixtures::read(&name), |text, (old, new)| text.replace(old, new));
        // Every Thief has gained this.
        let scene = scene.replace(", Backstab", "");
        let recorded =
            recorded.lines().map(with_price_of_ghost_step).collect::<Vec<_>>().join("\n");
        assert_eq!(facts(&scene), facts(&recorded), "{name}");
    }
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
