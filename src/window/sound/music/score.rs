//! A written piece, and how it is performed. `assets/music/theme.toml` explains the notation.

use serde::Deserialize;

use super::super::synth::{Clip, Gain, Note, Secs, Synth};
use super::instruments::Instrument;

/// One file of `assets/music`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    bars: usize,
    steps: usize,
    pace: f32,
    accents: Vec<f32>,
    #[serde(default)]
    lags: Vec<f32>,
    slowing: Option<usize>,
    echo: f32,
    peak: f32,
    parts: Vec<Part>,
}

/// One line of a score.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    instrument: Instrument,
    force: f32,
    entries: Vec<usize>,
    notes: String,
}

impl Score {
    /// From the first bar line to the last. The sound rings on beyond that.
    pub(super) fn length(&self) -> Secs {
        self.onset(self.bars * self.steps)
    }

    /// How loud it is to be at its loudest.
    pub(super) fn peak(&self) -> Gain {
        Gain(self.peak)
    }

    /// All the parts together, in their room.
    pub(super) fn perform(&self, synth: &mut Synth) -> Clip {
        let mut clip = Clip::default();
        for part in &self.parts {
            for &bar in &part.entries {
                self.play(part, bar, synth, &mut clip);
            }
        }
        clip.in_room(Gain(self.echo))
    }

    /// Plays `part` into `clip` from `bar` on, with a player's unevenness.
    fn play(&self, part: &Part, bar: usize, synth: &mut Synth, clip: &mut Clip) {
        let words = part.words();
        for (index, word) in words.iter().enumerate() {
            let step = self.first_step(bar) + index;
            let held = words[index + 1..].iter().take_while(|word| **word == "-");
            let length = self.step_length() * (1 + held.count()) as f32;
            let accent = in_pattern(&self.accents, step).unwrap_or(1.0);
            let mut start = self.onset(step) + Secs(0.008) * synth.vary(1.0);
            for note in word.split('+').filter_map(Note::parse) {
                let force = Gain(part.force * accent * synth.vary(0.12));
                clip.lay(start, &(part.instrument.play(synth, note.pitch(), length) * force));
                start = start + part.instrument.strum();
            }
        }
    }

    /// When the step numbered `step` sounds.
    fn onset(&self, step: usize) -> Secs {
        let swung = step as f32 + in_pattern(&self.lags, step).unwrap_or(0.0);
        let slowed = self.slowing.map_or(0.0, |bar| (swung - self.first_step(bar) as f32).max(0.0));
        self.step_length() * (swung + 0.012 * slowed * slowed)
    }

    /// Bars count from 1, as musicians do, and steps from 0.
    fn first_step(&self, bar: usize) -> usize {
        (bar - 1) * self.steps
    }

    fn step_length(&self) -> Secs {
        Secs(60.0 / self.pace)
    }
}

impl Part {
    /// One for each step.
    fn words(&self) -> Vec<&str> {
        self.notes.split_whitespace().filter(|word| *word != "|").collect()
    }
}

/// What a repeating `pattern` has for `step`, unless it is empty.
fn in_pattern(pattern: &[f32], step: usize) -> Option<f32> {
    step.checked_rem(pattern.len()).map(|place| pattern[place])
}

#[cfg(test)]
mod tests {
    use super::super::Piece::*;
    use super::*;

    #[test]
    fn every_part_is_full_bars_of_real_notes_within_its_piece() {
        for piece in [Theme, Cellars, Crypt, Stacks, Professor] {
            let score = piece.score();
            for pattern in [&score.accents, &score.lags] {
                assert!(pattern.is_empty() || score.steps.is_multiple_of(pattern.len()));
            }
            assert_eq!(score.slowing.is_none(), piece.loops(), "{piece:?}");
            for part in &score.parts {
                for bar in part.notes.split('|') {
                    assert_eq!(bar.split_whitespace().count(), score.steps, "{piece:?}: {bar}");
                }
                for word in part.words() {
                    let are_notes = word.split('+').all(|name| Note::parse(name).is_some());
                    assert!(are_notes || matches!(word, "-" | "."), "{piece:?}: {word}");
                }
                let mut free = 1;
                for &entry in &part.entries {
                    assert!(entry >= free, "{piece:?} overlaps itself at bar {entry}");
                    free = entry + part.notes.split('|').count();
                }
                assert!((2..=score.bars + 1).contains(&free), "{piece:?}: {}", part.notes);
            }
        }
    }
}
