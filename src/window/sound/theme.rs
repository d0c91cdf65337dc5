//! The theme: sixteen bars in D minor, for a lute that tiptoes.

use super::synth::{Clip, Gain, Note, Secs, Synth};

/// One line of the score. Each word is a quaver: a note, notes strummed together
/// (joined by `+`), `-` to hold the last, or `.` to rest.
struct Part {
    /// Eight quavers a bar, with `|` between bars.
    score: &'static str,
    /// How hard it is played.
    force: Gain,
}

/// The tune, which keeps treading on a G sharp and apologising.
const MELODY: Part = Part {
    score: "
        D4 .   F4  .   A4  -  G#4 A4 | Bb4 -   A4 .   F4  .  D4  .   |
        E4 .   G4  .   Bb4 -  A4  G4 | A4  -   E4 .   C#4 .  A3  .   |
        D4 .   F4  .   A4  -  G#4 A4 | D5  -   C5 .   Bb4 .  F4  .   |
        G4 .   Bb4 G4  E4  .  C#4 .  | D4  -   -  -   .   .  A4  Bb4 |
        C5 -   -   A4  F4  .  A4  C5 | E5  -   D5 C5  G4  -  -   .   |
        Bb4 -  -   G4  D4  .  G4  Bb4 | A4 G#4 A4 Bb4 A4  G4 F4  E4  |
        D4 .   F4  .   A4  -  G#4 A4 | D5  -   F5 .   D5  .  Bb4 .   |
        G4 .   Eb4 .   .   .  C#4 -  | D4  -   -  -   -   -  .   .   ",
    force: Gain(1.0),
};

/// Chords off the beat, which open into arpeggios for the middle four bars.
const HARMONY: Part = Part {
    score: "
        . . F3+A3  .  .  . F3+A3  . | . . F3+Bb3 .  . .  F3+A3  . |
        . . G3+Bb3 .  .  . G3+Bb3 . | . . A3+C#4 .  . .  E3+G3  . |
        . . F3+A3  .  .  . F3+A3  . | . . F3+D4  .  . .  F3+D4  . |
        . . G3+Bb3 .  .  . G3+A3  . | . . F3+A3  -  - -  .      . |
        . F3 A3 - C4 - A3 -         | . G3 C4 - E4 - C4 -         |
        . G3 Bb3 - G3 - Bb3 -       | . . A3+C#4 -  . .  G3+C#4 - |
        . . F3+A3  .  .  . F3+A3  . | . . F3+D4  .  . .  F3+D4  . |
        G3+Bb3 . . .  .  . E3+G3  - | D3+F3+A3 - - - - - .      . ",
    force: Gain(0.36),
};

/// The thumb, which has the last word.
const BASS: Part = Part {
    score: "
        D3  - . . A2 - .  .   | Bb2 - . . D3 - .  .   |
        G2  - . . E2 - .  .   | A2  - . . A2 . B2 C#3 |
        D3  - . . C3 - .  .   | Bb2 - . . F2 - .  .   |
        Eb3 - . . A2 - .  .   | D3  - . A2 D2 - .  .  |
        F2  - - - -  - -  .   | C3  - - - -  - -  .   |
        G2  - - - -  - -  .   | A2  - - . A2 . B2 C#3 |
        D3  - . . C3 - .  .   | Bb2 - . . F2 - .  .   |
        Eb3 . . . .  . A2 -   | D2  - - - -  . A2 D2  ",
    force: Gain(0.7),
};

/// The length of a quaver, at 104 beats a minute.
const QUAVER: Secs = Secs(30.0 / 104.0);
/// How late the off-beats fall, in quavers.
const SWING: f32 = 0.14;
/// The quaver from which the player slows down for the ending.
const SLOWING: f32 = 112.0;
/// How long a string sounds on after its time, while a finger damps it.
const OVERHANG: Secs = Secs(0.1);
/// The time between the strings of a strum.
const STRUM: Secs = Secs(0.018);
/// Well under the effects, which are to be heard over it.
const PEAK: Gain = Gain(0.36);

/// Performs the whole theme.
pub(super) fn render(synth: &mut Synth) -> Clip {
    let mut clip = Clip::default();
    for part in [BASS, HARMONY, MELODY] {
        part.perform(synth, &mut clip);
    }
    clip.in_room(Gain(0.4)).normalised() * PEAK
}

impl Part {
    /// The words of the score, one for each quaver.
    fn quavers(&self) -> Vec<&'static str> {
        self.score.split_whitespace().filter(|word| *word != "|").collect()
    }

    /// Plays the part into `clip`, with a player's unevenness.
    fn perform(&self, synth: &mut Synth, clip: &mut Clip) {
        let quavers = self.quavers();
        for (index, word) in quavers.iter().enumerate() {
            let held = quavers[index + 1..].iter().take_while(|word| **word == "-");
            let length = QUAVER * (1 + held.count()) as f32 + OVERHANG;
            let accent = if index % 2 == 0 { 1.0 } else { 0.8 };
            let mut start = onset(index) + Secs(0.008) * synth.vary(1.0);
            for note in word.split('+').filter_map(Note::parse) {
                let force = Gain(self.force.0 * accent * synth.vary(0.12));
                let string = synth.pluck(note.pitch(), length);
                clip.lay(start, &(string.faded(Secs(0.0), length * 0.5) * force));
                start = start + STRUM;
            }
        }
    }
}

/// When the quaver numbered `index` sounds.
fn onset(index: usize) -> Secs {
    let swung = index as f32 + SWING * (index % 2) as f32;
    let slowed = (swung - SLOWING).max(0.0);
    QUAVER * (swung + 0.012 * slowed * slowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_is_sixteen_full_bars_of_real_notes() {
        for part in [BASS, HARMONY, MELODY] {
            assert_eq!(part.quavers().len(), 16 * 8);
            for bar in part.score.split('|') {
                assert_eq!(bar.split_whitespace().count(), 8, "{bar}");
            }
            for name in part.quavers().iter().flat_map(|word| word.split('+')) {
                assert!(matches!(name, "-" | ".") || Note::parse(name).is_some(), "{name}");
            }
        }
    }

    #[test]
    fn the_theme_is_quiet_unbroken_and_ends_in_silence() {
        let clip = render(&mut Synth::new(1));
        let samples = clip.samples();
        assert!((Secs(30.0).samples()..Secs(45.0).samples()).contains(&samples.len()));
        assert!(samples.iter().all(|sample| sample.abs() < 0.4));
        for stretch in samples.chunks_exact(Secs(2.0).samples()) {
            assert!(stretch.iter().any(|sample| sample.abs() > 0.03));
        }
        assert!(samples.iter().rev().take(400).all(|s| s.abs() < 0.001));
    }
}
