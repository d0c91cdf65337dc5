//! One run of the binary in the terminal, as text that is the same every time.

use std::fs;

use crate::sandbox::Sandbox;

const REPLAY_IS: &str = "The replay is ";
/// What follows these is an id or a time.
const VARYING: [&str; 4] = [REPLAY_IS, "# Began ", "# Continued ", "# Finished "];

pub struct Sitting {
    /// The log's headers, then all that was shown. Each prompt is followed by its answer, and each
    /// line that was also logged has `* ` in front.
    pub transcript: String,
    /// The log without its headers.
    pub sentences: String,
    /// The file of the game, if it ended.
    pub replay: Option<String>,
}

impl Sitting {
    pub fn play(sandbox: &Sandbox, arguments: &str, typed: &[&str]) -> Self {
        sandbox.write("game.log", "");
        let shown = sandbox.play(&format!("{arguments} --log game.log"), &typed.join(";"));
        let log = masked(&fs::read_to_string(sandbox.path("game.log")).unwrap());
        let (headers, sentences): (Vec<_>, Vec<_>) =
            log.split_inclusive('\n').partition(|line| line.starts_with('#'));

        let (mut typed, mut logged) = (typed.iter(), sentences.iter().peekable());
        let mut transcript = headers.concat();
        for line in masked(&shown).split_inclusive('\n') {
            transcript += &if logged.next_if(|sentence| **sentence == line).is_some() {
                format!("* {line}")
            } else if is_prompt(line)
                && let Some(answer) = typed.next()
            {
                format!("{} {answer}\n", line.trim_end())
            } else {
                line.to_owned()
            };
        }
        transcript.extend(logged.map(|sentence| format!("[only in the log] {sentence}")));

        let replay = shown.lines().find_map(|line| line.strip_prefix(REPLAY_IS)).map(String::from);
        Self { transcript, sentences: sentences.concat(), replay }
    }

    /// Resigns if the input runs out, as it may once Delve's rules have changed.
    pub fn play_to_the_end(sandbox: &Sandbox, arguments: &str, typed: &[&str]) -> Self {
        let sitting = Self::play(sandbox, arguments, &[typed, &["resign"]].concat());
        assert!(sitting.replay.is_some(), "the game did not end:\n{}", sitting.transcript);
        sitting
    }
}

/// A row of a board can end in `>` too, for the east door.
fn is_prompt(line: &str) -> bool {
    line.ends_with(">\n") && !line.ends_with(" >\n")
}

/// What `replay FILE --text` prints.
pub fn replay(sandbox: &Sandbox, file: &str) -> String {
    // Not through `Sandbox::play`, which would split a path at its spaces.
    let output = sandbox.command("--text replay").arg(file).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{file}: {output:?}");
    masked(&String::from_utf8(output.stdout).unwrap())
}

fn masked(text: &str) -> String {
    let mask = |line: &str| match VARYING.iter().find(|start| line.starts_with(**start)) {
        Some(start) => format!("{start}…\n"),
        None => line.to_owned(),
    };
    text.split_inclusive('\n').map(mask).collect()
}
