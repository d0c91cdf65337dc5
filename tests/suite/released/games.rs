//! Seeded games, from their arguments to their endings.

use super::{
    fixtures,
    pins::assert_recorded,
    sitting::{self, Sitting},
};
use crate::sandbox::sentences;

/// The name of each game's recording, and its transcript now.
fn transcripts(folder: &str) -> Vec<(String, String)> {
    let play = |name: String| {
        println!("Playing {name}");
        let script = fixtures::read(&format!("{folder}/{name}.in"));
        let lines: Vec<&str> = script.lines().collect();
        let sandbox = fixtures::with_lists();
        let game = Sitting::play_to_the_end(&sandbox, lines[0], &lines[1..]);
        let replay = sitting::replay(&sandbox, &game.replay.unwrap());
        assert!(sentences(&replay) == sentences(&game.sentences), "the replay is not the log");
        (format!("{folder}/{name}.out"), game.transcript)
    };
    fixtures::cases(folder, "in").into_iter().map(play).collect()
}

/// How often the games show each phrase, so that recording them again cannot lose one unnoticed.
fn coverage(games: &[(String, String)]) -> String {
    let line = |line: &str| {
        let (_, phrase) = line.split_once(' ').unwrap();
        let count: usize = games.iter().map(|(_, text)| text.matches(phrase).count()).sum();
        format!("{count} {phrase}\n")
    };
    fixtures::read("delve/coverage.txt").lines().map(line).collect()
}

#[test]
fn classic_games_play_as_recorded() {
    assert_recorded(transcripts("classic/games"));
}

#[test]
fn delves_play_as_recorded() {
    let mut texts = transcripts("delve/games");
    texts.push(("delve/coverage.txt".to_owned(), coverage(&texts)));
    assert_recorded(texts);
}
