//! The quantities of sound: time, pitch and loudness.

use std::ops::{Add, Mul};

/// Samples a second. Nothing here needs treble above 10 kHz, and half the usual rate halves the work.
pub(crate) const SAMPLE_RATE: u32 = 22_050;

/// A length of time.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Secs(pub(crate) f32);

impl Secs {
    /// How many samples last this long.
    pub(crate) const fn samples(self) -> usize {
        (self.0 * SAMPLE_RATE as f32) as usize
    }
}

impl Add for Secs {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul<f32> for Secs {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

/// A frequency.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Hz(pub(crate) f32);

impl Hz {
    /// The highest that the sample rate carries cleanly.
    pub(super) const HIGHEST: Self = Self(0.42 * SAMPLE_RATE as f32);

    /// Cycles in one sample.
    pub(super) fn per_sample(self) -> f32 {
        self.0 / SAMPLE_RATE as f32
    }

    /// The frequency `progress` of the way to `end`.
    pub(super) fn toward(self, end: Self, progress: f32) -> Self {
        Self(self.0 + (end.0 - self.0) * progress)
    }
}

impl Mul<f32> for Hz {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

/// A factor on amplitude: 0 is silence and 1 leaves it unchanged.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Gain(pub(crate) f32);

/// A key of the piano, by its MIDI number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Note(u8);

impl Note {
    /// Reads a name such as `D4`, `G#4` or `Bb2`.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        let (letter, base, octave) = match *name.as_bytes() {
            [letter, octave] => (letter, 12, octave),
            [letter, b'#', octave] => (letter, 13, octave),
            [letter, b'b', octave] => (letter, 11, octave),
            _ => return None,
        };
        let semitone = (0..).zip(b"CCDDEFFGGAAB").find(|(_, key)| **key == letter)?.0;
        octave.is_ascii_digit().then(|| Self(base + semitone + 12 * (octave - b'0')))
    }

    /// Its pitch in equal temperament.
    pub(crate) fn pitch(self) -> Hz {
        Hz(440.0 * ((f32::from(self.0) - 69.0) / 12.0).exp2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_read_by_name() {
        assert_eq!(Note::parse("A4").map(Note::pitch), Some(Hz(440.0)));
        assert_eq!(Note::parse("C4"), Some(Note(60)));
        assert_eq!(Note::parse("A#2"), Note::parse("Bb2"));
        for wrong in ["", "H4", "A", "A#", "Ax4"] {
            assert_eq!(Note::parse(wrong), None);
        }
    }
}
