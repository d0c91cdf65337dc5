//! Saves of format 1 play on as they did, in one sitting and in two.

use super::{
    fixtures,
    pins::assert_recorded,
    sitting::{self, Sitting},
};

fn assert_play_on(folder: &str) {
    assert_recorded(fixtures::cases(folder, "in").into_iter().flat_map(|name| {
        println!("Continuing {name}");
        let script = fixtures::read(&format!("{folder}/{name}.in"));
        let (before, after) = script.split_once("\nquit\n").expect("the input quits midway");
        let [before, after] = [before, after].map(|half| half.lines().collect::<Vec<_>>());

        let typed = [before.as_slice(), &after].concat();
        let unbroken = Sitting::play_to_the_end(&fixtures::with_save(&name), "continue", &typed);
        let resumed = in_two_sittings(&name, &before, &after, &unbroken);
        [
            (format!("{folder}/{name}.out"), unbroken.transcript),
            (format!("{folder}/{name}.resumed"), resumed),
        ]
    }));
}

/// The second sitting, which reads a save of today's format, and then the game's replay.
fn in_two_sittings(name: &str, before: &[&str], after: &[&str], unbroken: &Sitting) -> String {
    let sandbox = fixtures::with_save(name);
    let first = Sitting::play(&sandbox, "continue", &[before, &["quit"]].concat());
    // Other rules for Delve may end the game before its input quits.
    let last = match first.replay {
        Some(_) => first,
        None => Sitting::play_to_the_end(&sandbox, "continue", after),
    };
    let replay = sitting::replay(&sandbox, &last.replay.unwrap());
    abridged(&last.transcript, &unbroken.transcript) + &abridged(&replay, &unbroken.sentences)
}

/// `text`, with the lines at its end that `unbroken` also ends in counted instead of repeated.
fn abridged(text: &str, unbroken: &str) -> String {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let from_the_end = lines.iter().rev().zip(unbroken.split_inclusive('\n').rev());
    let shared = from_the_end.take_while(|(one, other)| *one == other).count();
    format!("{}[the unbroken game's last {shared} lines]\n", lines[..lines.len() - shared].concat())
}

#[test]
fn classic_saves_play_on_as_recorded() {
    assert_play_on("classic/continued");
}

#[test]
fn delve_saves_play_on_as_recorded() {
    assert_play_on("delve/continued");
}

#[test]
fn every_save_is_played_on() {
    let inputs = ["classic/continued", "delve/continued"].map(|each| fixtures::cases(each, "in"));
    let mut played = inputs.concat();
    played.sort();
    assert_eq!(played, fixtures::cases("saves", "json"));
}
